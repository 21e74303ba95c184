//! Which numbers each number is made from.

use crate::{Cell, MISSING, Symbol};

/// A number in a model or its trellis. Positions stand before states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Parameter(Cell),
    Alpha(usize, usize),
    Beta(usize, usize),
    Delta(usize, usize),
    Gamma(usize, usize),
    Xi(usize, usize, usize),
    /// cₜ = P(oₜ | the earlier observations), by which scaled columns are divided.
    Scale(usize),
    /// P(observations), from the last α.
    ForwardTotal,
    /// P(observations), from the first β.
    BackwardTotal,
    /// P(best path, observations).
    BestTotal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Combine {
    Sum,
    Max,
}

/// value = combine(the product of each term) · factor / divisor
#[derive(Clone, Debug, PartialEq)]
pub struct Derivation {
    pub combine: Combine,
    pub terms: Vec<Vec<Quantity>>,
    pub factor: Option<Quantity>,
    pub divisor: Option<Quantity>,
}

impl Derivation {
    pub fn inputs(&self) -> impl Iterator<Item = Quantity> {
        self.terms.iter().flatten().copied().chain(self.factor).chain(self.divisor)
    }
}

impl Quantity {
    /// The recurrence behind this number, in its plain or its scaled form. Totals have only the
    /// plain form, and a parameter or a scale is its own derivation.
    pub fn derivation(self, states: usize, observations: &[Symbol], scaled: bool) -> Derivation {
        use Quantity::*;
        let last = observations.len() - 1;
        let pi = |i| Parameter(Cell::start(i));
        let a = |i, j| Parameter(Cell::transition(i, j));
        let b = |j, t: usize| {
            (observations[t] != MISSING).then(|| Parameter(Cell::emission(j, observations[t].into())))
        };
        let term = |factors: &[Option<Self>]| factors.iter().flatten().copied().collect::<Vec<_>>();
        let each = |term: &dyn Fn(usize) -> Vec<Self>| (0..states).map(term).collect();
        let scale = |t| scaled.then_some(Scale(t));
        let total = (!scaled).then_some(ForwardTotal);

        let (terms, factor, divisor) = match self {
            Alpha(0, j) | Delta(0, j) => (vec![vec![pi(j)]], b(j, 0), scale(0)),
            Alpha(t, j) => (each(&|i| vec![Alpha(t - 1, i), a(i, j)]), b(j, t), scale(t)),
            Delta(t, j) => (each(&|i| vec![Delta(t - 1, i), a(i, j)]), b(j, t), scale(t)),
            Beta(t, _) if t == last => (vec![vec![]], None, None),
            Beta(t, i) => {
                let onward = |j| term(&[Some(a(i, j)), b(j, t + 1), Some(Beta(t + 1, j))]);
                (each(&onward), None, scale(t + 1))
            }
            Gamma(t, i) => (vec![vec![Alpha(t, i), Beta(t, i)]], None, total),
            Xi(t, i, j) => {
                let through = [Some(Alpha(t, i)), Some(a(i, j)), b(j, t + 1), Some(Beta(t + 1, j))];
                (vec![term(&through)], None, total.or(scale(t + 1)))
            }
            ForwardTotal => (each(&|j| vec![Alpha(last, j)]), None, None),
            BackwardTotal => (each(&|i| term(&[Some(pi(i)), b(i, 0), Some(Beta(0, i))])), None, None),
            BestTotal => (each(&|j| vec![Delta(last, j)]), None, None),
            Parameter(_) | Scale(_) => (vec![vec![self]], None, None),
        };
        let combine = if matches!(self, Delta(..) | BestTotal) { Combine::Max } else { Combine::Sum };
        Derivation { combine, terms, factor, divisor }
    }
}
