//! The longer calculations behind Learn's deeper panels.

use super::{Starts, learn::updating, steps};
use crate::work::{Effort, Job};
use document::Observed;
use hmm::learn::{self, BoundPoint, Criteria, Rules, Run, Stop};
use hmm::{Cell, Matrix, Model};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The likelihood and EM's lower bound along one update.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Bound {
    pub model: Arc<Model>,
    pub rules: Rules,
}

impl Job for Bound {
    type Output = Vec<BoundPoint>;

    fn effort(&self, data: &Observed) -> Effort {
        updating(20.0, self.model.states(), self.model.symbols(), data)
    }

    fn run(&self, data: &Observed) -> Self::Output {
        let places: Vec<_> = (-10..=40).map(|twentieths| f64::from(twentieths) / 20.0).collect();
        learn::lower_bound(&self.model, &data.observations, &self.rules, &places).unwrap_or_default()
    }
}

/// ln P over a grid of values for two cells: the first across, and the second up.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Landscape {
    pub model: Arc<Model>,
    pub cells: [Cell; 2],
}

impl Landscape {
    /// Squares along each side. Their centres are 0.01, 0.03, … 0.99.
    pub const SIDE: usize = 50;

    pub fn centre(square: usize) -> f64 {
        (2 * square + 1) as f64 / (2 * Self::SIDE) as f64
    }

    pub fn model_at(&self, x: f64, y: f64) -> Model {
        learn::with_cell(&learn::with_cell(&self.model, self.cells[0], x), self.cells[1], y)
    }
}

impl Job for Landscape {
    type Output = Matrix;

    fn effort(&self, data: &Observed) -> Effort {
        updating((Self::SIDE * Self::SIDE) as f64 / 3.0, self.model.states(), self.model.symbols(), data)
    }

    fn run(&self, data: &Observed) -> Matrix {
        Matrix::from_fn(Self::SIDE, Self::SIDE, |up, across| {
            hmm::likelihood(&self.model_at(Self::centre(across), Self::centre(up)), &data.observations).ln()
        })
    }
}

/// Trains on the first observations, and scores the best run on those and on the rest.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub starts: Starts,
    pub rules: Rules,
    pub stop: Stop,
    pub observations: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fit {
    pub model: Arc<Model>,
    pub updates: usize,
    pub log_likelihood: f64,
    pub held_out_log_likelihood: f64,
    pub criteria: Criteria,
}

impl Job for Study {
    type Output = Option<Fit>;

    fn effort(&self, data: &Observed) -> Effort {
        let whole = self.starts.effort(self.stop, data);
        Effort { seconds: whole.seconds * self.observations as f64 / steps(data) as f64, ..whole }
    }

    fn run(&self, data: &Observed) -> Option<Fit> {
        let [seen, held_out] = data.observations.split_at(self.observations);
        let starts = (0..self.starts.count()).map(|run| self.starts.model(run, &self.rules));
        let best = Run::best_of(starts, &seen, &self.rules, self.stop).ok()?;
        let (model, log_likelihood) = (Arc::new(best.model().clone()), best.score()?.log_likelihood);
        Some(Fit {
            updates: best.updates(),
            log_likelihood,
            held_out_log_likelihood: hmm::likelihood(&model, &held_out).ln(),
            criteria: learn::criteria(model.states(), model.symbols(), log_likelihood, &seen),
            model,
        })
    }
}
