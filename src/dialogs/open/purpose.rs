//! What the data that has been read is for, and what becomes of symbols that the model lacks.

use super::{Opening, choices::count_field};
use crate::ui::*;
use crate::words;
use document::{Dataset, Text};
use exchange::import::{Mapping, Use, has_open_vocabulary, matches};
use leptos::prelude::*;

/// So many strange symbols are mapped one by one, to one of so many of the model's.
const MOST_MAPPED: usize = 12;
const MOST_TARGETS: usize = 200;

pub fn purpose(opening: Opening, dataset: Dataset, text: Option<Text>) -> AnyView {
    let (lab, names) = (opening.lab, &dataset.observations.names);
    let symbols = lab.draft.get_untracked().symbols;
    let counted = names.iter().cloned().zip(dataset.observations.counts()).zip(matches(names, &symbols));
    let strangers =
        Vec::from_iter(counted.filter(|(_, place)| place.is_none()).map(|(stranger, _)| stranger));
    let kinds = || [Use::NewModel { held_out: 0 }, Use::Mapped(Mapping::default()), Use::HeldOut];
    let kind = RwSignal::new(usize::from(strangers.is_empty()));
    let purpose = RwSignal::new(kinds()[kind.get_untracked()].clone());
    let choose = move |chosen: usize| {
        kind.set(chosen);
        purpose.set(kinds()[chosen].clone());
    };
    let (is_labelled, sequences) = (!dataset.truth.names.is_empty(), dataset.observations.sequences.len());
    let as_spelled = || dataset.observations.places(&symbols).iter().filter(|place| place.is_none()).count();
    let unknown = if has_open_vocabulary(text) { as_spelled() } else { strangers.len() };
    let misfit = (!strangers.is_empty()).then(|| {
        hint(words::strange_symbols(
            format::count(strangers.len()),
            format::list(strangers.iter().map(|(name, _)| name), 8),
        ))
    });

    let detail = keyed(
        move || kind.get(),
        move |_| match purpose.get() {
            Use::NewModel { .. } => {
                let held = move || {
                    if let Use::NewModel { held_out } = purpose.get() { Some(held_out) } else { None }
                };
                let hold = move |count: Option<usize>| {
                    purpose.set(Use::NewModel { held_out: count.unwrap_or(0).min(sequences - 1) })
                };
                let mut notes =
                    vec![if is_labelled { words::new_model_counted() } else { words::new_model_guessed() }];
                notes.extend((sequences > 1 || has_open_vocabulary(text)).then(words::new_model_unseen));
                stack(
                    [hint(notes.join(" "))]
                        .into_iter()
                        .chain((sequences > 1).then(|| count_field(words::hold_out_last(), held, hold)))
                        .collect(),
                )
            }
            Use::Mapped(_) => mapping(purpose, &strangers, &symbols),
            Use::HeldOut if unknown == 0 => hint(words::held_out_meaning()),
            Use::HeldOut => {
                let unseen = lab.corpus.get().unseen.unwrap_or(Text::UNSEEN.into());
                hint(format!(
                    "{} {}",
                    words::held_out_meaning(),
                    words::held_out_unseen(format::count(unknown), unseen)
                ))
            }
        },
    );
    let labels = kinds().iter().map(|kind| words::purpose(kind).into()).enumerate().collect();
    let actions = vec![
        button(words::cancel(), move || lab.dialog.set(None)),
        primary_button(words::use_this_data(), move || opening.finish(&purpose.get_untracked())),
    ];
    stack(vec![
        misfit.unwrap_or_else(nothing),
        choice("row compact", labels, move || kind.get(), choose),
        detail,
        group("row end", actions),
    ])
}

fn mapping(purpose: RwSignal<Use>, strangers: &[(String, usize)], symbols: &[String]) -> AnyView {
    let shown =
        symbols.iter().enumerate().filter(|(place, name)| *place < MOST_TARGETS || *name == Text::UNSEEN);
    let targets = Vec::from_iter(
        [(None, words::missing_observation().into())]
            .into_iter()
            .chain(shown.map(|(place, name)| (Some(place), name.clone()))),
    );
    let pick = |label: String, name: Option<String>| {
        let own = name.clone();
        let chosen = move || match &*purpose.read() {
            Use::Mapped(mapping) => {
                own.as_ref().and_then(|name| mapping.each.get(name).copied()).unwrap_or(mapping.others)
            }
            _ => None,
        };
        select(label, targets.clone(), chosen, move |target| match (&mut *purpose.write(), &name) {
            (Use::Mapped(mapping), Some(name)) => _ = mapping.each.insert(name.clone(), target),
            (Use::Mapped(mapping), None) => mapping.others = target,
            _ => {}
        })
    };
    let each = strangers
        .iter()
        .take(MOST_MAPPED)
        .map(|(name, count)| pick(words::map_symbol(name, format::count(*count)), Some(name.clone())));
    let others = (strangers.len() > MOST_MAPPED)
        .then(|| pick(words::map_others(format::count(strangers.len() - MOST_MAPPED)), None));
    group("thirds mapping", each.chain(others).collect())
}
