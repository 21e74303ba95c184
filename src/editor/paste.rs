//! Pasting a block of numbers into a grid. What does not fit changes nothing until the user says how.

use super::cell::Sheet;
use crate::ui::{alert, format, maybe, remark, small_button};
use crate::words;
use document::{Axis, Document};
use exchange::matrix::{self, Block};
use hmm::{Cell, Table};
use leptos::prelude::*;
use std::{collections::HashSet, sync::Arc};

type Change = Arc<dyn Fn(&mut Document) + Send + Sync>;

/// What a paste has to say or offer. It is shown until the model is another.
#[derive(Clone)]
pub struct Outcome {
    table: Table,
    of: document::Draft,
    view: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

pub fn outcome(sheet: Sheet, table: Table) -> AnyView {
    maybe(move || {
        sheet
            .pasted
            .get()
            .filter(|outcome| outcome.table == table && outcome.of == *sheet.draft.read())
            .map(|outcome| (outcome.view)())
    })
}

pub fn paste(sheet: Sheet, at: Cell, text: &str) {
    let (Sheet { lab, target, .. }, table) = (sheet, at.row.table);
    let Some(draft) = sheet.draft.try_get_untracked() else { return };
    let say = |is_refusal, message: String, offers: Vec<(&'static str, Change)>| {
        let view = move || {
            let offer = |(label, change): (_, Change)| small_button(label, move || lab.edit(&*change));
            let buttons = offers
                .iter()
                .cloned()
                .map(offer)
                .chain([small_button(words::dismiss(), move || sheet.pasted.set(None))])
                .collect();
            if is_refusal { alert(message.clone(), buttons) } else { remark(message.clone(), buttons) }
        };
        sheet.pasted.set(Some(Outcome { table, of: sheet.draft.get_untracked(), view: Arc::new(view) }));
    };
    let block = match matrix::read(text) {
        Ok(block) => block,
        Err(error) => return say(true, words::matrix_error(&error), Vec::new()),
    };
    let placing = move |block: Block| -> Change {
        Arc::new(move |document| {
            target.set_rows(document, block.placed(target.of(document), at).unwrap_or_default())
        })
    };
    lab.just_typed.set(None);
    if block.placed(&draft, at).is_some() {
        lab.edit(&*placing(block.clone()));
        let names = block.other_names(&draft, table);
        let listed = format::list(names.iter().flat_map(|(_, names)| names), 8);
        return match names.is_empty() {
            true => sheet.pasted.set(None),
            false => say(
                false,
                words::other_labels(listed),
                vec![(words::use_labels(), Arc::new(move |document| rename(document, &names)))],
            ),
        };
    }
    let (turned, (height, width)) = (block.transposed(), block.shape());
    let mut offers = Vec::new();
    offers.extend(
        (turned.is_by_rows() && turned.placed(&draft, at).is_some())
            .then(|| (words::transpose(), placing(turned))),
    );
    let sizes = match table {
        Table::Start => (height.min(width) == 1).then_some([height.max(width), draft.symbols.len()]),
        Table::Transition => (height == width).then_some([height, draft.symbols.len()]),
        Table::Emission => Some([height, width]),
    };
    if let Some(sizes) = sizes.filter(|&[states, symbols]| {
        document::limits::check_size(states, symbols, 0).is_ok() && symbols <= 1000
    }) {
        let place = placing(block);
        offers.push((
            words::resize_model(),
            Arc::new(move |document: &mut Document| {
                resize(document, sizes);
                place(document)
            }) as Change,
        ));
    }
    let columns = draft.names(Axis::across(table)).len();
    say(true, words::block_misfit(height, width, table.rows(draft.states.len()).count(), columns), offers);
}

fn resize(document: &mut Document, [states, symbols]: [usize; 2]) {
    for (axis, wanted, name) in [
        (Axis::States, states, words::numbered_state as fn(usize) -> String),
        (Axis::Symbols, symbols, words::numbered_symbol),
    ] {
        let present = document.model.names(axis).len();
        (present..wanted).for_each(|_| document.add(axis, name));
        (wanted..present).rev().for_each(|index| document.remove(axis, index));
    }
}

fn rename(document: &mut Document, labels: &[(Axis, Vec<String>)]) {
    for (axis, names) in
        labels.iter().filter(|(_, names)| HashSet::<_>::from_iter(names).len() == names.len())
    {
        // A new name may still be another's old one, so all go through names that no one has.
        (0..names.len()).for_each(|index| _ = document.rename(*axis, index, &format!("\0{index}")));
        names.iter().enumerate().for_each(|(index, name)| _ = document.rename(*axis, index, name));
    }
}
