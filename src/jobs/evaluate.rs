use super::steps;
use super::track::{Kind, Track};
use crate::work::{Effort, Job};
use document::Observed;
use hmm::textbook::{forward, posterior};
use hmm::{Extended, Impossible, Model, Sequences, State, Weight};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// P(all the data), or why it is zero.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Score(pub Arc<Model>);

impl Job for Score {
    type Output = Result<Extended, Impossible>;

    fn effort(&self, data: &Observed) -> Effort {
        Effort::tuned(2.0, self.0.states(), steps(data))
    }

    fn run(&self, data: &Observed) -> Self::Output {
        let likelihood = hmm::likelihood(&self.0, &data.observations);
        if likelihood.is_zero() {
            hmm::viterbi(&self.0, &data.observations)?;
        }
        Ok(likelihood)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    pub models: Vec<(String, Arc<Model>)>,
    pub sequence: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Scores {
    /// ln P of each sequence.
    pub sequences: Vec<f64>,
    /// The length and ln P of a spread of the shown sequence's beginnings.
    pub running: Vec<(usize, f64)>,
}

impl Job for Compare {
    type Output = Vec<Scores>;

    fn effort(&self, data: &Observed) -> Effort {
        let states = self.models.iter().map(|(_, model)| model.states()).max().unwrap_or(1);
        Effort::textbook(self.models.len() as f64, states, steps(data))
    }

    fn run(&self, data: &Observed) -> Vec<Scores> {
        const POINTS: usize = 600;
        let shown = &data.observations[self.sequence];
        let is_kept =
            |length: usize| length.is_multiple_of(shown.len().div_ceil(POINTS)) || length == shown.len();
        let score = |(_, model): &(String, Arc<Model>)| Scores {
            sequences: hmm::likelihoods(model, &data.observations).into_iter().map(Extended::ln).collect(),
            running: (1..)
                .zip(forward::columns::<Extended>(&model.convert(), shown))
                .filter(|(length, _)| is_kept(*length))
                .map(|(length, alpha)| (length, Extended::sum(alpha).ln()))
                .collect(),
        };
        self.models.iter().map(score).collect()
    }
}

/// The Viterbi path of one sequence, and paths drawn from its posterior.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SamplePaths {
    pub model: Arc<Model>,
    pub sequence: usize,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Samples {
    pub best: Vec<State>,
    pub best_log_probability: f64,
    pub tracks: Vec<Arc<Track>>,
}

impl Job for SamplePaths {
    type Output = Option<Samples>;

    fn effort(&self, data: &Observed) -> Effort {
        Effort::textbook(12.0, self.model.states(), data.observations[self.sequence].len())
    }

    fn run(&self, data: &Observed) -> Self::Output {
        let observations = &data.observations[self.sequence];
        let best = hmm::viterbi(&self.model, &Sequences::from_iter([observations])).ok()?;
        let samples = posterior::sample_paths::<Extended>(&self.model.convert(), observations, self.seed, 5)?;
        let samples =
            samples.into_iter().enumerate().map(|(index, path)| Track::states(Kind::Sample(index), path));
        let tracks = [Track::states(Kind::Viterbi, best.paths[0].to_vec())].into_iter().chain(samples);
        Some(Samples {
            best: best.paths[0].to_vec(),
            best_log_probability: best.log_probability(),
            tracks: tracks.chain([Track::symbols(observations)]).map(Arc::new).collect(),
        })
    }
}
