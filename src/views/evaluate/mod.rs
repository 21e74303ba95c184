//! How likely is it?

mod compare;
mod paths;
mod sampled;

use super::working::{Working, cards, numbers::style_controls};
use super::{impossible_message, is_current, panel, panel_choice};
use crate::charts::{Timeline, timeline};
use crate::jobs::{Score, track::Track};
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use crate::work::computed;
use document::{Panel, Tab};
use hmm::{Extended, Weight, textbook};
use leptos::prelude::*;
use std::sync::Arc;

pub fn evaluate(lab: Lab) -> AnyView {
    let score = computed(move || lab.scene.get().map(|scene| scene.ask(Score(scene.model.clone()))));
    let working = Working::new(lab);
    let headline = move || {
        let answer = score.latest()?;
        let likelihood = answer.output.clone().unwrap_or(Extended::zero());
        let (states, length) = (answer.states.len(), answer.data.observations.get(lab.sequence.get())?.len());
        let shown = working.shows_total();
        let or_hidden = |text: String| if shown { text } else { "?".into() };
        let of = words::all_data(lab.noun(), answer.data.observations.len());
        let [forward, listing] =
            [textbook::paths::multiplications_by_forward, textbook::paths::multiplications_by_listing]
                .map(|count| large_count(count(states, length)));
        Some(group(
            "stats",
            vec![
                stat(
                    format!("P({of})"),
                    or_hidden(format::significant(likelihood, lab.view.read().digits)),
                    None,
                ),
                stat(
                    format!("ln P({of})"),
                    or_hidden(format::logarithm(likelihood.ln())),
                    readout("log-likelihood", likelihood.ln(), shown && is_current(lab, score)),
                ),
                stat(words::paths_summed(), large_count(textbook::paths::count(states, length)), None),
                stat(words::multiplications_both_ways(), format!("{forward} / {listing}"), None),
            ],
        ))
    };
    let problem = move || {
        let answer = score.current().filter(|_| working.shows_total())?;
        Some(impossible_message(lab, answer.output.as_ref().err()?, &answer.states, &answer.symbols))
    };
    let kind = move || if panel(lab)() == Panel::Backward { Panel::Forward } else { panel(lab)() };
    vec![
        row(vec![
            panel_choice(lab, Tab::Evaluate),
            when(move || panel(lab)() != Panel::Compare, move || style_controls(lab)),
        ]),
        pending(move || score.is_busy(), vec![maybe(headline)]),
        maybe(problem),
        keyed(kind, move |panel| match panel {
            Panel::Paths => paths::every_path(lab),
            Panel::Compare => compare::compare(lab),
            _ => vec![cards(working), overview(lab, working)].into_any(),
        }),
    ]
    .into_any()
}

fn large_count(count: Extended) -> String {
    if count.to_f64() < 1e9 {
        format::count(count.to_f64().round() as usize)
    } else {
        format::significant(count, 2)
    }
}

/// The whole sequence, for moving a trellis that shows only part of it.
fn overview(lab: Lab, working: Working) -> AnyView {
    let source = Memo::new(move |_| {
        lab.scene.get().map(|scene| (scene.data, scene.draft.symbols, lab.sequence.get()))
    });
    let is_partial = move || {
        Some(
            working.window.get()?.len()
                < source.read().as_ref().map(|(data, _, shown)| data.observations[*shown].len())?,
        )
    };
    when(
        move || is_partial() == Some(true),
        move || {
            let whole = move || {
                let (data, symbols, shown) = source.get()?;
                let (tracks, length) = (
                    vec![Arc::new(Track::symbols(&data.observations[shown]))],
                    data.observations[shown].len(),
                );
                Some(Timeline {
                    tracks,
                    length,
                    states: Arc::default(),
                    symbols,
                    noun: lab.noun(),
                    revealed: Default::default(),
                })
            };
            card(
                words::timeline(),
                vec![hint(words::timeline_hint())],
                vec![timeline(whole, working.cursor())],
            )
        },
    )
}
