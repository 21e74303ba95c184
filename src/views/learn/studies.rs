//! Many trainings side by side: by number of states, by amount of data, and by method.

use super::focus::{Bench, Reference};
use super::{counting, on_request};
use crate::charts::{Plot, Series, Style, palette, plot};
use crate::data_bar::whole_field;
use crate::jobs::{Fit, Starts, Study};
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use crate::work::{Computed, Job, Question, computed};
use document::{Approach, limits};
use hmm::Model;
use hmm::learn::{self, Guess, Method, Rules, Stop};
use leptos::prelude::*;

const MOST_STATES: usize = 12;
const CAP: usize = 300;
const DATA_SIZES: u32 = 6;

/// Baum-Welch from one start of each kind, on the first so many observations.
fn study(lab: Lab, states: usize, observations: impl Fn(usize) -> usize) -> Option<Question<Study>> {
    let (scene, training) = (lab.scene.get()?, lab.training.read());
    let (symbols, all) = (scene.model.symbols(), scene.data.observations.values().len());
    limits::check_size(states, symbols, all).ok()?;
    let starts = Starts::Random {
        states,
        symbols,
        seed: training.seed,
        kinds: Guess::VARIED.into(),
        count: Guess::VARIED.len(),
        held: None,
    };
    let rules = Rules { pseudocount: training.pseudocount, ..Rules::default() };
    let observations = Some(observations(all)).filter(|&count| count > 0)?;
    Some(scene.ask(Study { starts, rules, stop: Stop { cap: CAP, ..Stop::PATIENT }, observations }))
}

fn seconds(questions: impl Iterator<Item = Option<Question<Study>>>) -> f64 {
    questions.flatten().map(|question| question.job.effort(&question.data).seconds).sum::<f64>() / 2.0
}

pub fn state_count(lab: Lab) -> AnyView {
    let most = RwSignal::new(4);
    let by_states =
        move |states: usize| study(lab, states, |all| all - all / 5).filter(|_| states <= most.get());
    let by_size = move |shrinks: u32| {
        let (truth, _) = lab.scene.get()?.true_model?;
        study(lab, truth.states(), |all| all / 3usize.pow(shrinks))
            .filter(|question| question.job.observations >= 10)
    };
    let limit = whole_field(
        lab,
        words::up_to_states(),
        1,
        move || most.get() as u64,
        move |count| most.set(count.min(MOST_STATES as u64) as usize),
    );
    let all_seconds = move || seconds((1..=MOST_STATES).map(by_states).chain((0..DATA_SIZES).map(by_size)));
    let body = on_request(all_seconds, move || {
        let fits: Vec<_> = (1..=MOST_STATES).map(|states| computed(move || by_states(states))).collect();
        let sizes: Vec<_> = (0..DATA_SIZES).rev().map(|shrinks| computed(move || by_size(shrinks))).collect();
        stack(vec![selection(lab, StoredValue::new(fits)), data_size(lab, StoredValue::new(sizes))])
    });
    card(
        words::panel(document::Panel::StateCount),
        vec![limit],
        vec![hint(words::selection_method(Guess::VARIED.len(), CAP)), body],
    )
}

type Studies = StoredValue<Vec<Computed<Study>>>;

fn is_busy(studies: Studies) -> bool {
    studies.get_value().into_iter().any(Computed::is_busy)
}

/// Each finished study's fit, and how many observations it saw and was not shown.
fn fits(studies: Studies) -> Vec<(Fit, usize, usize)> {
    let fit = |study: Computed<Study>| {
        let answer = study.current()?;
        Some((
            answer.output.clone()?,
            answer.job.observations,
            answer.data.observations.values().len() - answer.job.observations,
        ))
    };
    studies.get_value().into_iter().filter_map(fit).collect()
}

fn selection(lab: Lab, studies: Studies) -> AnyView {
    let line = move |label, colour, value: fn(&Fit, f64, f64) -> f64| {
        let point = |(fit, seen, held_out): &(Fit, usize, usize)| {
            (fit.model.states() as f64, value(fit, *seen as f64, *held_out as f64))
        };
        Series::new(label, colour, Style::Marked, fits(studies).iter().map(point))
    };
    let chart = |y_label, series| {
        Some(Plot { x_counts: true, ..Plot::new(words::number_of_states(), y_label, series) })
    };
    let likelihoods = move || {
        let training =
            line(words::training_data(), palette::faint(), |fit, seen, _| fit.log_likelihood / seen);
        chart(
            words::per_observation(),
            vec![
                training,
                line(words::held_out_data(), palette::ink(), |fit, _, held_out| {
                    fit.held_out_log_likelihood / held_out
                }),
            ],
        )
    };
    let criteria = move || {
        chart(
            words::lower_is_better(),
            vec![
                line("AIC", palette::faint(), |fit, _, _| fit.criteria.aic),
                line("BIC", palette::ink(), |fit, _, _| fit.criteria.bic),
            ],
        )
    };
    let table = move || {
        let fits = fits(studies);
        let pick = |cost: fn(&Fit) -> f64| {
            fits.iter()
                .map(|(fit, ..)| fit)
                .filter(|fit| cost(fit).is_finite())
                .min_by(|a, b| cost(a).total_cmp(&cost(b)))
                .map(|fit| fit.model.states())
        };
        let by_bic = pick(|fit| fit.criteria.bic)?;
        let stats = group(
            "stats",
            vec![
                stat(
                    words::picks("BIC"),
                    by_bic.to_string(),
                    readout("bic-states", by_bic as f64, !is_busy(studies) && lab.waiting.read().is_none()),
                ),
                stat(words::picks("AIC"), pick(|fit| fit.criteria.aic)?.to_string(), None),
                stat(
                    words::picks(words::held_out_data()),
                    pick(|fit| -fit.held_out_log_likelihood)
                        .filter(|_| fits[0].2 > 0)
                        .map_or("–".into(), |states| states.to_string()),
                    None,
                ),
            ],
        );
        let row = |(fit, ..): &(Fit, usize, usize)| {
            let scores =
                [fit.log_likelihood, fit.held_out_log_likelihood, fit.criteria.aic, fit.criteria.bic]
                    .map(|score| format::fixed(score, 1));
            (
                fit.model.states() == by_bic,
                [fit.model.states(), fit.criteria.parameters]
                    .map(format::count)
                    .into_iter()
                    .chain(scores)
                    .map(IntoAny::into_any)
                    .collect(),
            )
        };
        let warning = fits
            .iter()
            .any(|(fit, ..)| fit.held_out_log_likelihood.is_infinite())
            .then(|| hint(words::held_out_impossible()));
        let heads = [
            words::number_of_states(),
            words::free_parameters(),
            words::training_data(),
            words::held_out_data(),
            "AIC",
            "BIC",
        ];
        Some(stack(vec![
            stats,
            data_table(heads.map(IntoAny::into_any).into(), fits.iter().map(row).collect()),
            warning.into_any(),
        ]))
    };
    pending(
        move || is_busy(studies),
        vec![
            group(
                "halves",
                vec![
                    plot(words::per_observation(), 210.0, likelihoods),
                    plot(words::lower_is_better(), 210.0, criteria),
                ],
            ),
            maybe(table),
        ],
    )
}

fn error(model: &Model, reference: &Reference) -> Option<f64> {
    learn::largest_difference(
        &learn::matched(
            Some(model).filter(|model| model.symbols() == reference.model.symbols())?,
            &reference.model,
        ),
        &reference.model,
    )
}

fn data_size(lab: Lab, studies: Studies) -> AnyView {
    let chart = move || {
        let truth = Reference::of(&lab.scene.get()?);
        let points = fits(studies)
            .into_iter()
            .filter_map(|(fit, seen, _)| Some(((seen as f64).log10(), error(&fit.model, &truth)?)));
        let plot = Plot::new(
            words::observations_used(),
            words::largest_error(),
            vec![Series::new("", palette::ink(), Style::Marked, points)],
        );
        Some(Plot { x_powers: true, y_range: Some(0.0..plot.heights_from(0.0).end), ..plot })
    };
    let body = keyed(
        move || lab.scene.read().as_ref().is_some_and(|scene| scene.true_model.is_some()),
        move |has_truth| match has_truth {
            true => pending(move || is_busy(studies), vec![plot(words::error_title(), 200.0, chart)]),
            false => remark(words::error_needs_truth(), vec![super::more_data(lab)]),
        },
    );
    view! { <h3>{words::error_title()}</h3> {body} }.into_any()
}

/// The three methods on the same data, from the same starts, with nothing held.
pub fn methods(bench: Bench) -> AnyView {
    let lab = bench.lab;
    let ask = move |method| {
        let (scene, plan) = (lab.scene.get()?, bench.trainer.plan.get()?);
        let observations = plan.data.observations.values().len();
        Some(scene.ask(Study {
            starts: plan.starts,
            rules: Rules { method, freedom: Default::default(), ..plan.rules },
            stop: lab.training.read().stop,
            observations,
        }))
    };
    const METHODS: [Method; 2] = [Method::BaumWelch, Method::Viterbi];
    let body = on_request(
        move || seconds(METHODS.map(ask).into_iter()),
        move || {
            let trained = METHODS.map(|method| computed(move || ask(method)));
            let counted = computed(move || counting::question(&lab.scene.get()?, &lab.training.read()));
            let table = move || {
                let reference = Reference::of(&lab.scene.get()?);
                let line = |approach: Approach, result: Option<(&Model, f64, usize)>| {
                    let error = result
                        .and_then(|(model, ..)| error(model, &reference))
                        .map(|error| format::fixed(error, 3));
                    let figures = [
                        result.map(|(_, score, _)| format::logarithm(score)),
                        error,
                        result.map(|(.., updates)| format::count(updates)),
                    ];
                    let cells = [words::approach(approach).into()]
                        .into_iter()
                        .chain(figures.map(|figure| figure.unwrap_or("–".into())))
                        .chain([words::approach_counts(approach).into()]);
                    (false, cells.map(IntoAny::into_any).collect())
                };
                let count = counted.current();
                let mut rows = vec![line(
                    Approach::Count,
                    count
                        .as_ref()
                        .and_then(|answer| answer.output.as_ref())
                        .map(|division| (&*division.model, division.log_likelihood, 1)),
                )];
                for (method, study) in METHODS.into_iter().zip(trained) {
                    let fit = study.current().and_then(|answer| answer.output.clone());
                    rows.push(line(
                        Approach::Iterate(method),
                        fit.as_ref().map(|fit| (&*fit.model, fit.log_likelihood, fit.updates)),
                    ));
                }
                let heads = [
                    words::method(),
                    words::total_score(),
                    if reference.is_true { words::largest_error() } else { words::largest_change() },
                    words::updates(),
                    words::counts_along(),
                ];
                Some(data_table(heads.map(IntoAny::into_any).into(), rows))
            };
            pending(move || trained.into_iter().any(Computed::is_busy), vec![maybe(table)])
        },
    );
    card(words::panel(document::Panel::Methods), Vec::new(), vec![body, hint(words::methods_story())])
}
