//! The forward algorithm: αₜ(j) = P(o₁ … oₜ, state j at t).

use crate::{Model, Symbol, Weight};

/// α₁(j) = π(j) · bⱼ(o₁)
pub fn first<W: Weight>(model: &Model<W>, observation: Symbol) -> Vec<W> {
    observe(model, model.start.clone(), observation)
}

/// αₜ(j) = [ Σᵢ αₜ₋₁(i) · aᵢⱼ ] · bⱼ(oₜ)
pub fn next<W: Weight>(model: &Model<W>, alpha: &[W], observation: Symbol) -> Vec<W> {
    observe(model, predict(model, alpha), observation)
}

/// Σᵢ α(i) · aᵢⱼ for each j: one move of the chain.
pub fn predict<W: Weight>(model: &Model<W>, alpha: &[W]) -> Vec<W> {
    (0..model.states()).map(|j| W::sum(arrivals(model, alpha, j))).collect()
}

/// α(i) · aᵢⱼ for each i: the ways into state j.
pub fn arrivals<W: Weight>(model: &Model<W>, alpha: &[W], j: usize) -> impl Iterator<Item = W> {
    alpha.iter().zip(model.transition.rows()).map(move |(alpha, a)| alpha.times(&a[j]))
}

/// Weighs each state by the chance that it emits the observation.
pub fn observe<W: Weight>(model: &Model<W>, mut weights: Vec<W>, observation: Symbol) -> Vec<W> {
    for (j, weight) in weights.iter_mut().enumerate() {
        *weight = weight.times(&model.emits(j, observation));
    }
    weights
}

/// The chance of each symbol, given a distribution over the states.
pub fn symbol_distribution<W: Weight>(model: &Model<W>, states: &[W]) -> Vec<W> {
    let chance = |symbol| W::sum(observe(model, states.to_vec(), symbol as Symbol));
    (0..model.symbols()).map(chance).collect()
}

/// α₁, α₂, …
pub fn columns<W: Weight>(model: &Model<W>, observations: &[Symbol]) -> impl Iterator<Item = Vec<W>> {
    let first = observations.first().map(|&observation| first(model, observation));
    continued(model, first, observations.get(1..).unwrap_or_default())
}

fn continued<W: Weight>(
    model: &Model<W>,
    alpha: Option<Vec<W>>,
    later: &[Symbol],
) -> impl Iterator<Item = Vec<W>> {
    let mut later = later.iter();
    std::iter::successors(alpha, move |alpha| Some(next(model, alpha, *later.next()?)))
}

/// The columns from the last to the first. Blocks are worked out again from saved columns, so
/// that a long trellis is never in memory whole.
pub fn reversed<W: Weight>(model: &Model<W>, observations: &[Symbol]) -> impl Iterator<Item = Vec<W>> {
    const BLOCK: usize = 4096;
    let blocks = observations.chunks(BLOCK);
    let saved: Vec<_> = columns(model, observations).step_by(BLOCK).take(blocks.len()).collect();
    saved.into_iter().zip(blocks).rev().flat_map(|(alpha, block)| {
        Vec::from_iter(continued(model, Some(alpha), &block[1..])).into_iter().rev()
    })
}

/// P(o₁ … o_T) = Σⱼ α_T(j)
pub fn likelihood<W: Weight>(model: &Model<W>, observations: &[Symbol]) -> W {
    columns(model, observations).last().map_or_else(W::one, W::sum)
}
