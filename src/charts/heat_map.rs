//! The transition matrix as a picture, where arrows would be too many to read.

use super::palette::{self, ACCENT, INK, MUTED, PAPER, RULE};
use super::{Surface, canvas::canvas, fitted};
use crate::words;
use document::Names;
use hmm::{Cell, Matrix, Table};
use leptos::prelude::*;
use plotters::style::text_anchor::HPos;

const MARGIN: f64 = 58.0;

pub fn heat_map(source: impl Fn() -> (Matrix, Names, Vec<Cell>) + 'static) -> AnyView {
    let picture = canvas(
        words::heat_map().into(),
        |width| width.min(420.0) - MARGIN + 16.0,
        move |surface| {
            let (transition, names, lit) = source();
            draw(surface, &transition, &names, &lit);
        },
    );
    view! { <figure>{picture} <figcaption class="hint">{words::heat_map()}</figcaption></figure> }.into_any()
}

fn draw(surface: &mut dyn Surface, transition: &Matrix, names: &[String], lit: &[Cell]) {
    let side = (surface.size().1 - 18.0) / names.len() as f64;
    let corner = |from: usize, to: usize| (MARGIN + to as f64 * side, 16.0 + from as f64 * side);
    for (from, row) in transition.rows().enumerate() {
        for (to, &value) in row.iter().enumerate().filter(|(_, value)| **value > 0.0) {
            let shade = palette::mix(PAPER, INK, 0.04 + 0.96 * value.min(1.0).sqrt());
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
                MUTED,
            );
        }
    }
    surface.frame(corner(0, 0), corner(names.len(), names.len()), 1.0, RULE);
    for cell in lit.iter().filter(|cell| cell.row.table == Table::Transition) {
        surface.frame(
            corner(cell.row.index, cell.column),
            corner(cell.row.index + 1, cell.column + 1),
            1.5,
            ACCENT,
        );
    }
}
