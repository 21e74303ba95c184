//! B for a large alphabet: each state's favourite symbols, and a search for the cells to edit.

use super::{cell::Sheet, grid};
use crate::ui::{favourites, format, hint, keyed, maybe, stack};
use crate::words;
use hmm::Table;
use leptos::prelude::*;

pub const LONGEST_GRID: usize = 64;
const MOST_FOUND: usize = 4;

pub fn list(sheet: Sheet) -> AnyView {
    let query = RwSignal::new(String::new());
    let names = Memo::new(move |_| sheet.draft.with(|draft| (draft.states.clone(), draft.symbols.clone())));
    let found = move || {
        let ((states, symbols), query) = (names.get(), query.read().trim().to_lowercase());
        let matching = symbols
            .iter()
            .enumerate()
            .filter(|(_, name)| !query.is_empty() && name.to_lowercase().contains(&query));
        let mut by_length = Vec::from_iter(matching.map(|(column, name)| (name.len(), column)));
        by_length.sort_unstable();
        let columns = Vec::from_iter(by_length.iter().take(MOST_FOUND).map(|(_, column)| *column));
        (!query.is_empty()).then_some((states, symbols, columns, by_length.len()))
    };
    let emission = Memo::new(move |_| {
        let draft = sheet.draft.read();
        Option::<Vec<_>>::from_iter(
            Table::Emission.rows(draft.states.len()).map(|row| Some(draft.reading(row).ok()?.values.clone())),
        )
    });
    let overview = move || {
        let (states, symbols) = names.get();
        Some(favourites(
            &Vec::from_iter(emission.read().as_ref()?.iter().map(Vec::as_slice)),
            &states,
            &symbols,
        ))
    };
    let search = view! {
        <input type="search" aria-label=words::find_symbol() on:input=move |event| query.set(event_target_value(&event))
            placeholder=move || words::search_symbols(format::count(names.read().1.len())) />
    };
    let body = keyed(found, move |found| match found {
        None => maybe(overview),
        Some((.., 0)) => hint(words::no_symbol_found()),
        Some((states, symbols, columns, count)) => stack(vec![
            grid::cells(sheet, Table::Emission, &states, &symbols, &columns),
            hint(words::first_columns(columns.len(), format::count(count))),
        ]),
    });
    stack(vec![search.into_any(), body])
}
