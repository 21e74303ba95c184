//! Tables to read. The ones to type in are in `editor`.

use super::{format, group, hint, stack};
use crate::charts::palette;
use crate::words;
use hmm::{Cell, Model, Table};
use leptos::prelude::*;

/// Wider tables show their first columns.
const MOST_COLUMNS: usize = 32;

#[derive(Default)]
pub struct Entry {
    pub text: String,
    /// From 0 to 1.
    pub fill: f64,
    pub is_lit: bool,
    pub press: Option<Box<dyn Fn() + Send + Sync>>,
}

impl Entry {
    pub fn new(text: String, fill: f64) -> Self {
        Self { text, fill, ..Self::default() }
    }
}

/// Without `rows`, there is one unnamed row that takes its colours from the columns.
pub fn grid(
    title: String,
    rows: Option<&[String]>,
    columns: &[String],
    entry: &dyn Fn(usize, usize) -> Entry,
) -> AnyView {
    let shown = columns.len().min(MOST_COLUMNS);
    let cell = |row: usize, column: usize| {
        let Entry { text, fill, is_lit, press } = entry(row, column);
        let style =
            format!("{}--fill:{:.1}%", palette::state_tint(rows.map_or(column, |_| row)), 100.0 * fill);
        let content = match press {
            Some(press) => super::toggle_button(text, move || is_lit, press),
            None => text.into_any(),
        };
        view! { <td class="cell" class:lit=is_lit style=style>{content}</td> }
    };
    let line = |row: usize| {
        let head = rows.map(|names| view! { <th scope="row" class="state" style=palette::state_tint(row)>{names[row].clone()}</th> });
        view! { <tr>{head} {(0..shown).map(|column| cell(row, column)).collect_view()}</tr> }
    };
    let heads =
        columns[..shown].iter().map(|name| view! { <th scope="col">{name.clone()}</th> }).collect_view();
    let cut =
        (shown < columns.len()).then(|| hint(words::first_columns(shown, format::count(columns.len()))));
    view! {
        <div class="scroll" tabindex="0">
            <table class="grid">
                <caption>{title}</caption>
                <tr>{rows.map(|_| view! { <td></td> })} {heads}</tr>
                {(0..rows.map_or(1, <[_]>::len)).map(line).collect_view()}
            </table>
            {cut}
        </div>
    }
    .into_any()
}

/// π, A and B, or anything of their shape, under one heading.
pub fn tables(
    heading: String,
    states: &[String],
    symbols: &[String],
    entry: &dyn Fn(Cell) -> Entry,
) -> AnyView {
    let table = |table: Table| {
        let columns = if table == Table::Emission { symbols } else { states };
        let title = format!("{} {}", words::table_letter(table), words::table_name(table));
        grid(title, (table != Table::Start).then_some(states), columns, &|row, column| {
            entry(table.row(row).cell(column))
        })
    };
    view! { <section class="tables" aria-label=heading.clone()><h3>{heading.clone()}</h3> {stack(Table::ALL.map(table).into())}</section> }.into_any()
}

pub fn model_tables(heading: String, model: &Model, states: &[String], symbols: &[String]) -> AnyView {
    tables(heading, states, symbols, &|cell| Entry::new(format::parameter(model[cell]), model[cell]))
}

/// A plain table. Each row says whether it stands out.
pub fn data_table(heads: Vec<AnyView>, rows: Vec<(bool, Vec<AnyView>)>) -> AnyView {
    let heads = heads.into_iter().map(|head| view! { <th scope="col">{head}</th> }).collect_view();
    let line = |(stands_out, cells): (bool, Vec<AnyView>)| {
        view! { <tr class:best=stands_out>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    let table = view! { <div class="scroll" tabindex="0"><table class="data"><thead><tr>{heads}</tr></thead> <tbody>{rows.into_iter().map(line).collect_view()}</tbody></table></div> };
    group("", vec![table.into_any()])
}
