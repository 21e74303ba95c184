use crate::random::{Purpose, Stream, running_sums};
use crate::{Model, Row, Sequences, State, Symbol, Tables};

/// A model made ready for drawing from.
pub struct Simulator {
    running_sums: Tables,
    seed: u64,
}

impl Simulator {
    pub fn new(model: &Model, seed: u64) -> Self {
        let mut sums = (**model).clone();
        for row in Row::all(model.states()) {
            sums[row].copy_from_slice(&running_sums(model[row].iter().copied()));
        }
        Self { running_sums: sums, seed }
    }

    /// The endless sequence with this index: at each step a state, and then its symbol.
    pub fn steps(&self, sequence: usize) -> impl Iterator<Item = (State, Symbol)> {
        let mut stream = Stream::new(self.seed, Purpose::Sequence, sequence);
        let mut next_state = self.running_sums.start.as_slice();
        std::iter::repeat_with(move || {
            let state = stream.choose(next_state);
            next_state = &self.running_sums.transition[state];
            (state as State, stream.choose(&self.running_sums.emission[state]) as Symbol)
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Simulation {
    pub states: Sequences<State>,
    pub observations: Sequences,
}

/// Draws `count` sequences of `length` steps. More or longer sequences extend the same data.
pub fn simulate(model: &Model, seed: u64, length: usize, count: usize) -> Simulation {
    let simulator = Simulator::new(model, seed);
    let mut states = Sequences::default();
    let mut symbols = Vec::with_capacity(length * count);
    for sequence in 0..count {
        states.push(simulator.steps(sequence).take(length).map(|(state, symbol)| {
            symbols.push(symbol);
            state
        }));
    }
    Simulation { observations: states.with_values(symbols), states }
}
