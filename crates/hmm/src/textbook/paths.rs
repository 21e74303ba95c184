//! Brute force: every path, one at a time.

use crate::{Cell, Extended, MISSING, Model, State, Symbol, Weight, chain};

/// The cells whose product is P(path, observations): π, b, a, b, a, b, …
pub fn factors(path: &[State], observations: &[Symbol]) -> impl Iterator<Item = Cell> {
    let steps = chain::path_factors(path).zip(observations);
    steps.flat_map(|(arrival, &observation)| {
        let emission = Cell::emission(arrival.column, observation.into());
        std::iter::once(arrival).chain((observation != MISSING).then_some(emission))
    })
}

/// P(path, observations)
pub fn joint<W: Weight>(model: &Model<W>, path: &[State], observations: &[Symbol]) -> W {
    W::product(factors(path, observations).map(|cell| model[cell].clone()))
}

/// All Nᵀ paths, in dictionary order.
pub fn all(states: usize, length: usize) -> impl Iterator<Item = Vec<State>> {
    std::iter::successors(Some(vec![0; length]), move |path: &Vec<State>| {
        let turning = path.iter().rposition(|&state| usize::from(state) + 1 < states)?;
        let mut next = path.clone();
        next[turning] += 1;
        next[turning + 1..].fill(0);
        Some(next)
    })
}

/// Nᵀ
pub fn count(states: usize, length: usize) -> Extended {
    Extended::from(states as f64).power(length as u64)
}

/// (2T − 1) · Nᵀ
pub fn multiplications_by_listing(states: usize, length: usize) -> Extended {
    count(states, length).times(&((2 * length - 1) as f64).into())
}

/// N + (T − 1) · N · (N + 1)
pub fn multiplications_by_forward(states: usize, length: usize) -> Extended {
    let (n, t) = (states as f64, length as f64);
    (n + (t - 1.0) * n * (n + 1.0)).into()
}
