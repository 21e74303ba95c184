//! The state diagram, with each state's emissions as bars beneath.

mod geometry;

use super::{Target, cell::abbreviated, drag};
use crate::charts::{fitted, heat_map, palette, text_width};
use crate::lab::Lab;
use crate::ui::{group, keyed, live, nothing};
use crate::words;
use document::{Draft, number};
use geometry::{Arrow, Point, Ring};
use hmm::{Cell, Matrix, Table};
use leptos::prelude::*;

const MOST_STATES: usize = 8;
const MOST_BARS: usize = 12;
/// With more arrows, only the strong ones and those of the state pointed at are labelled.
const MOST_LABELS: usize = 16;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub draft: Draft,
    pub lit: Vec<Cell>,
    /// The state that a simulation is in.
    pub active: Option<usize>,
}

impl Picture {
    fn value(&self, cell: Cell) -> f64 {
        self.draft.cell(cell).and_then(|text| number::float(text).ok()).unwrap_or(0.0).min(1.0)
    }
}

/// With a lab, dragging an arrow edits its model.
pub fn diagram(source: impl Fn() -> Picture + Send + Sync + 'static, lab: Option<Lab>) -> AnyView {
    figure(Memo::new(move |_| source()), lab)
}

fn figure(picture: Memo<Picture>, lab: Option<Lab>) -> AnyView {
    keyed(
        move || picture.read().draft.states.len() > MOST_STATES,
        move |is_large| {
            if is_large {
                return heat_map(move || {
                    let picture = picture.get();
                    let states = picture.draft.states.len();
                    (
                        Matrix::from_fn(states, states, |i, j| picture.value(Cell::transition(i, j))),
                        picture.draft.states,
                        picture.lit,
                    )
                });
            }
            group(
                "diagram",
                vec![live(move || ring(&picture.read(), lab)), live(move || bars(&picture.read()))],
            )
        },
    )
}

fn ring(picture: &Picture, lab: Option<Lab>) -> AnyView {
    let names = &picture.draft.states;
    let ring = Ring::new(names.len());
    let moves = |from| {
        (0..names.len()).map(move |to| Cell::transition(from, to)).filter(|&cell| picture.value(cell) > 0.0)
    };
    let is_crowded = (0..names.len()).flat_map(moves).count() > MOST_LABELS;

    let arrow = |cell: Cell| {
        let (from, to, chance) = (cell.row.index, cell.column, picture.value(cell));
        let Arrow { shaft, head, label: Point(x, y) } =
            ring.arrow(from, to, picture.value(Cell::transition(to, from)) > 0.0);
        let text = picture.draft.cell(cell).unwrap_or_default();
        let press = move |event| {
            lab.into_iter().for_each(|lab| drag::begin(lab, Target::Model, cell, &event, false, || ()))
        };
        view! {
            <g class="arrow" class:own={from == to} class:strong={chance > 0.25} class:across=ring.crosses(from, to) class:lit=picture.lit.contains(&cell) data-move=format!("{}-{}", from + 1, to + 1) style=format!("--chance:{chance:.3}") on:pointerdown=press>
                <path class="grip" d=shaft.clone() />
                <path class="shaft" d=shaft />
                <path class="head" d=head />
                <text x=x y=y>{abbreviated(text).unwrap_or_else(|| text.into())}</text>
            </g>
        }
    };
    let state = |(index, name): (usize, &String)| {
        let Point(x, y) = ring.centre(index);
        let room = 2.0 * ring.radius - 7.0;
        let shrink = (room / text_width(name)).clamp(0.75, 1.1);
        let is_lit = picture.active == Some(index) || picture.lit.contains(&Cell::start(index));
        view! {
            <g class="state" class:lit=is_lit style=palette::state_tint(index)>
                {moves(index).map(arrow).collect_view()}
                <circle class="halo" cx=x cy=y r={ring.radius + 4.0} />
                <circle cx=x cy=y r=ring.radius />
                <text class="name" x=x y=y font-size={12.0 * shrink}>{fitted(name, room / shrink + 0.01)}</text>
            </g>
        }
    };
    view! {
        <svg viewBox=ring.view_box() role="img" aria-label=words::diagram() class:crowded=is_crowded class:draggable=lab.is_some()>
            {names.iter().enumerate().map(state).collect_view()}
        </svg>
        {is_crowded.then(|| crate::ui::hint(words::point_at_a_state()))}
    }
    .into_any()
}

fn bars(picture: &Picture) -> AnyView {
    let Draft { states, symbols, .. } = &picture.draft;
    if symbols.len() > MOST_BARS || (states.len() > 4 && picture.active.is_none()) {
        return nothing();
    }
    let cells = |state| (0..symbols.len()).map(move |symbol| Table::Emission.row(state).cell(symbol));
    let tallest = (0..states.len()).flat_map(cells).map(|cell| picture.value(cell)).fold(0.01, f64::max);
    let bar = |cell: Cell| {
        let style = format!("--height:{:.3}", picture.value(cell) / tallest);
        view! { <li class:lit=picture.lit.contains(&cell) style=style>{symbols[cell.column].clone()}</li> }
    };
    let chart = |state: usize| {
        let name = (states.len() > 2).then(|| view! { <b>{states[state].clone()}</b> });
        view! { <div style=palette::state_tint(state)>{name}<ul>{cells(state).map(bar).collect_view()}</ul></div> }
    };
    view! { <div class="bars" style=format!("--widest:{}px", (150 / symbols.len()).min(60)) role="img" aria-label=words::table_name(Table::Emission)>{(0..states.len()).map(chart).collect_view()}</div> }.into_any()
}
