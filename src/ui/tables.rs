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
    let all =
        tables(heading, states, symbols, &|cell| Entry::new(format::parameter(model[cell]), model[cell]));
    let emission = Vec::from_iter(model.emission.rows());
    if symbols.len() > MOST_COLUMNS { stack(vec![all, favourites(&emission, states, symbols)]) } else { all }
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

/// For each state, the symbols that it emits most, and those that most set it apart from the others.
pub fn favourites(emission: &[&[f64]], states: &[String], symbols: &[String]) -> AnyView {
    const SHOWN: usize = 6;
    let mean = Vec::from_iter(
        (0..symbols.len()).map(|k| emission.iter().map(|row| row[k]).sum::<f64>() / emission.len() as f64),
    );
    let best = |score: &dyn Fn(usize) -> f64| {
        let mut scored =
            Vec::from_iter((0..symbols.len()).map(|k| (score(k), k)).filter(|(score, _)| *score > 0.0));
        let order = |a: &(f64, usize), b: &(f64, usize)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
        let take_best = || {
            scored
                .iter()
                .copied()
                .enumerate()
                .min_by(|a, b| order(&a.1, &b.1))
                .map(|(place, _)| scored.swap_remove(place).1)
        };
        Vec::from_iter(std::iter::from_fn(take_best).take(SHOWN).map(|k| symbols[k].as_str())).join("  ")
    };
    let line = |(state, (row, name)): (usize, (&&[f64], &String))| {
        // The root keeps a symbol that was seen once from outranking one that is both common and typical.
        let (likely, telling) = (best(&|k| row[k]), best(&|k| (row[k] / mean[k] - 1.0) * row[k].powf(0.25)));
        (false, vec![super::chip(state, name), likely.into_any(), telling.into_any()])
    };
    let heads = [words::state(), words::most_likely(), words::most_telling()].map(IntoAny::into_any);
    group(
        "favourites",
        vec![data_table(heads.into(), emission.iter().zip(states).enumerate().map(line).collect())],
    )
}
