//! What was hidden?

mod decoders;

use super::working::{Working, cards, numbers::style_controls};
use super::{impossible_message, is_current, panel, panel_choice};
use crate::charts::{Revealed, Timeline, timeline};
use crate::jobs::track::Kind;
use crate::jobs::{Decode, Decoding};
use crate::lab::Lab;
use crate::parts::Rest;
use crate::ui::*;
use crate::words;
use crate::work::{Answer, Computed, computed};
use document::{Panel, Tab};
use leptos::prelude::*;
use std::sync::Arc;

/// How much of the path its readout holds.
const LONGEST_READOUT: usize = 10_000;

pub fn decode(lab: Lab, rest: ReadSignal<Option<Rest>>) -> AnyView {
    let side_by_side = Memo::new(move |_| panel(lab)() == Panel::Decoders);
    let decoded = computed(move || {
        let scene = lab.scene.get()?;
        Some(scene.ask(Decode {
            model: scene.model.clone(),
            sequence: lab.sequence.get(),
            side_by_side: side_by_side.get(),
        }))
    });
    let working = Working::new(lab);
    let is_finished = Memo::new(move |_| working.is_finished());
    let shows_best = Memo::new(move |_| panel(lab)() != Panel::Viterbi || working.shows_total());

    let picture = move || {
        let revealed = if is_finished.get() { Revealed::All } else { Revealed::Data };
        Some(Timeline { revealed, ..tracks(lab, &*decoded.latest()?) })
    };
    let headline = move || {
        Some(headline(
            lab,
            &*decoded.latest()?,
            is_current(lab, decoded),
            shows_best.get(),
            is_finished.get(),
        ))
    };
    let path = move || {
        decoded
            .latest()
            .filter(|_| is_finished.get())
            .and_then(|answer| best_path(&answer, is_current(lab, decoded)))
    };
    let messages =
        move || decoded.current().filter(|_| is_finished.get()).map(|answer| messages(lab, &answer));
    vec![
        pending(
            move || decoded.is_busy(),
            vec![
                maybe(headline),
                maybe(messages),
                maybe(move || rest.get().map(|rest| untrack(|| (rest.decoded_text)(lab)))),
                card(
                    words::timeline(),
                    vec![hint(words::timeline_hint())],
                    vec![timeline(picture, working.cursor()), maybe(path)],
                ),
            ],
        ),
        row(vec![
            panel_choice(lab, Tab::Decode),
            when(move || !side_by_side.get(), move || style_controls(lab)),
        ]),
        keyed(
            move || rest.read().is_some(),
            move |_| rest.get().map_or_else(nothing, |rest| (rest.decode_panels)(lab, working, decoded)),
        ),
    ]
    .into_any()
}

/// What stands below the timeline.
pub fn panels(lab: Lab, working: Working, decoded: Computed<Decode>) -> AnyView {
    keyed(
        move || panel(lab)() == Panel::Decoders,
        move |side_by_side| if side_by_side { decoders::decoders(lab, decoded) } else { cards(working) },
    )
}

pub fn tracks(lab: Lab, answer: &Answer<Decode>) -> Timeline {
    Timeline {
        tracks: answer.output.tracks.clone(),
        length: answer.data.observations[answer.job.sequence].len(),
        states: answer.data.truth().map_or(answer.states.clone(), |truth| Arc::new(truth.names.clone())),
        symbols: answer.symbols.clone(),
        noun: lab.noun(),
        revealed: Default::default(),
    }
}

fn headline(
    lab: Lab,
    answer: &Answer<Decode>,
    is_current: bool,
    shows_best: bool,
    is_finished: bool,
) -> AnyView {
    let totals = answer.output.totals.as_ref().ok();
    let or_hidden = |shown: bool, text: String| if shown { text } else { "?".into() };
    let accuracy = |kind: Kind| {
        let (right, all) = totals?.accuracy(kind)?;
        let (label, share) =
            (words::is_right_on(words::decoder(kind)), format::percent(right as f64 / all as f64));
        let detail = is_finished.then(|| words::so_many_of(format::count(right), format::count(all)));
        Some(detailed_stat(label, or_hidden(is_finished, share), detail, None))
    };
    let (best, whole) = totals.map_or((f64::NEG_INFINITY, f64::NEG_INFINITY), |totals| {
        (totals.viterbi_log_probability, totals.log_likelihood)
    });
    let of = words::all_data(lab.noun(), answer.data.observations.len());
    let mut stats: Vec<_> =
        [Kind::Viterbi, Kind::Stepwise, Kind::FilteredState].into_iter().filter_map(accuracy).collect();
    if stats.is_empty() {
        let probability = format::significant(hmm::Extended::from_ln(best), lab.view.read().digits);
        stats.push(stat(words::best_path_probability(&of), or_hidden(shows_best, probability), None));
    }
    stats.extend([
        stat(
            words::best_path_score(&of),
            or_hidden(shows_best, format::logarithm(best)),
            readout("viterbi-log-probability", best, is_current && shows_best),
        ),
        stat(format!("ln P({of})"), format::logarithm(whole), readout("log-likelihood", whole, is_current)),
    ]);
    group("stats", stats)
}

/// The path in words, as runs where it is long.
fn best_path(answer: &Answer<Decode>, is_current: bool) -> Option<AnyView> {
    let path = answer.output.viterbi_path()?;
    let name = |state: hmm::State| answer.states[usize::from(state)].as_str();
    let run = |run: &[hmm::State]| {
        if run.len() == 1 {
            name(run[0]).into()
        } else {
            format!("{} × {}", name(run[0]), format::count(run.len()))
        }
    };
    let shown = match path.len() {
        ..=12 => format::list(path.iter().copied().map(name), 12),
        _ => format::list(path.chunk_by(|a, b| a == b).map(run), 8),
    };
    let value =
        is_current.then(|| Vec::from_iter(path.iter().copied().take(LONGEST_READOUT).map(name)).join(","));
    Some(view! { <p class="hint">{words::viterbi_path_is()} <b data-readout=is_current.then_some("viterbi-path") data-value=value>{shown}</b></p> }.into_any())
}

fn messages(lab: Lab, answer: &Answer<Decode>) -> AnyView {
    let Decoding { totals, tie, forbidden, .. } = &answer.output;
    let name = |state: hmm::State| &answer.states[usize::from(state)];
    let show_decoders =
        || small_button(words::panel(Panel::Decoders), move || lab.show(|view| view.open(Panel::Decoders)));
    let messages = [
        totals
            .as_ref()
            .err()
            .map(|impossible| impossible_message(lab, impossible, &answer.states, &answer.symbols)),
        tie.map(|position| remark(words::viterbi_tie(format::count(position + 1)), Vec::new())),
        forbidden.map(|(t, from, to)| {
            remark(
                words::forbidden_move(name(from), t, name(to), t + 1),
                (!answer.job.side_by_side).then(show_decoders).into_iter().collect(),
            )
        }),
    ];
    Vec::from_iter(messages.into_iter().flatten()).into_any()
}
