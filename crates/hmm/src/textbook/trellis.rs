//! A window of columns, kept so that each number in it can be shown.

use super::viterbi::{self, Choice};
use super::{Quantity, backward, forward, posterior::Step};
use crate::{Model, State, Symbol, Weight};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Range};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trellis<W> {
    model: Model<W>,
    /// The window, its neighbours, and the first and last columns, from which the totals come.
    columns: BTreeMap<usize, Column<W>>,
    last: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Column<W> {
    observation: Symbol,
    alpha: Vec<W>,
    beta: Vec<W>,
    best: viterbi::Column<W>,
    on_best_path: Option<State>,
}

impl<W: Weight> Trellis<W> {
    /// # Panics
    /// If there are no observations.
    pub fn new(model: Model<W>, observations: &[Symbol], window: Range<usize>) -> Self {
        let last = observations.len() - 1;
        let kept =
            |t: usize| t == 0 || t == last || (window.start.saturating_sub(1)..=window.end).contains(&t);
        let alphas = forward::columns(&model, observations).enumerate().filter(|(t, _)| kept(*t));
        let betas = (0..=last).rev().zip(backward::columns(&model, observations));
        let betas: Vec<_> = betas.filter(|(t, _)| kept(*t)).collect();
        let mut bests = Vec::new();
        let path = viterbi::backtrace(viterbi::columns(&model, observations).enumerate().map(|(t, best)| {
            bests.extend(kept(t).then(|| best.clone()));
            best
        }));

        let mut columns = BTreeMap::new();
        for (((t, alpha), (_, beta)), best) in alphas.zip(betas.into_iter().rev()).zip(bests) {
            let on_best_path = path.as_ref().map(|path| path[t]);
            columns.insert(t, Column { observation: observations[t], alpha, beta, best, on_best_path });
        }
        Self { model, columns, last }
    }

    /// `None` outside the window, and where the value would divide by a probability of zero.
    pub fn value(&self, quantity: Quantity) -> Option<W> {
        let column = |t| self.columns.get(&t);
        Some(match quantity {
            Quantity::Parameter(cell) => self.model[cell].clone(),
            Quantity::Alpha(t, j) => column(t)?.alpha[j].clone(),
            Quantity::Beta(t, i) => column(t)?.beta[i].clone(),
            Quantity::Delta(t, j) => column(t)?.best.delta[j].clone(),
            Quantity::Gamma(t, i) => self.with_step(t, |step| step.gamma(i))?,
            Quantity::Xi(t, i, j) => column(t + 1).and(self.with_step(t, |step| step.xi(i, j)))?,
            Quantity::Scale(0) => self.evidence(0)?,
            Quantity::Scale(t) => divide(self.evidence(t)?, self.evidence(t - 1)?)?,
            Quantity::ForwardTotal => self.evidence(self.last)?,
            Quantity::BackwardTotal => {
                let first = column(0)?;
                W::sum(first.alpha.iter().zip(&first.beta).map(|(alpha, beta)| alpha.times(beta)))
            }
            Quantity::BestTotal => viterbi::maximum(&column(self.last)?.best.delta).clone(),
        })
    }

    /// As [`Self::value`], with α and δ divided by c₁ ⋯ cₜ and β by cₜ₊₁ ⋯ c_T.
    pub fn scaled(&self, quantity: Quantity) -> Option<W> {
        let value = self.value(quantity)?;
        match quantity {
            Quantity::Alpha(t, _) | Quantity::Delta(t, _) => divide(value, self.evidence(t)?),
            Quantity::Beta(t, _) => divide(value.times(&self.evidence(t)?), self.evidence(self.last)?),
            _ => Some(value),
        }
    }

    /// The value of one term of a derivation.
    pub fn product(&self, factors: &[Quantity], scaled: bool) -> Option<W> {
        let value = |&factor| if scaled { self.scaled(factor) } else { self.value(factor) };
        factors.iter().map(value).collect::<Option<Vec<_>>>().map(W::product)
    }

    /// The winners of the maximum behind a δ or the best total.
    pub fn choice(&self, quantity: Quantity) -> Option<Choice> {
        match quantity {
            Quantity::Delta(t, j) => self.columns.get(&t)?.best.back_pointers.get(j).copied(),
            Quantity::BestTotal => Some(Choice::among(&self.columns[&self.last].best.delta)),
            _ => None,
        }
    }

    pub fn on_best_path(&self, position: usize) -> Option<State> {
        self.columns.get(&position)?.on_best_path
    }

    /// P(o₁ … oₜ)
    fn evidence(&self, position: usize) -> Option<W> {
        Some(W::sum(self.columns.get(&position)?.alpha.iter().cloned()))
    }

    fn with_step(&self, position: usize, read: impl FnOnce(Step<W>) -> W) -> Option<W> {
        let Column { alpha, beta, .. } = self.columns.get(&position)?;
        let next = self.columns.get(&(position + 1)).map(|next| (next.observation, next.beta.as_slice()));
        let likelihood = &self.evidence(self.last).filter(|p| !p.is_zero())?;
        Some(read(Step { position, model: &self.model, alpha, beta, next, likelihood }))
    }
}

fn divide<W: Weight>(numerator: W, denominator: W) -> Option<W> {
    (!denominator.is_zero()).then(|| numerator.over(&denominator))
}
