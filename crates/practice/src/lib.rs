//! Exercises: blanks to fill in, the rule behind each, and what a wrong answer says about its cause.

mod marking;
mod rule;
mod setting;

pub use marking::Mark;
pub use rule::{Mistake, Rule, Slot};
pub use setting::{Unsuitable, casino};

use document::Task;
use hmm::textbook::{Quantity, Trellis};
use hmm::{Model, State, Symbol, Tables, chain, learn};

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub task: Task,
    pub model: Model,
    /// All missing in an exercise on the chain alone.
    pub observations: Vec<Symbol>,
    /// The states that the student is given, if any.
    pub path: Vec<State>,
}

impl Exercise {
    /// In the order in which they are worked out. Links hold answers in this order.
    pub fn blanks(&self) -> Vec<Slot> {
        let (states, steps) = (0..self.model.states(), 0..self.observations.len());
        let column = |quantity: fn(usize, usize) -> Quantity| {
            let states = states.clone();
            move |t| states.clone().map(move |state| Slot::Trellis(quantity(t, state)))
        };
        let moves = |t| {
            states.clone().flat_map(move |i| {
                (0..self.model.states()).map(move |j| Slot::Trellis(Quantity::Xi(t, i, j)))
            })
        };
        let tabled = || {
            self.model.cells().filter(|cell| self.task == Task::Update || cell.row.table != hmm::Table::Start)
        };
        let total = |quantity| [Slot::Trellis(quantity)];
        match self.task {
            Task::Chain => (1..self.path.len())
                .map(Slot::Prefix)
                .chain(steps.skip(1).flat_map(column(Quantity::Alpha)))
                .collect(),
            Task::Forward => {
                steps.flat_map(column(Quantity::Alpha)).chain(total(Quantity::ForwardTotal)).collect()
            }
            Task::Backward => {
                steps.rev().flat_map(column(Quantity::Beta)).chain(total(Quantity::BackwardTotal)).collect()
            }
            Task::Viterbi => steps
                .clone()
                .flat_map(column(Quantity::Delta))
                .chain(steps.rev().map(Slot::BestState))
                .collect(),
            Task::Counting => tabled().map(Slot::Count).chain(tabled().map(Slot::Estimate)).collect(),
            Task::Update => {
                let posteriors =
                    steps.clone().flat_map(column(Quantity::Gamma)).chain((0..steps.end - 1).flat_map(moves));
                posteriors.chain(tabled().map(Slot::Estimate)).collect()
            }
            Task::BeatViterbi => steps.map(Slot::BestState).collect(),
        }
    }

    pub fn solve(&self) -> Solution<'_> {
        let trellis = Trellis::new(self.model.clone(), &self.observations, 0..self.observations.len());
        let (paths, data) = ([&self.path].into_iter().collect(), [&self.observations].into_iter().collect());
        let counts = learn::labelled_counts(self.model.states(), self.model.symbols(), &paths, &data);
        Solution { exercise: self, trellis, counts }
    }
}

pub struct Solution<'a> {
    exercise: &'a Exercise,
    trellis: Trellis<f64>,
    counts: Tables,
}

impl Solution<'_> {
    /// A state counts from 0 here, and from 1 in an answer.
    pub fn value(&self, slot: Slot) -> f64 {
        let Exercise { model, path, .. } = self.exercise;
        match slot {
            Slot::Trellis(quantity) => self.trellis.value(quantity).unwrap_or(0.0),
            Slot::Prefix(last) => chain::path_probability(model, &path[..=last]),
            Slot::BestState(t) => self.trellis.on_best_path(t).unwrap_or(0).into(),
            Slot::Count(cell) => self.counts[cell],
            Slot::Estimate(cell) => {
                self.exercise.rule(slot).apply(&|input| self.value(input)).unwrap_or(model[cell])
            }
        }
    }
}
