//! HMM Lab. Data flows one way: a link or an edit changes the document in [`lab`], [`jobs`] derive
//! results from it through [`work`], and [`views`] and [`charts`] show them in [`words`].

mod app;
mod benchmark;
mod charts;
mod data_bar;
mod editor;
mod examples;
mod header;
mod jobs;
mod lab;
mod parts;
mod ui;
mod views;
mod words;
mod work;

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    match web_sys::window() {
        Some(_) => leptos::mount::mount_to_body(app::app),
        None => {
            wasm_bindgen_futures::spawn_local(async { parts::serve_jobs().await.expect("the jobs load") })
        }
    }
}
