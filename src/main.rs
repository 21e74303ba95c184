//! HMM Lab. Data flows one way: a link, a file or an edit changes the document in [`lab`], [`jobs`]
//! derive results from it through [`work`], and [`views`] and [`charts`] show them in [`words`].

mod app;
mod benchmark;
mod charts;
mod data_bar;
mod dialogs;
mod editor;
mod examples;
mod header;
mod jobs;
mod lab;
mod lessons;
mod parts;
mod rescue;
mod room;
mod shortcuts;
mod ui;
mod views;
mod words;
mod work;

fn main() {
    std::panic::set_hook(Box::new(rescue::on_panic));
    wasm_bindgen_futures::spawn_local(async {
        if web_sys::window().is_none() {
            return parts::serve_jobs().await.expect("the jobs load");
        }
        let opening = lab::current().await;
        leptos::mount::mount_to_body(|| app::app(opening));
    });
}
