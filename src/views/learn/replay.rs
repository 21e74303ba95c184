//! One run at one update: its diagram, its tables, its decoding and how its parameters got there.

use super::focus::{Bench, Focus};
use crate::charts::{Interaction, Plot, Series, Style, palette, plot, timeline};
use crate::editor::{Picture, diagram};
use crate::jobs::{Decode, Replay, track::Kind};
use crate::ui::*;
use crate::words;
use crate::work::{Computed, computed};
use document::{Axis, Draft};
use hmm::Row;
use leptos::prelude::*;

/// As many lines as there are colours.
const MOST_LINES: usize = 8;

pub fn replay(bench: Bench) -> AnyView {
    let shown = move || bench.shown_model();
    let picture = move || Picture {
        draft: shown().map_or_else(
            || bench.lab.draft.get(),
            |(model, states, symbols)| Draft::of(&model, states, symbols),
        ),
        lit: Vec::new(),
        active: None,
    };
    let heading = move || {
        if bench.focus.read().as_ref().is_some_and(|focus| focus.update > 0) {
            words::learned()
        } else {
            words::starting_guess()
        }
    };
    let tables = maybe(move || {
        shown().map(|(model, states, symbols)| model_tables(heading().into(), &model, &states, &symbols))
    });
    let chosen = RwSignal::new(hmm::Table::Transition.row(0));
    let states =
        Memo::new(move |_| bench.focus.read().as_ref().map(|focus| focus.states.clone()).unwrap_or_default());
    let row = move || {
        Some(chosen.get())
            .filter(|row| row.index < states.read().len())
            .unwrap_or(hmm::Table::Transition.row(0))
    };
    let rows = keyed(
        move || states.get(),
        move |states| {
            select(
                words::row(),
                Row::all(states.len())
                    .filter(|_| !states.is_empty())
                    .map(|row| (row, words::row_name(row, &states)))
                    .collect(),
                row,
                move |row| chosen.set(row),
            )
        },
    );
    let paths = plot(words::parameter_paths(), 220.0, move || {
        bench.focus.read().as_ref().map(|focus| paths(focus, row()))
    });
    stack(vec![
        card(
            words::model_at_update(),
            vec![super::use_as_model_button(bench.lab, shown)],
            vec![pending(
                move || bench.model.is_busy(),
                vec![group("halves", vec![diagram(picture, None), tables])],
            )],
        ),
        card(words::parameter_paths(), vec![rows], vec![paths]),
        decoding(bench, bench.model),
    ])
}

/// How a replayed model reads the data.
pub fn decoding(bench: Bench, replayed: Computed<Replay>) -> AnyView {
    let sequence = move || bench.lab.sequence.get();
    let decoded = computed(move || {
        let question = bench.ask_about(replayed, |model, _| Decode {
            model,
            sequence: sequence(),
            side_by_side: false,
        })?;
        (sequence() < question.data.observations.len()).then_some(question)
    });
    let picture = move || {
        let answer = decoded.latest()?;
        let mut whole = crate::views::decode::tracks(bench.lab, &answer);
        // True states are numbered as in the model on screen, which a run of another size is not.
        if !whole.states.starts_with(&answer.states) {
            whole.tracks.retain(|track| !matches!(track.kind, Kind::Truth | Kind::Wrong));
            whole.states = answer.states.clone();
        }
        Some(whole)
    };
    card(
        words::its_decoding(),
        Vec::new(),
        vec![pending(move || decoded.is_busy(), vec![timeline(picture, Interaction::default())])],
    )
}

fn paths(focus: &Focus, row: Row) -> Plot {
    let log = focus.log();
    let latest = log.run.as_ref().map(|run| (run.updates(), run.model()));
    let models: Vec<_> = log
        .snapshots
        .iter()
        .map(|(update, model)| (*update, &**model))
        .chain(latest)
        .map(|(update, model)| (update as f64, focus.arranged(model)))
        .collect();
    let names = if Axis::across(row.table) == Axis::States { &focus.states } else { &focus.symbols };
    let truth = Some(&focus.reference).filter(|truth| truth.is_true && truth.states == focus.states);
    let of_column = |(column, name): (usize, &String)| {
        let (cell, colour) = (row.cell(column), palette::state(column));
        let path = Series::new(
            name,
            colour,
            Style::Line,
            models.iter().map(|(update, model)| (*update, model[cell])),
        );
        [Some(path), truth.map(|truth| Series::level("", colour, truth.model[cell]))]
    };
    let key = truth.map(|_| Series::new(words::true_value(), palette::muted(), Style::Dashed, []));
    let series =
        names.iter().enumerate().take(MOST_LINES).flat_map(of_column).chain([key]).flatten().collect();
    Plot {
        x_counts: true,
        y_range: Some(0.0..1.0),
        cursor: Some(focus.update as f64),
        ..Plot::new(words::update(), words::probability(), series)
    }
}
