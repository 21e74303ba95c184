//! The keys and gestures that work anywhere on the page.

use crate::lab::Lab;
use crate::ui::{on_window, target_matches};
use crate::words;
use document::Part;
use leptos::{ev, prelude::*};
use web_sys::{DataTransfer, File};

pub fn listen(lab: Lab) {
    listen_for_undo(lab);
    listen_for_files(lab);
}

/// A file may be dropped anywhere, and a file or text pasted anywhere but in a field.
fn listen_for_files(lab: Lab) {
    let take = move |event: &web_sys::Event, data: Option<DataTransfer>| {
        let data = data.filter(|_| lab.room.read_untracked().shows(Part::Menus))?;
        let text = || {
            let text = data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty())?;
            let is_for_the_page = event.type_() == "paste" && !target_matches(event, "input, textarea");
            is_for_the_page.then(|| {
                File::new_with_str_sequence(&js_sys::Array::of1(&text.into()), words::pasted_text()).ok()
            })?
        };
        // Spreadsheets put a picture of the cells beside their text.
        let file = text().or_else(|| {
            data.files()?.get(0).filter(|file| !file.type_().starts_with("image/") || event.type_() == "drop")
        })?;
        event.prevent_default();
        lab.open_file(file, false);
        Some(())
    };
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, move |event| _ = take(&event, event.data_transfer()));
    on_window(ev::paste, move |event| _ = take(&event, event.clipboard_data()));
}

fn listen_for_undo(lab: Lab) {
    on_window(ev::keydown, move |event| {
        // Text that is being typed has the browser's own undo.
        if !(event.ctrl_key() || event.meta_key()) || target_matches(&event, "textarea, input[data-dirty]") {
            return;
        }
        match (event.key().to_lowercase().as_str(), event.shift_key()) {
            ("z", false) => lab.undo(),
            ("z", true) | ("y", false) => lab.redo(),
            _ => return,
        }
        event.prevent_default();
    });
}
