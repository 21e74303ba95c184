//! The numbers in a lesson's text, such as `{alpha 2 1}`, worked out from the step's document.
//! Positions, states, symbols and models count from 1.

use crate::lab::Scene;
use crate::ui::format;
use crate::views::learn::starts;
use document::{Document, link::Keyword};
use hmm::learn::{self, Run};
use hmm::textbook::{Quantity, Trellis, forward, paths};
use hmm::{Extended, Matrix, Model, State, Table, Weight, chain};
use leptos::prelude::*;

/// Each stretch of text, and the figure that follows it.
pub fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split('}')
        .map(|piece| piece.split_once('{').map_or((piece, None), |(text, figure)| (text, Some(figure))))
}

pub fn filled(text: &str, document: &Document) -> AnyView {
    let piece = |(text, figure): (&str, Option<&str>)| {
        let figure =
            figure.map(|figure| view! { <b data-figure=figure.to_owned()>{work_out(figure, document)}</b> });
        view! { {text.to_owned()} {figure} }
    };
    pieces(text).map(piece).collect_view().into_any()
}

pub fn work_out(figure: &str, document: &Document) -> Option<String> {
    let scene @ Scene { model, data, draft, .. } = &Scene::of(document)?;
    let (name, arguments) = figure.split_once(' ').unwrap_or((figure, ""));
    let table = arguments.split(' ').next().and_then(Table::from_word);
    let places = Vec::from_iter(
        arguments.split(' ').filter_map(|number| number.parse::<usize>().ok()?.checked_sub(1)),
    );
    let (all, first, path) = (
        &data.observations,
        &data.observations[0],
        Vec::from_iter(places.iter().map(|&state| state as State)),
    );
    let probability = |value: f64| format::significant(value, 4);
    let trellis = |quantity| {
        Trellis::<Extended>::new(model.convert(), first, 0..first.len())
            .value(quantity)
            .map(|value| format::significant(value, 4))
    };
    let named =
        |path: &[State]| format::list(path.iter().map(|&state| &draft.states[usize::from(state)]), 12);
    let stepwise = |table: Matrix| Vec::from_iter(table.rows().map(hmm::most_probable_state));
    let right = |path: &[State], truth: &[State]| {
        path.iter().zip(truth).filter(|(decoded, real)| decoded == real).count()
    };
    let share_right = |path: &[State]| {
        Some(format::percent(right(path, data.truth()?.states.values()) as f64 / path.len() as f64))
    };
    let score = |model: &Model| format::fixed(hmm::likelihood(model, all).ln(), 2);
    let counts = || Some(learn::labelled_counts(model.states(), model.symbols(), &data.truth()?.states, all));
    Some(match (name, &places[..]) {
        ("likelihood", []) => trellis(Quantity::ForwardTotal)?,
        ("best", []) => trellis(Quantity::BestTotal)?,
        ("alpha", &[t, i]) => trellis(Quantity::Alpha(t, i))?,
        ("beta", &[t, i]) => trellis(Quantity::Beta(t, i))?,
        ("delta", &[t, i]) => trellis(Quantity::Delta(t, i))?,
        ("gamma", &[t, i]) => trellis(Quantity::Gamma(t, i))?,
        ("filtered", &[t, i]) => probability(hmm::filter(model, all).ok()?[t][i]),
        ("ln", []) => score(model),
        ("rival", &[number]) => score(&document.rivals.get(number)?.model().ok()?),
        ("path", []) => named(&hmm::viterbi(model, all).ok()?.paths[0]),
        ("stepwise", []) => named(&stepwise(hmm::smooth(model, all).ok()?)),
        ("viterbi-right", []) => share_right(hmm::viterbi(model, all).ok()?.paths.values())?,
        ("smoothed-right", []) => share_right(&stepwise(hmm::smooth(model, all).ok()?))?,
        ("filtered-right", []) => share_right(&stepwise(hmm::filter(model, all).ok()?))?,
        ("chain", _) => probability(chain::path_probability(model, &path)),
        ("joint", _) => probability(paths::joint(model, &path, first)),
        ("day", &[t, i]) => probability(chain::distributions(model, model.start.clone()).nth(t)?[i]),
        ("stay", &[i]) => probability(chain::mean_stay(model, i)),
        ("paths", []) => format::significant(paths::count(model.states(), first.len()), 3),
        ("underflow", []) => (1 + forward::columns::<f64>(model, first)
            .position(|alpha| f64::sum(alpha) < f64::MIN_POSITIVE)?)
        .to_string(),
        ("cell", &[i, k]) => probability(model[table?.row(i).cell(k)]),
        ("count", &[i, k]) => counts()?[table?.row(i).cell(k)].to_string(),
        ("counted", &[i, k]) => {
            probability(document.training.rules().maximise(model, &counts()?)[table?.row(i).cell(k)])
        }
        ("expected", &[i, k]) => {
            probability(learn::expected_counts(model, all).ok()?.counts[table?.row(i).cell(k)])
        }
        ("trained", []) => score(trained(document, scene)?.model()),
        ("learned", &[i, k]) => probability(trained(document, scene)?.model()[table?.row(i).cell(k)]),
        _ => return None,
    })
}

fn trained(document: &Document, scene: &Scene) -> Option<Run> {
    let rules = document.training.rules();
    let stop = document.training.stop_for(document.view.steps?);
    let starts = starts(document, scene)?;
    Run::best_of(
        (0..starts.count()).map(|run| starts.model(run, &rules)),
        &scene.data.observations,
        &rules,
        stop,
    )
    .ok()
}
