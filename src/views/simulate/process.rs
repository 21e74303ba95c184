//! The process, a step at a time: move along an arrow, then draw a symbol.

use crate::charts::{Interaction, Revealed, Timeline, timeline};
use crate::editor::{Picture, diagram};
use crate::jobs::track::{Kind, Track};
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use document::{Data, Draft, Recipe};
use hmm::{Cell, State, Symbol};
use leptos::prelude::*;
use std::sync::Arc;

/// Only the beginning of a longer sequence is played.
const LONGEST: usize = 2000;
/// The length drawn when the data is typed, and so has no recipe.
const TRIAL_LENGTH: usize = 30;
const TAPE: usize = 40;

#[derive(Clone, PartialEq)]
struct Walk {
    source: Draft,
    states: Vec<State>,
    symbols: Vec<Symbol>,
}

impl Walk {
    /// The cells that a step draws from: its start or move, and its emission.
    fn cells(&self, step: usize) -> [Cell; 2] {
        let state = usize::from(self.states[step]);
        let arrival = step
            .checked_sub(1)
            .map_or(Cell::start(state), |before| Cell::transition(self.states[before].into(), state));
        [arrival, Cell::emission(state, self.symbols[step].into())]
    }

    fn narration(&self, step: usize) -> String {
        let [arrival, emission] = self.cells(step);
        let (states, chance) = (&self.source.states, |cell| self.source.cell(cell).unwrap_or_default());
        let (state, moved) = (&states[arrival.column], chance(arrival));
        let arrival = match step {
            0 => words::starts_in(state, moved),
            _ if arrival.row.index == arrival.column => words::stays_in(step + 1, state, moved),
            _ => words::moves_to(step + 1, &states[arrival.row.index], state, moved),
        };
        arrival + &words::draws(state, &self.source.symbols[emission.column], chance(emission))
    }
}

pub fn process(lab: Lab) -> AnyView {
    let trial_seed = RwSignal::new(1);
    let is_typed = move || matches!(lab.document.read().data, Data::Given(_));
    let plan = Memo::new(move |_| {
        let document = lab.document.read();
        let trial = (Recipe { seed: trial_seed.get(), length: TRIAL_LENGTH, count: 1 }, 0);
        let place = if let Data::Simulated { recipe, .. } = document.data {
            (recipe, lab.sequence.get())
        } else {
            trial
        };
        (document.true_model().unwrap_or(&document.model).clone(), place)
    });
    let walk = Memo::new(move |last: Option<&Option<Arc<Walk>>>| {
        let (source, (recipe, sequence)) = plan.get();
        let Ok(model) = source.model() else { return last?.clone() };
        let (states, symbols) =
            hmm::Simulator::new(&model, recipe.seed).steps(sequence).take(recipe.length.min(LONGEST)).unzip();
        Some(Arc::new(Walk { source, states, symbols }))
    });
    let total = Signal::derive(move || walk.read().as_ref().map_or(0, |walk| walk.states.len()));
    let done = Signal::derive(move || lab.view.read().step.unwrap_or(1).min(total.get()));
    let latest = move || Some((walk.get()?, done.get().checked_sub(1)?));
    let lit = move || latest().map_or(Vec::new(), |(walk, step)| walk.cells(step).into());
    lab.light(move || if plan.read().0 == lab.draft.get() { lit() } else { Vec::new() });

    let picture = move || Picture {
        draft: walk.get().map_or_else(|| lab.draft.get(), |walk| walk.source.clone()),
        lit: lit(),
        active: latest().map(|(walk, step)| walk.states[step].into()),
    };
    let controls = stepper(Stepper {
        done,
        total,
        neighbours: Callback::new(|done: usize| (done.saturating_sub(1), done + 1)),
        go: Callback::new(move |step| lab.show(|view| view.step = Some(step))),
    });
    let trial = when(is_typed, move || {
        let adopt = move || {
            lab.edit(|document| {
                document.data = Data::Simulated { recipe: plan.get_untracked().1.0, kept: None }
            })
        };
        let again =
            small_button(words::roll_again(), move || trial_seed.update(|seed| *seed = fresh_seed(*seed)));
        remark(words::trial_run(), vec![again, small_button(words::use_as_data(), adopt)])
    });
    let story =
        live(move || text(latest().map_or(words::press_play().into(), |(walk, step)| walk.narration(step))));
    let tracks = Memo::new_with_compare(
        move |_| {
            walk.get().map(|walk| {
                [Track::states(Kind::Truth, walk.states.clone()), Track::symbols(&walk.symbols)].map(Arc::new)
            })
        },
        |_, _| true,
    );
    let whole = move || {
        let (states, symbols) =
            walk.get().map(|walk| (walk.source.states.clone(), walk.source.symbols.clone()))?;
        Some(Timeline {
            tracks: tracks.get()?.into(),
            length: (done.get() + 1).next_power_of_two().max(TAPE).min(total.get()),
            states,
            symbols,
            noun: lab.noun(),
            revealed: Revealed::Steps(done.get()),
        })
    };
    let jump = Callback::new(move |step: usize| lab.show(|view| view.step = Some(step + 1)));
    let cut = when(move || plan.read().1.0.length > LONGEST, || hint(words::first_steps(LONGEST)));
    stack(vec![
        trial,
        card(
            words::process_title(),
            vec![controls],
            vec![group(
                "stage",
                vec![
                    diagram(picture, None),
                    stack(vec![
                        group("narration", vec![story]),
                        maybe(move || latest().map(|(walk, step)| tape(&walk, step))),
                    ]),
                ],
            )],
        ),
        card(
            words::sequence_so_far(),
            Vec::new(),
            vec![timeline(whole, Interaction { click: Some(jump), ..Interaction::default() }), cut],
        ),
    ])
}

/// The last few steps, each a state above the symbol that it drew.
fn tape(walk: &Walk, latest: usize) -> AnyView {
    let entry = |step: usize| {
        let state = usize::from(walk.states[step]);
        let symbol = format::symbol(&walk.source.symbols, walk.symbols[step]).to_owned();
        view! { <li class:lit={step == latest}><small>{step + 1}</small> {chip(state, &walk.source.states[state])} <b>{symbol}</b></li> }
    };
    let steps = (latest.saturating_sub(TAPE)..=latest).rev().map(entry).collect_view();
    view! { <div class="tape"><ul><li>{words::position()}</li> <li>{words::hidden()}</li> <li>{words::seen()}</li></ul> <ol>{steps}</ol></div> }.into_any()
}
