//! After a panic the program cannot go on, so the way out is plain HTML, in index.html.

use crate::lab::Lab;
use document::{Document, link};
use leptos::prelude::*;
use std::cell::Cell;

thread_local! {
    /// Outside the signals, any of which may be locked when a panic comes.
    static LATEST: Cell<Option<Document>> = const { Cell::new(None) };
}

pub fn watch(lab: Lab) {
    Effect::new(move || LATEST.set(Some(lab.document.get())));
}

pub fn on_panic(panic: &std::panic::PanicHookInfo) {
    web_sys::console::error_1(&panic.to_string().into());
    let Some(page) = web_sys::window().and_then(|window| window.document()) else { return };
    // Work too large for a link is in storage, where the address already points.
    let address = page.url().unwrap_or_default();
    let fragment = LATEST.take().and_then(|document| link::write(&document).ok());
    let link = fragment.zip(address.split('#').next()).map(|(fragment, site)| format!("{site}#{fragment}"));
    page.get_element_by_id("rescued")
        .inspect(|field| field.set_text_content(Some(link.as_ref().unwrap_or(&address))));
    page.get_element_by_id("crashed")
        .inspect(|message| _ = (message.set_attribute("role", "alert"), message.remove_attribute("hidden")));
}
