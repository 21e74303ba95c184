use super::{Ending, Method, Rules, Stop, stop::MEMORY};
use crate::{Impossible, Model, Sequences};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub log_likelihood: f64,
    /// What the method climbs, with the pseudocounts' penalty. No update lowers it.
    pub objective: f64,
}

/// One climb from one start. It can be set aside after any step and taken up anywhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    model: Model,
    updates: usize,
    /// The model's score and its M step, once it has been through an E step.
    scored: Option<(Score, Model)>,
    recent: Vec<f64>,
}

impl Run {
    pub fn new(start: Model) -> Self {
        Self { model: start, updates: 0, scored: None, recent: Vec::new() }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn updates(&self) -> usize {
        self.updates
    }

    pub fn score(&self) -> Option<Score> {
        self.scored.as_ref().map(|(score, _)| *score)
    }

    /// The first step scores the start. Each later one makes an update and scores the result.
    pub fn step(&mut self, data: &Sequences, rules: &Rules) -> Result<Score, Impossible> {
        if let Some((_, next)) = self.scored.take() {
            self.model = next;
            self.updates += 1;
        }
        let evidence = rules.count(&self.model, data)?;
        let score = Score {
            log_likelihood: match rules.method {
                Method::BaumWelch => evidence.log_probability,
                Method::Viterbi => crate::likelihood(&self.model, data).ln(),
            },
            objective: evidence.log_probability + rules.penalty(&self.model),
        };
        self.scored = Some((score, rules.maximise(&self.model, &evidence.counts)));
        if self.recent.len() == MEMORY {
            self.recent.remove(0);
        }
        self.recent.push(score.objective);
        Ok(score)
    }

    pub fn ending(&self, data: &Sequences, stop: Stop) -> Option<Ending> {
        self.scored.as_ref().and(stop.judge(self.updates, &self.recent, data))
    }

    pub fn finish(&mut self, data: &Sequences, rules: &Rules, stop: Stop) -> Result<Ending, Impossible> {
        loop {
            match self.ending(data, stop) {
                Some(ending) => return Ok(ending),
                None => self.step(data, rules)?,
            };
        }
    }

    /// Finishes a run from each start, and returns the first that reaches the highest objective.
    ///
    /// # Panics
    /// If there are no starts.
    pub fn best_of(
        starts: impl IntoIterator<Item = Model>,
        data: &Sequences,
        rules: &Rules,
        stop: Stop,
    ) -> Result<Self, Impossible> {
        let mut best: Option<Self> = None;
        for mut run in starts.into_iter().map(Self::new) {
            run.finish(data, rules, stop)?;
            if best.as_ref().is_none_or(|best| run.recent.last() > best.recent.last()) {
                best = Some(run);
            }
        }
        Ok(best.expect("at least one start"))
    }
}
