//! Paths drawn from the posterior, and one that the student paints.

use crate::charts::{Interaction, Timeline, timeline};
use crate::jobs::SamplePaths;
use crate::jobs::track::{Kind, Track};
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use crate::work::computed;
use hmm::{Extended, State, Weight, textbook::paths};
use leptos::prelude::*;
use std::{ops::Range, sync::Arc};

/// Each stroke scores the whole path again, which must fit in a frame.
const LONGEST_PAINTED: usize = 200_000;

pub fn sampled(lab: Lab) -> AnyView {
    let (seed, brush) = (RwSignal::new(1), RwSignal::new(usize::MAX));
    let samples = computed(move || {
        lab.scene.get().map(|scene| {
            scene.ask(SamplePaths {
                model: scene.model.clone(),
                sequence: lab.sequence.get(),
                seed: seed.get(),
            })
        })
    });
    let states = Memo::new(move |_| samples.latest().map(|answer| answer.states.clone()).unwrap_or_default());
    let colour = move || brush.get().min(states.read().len().saturating_sub(1));
    let strokes = RwSignal::new(Vec::<State>::new());
    // The painting outlasts edits, and is fitted to the present sequence and states.
    let painted = Memo::new(move |_| {
        let length = samples.latest()?.output.as_ref()?.best.len();
        let (strokes, states) = (strokes.read(), states.read().len());
        let state = |step| {
            strokes.get(step).copied().filter(|&state: &State| usize::from(state) < states).unwrap_or(0)
        };
        (length <= LONGEST_PAINTED).then(|| Vec::from_iter((0..length).map(state)))
    });
    let paint = move |steps: Range<usize>| {
        let Some(mut path) = painted.get_untracked() else { return };
        path.iter_mut().take(steps.end).skip(steps.start).for_each(|state| *state = untrack(colour) as State);
        strokes.set(path);
    };
    let source = move || {
        let answer = samples.latest()?;
        let found = answer.output.as_ref()?;
        let own = painted.get().map(|path| Arc::new(Track::states(Kind::Painted, path)));
        let tracks = own.into_iter().chain(found.tracks.iter().cloned()).collect();
        Some(Timeline {
            tracks,
            length: found.best.len(),
            states: answer.states.clone(),
            symbols: answer.symbols.clone(),
            noun: lab.noun(),
            revealed: Default::default(),
        })
    };
    let scores = move || {
        let answer = samples.latest()?;
        let best = answer.output.as_ref()?.best_log_probability;
        let own = paths::joint::<Extended>(
            &answer.job.model.convert(),
            &painted.get()?,
            &answer.data.observations[answer.job.sequence],
        );
        let verdict = match Extended::from_ln(best - own.ln().max(-1e18)) {
            _ if own.is_zero() => words::path_impossible().into(),
            ratio if ratio.to_f64() < 1.0 + 1e-6 => words::as_good_as_viterbi().into(),
            ratio => words::times_likelier(format::significant(ratio, 3)),
        };
        Some(group(
            "stats",
            vec![
                stat(
                    words::your_path_score(lab.noun()),
                    format::logarithm(own.ln()),
                    readout("painted-log-probability", own.ln(), crate::views::is_current(lab, samples)),
                ),
                stat(words::best_path_score(lab.noun()), format::logarithm(best), None),
                stat(words::viterbi_against_yours(), verdict, None),
            ],
        ))
    };
    let brushes = keyed(
        move || states.get(),
        move |names| {
            select(words::paint_with(), names.iter().cloned().enumerate().collect(), colour, move |state| {
                brush.set(state)
            })
        },
    );
    let copy_best = move || {
        samples
            .latest()
            .and_then(|answer| Some(answer.output.as_ref()?.best.clone()))
            .into_iter()
            .for_each(|best| strokes.set(best))
    };
    let tools = vec![
        brushes,
        small_button(words::start_from_viterbi(), copy_best),
        small_button(words::sample_again(), move || seed.update(|seed| *seed = fresh_seed(*seed))),
    ];
    let picture =
        timeline(source, Interaction { paint: Some(Callback::new(paint)), ..Interaction::default() });
    let body = pending(move || samples.is_busy(), vec![hint(words::paint_hint()), picture, maybe(scores)]);
    view! { <div hidden=move || samples.latest().is_some_and(|answer| answer.output.is_none())>{card(words::sampled_title(), tools, vec![body])}</div> }.into_any()
}
