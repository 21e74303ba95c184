//! Why EM works: Jensen's inequality gives a bound that touches the likelihood at the old
//! parameters, and the M step goes to the top of that bound.

use super::{Rules, expected_counts};
use crate::{Cell, Impossible, Model, Sequences, Tables};
use serde::{Deserialize, Serialize};

/// Both heights include the pseudocounts' penalty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoundPoint {
    /// 0 is the old parameters, and 1 the new.
    pub along: f64,
    pub log_likelihood: f64,
    pub bound: f64,
}

/// Both curves at the given places on the line through the old and new parameters. Places where
/// the line has left the probabilities are skipped.
pub fn lower_bound(
    old: &Model,
    data: &Sequences,
    rules: &Rules,
    places: &[f64],
) -> Result<Vec<BoundPoint>, Impossible> {
    let evidence = expected_counts(old, data)?;
    let new = rules.maximise(old, &evidence.counts);
    let point = |&along: &f64| {
        let blend = |cell: Cell| (1.0 - along) * old[cell] + along * new[cell];
        let model = Model::new(Tables::from_fn(old.states(), old.symbols(), blend)).ok()?;
        let used = old.cells().filter(|&cell| evidence.counts[cell] > 0.0);
        let gain: f64 = used.map(|cell| evidence.counts[cell] * (model[cell].ln() - old[cell].ln())).sum();
        let penalty = rules.penalty(&model);
        Some(BoundPoint {
            along,
            log_likelihood: crate::likelihood(&model, data).ln() + penalty,
            bound: evidence.log_probability + gain + penalty,
        })
    };
    Ok(places.iter().filter_map(point).collect())
}
