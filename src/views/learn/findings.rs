//! What happened, in plain words, each with its remedy.

use super::focus::{Bench, Focus};
use super::settings::{change, start_anew, toggle_held};
use crate::jobs::Diagnose;
use crate::ui::*;
use crate::words;
use crate::work::computed;
use document::{Init, Steps, Training, limits::Limit};
use hmm::learn::{self, Ending, Finding, Guess, StopRule};
use hmm::{Model, Table};
use leptos::prelude::*;
use std::sync::Arc;

const MORE_UPDATES: usize = 200;
/// Models whose entries differ by more than this are different answers.
const DIFFERENT: f64 = 0.05;

fn finished(bench: Bench) -> Option<Focus> {
    bench.focus.get().filter(|focus| focus.progress.is_finished() && focus.log().run.is_some())
}

fn final_model(focus: &Focus, run: usize) -> Option<Model> {
    Some(learn::matched(focus.progress.logs[run].run.as_ref()?.model(), &focus.reference.model))
}

/// Changes the settings and trains again.
fn retry(bench: Bench, label: &str, adjust: impl Fn(&mut Training) + Shared) -> AnyView {
    small_button(label, move || {
        change(bench.lab, &adjust);
        bench.trainer.train(Steps::UntilStopped, None);
    })
}

pub fn try_random(bench: Bench) -> AnyView {
    retry(bench, words::try_random_starts(), |training| {
        if training.init == Init::Random {
            training.seed = fresh_seed(training.seed);
        }
        training.kinds = Guess::VARIED.into();
        start_anew(training, Init::Random);
    })
}

pub fn findings(bench: Bench) -> AnyView {
    let diagnosis = computed(move || {
        let focus = finished(bench).filter(|focus| focus.log().updates() > 0)?;
        let plan = &focus.progress.plan;
        let (start, end) = (
            focus.arranged(&plan.starts.model(focus.run, &plan.rules)),
            focus.arranged(focus.log().run.as_ref()?.model()),
        );
        Some(focus.ask(Diagnose { start, end, rules: plan.rules.clone() }))
    });
    maybe(move || {
        let focus = finished(bench)?;
        let found = diagnosis.current();
        let found = found
            .iter()
            .flat_map(|answer| &answer.output)
            .take(6)
            .map(|finding| explain(bench, &focus, finding));
        let remarks = ending(bench, &focus)
            .into_iter()
            .chain(found)
            .chain(fell(&focus))
            .chain(fits_noise(bench, &focus, bench.true_score.get()))
            .chain(ambiguous(bench, &focus));
        Some(group("stack findings", remarks.collect()))
    })
}

fn ending(bench: Bench, focus: &Focus) -> Option<AnyView> {
    let (run, updates) = (focus.run, focus.log().updates());
    let message = match focus.log().ending? {
        Ending::StoppedImproving => words::stopped_improving(run + 1, updates),
        Ending::ReachedCap if focus.progress.stop.rule == StopRule::Never => {
            words::made_updates(run + 1, updates)
        }
        Ending::ReachedCap => words::hit_the_cap(run + 1, updates),
    };
    let further = (updates + MORE_UPDATES).min(Limit::Updates.most());
    let more = (further > updates).then(|| {
        small_button(words::run_more(further - updates), move || {
            bench.trainer.train(Steps::Exactly(further), Some(run))
        })
    });
    Some(remark(message, more.into_iter().collect()))
}

fn explain(bench: Bench, focus: &Focus, finding: &Finding) -> AnyView {
    let states = &focus.states;
    let random = || try_random(bench);
    let smooth = || retry(bench, words::add_pseudocounts(), |training| training.pseudocount = 1.0);
    let fewer = states.len() - 1;
    match finding {
        Finding::IdenticalStates(a, b) => {
            remark(words::identical_states(&states[*a], &states[*b]), vec![random()])
        }
        Finding::NoBetterThanOneState if focus.progress.plan.rules.pseudocount > 0.0 => remark(
            words::smoothed_flat(),
            vec![retry(bench, words::drop_pseudocounts(), |training| training.pseudocount = 0.0), random()],
        ),
        Finding::NoBetterThanOneState => {
            remark(words::no_better_than_one(), vec![random(), super::more_data(bench.lab)])
        }
        Finding::UnusedState(state) => {
            let shrink = retry(bench, words::try_fewer_states(), move |training| {
                (training.init, training.states) = (Init::Random, Some(fewer.max(1)))
            });
            remark(words::unused_state(&states[*state]), vec![shrink])
        }
        Finding::RowKept(row) => remark(words::row_kept(words::row_name(*row, states)), vec![smooth()]),
        Finding::StartCollapsed(state) => remark(
            words::start_collapsed(&states[*state]),
            vec![retry(bench, words::hold_start(), |training| {
                toggle_held(training, Some(Table::Start), None)
            })],
        ),
        Finding::FrozenZeros(count) => remark(words::frozen_zeros(count), vec![smooth()]),
        Finding::UnseenSymbols(symbols) => remark(
            words::unseen_symbols(format::list(symbols.iter().map(|&symbol| &focus.symbols[symbol]), 8)),
            vec![smooth()],
        ),
    }
}

fn fell(focus: &Focus) -> Option<AnyView> {
    let has_fallen =
        focus.log().scores.windows(2).any(|pair| {
            pair[1].log_likelihood < pair[0].log_likelihood - 1e-9 * pair[0].log_likelihood.abs()
        });
    has_fallen.then(|| remark(words::likelihood_fell(), Vec::new()))
}

fn fits_noise(bench: Bench, focus: &Focus, truth: Option<f64>) -> Option<AnyView> {
    let excess = focus.log().scores.last()?.log_likelihood - truth?;
    let is_off = learn::largest_difference(&final_model(focus, focus.run)?, &focus.reference.model)
        .is_none_or(|error| error > DIFFERENT);
    let remedies = || {
        [super::more_data(bench.lab)]
            .into_iter()
            .chain((focus.progress.logs.len() == 1).then(|| try_random(bench)))
            .collect()
    };
    (excess > 0.0 && is_off).then(|| remark(words::fits_noise(format::decimal(excess, 3)), remedies()))
}

fn ambiguous(bench: Bench, focus: &Focus) -> Option<AnyView> {
    // A gap of under 2 in ln P is weak evidence for either model.
    let (logs, height) = (&focus.progress.logs, focus.log().objective());
    let group = (0..logs.len())
        .filter(|&run| (logs[run].objective() - height).abs() <= (0.01 * height.abs()).min(2.0));
    let own = final_model(focus, focus.run)?;
    let gap = |run: usize| {
        learn::largest_difference(&learn::matched(focus.progress.logs[run].run.as_ref()?.model(), &own), &own)
    };
    let (other, gap) = group.filter_map(|run| Some((run, gap(run)?))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let look = small_button(words::look_at_run(other + 1), move || bench.look_at(other, None));
    (gap > DIFFERENT).then(|| remark(words::equally_good(other + 1, format::fixed(gap, 2)), vec![look]))
}

/// The runs, grouped by where they ended.
pub fn optima(bench: Bench) -> AnyView {
    maybe(move || {
        let focus = bench
            .focus
            .get()
            .filter(|focus| focus.progress.is_finished() && focus.progress.logs.len() > 1)?;
        let (progress, scene) = (&focus.progress, bench.lab.scene.get()?);
        let data = &progress.plan.data.observations;
        let single_state = learn::single_state_log_likelihood(focus.symbols.len(), data);
        let line = |mut runs: Vec<usize>| {
            let leader = Focus::new(Arc::clone(progress), &scene, Some(runs[0]), None)?;
            let score = leader.log().scores.last()?.log_likelihood;
            let summary = match learn::beats_one_state(
                leader.states.len(),
                leader.symbols.len(),
                score,
                single_state,
            ) {
                true => leader
                    .log()
                    .run
                    .as_ref()
                    .map_or(String::new(), |run| favourites(&leader, &leader.arranged(run.model()))),
                false => words::stuck().into(),
            };
            runs.sort_unstable();
            let pick = |&run: &usize| {
                let (is_shown, kind) =
                    (run == focus.run, progress.plan.starts.kind(run).map_or("", words::guess_kind));
                let title = words::run_title(run + 1, kind, progress.logs[run].updates());
                view! { <button class="small" title=title.clone() aria-label=title aria-pressed=is_shown.to_string() on:click=move |_| bench.look_at(run, None)>{run + 1}</button> }.into_any()
            };
            Some((
                runs.contains(&focus.run),
                vec![
                    format::logarithm(score / data.len() as f64).into_any(),
                    group("row compact", runs.iter().map(pick).collect()),
                    summary.into_any(),
                ],
            ))
        };
        let heads = [
            words::objective(learn::Method::BaumWelch, false, data.len() > 1),
            words::runs().into(),
            words::what_it_found().into(),
        ];
        Some(card(
            words::optima(),
            Vec::new(),
            vec![data_table(
                heads.map(IntoAny::into_any).into(),
                progress.optima().into_iter().filter_map(line).collect(),
            )],
        ))
    })
}

/// For each state, the symbols that are likelier in it than in any other.
fn favourites(focus: &Focus, model: &Model) -> String {
    let owner = |symbol: usize| {
        usize::from(hmm::most_probable_state(&Vec::from_iter(model.emission.rows().map(|row| row[symbol]))))
    };
    let owners: Vec<_> = (0..model.symbols().min(200)).map(owner).collect();
    let of_state = |(state, name): (usize, &String)| {
        let owned = owners
            .iter()
            .zip(focus.symbols.iter())
            .filter(|(owner, _)| **owner == state)
            .map(|(_, symbol)| symbol.as_str());
        format!("{name}: {}", Vec::from_iter(owned.take(30)).join(" "))
    };
    Vec::from_iter(focus.states.iter().enumerate().take(8).map(of_state)).join("  ·  ")
}
