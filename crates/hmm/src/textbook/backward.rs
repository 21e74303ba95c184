//! The backward algorithm: βₜ(i) = P(oₜ₊₁ … o_T | state i at t).

use super::forward::observe;
use crate::{Model, Symbol, Weight};

/// β_T(i) = 1
pub fn last<W: Weight>(model: &Model<W>) -> Vec<W> {
    vec![W::one(); model.states()]
}

/// βₜ(i) = Σⱼ aᵢⱼ · bⱼ(oₜ₊₁) · βₜ₊₁(j)
pub fn previous<W: Weight>(model: &Model<W>, beta: &[W], next_observation: Symbol) -> Vec<W> {
    let ahead = observe(model, beta.to_vec(), next_observation);
    let leaving = |row: &[W]| W::sum(row.iter().zip(&ahead).map(|(a, ahead)| a.times(ahead)));
    model.transition.rows().map(leaving).collect()
}

/// β_T, β_T₋₁, … β₁
pub fn columns<W: Weight>(model: &Model<W>, observations: &[Symbol]) -> impl Iterator<Item = Vec<W>> {
    let mut later = observations.iter().skip(1).rev();
    let last = observations.last().map(|_| last(model));
    std::iter::successors(last, move |beta| Some(previous(model, beta, *later.next()?)))
}
