//! A model at work on text: the data as it decodes it, a new sentence, and the held-out data.

use crate::charts::palette;
use crate::jobs::Decode;
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use crate::work::{Answer, Question, computed};
use document::{Dataset, Labelled, Names, Observed, Text, UnknownSymbol};
use hmm::{Model, Sequences, State};
use leptos::prelude::*;
use std::sync::Arc;

const MOST_SHOWN: usize = 1200;

/// A model with its states and symbols.
type Named = (Arc<Model>, Names, Names);

pub fn decoded_text(lab: Lab) -> AnyView {
    cards(lab, move || lab.scene.get().map(|scene| (scene.model, scene.draft.states, scene.draft.symbols)))
}

pub fn cards(lab: Lab, source: impl Fn() -> Option<Named> + Shared) -> AnyView {
    let model = Memo::new(move |_| source());
    vec![
        keyed(
            move || lab.corpus.read().text,
            move |text| text.map_or_else(nothing, |text| as_text(lab, text, model)),
        ),
        when(move || lab.corpus.read().held_out.is_some(), move || held_out(lab, model)),
    ]
    .into_any()
}

fn question((model, states, symbols): Named, data: Arc<Observed>) -> Question<Decode> {
    Question { job: Decode { model, sequence: 0, side_by_side: false }, data, states, symbols }
}

/// Data that the model was not made for, and how many of its steps count as unseen.
fn strange(
    lab: Lab,
    dataset: &Dataset,
    states: &Names,
    symbols: &Names,
) -> Result<(Arc<Observed>, usize), UnknownSymbol> {
    let unseen = lab.corpus.read().unseen.clone().filter(|unseen| symbols.contains(unseen));
    let (within, count) = dataset.within(symbols, unseen.as_deref());
    Ok((Arc::new(within.observed_by(states, symbols)?), count))
}

fn as_text(lab: Lab, text: Text, model: Memo<Option<Named>>) -> AnyView {
    let own = computed(move || {
        let (named, scene) = (model.get()?, lab.scene.get()?);
        let sequence =
            scene.data.observations.get(lab.sequence.get()).filter(|_| named.2 == scene.draft.symbols)?;
        // What lies far beyond the part that is shown hardly moves its path.
        let beginning = Sequences::from_iter([&sequence[..sequence.len().min(50 * MOST_SHOWN)]]);
        Some(question(named, Arc::new(Observed::unlabelled(beginning))))
    });
    let shown = move || {
        let answer = own.latest()?;
        let items = Vec::from_iter(
            answer.data.observations[0]
                .iter()
                .take(MOST_SHOWN + 1)
                .map(|&item| format::symbol(&answer.symbols, item)),
        );
        passage(text, &items, &answer)
    };

    let sentence = RwSignal::new(String::new());
    let items = Memo::new(move |_| {
        Vec::from_iter(exchange::import::items(text, &sentence.read()).take(MOST_SHOWN).map(String::from))
    });
    let typed = Memo::new(move |_| {
        let ((_, states, symbols), items) =
            (model.get()?, Some(items.get()).filter(|items| !items.is_empty())?);
        let observations = Labelled::collect([items.iter().map(Some)]).ok()?;
        Some(strange(lab, &Dataset { observations, truth: Labelled::default() }, &states, &symbols))
    });
    let tagged = computed(move || Some(question(model.get()?, typed.get()?.ok()?.0)));
    let result = move || match typed.get()? {
        Err(unknown) => Some(alert(words::not_a_symbol(unknown.name), Vec::new())),
        Ok((_, unseen)) => {
            let (answer, items) = (tagged.current()?, items.get());
            let shown = passage(text, &Vec::from_iter(items.iter().map(String::as_str)), &answer)?;
            Some(group(
                "sentence",
                [shown].into_iter().chain((unseen > 0).then(|| hint(words::unseen_count(unseen)))).collect(),
            ))
        }
    };
    let input = view! { <input class="wide" autocapitalize="off" on:input=move |event| sentence.set(event_target_value(&event)) /> };
    let legend = move || {
        let states = model.get().filter(|_| matches!(text, Text::Letters | Text::Characters))?.1;
        let entry = |(state, name): (usize, &String)| {
            view! { <span class="letters" style=style(state)>{name.clone()}</span> }.into_any()
        };
        Some(row(states.iter().enumerate().map(entry).collect()))
    };
    card(
        words::as_text(),
        vec![maybe(legend)],
        vec![maybe(shown), field(words::new_sentence(), input.into_any()), maybe(result)],
    )
}

/// Underlines tell states apart where colours do not.
fn style(state: usize) -> String {
    format!(
        "{}--line:{}",
        palette::state_tint(state),
        ["none", "solid", "dotted", "double", "dashed"][state % 5]
    )
}

fn passage(text: Text, items: &[&str], answer: &Answer<Decode>) -> Option<AnyView> {
    let Some(path) = answer.output.viterbi_path() else {
        let impossible = answer.output.totals.as_ref().err()?;
        return Some(remark(
            words::text_impossible(items.get(impossible.position).unwrap_or(&"…"), impossible.position + 1),
            Vec::new(),
        ));
    };
    let steps = Vec::from_iter(items.iter().copied().zip(path.iter().copied()).take(MOST_SHOWN));
    let name = |state: State| answer.states[usize::from(state)].as_str();
    let belong_together = |a: &(&str, State), b: &(&str, State)| match text {
        Text::Words => false,
        Text::Segmented => !["E", "S"].contains(&name(a.1)) && !["B", "S"].contains(&name(b.1)),
        Text::Letters | Text::Characters => a.1 == b.1,
    };
    let piece = |steps: &[(&str, State)]| {
        let (joined, state) = (String::from_iter(steps.iter().map(|(item, _)| *item)), steps[0].1);
        match text {
            Text::Words => view! { <span class="word">{joined} {chip(state.into(), name(state))}</span> }.into_any(),
            Text::Segmented => {
                let tags = String::from_iter(steps.iter().map(|(_, state)| name(*state)));
                view! { <span class="word cut"><span>{joined}</span> <small>{tags}</small></span> }.into_any()
            }
            _ => view! { <span class="letters" style=style(state.into())>{joined.replace(Text::SPACE, " ")}</span> }.into_any(),
        }
    };
    let pieces = steps.chunk_by(belong_together).map(piece).collect_view();
    Some(
        view! { <p class="passage" tabindex="0">{pieces} {(items.len() > MOST_SHOWN).then_some(" …")}</p> }
            .into_any(),
    )
}

fn held_out(lab: Lab, model: Memo<Option<Named>>) -> AnyView {
    let names = Memo::new(move |_| model.get().map(|(_, states, symbols)| (states, symbols)));
    let data = Memo::new(move |_| {
        let ((states, symbols), dataset) = (names.get()?, lab.corpus.read().held_out.clone()?);
        (!dataset.observations.sequences.is_empty()).then(|| strange(lab, &dataset, &states, &symbols))
    });
    let decoded = computed(move || Some(question(model.get()?, data.get()?.ok()?.0)));
    let body = move || {
        let (observed, unseen) = match data.get()? {
            Ok(data) => data,
            Err(unknown) => return Some(alert(words::not_a_symbol(unknown.name), Vec::new())),
        };
        let (answer, is_current) = (decoded.latest()?, super::is_current(lab, decoded));
        let totals = match &answer.output.totals {
            Ok(totals) => totals,
            Err(impossible) => {
                return Some(remark(
                    words::held_out_zero(impossible.position + 1, impossible.sequence + 1),
                    Vec::new(),
                ));
            }
        };
        let of_all = |count| {
            Some(words::so_many_of(format::count(count), format::count(observed.observations.values().len())))
        };
        let share =
            |count: usize| format::percent(count as f64 / observed.observations.values().len() as f64);
        let viterbi = crate::jobs::track::Kind::Viterbi;
        let right = totals.accuracy(viterbi).map(|(right, _)| {
            detailed_stat(
                words::is_right_on(words::decoder(viterbi)),
                share(right),
                of_all(right),
                readout("held-out-right", right as f64, is_current),
            )
        });
        let score = readout("held-out-log-likelihood", totals.log_likelihood, is_current);
        let stats = [
            right,
            Some(stat(words::held_out_score(), format::logarithm(totals.log_likelihood), score)),
            lab.corpus
                .read()
                .unseen
                .as_ref()
                .map(|name| detailed_stat(words::sent_to(name), share(unseen), of_all(unseen), None)),
        ];
        Some(group("stats", stats.into_iter().flatten().collect()))
    };
    let remove =
        quiet_button(words::remove_held_out(), move || lab.edit(|document| document.corpus.held_out = None));
    card(words::held_out_title(), vec![remove], vec![pending(move || decoded.is_busy(), vec![maybe(body)])])
}
