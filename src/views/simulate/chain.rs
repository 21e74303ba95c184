//! The Markov chain underneath: π and A alone.

use crate::charts::{Plot, Series, Style, palette, plot};
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use document::{Draft, typed};
use hmm::chain::{self, LongRun};
use hmm::{Extended, Model, State};
use leptos::prelude::*;

const STEPS_LISTED: usize = 6;
const STEPS_PLOTTED: usize = 30;
const STEPS_SIMULATED: usize = 10_000;

#[derive(Clone, PartialEq)]
struct Chain {
    draft: Draft,
    model: Model,
    long_run: LongRun,
}

impl Chain {
    fn stationary(&self, state: usize) -> Option<f64> {
        if let LongRun::Stationary { distribution, .. } = &self.long_run {
            Some(distribution[state])
        } else {
            None
        }
    }

    /// A line for each state, and a dashed level at its stationary share.
    fn lines(&self, style: Style, points: &[(f64, Vec<f64>)]) -> Vec<Series> {
        let of_state = |(state, name): (usize, &String)| {
            let line = Series::new(
                name,
                palette::state(state),
                style,
                points.iter().map(|(x, shares)| (*x, shares[state])),
            );
            [Some(line), self.stationary(state).map(|share| Series::level("", palette::state(state), share))]
        };
        let key = self
            .stationary(0)
            .map(|_| Series::new(words::stationary_share(), palette::muted(), Style::Dashed, []));
        self.draft.states.iter().enumerate().flat_map(of_state).chain([key]).flatten().collect()
    }
}

pub fn chain(lab: Lab) -> AnyView {
    let chain = Memo::new(move |last: Option<&Option<Chain>>| {
        let draft = lab.draft.get();
        let chain = draft.model().map(|model| Chain { long_run: chain::long_run(&model), model, draft });
        chain.ok().or_else(|| last?.clone())
    });
    let seed = RwSignal::new(1);
    let visits = Memo::new(move |_| {
        let chain = chain.get()?;
        Some(Vec::from_iter(
            hmm::Simulator::new(&chain.model, seed.get())
                .steps(0)
                .take(STEPS_SIMULATED)
                .map(|(state, _)| state),
        ))
    });
    let again = small_button(words::roll_again(), move || seed.update(|seed| *seed = fresh_seed(*seed)));
    stack(vec![
        path_card(lab, chain),
        card(
            words::step_by_step(),
            Vec::new(),
            vec![group(
                "halves",
                vec![
                    plot(words::step_by_step(), 220.0, move || chain.read().as_ref().map(distribution_plot)),
                    maybe(move || chain.read().as_ref().map(distribution_table)),
                ],
            )],
        ),
        card(
            words::long_run(),
            vec![again],
            vec![
                maybe(move || chain.read().as_ref().map(|chain| text(long_run_words(chain)))),
                group(
                    "halves",
                    vec![
                        plot(words::long_run(), 220.0, move || {
                            Some(frequency_plot(chain.read().as_ref()?, visits.read().as_ref()?))
                        }),
                        maybe(move || Some(long_run_table(chain.read().as_ref()?, visits.read().as_ref()?))),
                    ],
                ),
            ],
        ),
    ])
}

fn path_card(lab: Lab, chain: Memo<Option<Chain>>) -> AnyView {
    let written = RwSignal::new(None::<String>);
    let shown = move || {
        written.get().unwrap_or_else(|| {
            lab.draft.with(|draft| {
                [0, 0, draft.states.len() - 1].map(|state| draft.states[state].clone()).join(" ")
            })
        })
    };
    let path = Memo::new(move |_| {
        let states = chain.get()?.draft.states;
        let read = typed::read(&shown(), &states).ok()?;
        let place = |(position, name): (usize, Option<&str>)| {
            let state = states.iter().position(|state| Some(state.as_str()) == name);
            state.map(|state| state as State).ok_or_else(|| (name.unwrap_or("?").to_owned(), position))
        };
        Some(read.lines().next()?.enumerate().map(place).collect::<Result<Vec<_>, _>>())
    });
    lab.light(move || {
        path.get().and_then(Result::ok).map_or(Vec::new(), |path| chain::path_factors(&path).collect())
    });
    let result = move || {
        let Chain { draft, model, .. } = chain.get()?;
        Some(match path.get()? {
            Err((name, position)) => alert(words::unknown_state(name, position + 1), Vec::new()),
            Ok(path) => {
                let probability = chain::path_probability::<Extended>(&model.convert(), &path);
                let factors =
                    chain::path_factors(&path).take(40).map(|cell| format::significant(model[cell], 6));
                let working =
                    Vec::from_iter(factors.chain((path.len() > 40).then(|| "…".into()))).join(" × ");
                let names = format::list(path.iter().map(|&state| &draft.states[usize::from(state)]), 8);
                let value = readout("chain-log-probability", probability.ln(), lab.draft.get() == draft);
                stat(format!("P({names}) = {working}"), format::significant(probability, 6), value)
            }
        })
    };
    let input = view! { <input class="wide" prop:value=shown on:input=move |event| written.set(Some(event_target_value(&event))) /> };
    card(words::path_title(), Vec::new(), vec![field(words::state_path(), input.into_any()), maybe(result)])
}

fn distributions(chain: &Chain, steps: usize) -> Vec<(f64, Vec<f64>)> {
    (1..=steps)
        .map(|step| step as f64)
        .zip(chain::distributions(&chain.model, chain.model.start.clone()))
        .collect()
}

fn distribution_plot(chain: &Chain) -> Plot {
    // Slow chains get more steps, so that they are seen to settle.
    let longest_stay = (0..chain.model.states())
        .map(|state| chain::mean_stay(&chain.model, state))
        .filter(|stay| stay.is_finite())
        .fold(1.0, f64::max);
    let steps = ((2.0 * longest_stay) as usize).clamp(12, 10 * STEPS_PLOTTED);
    let lines = chain.lines(
        if steps <= STEPS_PLOTTED { Style::Marked } else { Style::Line },
        &distributions(chain, steps),
    );
    Plot {
        y_range: Some(0.0..1.0),
        x_counts: true,
        ..Plot::new(words::step(), words::state_probability(), lines)
    }
}

fn distribution_table(chain: &Chain) -> AnyView {
    let names = chain.draft.states.iter().enumerate().map(|(state, name)| chip(state, name));
    let line = |(step, shares): (f64, Vec<f64>)| {
        (
            false,
            [step].into_iter().chain(shares).map(|value| format::significant(value, 6).into_any()).collect(),
        )
    };
    data_table(
        [words::step().into_any()].into_iter().chain(names).collect(),
        distributions(chain, STEPS_LISTED).into_iter().map(line).collect(),
    )
}

fn long_run_words(chain: &Chain) -> String {
    match &chain.long_run {
        LongRun::Stationary { period: 1, .. } => words::settles().into(),
        LongRun::Stationary { period, .. } => words::cycles(period),
        LongRun::Separate(groups) => {
            let group = |states: &Vec<usize>| {
                format!("{{{}}}", format::list(states.iter().map(|&state| &chain.draft.states[state]), 6))
            };
            words::no_single_distribution(format::list(groups.iter().map(group), 6))
        }
    }
}

fn frequency_plot(chain: &Chain, visits: &[State]) -> Plot {
    let mut counts = vec![0.0; chain.model.states()];
    let mut points = Vec::new();
    for (steps, &state) in (1usize..).zip(visits) {
        counts.get_mut(usize::from(state)).into_iter().for_each(|count| *count += 1.0);
        if steps.is_multiple_of(steps / 50 + 1) || steps == visits.len() {
            points.push(((steps as f64).log10(), counts.iter().map(|count| count / steps as f64).collect()));
        }
    }
    Plot {
        y_range: Some(0.0..1.0),
        x_powers: true,
        ..Plot::new(words::steps_simulated(), words::share_of_steps(), chain.lines(Style::Line, &points))
    }
}

fn long_run_table(chain: &Chain, visits: &[State]) -> AnyView {
    let line = |(state, name): (usize, &String)| {
        let stays = visits.chunk_by(|a, b| a == b).filter(|stay| usize::from(stay[0]) == state);
        let (count, steps) =
            stays.fold((0.0, 0.0), |(count, steps), stay| (count + 1.0, steps + stay.len() as f64));
        let values = [
            chain.stationary(state),
            Some(steps / visits.len() as f64),
            Some(chain::mean_stay(&chain.model, state)),
            (count > 0.0).then(|| steps / count),
        ];
        let written =
            values.map(|value| value.map_or("–".into(), |value| format::decimal(value, 4)).into_any());
        (false, [chip(state, name)].into_iter().chain(written).collect())
    };
    let heads = [
        words::state(),
        words::stationary_share(),
        words::simulated_share(),
        words::mean_stay(),
        words::simulated_stay(),
    ];
    stack(vec![
        data_table(
            heads.map(IntoAny::into_any).into(),
            chain.draft.states.iter().enumerate().map(line).collect(),
        ),
        hint(words::stay_formula()),
    ])
}
