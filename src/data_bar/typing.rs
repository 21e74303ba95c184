//! The boxes in which observations and true states are typed.

use super::{part, set_part};
use crate::lab::{Lab, Notice};
use crate::ui::*;
use crate::words;
use document::{Axis, Labelled, typed};
use leptos::{html::Textarea, prelude::*};

const MOST_SYMBOL_BUTTONS: usize = 6;

/// Reads text into the document. Returns what was read, unless that was refused.
fn take_text(lab: Lab, axis: Axis, text: &str) -> Option<Labelled> {
    let read = typed::read(text, lab.draft.read_untracked().names(axis));
    let read = read.map_err(|limit| lab.notice.set(Some(Notice::Limit(limit)))).ok()?;
    lab.gesture(|document| set_part(document, axis, read.clone()));
    Some(read)
}

pub fn fields(lab: Lab) -> AnyView {
    let append = move |name: &String| {
        let name = name.clone();
        small_button(format!("+ {name}"), move || {
            let present = part(&lab.document.read_untracked(), Axis::Symbols);
            let mut lines: Vec<Vec<_>> = present.lines().map(Iterator::collect).collect();
            lines.resize(lines.len().max(1), Vec::new());
            lines.last_mut().into_iter().for_each(|line| line.push(Some(&name)));
            let longer = Labelled::collect(lines).unwrap_or_else(|_| present.clone());
            lab.edit(|document| set_part(document, Axis::Symbols, longer));
        })
    };
    let buttons = keyed(
        move || lab.draft.read().symbols.clone(),
        move |symbols| {
            group(
                "row compact",
                symbols.iter().filter(|_| symbols.len() <= MOST_SYMBOL_BUTTONS).map(append).collect(),
            )
        },
    );
    let wants_truth = RwSignal::new(false);
    let shows_truth =
        move || wants_truth.get() || !part(&lab.document.read(), Axis::States).sequences.is_empty();
    let truth = keyed(shows_truth, move |shown| match shown {
        true => group("truth", vec![field(words::true_states(), text_box(lab, Axis::States, wants_truth))]),
        false => quiet_button(words::add_true_states(), move || wants_truth.set(true)),
    });
    vec![text_box(lab, Axis::Symbols, RwSignal::new(false)), buttons, truth].into_any()
}

/// Results follow each keystroke, and one visit to the box is one step of undo.
fn text_box(lab: Lab, axis: Axis, was_used: RwSignal<bool>) -> AnyView {
    let node = NodeRef::<Textarea>::new();
    let sequences = Memo::new(move |_| part(&lab.document.read(), axis));
    let last_typed = StoredValue::new(None::<Labelled>);
    Effect::new(move || {
        let (Some(area), sequences) = (node.get(), sequences.get()) else { return };
        if last_typed.try_update_value(Option::take).flatten().as_ref() != Some(&sequences) {
            area.set_value(&typed::write(&sequences, lab.draft.read_untracked().names(axis)));
        }
    });
    let read = move |event: web_sys::Event| {
        was_used.set(true);
        last_typed.set_value(take_text(lab, axis, &event_target_value(&event)));
    };
    let (label, placeholder) = match axis {
        Axis::Symbols => (words::observations_label(), words::observations_placeholder()),
        Axis::States => (words::true_states(), words::true_states_placeholder()),
    };
    view! {
        <textarea
            node_ref=node aria-label=label placeholder=placeholder spellcheck="false" autocapitalize="off"
            rows=move || sequences.with(|all| all.sequences.len().max(all.sequences.values().len() * if typed::is_packed(&all.names) { 1 } else { 8 } / 64 + 1).min(3))
            on:input=read on:blur=move |_| lab.end_gesture()
        ></textarea>
    }
    .into_any()
}
