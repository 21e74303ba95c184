//! Several models over the same symbols: which explains each sequence best?

use crate::charts::{Plot, Series, Style, palette, plot};
use crate::jobs::Compare;
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use crate::work::{Answer, computed};
use document::{Data, Document, Draft, Recipe};
use hmm::{Extended, textbook::viterbi::Choice};
use leptos::prelude::*;
use std::sync::Arc;

const MOST_ROWS: usize = 20;

/// The model on screen, and then its rivals.
fn drafts(document: &Document) -> impl Iterator<Item = &Draft> {
    [&document.model].into_iter().chain(&document.rivals)
}

fn name(draft: &Draft, place: usize) -> String {
    if draft.name.is_empty() { words::numbered_model(place + 1) } else { draft.name.clone() }
}

/// Gives every model the name that it is shown under, so that moving it does not rename it.
fn settle_names(document: &mut Document) {
    for (place, draft) in [&mut document.model].into_iter().chain(&mut document.rivals).enumerate() {
        draft.name = name(draft, place);
    }
}

pub fn compare(lab: Lab) -> AnyView {
    let rivals = Memo::new(move |_| lab.document.read().rivals.clone());
    let scores = computed(move || {
        let (scene, rivals) = (lab.scene.get()?, rivals.get());
        let all = [&scene.draft].into_iter().chain(&rivals).enumerate();
        let usable = all.filter(|(_, draft)| draft.symbols == scene.draft.symbols);
        let models: Vec<_> = usable
            .filter_map(|(place, draft)| Some((name(draft, place), Arc::new(draft.model().ok()?))))
            .collect();
        (models.len() > 1).then(|| scene.ask(Compare { models, sequence: lab.sequence.get() }))
    });
    let add = move || {
        lab.edit(|document| {
            document.rivals.push(Draft::clone(&document.model));
            document.rivals.last_mut().into_iter().for_each(|copy| copy.name.clear());
            settle_names(document);
        });
    };
    let list = keyed(
        move || rivals.read().len(),
        move |count| stack((0..=count).map(|place| entry(lab, place)).collect()),
    );
    stack(vec![
        card(
            words::models(),
            vec![small_button(words::keep_a_copy(), add)],
            vec![list, hint(words::compare_hint())],
        ),
        when(
            move || scores.latest().is_some() || scores.is_busy(),
            move || {
                pending(
                    move || scores.is_busy(),
                    vec![
                        card(
                            words::scores_title(),
                            Vec::new(),
                            vec![maybe(move || Some(verdict(lab, &*scores.latest()?)))],
                        ),
                        card(
                            words::running_odds(),
                            Vec::new(),
                            vec![plot(words::running_odds(), 220.0, move || {
                                Some(odds_plot(&*scores.latest()?))
                            })],
                        ),
                    ],
                )
            },
        ),
    ])
}

fn entry(lab: Lab, place: usize) -> AnyView {
    let draft = move || drafts(&lab.document.read()).nth(place).cloned();
    let rename = move |name: &str| {
        lab.edit(|document| {
            [&mut document.model]
                .into_iter()
                .chain(&mut document.rivals)
                .skip(place)
                .take(1)
                .for_each(|draft| draft.name = name.trim().into())
        });
    };
    let simulate = move || {
        let length = lab
            .scene
            .get_untracked()
            .map_or(Recipe::default().length, |scene| scene.data.observations[0].len());
        lab.edit(|document| {
            settle_names(document);
            let recipe = if let Data::Simulated { recipe, .. } = document.data {
                recipe
            } else {
                Recipe { length, ..Recipe::default() }
            };
            let kept = drafts(document).nth(place).cloned();
            document.data =
                Data::Simulated { recipe: Recipe { seed: fresh_seed(recipe.seed), ..recipe }, kept };
        });
    };
    let mut parts = vec![
        text_input(
            "model-name",
            words::name_of(words::numbered_model(place + 1)),
            move || draft().map_or(String::new(), |draft| name(&draft, place)),
            rename,
        ),
        small_button(words::simulate_from_it(), simulate),
    ];
    match place.checked_sub(1) {
        None => parts.push(hint(words::on_screen())),
        Some(rival) => parts.extend([
            small_button(words::put_on_screen(), move || {
                lab.edit(|document| {
                    settle_names(document);
                    document.swap_rival(rival)
                })
            }),
            icon_button(
                CROSS,
                words::remove(words::numbered_model(place + 1)),
                || true,
                move || {
                    lab.edit(|document| {
                        settle_names(document);
                        document.rivals.remove(rival);
                    })
                },
            ),
            maybe(move || {
                draft().and_then(|draft| {
                    draft
                        .model()
                        .err()
                        .map(|(row, error)| alert(words::row_error(row, error, &draft), Vec::new()))
                })
            }),
        ]),
    }
    row(parts)
}

fn verdict(lab: Lab, answer: &Answer<Compare>) -> AnyView {
    let (models, data) = (&answer.job.models, &answer.data.observations);
    let scores = |sequence: usize| answer.output.iter().map(move |scores| scores.sequences[sequence]);
    let winners = |sequence| Choice::among(&Vec::from_iter(scores(sequence).map(Extended::from_ln)));
    let winner = |sequence| match winners(sequence) {
        choice if choice.is_empty() => words::no_model().into(),
        choice if choice.is_tie() => words::a_tie().into(),
        choice => models[usize::from(choice.winner())].0.clone(),
    };
    let shown = answer.job.sequence;
    let line = |sequence: usize| {
        let beginning = Vec::from_iter(
            data[sequence].iter().take(14).map(|&symbol| format::symbol(&answer.symbols, symbol)),
        )
        .join(" ");
        let label =
            format!("{}. {beginning}{}", sequence + 1, if data[sequence].len() > 14 { " …" } else { "" });
        let cells =
            [label].into_iter().chain([winner(sequence)]).chain(scores(sequence).map(format::logarithm));
        (sequence == shown && data.len() > 1, cells.map(IntoAny::into_any).collect())
    };
    let heads = [words::sequence().into(), words::winner().into()]
        .into_iter()
        .chain(models.iter().map(|(name, _)| words::log_likelihood_under(name)));
    let first = shown / MOST_ROWS * MOST_ROWS;

    let is_current = lab.waiting.read().is_none();
    let mut stats =
        vec![stat(words::winner_of(shown + 1), winner(shown), is_current.then(|| ("winner", winner(shown))))];
    let source = lab.document.with(|document| document.true_model().map(|model| model.name.clone()));
    stats
        .extend(source.filter(|name| !name.is_empty()).map(|name| stat(words::simulated_from(), name, None)));
    if data.len() > 1 {
        let mut wins = vec![0; models.len()];
        (0..data.len())
            .map(winners)
            .filter(|choice| !choice.is_empty() && !choice.is_tie())
            .for_each(|choice| wins[usize::from(choice.winner())] += 1);
        stats.extend(
            models.iter().zip(wins).map(|((name, _), wins)| {
                stat(words::won_by(name), words::so_many_of(wins, data.len()), None)
            }),
        );
    }
    stack(vec![
        group("stats", stats),
        data_table(
            heads.map(IntoAny::into_any).collect(),
            (first..data.len().min(first + MOST_ROWS)).map(line).collect(),
        ),
    ])
}

fn odds_plot(answer: &Answer<Compare>) -> Plot {
    let (names, base) = (&answer.job.models, &answer.output[0].running);
    let line = |place: usize| {
        let odds = answer.output[place]
            .running
            .iter()
            .zip(base)
            .map(|(&(length, own), (_, base))| (length as f64, own - base));
        Series::new(
            &names[place].0,
            palette::state(place + 1),
            if base.len() <= 40 { Style::Marked } else { Style::Line },
            [(0.0, 0.0)].into_iter().chain(odds),
        )
    };
    let lines = [Series::level(&names[0].0, palette::muted(), 0.0)]
        .into_iter()
        .chain((1..names.len()).map(line))
        .collect();
    Plot { x_counts: true, ..Plot::new(words::position(), words::log_odds_against(&names[0].0), lines) }
}
