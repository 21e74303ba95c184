//! What α and β say together about the hidden states.

use super::{backward, forward};
use crate::random::{Purpose, Stream, running_sums};
use crate::{Model, State, Symbol, Weight};

/// Everything known about one position, given the whole sequence.
pub struct Step<'a, W> {
    pub position: usize,
    pub(super) model: &'a Model<W>,
    pub(super) alpha: &'a [W],
    pub(super) beta: &'a [W],
    /// oₜ₊₁ and βₜ₊₁, except at the last position.
    pub(super) next: Option<(Symbol, &'a [W])>,
    pub(super) likelihood: &'a W,
}

impl<W: Weight> Step<'_, W> {
    /// γₜ(i) = αₜ(i) · βₜ(i) / P
    pub fn gamma(&self, i: usize) -> W {
        self.alpha[i].times(&self.beta[i]).over(self.likelihood)
    }

    /// ξₜ(i, j) = αₜ(i) · aᵢⱼ · bⱼ(oₜ₊₁) · βₜ₊₁(j) / P, and zero at the last position.
    pub fn xi(&self, i: usize, j: usize) -> W {
        self.next.map_or_else(W::zero, |(observation, beta)| {
            let moved = self.alpha[i].times(&self.model.transition[i][j]);
            moved.times(&self.model.emits(j, observation)).times(&beta[j]).over(self.likelihood)
        })
    }
}

/// Visits every position from the last to the first, and returns P. `None` if P is zero.
pub fn sweep<W: Weight>(
    model: &Model<W>,
    observations: &[Symbol],
    mut visit: impl FnMut(Step<W>),
) -> Option<W> {
    let mut alphas = forward::reversed(model, observations).peekable();
    let likelihood = Some(W::sum(alphas.peek()?.clone())).filter(|p| !p.is_zero())?;
    let mut later: Option<Vec<W>> = None;
    let columns = alphas.zip(backward::columns(model, observations));
    for (position, (alpha, beta)) in (0..observations.len()).rev().zip(columns) {
        let next = later.as_deref().map(|beta| (observations[position + 1], beta));
        visit(Step { position, model, alpha: &alpha, beta: &beta, next, likelihood: &likelihood });
        later = Some(beta);
    }
    Some(likelihood)
}

/// Weights divided by their sum. Of α, this is the filtered distribution.
pub fn normalised<W: Weight>(weights: &[W]) -> Option<Vec<W>> {
    let sum = Some(W::sum(weights.iter().cloned())).filter(|sum| !sum.is_zero())?;
    Some(weights.iter().map(|weight| weight.over(&sum)).collect())
}

/// Paths drawn from P(path | observations), each from its end back. `None` if P is zero.
pub fn sample_paths<W: Weight>(
    model: &Model<W>,
    observations: &[Symbol],
    seed: u64,
    count: usize,
) -> Option<Vec<Vec<State>>> {
    let mut streams: Vec<_> = (0..count).map(|k| Stream::new(seed, Purpose::PosteriorPath, k)).collect();
    let mut paths: Vec<Vec<State>> = vec![Vec::new(); count];
    for alpha in forward::reversed(model, observations) {
        for (path, stream) in paths.iter_mut().zip(&mut streams) {
            let weights = match path.last() {
                Some(&next) => forward::arrivals(model, &alpha, next.into()).collect(),
                None => alpha.clone(),
            };
            let chances = running_sums(normalised(&weights)?.iter().map(W::to_f64));
            path.push(stream.choose(&chances) as State);
        }
    }
    paths.iter_mut().for_each(|path| path.reverse());
    Some(paths)
}
