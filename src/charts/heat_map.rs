//! The transition matrix as a picture, where arrows would be too many to read.

use super::canvas::{Chart, canvas, table_toggle};
use super::palette::{self, accent, ink, muted, paper, rule};
use super::{Surface, fitted};
use crate::ui::{Shared, format, hint, row};
use crate::words;
use document::Names;
use hmm::{Cell, Matrix, Table};
use leptos::prelude::*;
use plotters::style::text_anchor::HPos;

const MARGIN: f64 = 58.0;

pub fn heat_map(source: impl Fn() -> (Matrix, Names, Vec<Cell>) + Shared) -> AnyView {
    let source = Memo::new(move |_| source());
    let picture = canvas(Chart {
        title: words::table_name(Table::Transition).into(),
        height: Box::new(|width| width.min(420.0) - MARGIN + 16.0),
        draw: Box::new(move |surface| {
            source.with(|(transition, names, lit)| draw(surface, transition, names, lit))
        }),
        summary: Box::new(|| words::heat_map().into()),
        key: Box::new(move || super::canvas::state_key(&source.read().1)),
    });
    let (toggle, table) = table_toggle(move || {
        let (transition, names, _) = source.get();
        let line = |(name, row): (&String, &[f64])| {
            [name.clone()].into_iter().chain(row.iter().copied().map(format::parameter)).collect()
        };
        let heads = [words::state().into()].into_iter().chain(names.iter().cloned()).collect();
        [heads].into_iter().chain(names.iter().zip(transition.rows()).map(line)).collect()
    });
    view! { <figure>{picture} {row(vec![hint(words::heat_map()), toggle])} {table}</figure> }.into_any()
}

fn draw(surface: &mut dyn Surface, transition: &Matrix, names: &[String], lit: &[Cell]) {
    let side = (surface.size().1 - 18.0) / names.len() as f64;
    let corner = |from: usize, to: usize| (MARGIN + to as f64 * side, 16.0 + from as f64 * side);
    for (from, row) in transition.rows().enumerate() {
        for (to, &value) in row.iter().enumerate().filter(|(_, value)| **value > 0.0) {
            let shade = palette::mix(paper(), ink(), 0.04 + 0.96 * value.min(1.0).sqrt());
            surface.rectangle(corner(from, to), corner(from + 1, to + 1), shade);
        }
        let ((left, top), (_, bottom)) = (corner(from, 0), corner(from + 1, 0));
        surface.rectangle((left - 7.0, top), (left - 2.0, bottom), palette::state(from));
        surface.rectangle((corner(0, from).0, 9.0), (corner(0, from + 1).0, 14.0), palette::state(from));
        if from.is_multiple_of((14.0 / side).ceil() as usize) {
            surface.text(
                &fitted(&names[from], MARGIN - 10.0),
                (left - 10.0, top + side / 2.0),
                HPos::Right,
                muted(),
            );
        }
    }
    surface.frame(corner(0, 0), corner(names.len(), names.len()), 1.0, rule());
    let lit = if surface.is_on_screen() { lit } else { &[] };
    for cell in lit.iter().filter(|cell| cell.row.table == Table::Transition) {
        surface.frame(
            corner(cell.row.index, cell.column),
            corner(cell.row.index + 1, cell.column + 1),
            1.5,
            accent(),
        );
    }
}
