//! The decoders against the truth, and a forecast beyond the last observation.

use crate::jobs::Decode;
use crate::jobs::track::{Body, Kind};
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use crate::work::{Answer, Computed};
use hmm::{Matrix, chain, textbook::forward};
use leptos::prelude::*;

const STEPS_AHEAD: usize = 5;

pub fn decoders(lab: Lab, decoded: Computed<Decode>) -> AnyView {
    let part = move |build: fn(Lab, &Answer<Decode>) -> Option<AnyView>| {
        maybe(move || build(lab, &*decoded.latest()?))
    };
    pending(move || decoded.is_busy(), vec![part(paths), part(agreement), part(forecast)])
}

fn paths(_: Lab, answer: &Answer<Decode>) -> Option<AnyView> {
    let line = |track: &std::sync::Arc<crate::jobs::track::Track>| {
        let Body::States(band) = &track.body else { return None };
        let meaning = words::decoder_meaning(track.kind)?;
        let path = format::list(band.states.iter().map(|&state| &answer.states[usize::from(state)]), 8);
        Some((false, vec![words::decoder(track.kind).into_any(), meaning.into_any(), path.into_any()]))
    };
    let rows: Vec<_> = answer.output.tracks.iter().filter_map(line).collect();
    let heads = [words::decoder_head(), words::what_it_finds(), words::its_answer()].map(IntoAny::into_any);
    (!rows.is_empty())
        .then(|| card(words::three_decoders(), Vec::new(), vec![data_table(heads.into(), rows)]))
}

fn agreement(_: Lab, answer: &Answer<Decode>) -> Option<AnyView> {
    let (truth, totals) = (answer.data.truth()?, answer.output.totals.as_ref().ok()?);
    let table = |(kind, counts): &(Kind, Matrix<u32>)| {
        let share = |real: usize, decoded: usize| {
            f64::from(counts[real][decoded]) / f64::from(counts[real].iter().sum::<u32>().max(1))
        };
        let entry = |real: usize, decoded: usize| {
            Entry::new(format::count(counts[real][decoded] as usize), share(real, decoded))
        };
        grid(words::decoder(*kind).into(), Some(&truth.names), &answer.states, &entry)
    };
    let tables = group("thirds", totals.agreement.iter().map(table).collect());
    Some(card(words::agreement_title(), vec![hint(words::agreement_hint())], vec![tables]))
}

fn forecast(lab: Lab, answer: &Answer<Decode>) -> Option<AnyView> {
    let (model, length) = (&answer.job.model, answer.data.observations[answer.job.sequence].len());
    let states: Vec<_> =
        chain::distributions(model, answer.output.last_state.clone()?).skip(1).take(STEPS_AHEAD).collect();
    let symbols: Vec<_> = states.iter().map(|states| forward::symbol_distribution(model, states)).collect();
    let table = |title: String, names: &[String], chances: &[Vec<f64>]| {
        let heads = [words::position().to_owned()].into_iter().chain(names.iter().take(32).cloned());
        let line = |(ahead, chances): (usize, &Vec<f64>)| {
            let cells = [format::count(length + ahead + 1)]
                .into_iter()
                .chain(chances.iter().take(32).map(|&chance| format::significant(chance, 4)));
            (false, cells.map(IntoAny::into_any).collect())
        };
        let table = data_table(
            heads.map(IntoAny::into_any).collect(),
            chances.iter().enumerate().map(line).collect(),
        );
        view! { <div><h3>{title}</h3> {table}</div> }.into_any()
    };
    let tables = vec![
        table(words::next_states(lab.noun()), &answer.states, &states),
        table(words::next_symbols(lab.noun()), &answer.symbols, &symbols),
    ];
    Some(card(words::forecast(), Vec::new(), vec![group("halves", tables)]))
}
