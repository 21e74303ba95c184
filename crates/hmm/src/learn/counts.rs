//! The E step, and its plain cousin: counting along known paths.

use crate::textbook::{paths, posterior};
use crate::{
    Cell, Extended, Impossible, MISSING, Model, Sequences, State, Symbol, Tables, Weight, chain, tuned,
};
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;

/// Counts, and the log-probability of what was counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub counts: Tables,
    pub log_probability: f64,
}

/// How often the paths use each cell.
pub fn labelled_counts(
    states: usize,
    symbols: usize,
    paths: &Sequences<State>,
    observations: &Sequences,
) -> Tables {
    let mut counts = Tables::from_fn(states, symbols, |_| 0.0);
    for (path, observations) in paths.iter().zip(observations.iter()) {
        paths::factors(path, observations).for_each(|cell| counts[cell] += 1.0);
    }
    counts
}

/// How many steps the paths spend in each state: another source for π.
pub fn state_frequencies(states: usize, paths: &Sequences<State>) -> Vec<f64> {
    let mut visits = vec![0.0; states];
    paths.values().iter().for_each(|&state| visits[usize::from(state)] += 1.0);
    visits
}

/// How often each cell is used, averaged over P(path | observations).
pub fn expected_counts(model: &Model, sequences: &Sequences) -> Result<Evidence, Impossible> {
    let (mut counts, mut likelihoods) = tuned::counts(model, sequences);
    if likelihoods.iter().any(Option::is_some) && !is_precise(model, &counts) {
        counts = Tables::from_fn(model.states(), model.symbols(), |_| 0.0);
        likelihoods.fill(None);
    }
    let safe = LazyCell::new(|| model.convert());
    let mut total = Extended::one();
    for (index, (sequence, likelihood)) in sequences.iter().zip(likelihoods).enumerate() {
        let likelihood = likelihood.or_else(|| add_safely(&safe, sequence, &mut counts));
        total = total.times(&likelihood.ok_or_else(|| Impossible::explain(&safe, sequence, index))?);
    }
    Ok(Evidence { counts, log_probability: total.ln() })
}

/// The kernels drop what is negligible beside a count of 1. That is not negligible in the row of
/// a state that is hardly used, because the M step divides each row by its own sum.
fn is_precise(model: &Model, counts: &Tables) -> bool {
    const HARDLY_USED: f64 = 1e-100;
    let states = 0..model.states();
    let visits = |j: usize| counts.start[j] + counts.transition.rows().map(|row| row[j]).sum::<f64>();
    let doubtful = |j: &usize| !(HARDLY_USED..f64::INFINITY).contains(&visits(*j));
    !states.clone().any(|j| doubtful(&j))
        || !chain::reachable(model, states.filter(|&i| model.start[i] > 0.0)).iter().any(doubtful)
}

fn add_safely(model: &Model<Extended>, sequence: &[Symbol], counts: &mut Tables) -> Option<Extended> {
    posterior::sweep(model, sequence, |step| {
        let observation = sequence[step.position];
        for i in 0..model.states() {
            let gamma = step.gamma(i).to_f64();
            if step.position == 0 {
                counts[Cell::start(i)] += gamma;
            }
            if observation != MISSING {
                counts[Cell::emission(i, observation.into())] += gamma;
            }
            for (j, count) in counts.transition[i].iter_mut().enumerate() {
                *count += step.xi(i, j).to_f64();
            }
        }
    })
}
