//! The Viterbi algorithm: δₜ(j) is the probability of the best path to state j at t, with
//! o₁ … oₜ. It is the forward algorithm with a maximum in place of the sum.

use super::forward;
use crate::{Model, State, Symbol, TIE_TOLERANCE, Weight};
use serde::{Deserialize, Serialize};

/// The states that attain a maximum, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice(pub(crate) u64);

impl Choice {
    pub fn among<W: Weight>(candidates: &[W]) -> Self {
        let best = maximum(candidates);
        let near = |candidate: &W| !best.is_zero() && candidate.over(best).to_f64() >= 1.0 - TIE_TOLERANCE;
        Self(candidates.iter().rev().fold(0, |bits, candidate| bits << 1 | u64::from(near(candidate))))
    }

    /// Ties go to the earlier state.
    pub fn winner(self) -> State {
        (self.0.trailing_zeros() % u64::BITS) as State
    }

    pub fn includes(self, state: usize) -> bool {
        self.0 >> state & 1 == 1
    }

    pub fn is_tie(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Every candidate was zero.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

pub fn maximum<W: Weight>(candidates: &[W]) -> &W {
    let larger = |best, candidate| if candidate > best { candidate } else { best };
    candidates.iter().fold(&candidates[0], larger)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column<W> {
    pub delta: Vec<W>,
    /// ψ: where the best path to each state came from. Empty in the first column.
    pub back_pointers: Vec<Choice>,
}

/// δₜ(j) = [ maxᵢ δₜ₋₁(i) · aᵢⱼ ] · bⱼ(oₜ), and ψₜ(j) is the i that wins.
pub fn next<W: Weight>(model: &Model<W>, delta: &[W], observation: Symbol) -> Column<W> {
    let best_arrival = |j| {
        let candidates: Vec<W> = forward::arrivals(model, delta, j).collect();
        (maximum(&candidates).clone(), Choice::among(&candidates))
    };
    let (best, back_pointers) = (0..model.states()).map(best_arrival).unzip();
    Column { delta: forward::observe(model, best, observation), back_pointers }
}

pub fn columns<W: Weight>(model: &Model<W>, observations: &[Symbol]) -> impl Iterator<Item = Column<W>> {
    let mut observations = observations.iter();
    let first = (observations.next())
        .map(|&first| Column { delta: forward::first(model, first), back_pointers: Vec::new() });
    std::iter::successors(first, move |column| Some(next(model, &column.delta, *observations.next()?)))
}

/// Starts from the best last state and follows ψ. `None` if no path has any probability.
pub fn backtrace<W: Weight>(columns: impl Iterator<Item = Column<W>>) -> Option<Vec<State>> {
    let mut pointers = Vec::new();
    let keep = |column: &Column<W>| pointers.extend(column.back_pointers.iter().map(|psi| psi.winner()));
    let last = columns.inspect(keep).last()?.delta;
    let end = Some(Choice::among(&last)).filter(|end| !end.is_empty())?;

    let mut path = vec![end.winner()];
    for psi in pointers.rchunks(last.len()) {
        path.push(psi[usize::from(path[path.len() - 1])]);
    }
    path.reverse();
    Some(path)
}
