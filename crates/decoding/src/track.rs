//! One row of a timeline, with an overview that keeps drawing quick at any zoom.

use hmm::{Sequences, State, Symbol};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// An overview has at most this many blocks.
const BLOCKS: usize = 32_768;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Truth,
    Viterbi,
    /// The most probable state at each step.
    Stepwise,
    FilteredState,
    Sample(usize),
    Painted,
    Wrong,
    Forbidden,
    /// The steps behind a count.
    Counted,
    Smoothed,
    Filtered,
    Observations,
}

#[derive(Serialize, Deserialize)]
pub struct Track {
    pub kind: Kind,
    pub body: Body,
}

#[derive(Serialize, Deserialize)]
pub enum Body {
    States(Band),
    /// A band of 0 and 1.
    Marks(Band),
    Shares(Shares),
    Symbols(Sequences),
}

impl Track {
    pub fn states(kind: Kind, states: Vec<State>) -> Self {
        Self { kind, body: Body::States(Band::new(states)) }
    }

    pub fn marks(kind: Kind, marks: impl Iterator<Item = bool>) -> Self {
        Self { kind, body: Body::Marks(Band::new(marks.map(State::from).collect())) }
    }

    pub fn shares(kind: Kind, states: usize, probabilities: &[f64]) -> Self {
        Self { kind, body: Body::Shares(Shares::new(states, probabilities)) }
    }

    pub fn symbols(observations: &[Symbol]) -> Self {
        Self { kind: Kind::Observations, body: Body::Symbols(Sequences::from_iter([observations])) }
    }
}

/// The blocks that cover a range, if it is long enough for them to stand in for it.
fn blocks(range: &Range<usize>, size: usize) -> Option<Range<usize>> {
    (size > 1 && range.len() >= size).then(|| range.start / size..range.end.div_ceil(size))
}

fn block_size(length: usize) -> usize {
    if length <= BLOCKS { 1 } else { length.div_ceil(BLOCKS).max(16) }
}

#[derive(Serialize, Deserialize)]
pub struct Band {
    #[serde(with = "serde_bytes")]
    pub states: Vec<State>,
    overview: Vec<u128>,
}

impl Band {
    fn new(states: Vec<State>) -> Self {
        let size = block_size(states.len());
        let overview = if size > 1 { states.chunks(size).map(set_of).collect() } else { Vec::new() };
        Self { states, overview }
    }

    /// One bit for each state that occurs in the range, however briefly.
    pub fn present(&self, range: Range<usize>) -> u128 {
        match blocks(&range, block_size(self.states.len())) {
            Some(blocks) => self.overview[blocks].iter().fold(0, |all, block| all | block),
            None => set_of(&self.states[range]),
        }
    }
}

fn set_of(states: &[State]) -> u128 {
    let mut halves = [0u64; 2];
    states.iter().for_each(|&state| halves[usize::from(state / 64 % 2)] |= 1 << (state % 64));
    u128::from(halves[1]) << 64 | u128::from(halves[0])
}

/// A distribution over the states at each step, in whole percent.
#[derive(Serialize, Deserialize)]
pub struct Shares {
    pub states: usize,
    #[serde(with = "serde_bytes")]
    steps: Vec<u8>,
    #[serde(with = "serde_bytes")]
    overview: Vec<u8>,
}

impl Shares {
    fn new(states: usize, probabilities: &[f64]) -> Self {
        let percent = |probability: f64| (100.0 * probability + 0.5) as u8;
        let mut shares = Self {
            states,
            steps: probabilities.iter().copied().map(percent).collect(),
            overview: Vec::new(),
        };
        let size = block_size(probabilities.len() / states);
        if size > 1 {
            shares.overview = shares
                .steps
                .chunks(states * size)
                .flat_map(|block| shares.mean_of(block))
                .map(percent)
                .collect();
        }
        shares
    }

    pub fn mean(&self, range: Range<usize>) -> Vec<f64> {
        let blocks = blocks(&range, block_size(self.steps.len() / self.states));
        let (rows, range) = blocks.map_or((&self.steps, range), |blocks| (&self.overview, blocks));
        self.mean_of(&rows[range.start * self.states..range.end * self.states]).collect()
    }

    fn mean_of(&self, rows: &[u8]) -> impl Iterator<Item = f64> {
        let whole = 100.0 * (rows.len() / self.states) as f64;
        let total = move |state: usize| {
            rows[state..].iter().step_by(self.states).map(|&share| u32::from(share)).sum::<u32>()
        };
        (0..self.states).map(move |state| f64::from(total(state)) / whole)
    }
}
