//! π, A and B as grids, and the way that the keyboard moves through them.

use super::cell::{Move, Sheet, cell};
use super::{Target, paste, problems, vocabulary};
use crate::charts::palette;
use crate::lab::Lab;
use crate::ui::{LEFT, RIGHT, format, group, icon_button, keyed, nothing, stack};
use crate::{parts, words};
use document::{Axis, Draft, Names, link::Keyword};
use hmm::{Cell, Table};
use leptos::prelude::*;
use std::ops::Range;
use wasm_bindgen::JsCast;

/// Wide tables are shown a page of columns at a time, so that an edit touches few fields.
fn page_width(states: usize) -> usize {
    if states <= 12 { 32 } else { 6 }
}

pub fn grids(lab: Lab, target: Target) -> AnyView {
    let draft = Memo::new(move |_| lab.document.with(|document| target.of(document).clone()));
    let pages = Table::ALL.map(|_| RwSignal::new(0));
    let go = Callback::new(move |(from, direction)| {
        let Some(to) = neighbour(&draft.read_untracked(), from, direction) else { return false };
        let focus = move || {
            document()
                .get_element_by_id(&id(target, to))?
                .unchecked_into::<web_sys::HtmlElement>()
                .focus()
                .ok()
        };
        if focus().is_none() {
            pages[to.row.table as usize].set(to.column / page_width(draft.read_untracked().states.len()));
            request_animation_frame(move || _ = focus());
        }
        true
    });
    let sheet = Sheet { lab, target, draft, go, pasted: RwSignal::new(None) };
    stack(Table::ALL.into_iter().zip(pages).map(|(table, page)| grid(sheet, table, page)).collect())
}

fn id(target: Target, Cell { row, column }: Cell) -> String {
    let owner = if target == Target::Model { "model" } else { "guess" };
    format!("{owner}-{}-{}-{}", row.table.word(), row.index + 1, column + 1)
}

fn neighbour(draft: &Draft, Cell { row, column }: Cell, direction: Move) -> Option<Cell> {
    let last = |row| draft.row(row).len().saturating_sub(1);
    let below = || draft.rows().find(|&other| other > row);
    let above = || draft.rows().filter(|&other| other < row).last();
    match direction {
        Move::Next if column < last(row) => Some(row.cell(column + 1)),
        Move::Next => below().map(|row| row.cell(0)),
        Move::Previous if column > 0 => Some(row.cell(column - 1)),
        Move::Previous => above().map(|row| row.cell(last(row))),
        Move::Down => below().map(|row| row.cell(column.min(last(row)))),
        Move::Up => above().map(|row| row.cell(column.min(last(row)))),
    }
}

fn grid(sheet: Sheet, table: Table, page: RwSignal<usize>) -> AnyView {
    let shape = move || {
        let draft = sheet.draft.read();
        let (columns, width) = (draft.names(Axis::across(table)).clone(), page_width(draft.states.len()));
        let first = page.get().min((columns.len() - 1) / width) * width;
        (draft.states.clone(), first..columns.len().min(first + width), columns)
    };
    let paged = move |(states, shown, columns): (Names, Range<usize>, Names)| {
        vec![
            cells(sheet, table, &states, &columns, &Vec::from_iter(shown.clone())),
            pager(page, states.len(), columns.len(), shown),
        ]
        .into_any()
    };
    let is_long =
        move || table == Table::Emission && sheet.draft.read().symbols.len() > vocabulary::LONGEST_GRID;
    view! {
        <section class="editor-table" data-table=Keyword::word(table)>
            <h3><i>{words::table_letter(table)}</i> {words::table_name(table)} <small>{words::table_hint(table)}</small></h3>
            {keyed(is_long, move |is_long| if is_long { parts::later(sheet.lab, parts::tools(), move |tools| (tools.vocabulary)(sheet)) } else { keyed(shape, paged) })}
            {paste::outcome(sheet, table)}
            {problems::under(sheet, table)}
        </section>
    }
    .into_any()
}

pub(super) fn cells(sheet: Sheet, table: Table, states: &Names, columns: &Names, shown: &[usize]) -> AnyView {
    let line = |row: hmm::Row| {
        let head = match table {
            Table::Start => view! { <td class="corner"></td> }.into_any(),
            _ => view! { <th scope="row" class="state" title=states[row.index].clone() style=palette::state_tint(row.index)>{states[row.index].clone()}</th> }.into_any(),
        };
        let field = |at: Cell| cell(sheet, at, id(sheet.target, at), words::cell_name(at, states, columns));
        view! { <tr>{head} {shown.iter().map(|&column| field(row.cell(column))).collect_view()}</tr> }
    };
    let heads = shown
        .iter()
        .map(|&column| &columns[column])
        .map(|name| view! { <th scope="col" title=name.clone()>{name.clone()}</th> });
    view! {
        <div class="scroll">
            <table class="grid" style=format!("--columns:{}", shown.len())>
                <tr><td class="corner"></td> {heads.collect_view()}</tr>
                {table.rows(states.len()).map(line).collect_view()}
            </table>
        </div>
    }
    .into_any()
}

fn pager(
    page: RwSignal<usize>,
    states: usize,
    columns: usize,
    Range { start, end }: Range<usize>,
) -> AnyView {
    if end - start == columns {
        return nothing();
    }
    let present = start / page_width(states);
    group(
        "row compact hint",
        vec![
            icon_button(LEFT, words::earlier_columns(), move || start > 0, move || page.set(present - 1)),
            icon_button(RIGHT, words::later_columns(), move || end < columns, move || page.set(present + 1)),
            words::columns_shown(start + 1, end, format::count(columns)).into_any(),
        ],
    )
}
