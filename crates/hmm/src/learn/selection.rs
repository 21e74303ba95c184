//! Choosing the number of states: fit, less a charge for each parameter.

use crate::{MISSING, Sequences};
use serde::{Deserialize, Serialize};

/// Lower is better for both.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Criteria {
    pub parameters: usize,
    pub aic: f64,
    pub bic: f64,
}

/// One fewer than its cells for each row, which must sum to 1.
pub(super) fn free_parameters(states: usize, symbols: usize) -> usize {
    (states + 1) * (states - 1) + states * (symbols - 1)
}

pub fn criteria(states: usize, symbols: usize, log_likelihood: f64, data: &Sequences) -> Criteria {
    let parameters = free_parameters(states, symbols);
    let observed = data.values().iter().filter(|&&symbol| symbol != MISSING).count().max(1);
    let charged = |each: f64| each * parameters as f64 - 2.0 * log_likelihood;
    Criteria { parameters, aic: charged(2.0), bic: charged((observed as f64).ln()) }
}
