//! Learning when the true states are known.

use super::division::{Ledger, formula_card};
use super::settings::{change, pseudocount};
use super::use_as_model_button;
use crate::charts::{Interaction, Timeline, timeline};
use crate::jobs::Count;
use crate::jobs::track::{Kind, Track};
use crate::lab::{Lab, Scene};
use crate::ui::*;
use crate::words;
use crate::work::{Answer, Question, computed};
use document::{Draft, Training};
use hmm::learn::{self, Freedom, Rules};
use hmm::{Cell, Table, chain};
use leptos::prelude::*;
use std::sync::Arc;

/// True states that the model lacks are counted too, on a uniform base.
pub fn question(scene: &Scene, training: &Training) -> Option<Question<Count>> {
    let states = Arc::new(scene.data.truth()?.names.clone());
    document::limits::check_size(states.len(), scene.model.symbols(), 0).ok()?;
    let base = if states == scene.draft.states {
        scene.model.clone()
    } else {
        Arc::new(Draft::uniform(states.clone(), scene.draft.symbols.clone()).model().ok()?)
    };
    let job = Count {
        base,
        rules: Rules { freedom: Freedom::default(), ..training.rules() },
        start_from_all_steps: training.start_from_all_steps,
    };
    Some(Question { states, ..scene.ask(job) })
}

fn ledger(answer: &Answer<Count>, lab: Lab) -> Option<Ledger<'_>> {
    let Count { base, rules, .. } = &answer.job;
    Some(Ledger {
        division: answer.output.as_ref()?,
        old: base,
        rules,
        states: &answer.states,
        symbols: &answer.symbols,
        is_expected: false,
        lab,
    })
}

pub fn counting(lab: Lab) -> AnyView {
    let has_truth = move || lab.scene.read().as_ref().is_some_and(|scene| scene.data.truth().is_some());
    keyed(has_truth, move |has_truth| {
        if has_truth {
            counted(lab)
        } else {
            remark(words::counting_needs_truth(), vec![super::more_data(lab)])
        }
    })
}

fn counted(lab: Lab) -> AnyView {
    let counted = computed(move || question(&lab.scene.get()?, &lab.training.read()));
    let from_all = move || lab.training.read().start_from_all_steps;
    let sources = vec![(false, words::first_states().into()), (true, words::all_steps().into())];
    let learned = move || {
        counted.latest().and_then(|answer| {
            Some((answer.output.as_ref()?.model.clone(), answer.states.clone(), answer.symbols.clone()))
        })
    };
    let tools = vec![
        select(words::start_counted_from(), sources, from_all, move |all| {
            change(lab, |training| training.start_from_all_steps = all)
        }),
        pseudocount(lab),
        use_as_model_button(lab, learned),
    ];
    let tables = move || {
        let answer = counted.latest()?;
        let ledger = ledger(&answer, lab)?;
        let is_lone = answer.data.observations.len() == 1
            && !answer.job.start_from_all_steps
            && answer.job.rules.pseudocount == 0.0;
        let note = if is_lone { words::one_first_state() } else { words::click_a_count() };
        Some(stack(vec![group("halves", vec![ledger.counts(), ledger.ratios()]), hint(note)]))
    };
    let headline = move || {
        let answer = counted.latest()?;
        let (division, is_current) = (answer.output.as_ref()?, crate::views::is_current(lab, counted));
        let score = stat(
            words::counted_score(),
            format::logarithm(division.log_likelihood),
            readout("trained-log-likelihood", division.log_likelihood, is_current),
        );
        let error = lab
            .scene
            .get()?
            .true_model
            .and_then(|(truth, _)| learn::largest_difference(&division.model, &truth));
        Some(group(
            "stats",
            [score]
                .into_iter()
                .chain(error.map(|error| stat(words::largest_error(), format::fixed(error, 3), None)))
                .collect(),
        ))
    };
    let steps = move || {
        let answer = counted.latest()?;
        let (cell, sequence) = (ledger(&answer, lab)?.cell(), lab.sequence.get());
        let (path, observations) =
            (answer.data.truth()?.states.get(sequence)?, answer.data.observations.get(sequence)?);
        let is_counted = |(arrival, &observation): (Cell, &hmm::Symbol)| match cell.row.table {
            Table::Start if answer.job.start_from_all_steps => arrival.column == cell.column,
            Table::Emission => Cell::emission(arrival.column, observation.into()) == cell,
            _ => arrival == cell,
        };
        let marks = Track::marks(Kind::Counted, chain::path_factors(path).zip(observations).map(is_counted));
        let tracks = [Track::states(Kind::Truth, path.to_vec()), marks, Track::symbols(observations)]
            .map(Arc::new)
            .into();
        Some(Timeline {
            tracks,
            length: path.len(),
            states: answer.states.clone(),
            symbols: answer.symbols.clone(),
            noun: lab.noun(),
            revealed: Default::default(),
        })
    };
    pending(
        move || counted.is_busy(),
        vec![
            crate::views::text::cards(lab, learned),
            card(words::count_and_divide(), tools, vec![maybe(tables)]),
            formula_card(move || Some(ledger(&*counted.latest()?, lab)?.ratio_formula())),
            card(words::steps_behind_count(), Vec::new(), vec![timeline(steps, Interaction::default())]),
            maybe(headline),
        ],
    )
}
