//! What training found, beside the truth.

use super::focus::{Bench, Focus, Reference};
use super::{findings, use_as_model_button};
use crate::jobs::Replay;
use crate::ui::*;
use crate::words;
use crate::work::Answer;
use hmm::{Model, learn};
use leptos::prelude::*;

pub fn learned(bench: Bench) -> AnyView {
    when(
        move || bench.has_run(),
        move || {
            let shown = move || bench.shown_model();
            let tables = move || {
                let (model, states, symbols) = shown()?;
                Some(side_by_side(&model, &states, &symbols, &bench.focus.read().as_ref()?.reference))
            };
            stack(vec![
                maybe(move || {
                    headline(
                        bench,
                        bench.focus.read().as_ref()?,
                        bench.model.latest().as_deref(),
                        bench.true_score.get(),
                    )
                }),
                findings::findings(bench),
                crate::views::text::cards(bench.lab, move || shown().filter(|_| bench.is_still.get())),
                card(
                    words::learned_model(),
                    vec![use_as_model_button(bench.lab, shown)],
                    vec![pending(move || bench.model.is_busy(), vec![maybe(tables)])],
                ),
                findings::optima(bench),
            ])
        },
    )
}

pub fn side_by_side(model: &Model, states: &[String], symbols: &[String], reference: &Reference) -> AnyView {
    let heading = if reference.is_true { words::true_model() } else { words::your_model() };
    let beside = (reference.model.symbols() == symbols.len())
        .then(|| model_tables(heading.into(), &reference.model, &reference.states, symbols));
    group(
        "halves",
        [model_tables(words::learned().into(), model, states, symbols)].into_iter().chain(beside).collect(),
    )
}

fn headline(
    bench: Bench,
    focus: &Focus,
    model: Option<&Answer<Replay>>,
    truth: Option<f64>,
) -> Option<AnyView> {
    let progress = &focus.progress;
    let sequences = progress.plan.data.observations.len();
    let each = |total: f64| format::logarithm(total / sequences as f64);
    let best = progress.logs[progress.best()].scores.last()?.log_likelihood;
    let is_final = bench.lab.waiting.read().is_none()
        && bench.trainer.current().is_some_and(|progress| progress.is_finished());
    let mut stats = vec![stat(
        words::best_score(sequences > 1),
        each(best),
        readout("trained-log-likelihood", best, is_final),
    )];
    if focus.run != progress.best() || focus.update < focus.log().updates() {
        let shown = focus.log().scores.get(focus.update)?.log_likelihood;
        stats.push(stat(
            words::score_at(focus.run + 1, focus.update),
            each(shown),
            readout("replayed-log-likelihood", shown, is_final),
        ));
    }
    stats.extend(truth.map(|truth| {
        stat(words::true_model(), each(truth), readout("true-log-likelihood", truth, is_final))
    }));
    stats.extend((progress.logs.len() > 1).then(|| {
        stat(words::runs_at_best(), words::so_many_of(progress.optima()[0].len(), progress.logs.len()), None)
    }));
    let error = model
        .and_then(|model| learn::largest_difference(model.output.as_ref().ok()?, &focus.reference.model));
    let label = if focus.reference.is_true { words::largest_error() } else { words::largest_change() };
    stats.extend(error.map(|error| {
        stat(
            label,
            format::fixed(error, 3),
            readout("largest-error", error, is_final && !bench.model.is_busy()),
        )
    }));
    Some(group("stats", stats))
}
