//! Renaming and removing states and symbols.

use crate::charts::palette;
use crate::lab::{Lab, Notice};
use crate::ui::{CROSS, group, hint, icon_button, keyed, nothing, text_input};
use crate::words;
use document::Axis;
use leptos::prelude::*;

const MOST_SHOWN: usize = 100;

pub fn names(lab: Lab) -> AnyView {
    let list = move |axis| {
        let count = move || lab.draft.read().names(axis).len();
        let entries = keyed(count, move |count| {
            let cut =
                if count > MOST_SHOWN { hint(words::first_columns(MOST_SHOWN, count)) } else { nothing() };
            group(
                "row compact",
                (0..count.min(MOST_SHOWN)).map(|index| entry(lab, axis, index, count)).chain([cut]).collect(),
            )
        });
        view! { <h3>{words::axis(axis)}</h3> {entries} }.into_any()
    };
    group("stack names", vec![list(Axis::States), list(Axis::Symbols)])
}

fn entry(lab: Lab, axis: Axis, index: usize, count: usize) -> AnyView {
    let name = move || lab.draft.read().names(axis).get(index).cloned().unwrap_or_default();
    let rename = move |name: &str| {
        let mut outcome = Ok(());
        lab.edit(|document| outcome = document.rename(axis, index, name));
        outcome.unwrap_or_else(|error| lab.notice.set(Some(Notice::Name(error))));
    };
    let remove = move || lab.edit(|document| document.remove(axis, index));
    let item = words::numbered_item(axis, index + 1);
    view! {
        <div class="name" style=(axis == Axis::States).then(|| palette::state_tint(index))>
            {text_input("", words::name_of(&item), name, rename)}
            {icon_button(CROSS, words::remove(&item), move || count > 1, remove)}
        </div>
    }
    .into_any()
}
