//! Panels that open over the page. They are not modal, so the class can go on watching it.

mod export;
mod help;
mod open;
mod pictures;
mod share;

use crate::lab::{Dialog, Lab};
use crate::parts::Rest;
use crate::ui::{CROSS, icon_button, on_window, target_matches};
use crate::{lessons, words};
use leptos::{ev, html::Section, prelude::*};
use wasm_bindgen::JsCast;

pub fn dialog(lab: Lab, dialog: Dialog, rest: ReadSignal<Option<Rest>>) -> AnyView {
    let (title, class, body) = match dialog {
        Dialog::Open { must_ask, .. } => (words::open_a_file(), "wide", open::open(lab, must_ask)),
        Dialog::Export => (words::export(), "", export::export(lab, rest)),
        Dialog::Share => (words::share(), "", share::share(lab)),
        Dialog::Lessons => (words::lessons(), "left", lessons::contents(lab)),
        Dialog::Help => (words::help(), "wide", help::help()),
    };
    let (node, opener) = (NodeRef::<Section>::new(), StoredValue::new_local(document().active_element()));
    let close = move || {
        opener.get_value().and_then(|opener| opener.dyn_into::<web_sys::HtmlElement>().ok()?.focus().ok());
        lab.dialog.set(None);
    };
    node.on_load(|section| request_animation_frame(move || _ = section.focus()));
    on_window(ev::keydown, move |event| (event.key() == "Escape").then(close).unwrap_or_default());
    // Choices about a file are too much work to lose to a stray click.
    let leave = move |event: &web_sys::Event| {
        if !matches!(dialog, Dialog::Open { .. }) && !target_matches(event, ".dialog, [aria-haspopup]") {
            lab.dialog.set(None);
        }
    };
    on_window(ev::pointerdown, move |event| leave(&event));
    on_window(ev::focusin, move |event| leave(&event));
    view! {
        <section class=format!("dialog stack {class}") role="dialog" aria-label=title tabindex="-1" node_ref=node>
            <div class="row heading"><h2>{title}</h2> <div class="row end">{icon_button(CROSS, words::close(), || true, close)}</div></div>
            {body}
        </section>
    }
    .into_any()
}

fn section(title: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class="stack part"><h3>{title}</h3> {children}</div> }.into_any()
}
