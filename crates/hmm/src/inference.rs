//! Evaluation and decoding. Each tries the tuned kernels, and takes the textbook form in
//! [`Extended`] arithmetic for a sequence on which they cannot vouch for their answer.

use crate::textbook::{forward, posterior, viterbi::Choice};
use crate::{Extended, Matrix, Model, Sequences, State, Symbol, TIE_TOLERANCE, Weight, tuned};
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;

/// The first place at which the data has probability zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Impossible {
    pub sequence: usize,
    pub position: usize,
    pub observation: Symbol,
    /// The states that the model can be in there. None of them emits the observation.
    pub reachable: Vec<usize>,
}

impl Impossible {
    /// # Panics
    /// If the observations are possible.
    pub(crate) fn explain(model: &Model<Extended>, observations: &[Symbol], sequence: usize) -> Self {
        let mut predicted = model.start.clone();
        for (position, &observation) in observations.iter().enumerate() {
            let alpha = forward::observe(model, predicted.clone(), observation);
            if alpha.iter().all(Weight::is_zero) {
                let reachable = (0..model.states()).filter(|&i| !predicted[i].is_zero()).collect();
                return Self { sequence, position, observation, reachable };
            }
            predicted = forward::predict(model, &alpha);
        }
        unreachable!("the observations are possible")
    }
}

/// P(observations) for each sequence.
pub fn likelihoods(model: &Model, sequences: &Sequences) -> Vec<Extended> {
    let kernel = tuned::sums(model);
    let safe = LazyCell::new(|| model.convert());
    let score =
        |sequence| kernel.likelihood(sequence).unwrap_or_else(|| forward::likelihood(&safe, sequence));
    sequences.iter().map(score).collect()
}

/// P(all the sequences).
pub fn likelihood(model: &Model, sequences: &Sequences) -> Extended {
    Extended::product(likelihoods(model, sequences))
}

/// P(state at t | observations up to t), with a row for each step of each sequence.
pub fn filter(model: &Model, sequences: &Sequences) -> Result<Matrix, Impossible> {
    let mut rows = Vec::with_capacity(sequences.values().len() * model.states());
    let kernel = tuned::sums(model);
    let safe = LazyCell::new(|| model.convert());
    for (index, sequence) in sequences.iter().enumerate() {
        if kernel.filter(sequence, &mut rows).is_some() {
            continue;
        }
        for alpha in forward::columns::<Extended>(&safe, sequence) {
            let filtered = posterior::normalised(&alpha);
            let filtered = filtered.ok_or_else(|| Impossible::explain(&safe, sequence, index))?;
            rows.extend(filtered.iter().map(Weight::to_f64));
        }
    }
    Ok(Matrix::new(model.states(), rows))
}

/// γ: P(state at t | the whole sequence), with a row for each step of each sequence.
pub fn smooth(model: &Model, sequences: &Sequences) -> Result<Matrix, Impossible> {
    let states = model.states();
    let kernel = tuned::sums(model);
    let mut rows = Vec::with_capacity(sequences.values().len() * tuned::padded(states));
    let safe = LazyCell::new(|| model.convert());
    for (index, sequence) in sequences.iter().enumerate() {
        if kernel.smooth(sequence, &mut rows).is_some() {
            continue;
        }
        let first = rows.len();
        rows.resize(first + sequence.len() * states, 0.0);
        posterior::sweep::<Extended>(&safe, sequence, |step| {
            let row = &mut rows[first + step.position * states..][..states];
            row.iter_mut().enumerate().for_each(|(state, gamma)| *gamma = step.gamma(state).to_f64());
            // Rounding in α and β builds up along the sequence, and this takes it out.
            let sum: f64 = row.iter().sum();
            row.iter_mut().for_each(|gamma| *gamma /= sum);
        })
        .ok_or_else(|| Impossible::explain(&safe, sequence, index))?;
    }
    Ok(Matrix::new(states, rows))
}

/// The state that one row of [`smooth`] or [`filter`] favours. Ties go to the earlier state.
#[inline]
pub fn most_probable_state(probabilities: &[f64]) -> State {
    // The bits of non-negative floats are in their order, and compare without a branch.
    let largest = probabilities.iter().map(|chance| chance.to_bits()).max().unwrap_or(0);
    let least = f64::from_bits(largest) * (1.0 - TIE_TOLERANCE);
    Choice(probabilities.iter().rev().fold(0, |bits, &chance| bits << 1 | u64::from(chance >= least)))
        .winner()
}

#[derive(Clone, Debug, PartialEq)]
pub struct BestPaths {
    pub paths: Sequences<State>,
    /// ln P(best path, observations) for each sequence.
    pub log_probabilities: Vec<f64>,
    /// For each sequence, the last position at which an equally good path takes another state.
    pub ties: Vec<Option<usize>>,
}

impl BestPaths {
    pub fn log_probability(&self) -> f64 {
        self.log_probabilities.iter().sum()
    }
}

/// The most probable path through each sequence. Ties go to the earlier state.
pub fn viterbi(model: &Model, sequences: &Sequences) -> Result<BestPaths, Impossible> {
    tuned::viterbi(model, sequences)
        .map_err(|index| Impossible::explain(&model.convert(), &sequences[index], index))
}
