//! The model, always in view: its diagram, then π, A and B.

mod cell;
mod diagram;
mod drag;
mod grid;
mod names;
pub mod paste;
mod problems;
pub mod vocabulary;

pub use cell::Sheet;
pub use diagram::{Picture, diagram};
pub use grid::grids;
pub use problems::row_remedies;

use crate::lab::Lab;
use crate::ui::{hint, live, quiet_button, target_matches, toggle_button, when};
use crate::words;
use document::{Axis, Document, Draft, Part};
use leptos::prelude::*;

/// Which model of the document an editor changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Model,
    /// Where training starts. It is the model until it is first edited.
    Guess,
}

impl Target {
    pub fn of(self, document: &Document) -> &Draft {
        document.training.guess.as_ref().filter(|_| self == Self::Guess).unwrap_or(&document.model)
    }

    /// Replaces a row's cells with what `change` makes of them, if anything.
    fn change_row(
        self,
        document: &mut Document,
        row: hmm::Row,
        change: impl FnOnce(&[String]) -> Option<Vec<String>>,
    ) {
        let Some(cells) = Some(self.of(document).row(row)).filter(|cells| !cells.is_empty()).and_then(change)
        else {
            return;
        };
        self.set_rows(document, [(row, cells)]);
    }

    fn set_rows(self, document: &mut Document, rows: impl IntoIterator<Item = (hmm::Row, Vec<String>)>) {
        let draft = match self {
            Self::Model => &mut document.model,
            Self::Guess => document.training.guess.get_or_insert_with(|| document.model.clone()),
        };
        rows.into_iter().for_each(|(row, cells)| draft.set_row(row, cells));
    }
}

pub fn sidebar(lab: Lab) -> AnyView {
    let is_naming = RwSignal::new(false);
    // On a phone the model is a sheet at the bottom, so that an edit and its effect are both in sight.
    let is_raised = RwSignal::new(false);
    let raise_for_field = move |event: web_sys::FocusEvent| {
        if !target_matches(&event, ".handle") {
            is_raised.set(true);
        }
    };
    let add = move |axis, name: fn(usize) -> String| lab.edit(|document| document.add(axis, name));
    let tools = vec![
        quiet_button(words::add_state(), move || add(Axis::States, words::numbered_state)),
        quiet_button(words::add_symbol(), move || add(Axis::Symbols, words::numbered_symbol)),
        toggle_button(
            words::edit_names().into(),
            move || is_naming.get(),
            move || is_naming.update(|open| *open = !*open),
        ),
    ];
    let is_locked = move || lab.room.read().locked.contains(&Part::Model);
    let picture = move || Picture { draft: lab.draft.get(), lit: lab.lit.get(), active: None };
    view! {
        <aside class="stack" class:raised=move || is_raised.get() aria-label=words::model() on:focusin=raise_for_field>
            <div class="row heading">
                <h2>{words::model()}</h2>
                <button class="handle" aria-expanded=move || is_raised.get().to_string() on:click=move |_| is_raised.set(!is_raised.get_untracked())>
                    {words::model()}
                </button>
                <div class="row end compact subtle" hidden=is_locked>{tools}</div>
            </div>
            {when(move || is_naming.get(), move || names::names(lab))}
            {diagram(picture, Some(lab))}
            <fieldset disabled=is_locked>{grids(lab, Target::Model)}</fieldset>
            {live(move || hint(if is_locked() { words::locked() } else { words::editing_hint() }))}
        </aside>
    }
    .into_any()
}
