use super::steps;
use crate::work::{Effort, Job};
use document::Observed;
use hmm::learn::{self, Ending, Finding, Guess, Rules, Run, Score, Stop};
use hmm::{Impossible, Model, Tables};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The effort of so many updates.
pub(super) fn updating(updates: f64, states: usize, symbols: usize, data: &Observed) -> Effort {
    let passes = Effort::tuned(3.0 * updates, states, steps(data));
    let parameters = (states * (states + symbols)) as f64;
    Effort {
        seconds: passes.seconds + updates * (parameters * 30e-9 + 3e-6),
        bytes: passes.bytes + 80.0 * parameters,
    }
}

/// Where runs begin. A random start is drawn when it is needed, so that none is kept.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Starts {
    Given(Arc<Model>),
    Random {
        states: usize,
        symbols: usize,
        seed: u64,
        kinds: Vec<Guess>,
        count: usize,
        held: Option<Arc<Model>>,
    },
}

impl Starts {
    pub fn count(&self) -> usize {
        if let Self::Random { count, .. } = self { *count } else { 1 }
    }

    /// States and symbols.
    pub fn shape(&self) -> (usize, usize) {
        match self {
            Self::Given(model) => (model.states(), model.symbols()),
            Self::Random { states, symbols, .. } => (*states, *symbols),
        }
    }

    pub fn kind(&self, run: usize) -> Option<Guess> {
        if let Self::Random { kinds, .. } = self { Some(kinds[run % kinds.len()]) } else { None }
    }

    pub fn model(&self, run: usize, rules: &Rules) -> Model {
        match self {
            Self::Given(model) => Model::clone(model),
            Self::Random { states, symbols, seed, kinds, held, .. } => {
                let guess = kinds[run % kinds.len()].draw(*states, *symbols, *seed, run);
                held.as_ref().map_or_else(|| guess.clone(), |held| rules.impose(held, &guess))
            }
        }
    }

    /// The effort of taking every run to its end, one after another.
    pub fn effort(&self, stop: Stop, data: &Observed) -> Effort {
        const USUAL_UPDATES: usize = 300;
        let updates =
            if stop.rule == learn::StopRule::Never { stop.cap } else { stop.cap.min(USUAL_UPDATES) };
        let (states, symbols) = self.shape();
        updating(((updates + 1) * self.count()) as f64, states, symbols, data)
    }
}

/// Takes a run a little further, so that progress shows and a pause acts soon.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Advance {
    pub run: Arc<Run>,
    pub rules: Rules,
    pub stop: Stop,
    /// The model is kept at every so many updates.
    pub snapshot_every: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct Slice {
    pub run: Arc<Run>,
    pub scores: Vec<Score>,
    pub snapshots: Vec<(usize, Arc<Model>)>,
    pub ending: Option<Ending>,
}

impl Job for Advance {
    type Output = Result<Slice, Impossible>;

    fn effort(&self, data: &Observed) -> Effort {
        updating(1.0, self.run.model().states(), self.run.model().symbols(), data)
    }

    fn run(&self, data: &Observed) -> Self::Output {
        const MILLISECONDS: f64 = 25.0;
        const MOST_SNAPSHOTS: usize = 256;
        let deadline = js_sys::Date::now() + MILLISECONDS;
        let (mut run, mut scores, mut snapshots) = (Run::clone(&self.run), Vec::new(), Vec::new());
        loop {
            let ending = run.ending(&data.observations, self.stop);
            let is_over =
                !scores.is_empty() && (js_sys::Date::now() > deadline || snapshots.len() == MOST_SNAPSHOTS);
            if ending.is_some() || is_over {
                return Ok(Slice { run: Arc::new(run), scores, snapshots, ending });
            }
            scores.push(run.step(&data.observations, &self.rules)?);
            if self.snapshot_every.is_some_and(|every| run.updates().is_multiple_of(every)) {
                snapshots.push((run.updates(), Arc::new(run.model().clone())));
            }
        }
    }
}

/// The model some updates after a snapshot.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub from: Arc<Model>,
    pub updates: usize,
    pub rules: Rules,
}

impl Job for Replay {
    type Output = Result<Arc<Model>, Impossible>;

    fn effort(&self, data: &Observed) -> Effort {
        updating(self.updates as f64, self.from.states(), self.from.symbols(), data)
    }

    fn run(&self, data: &Observed) -> Self::Output {
        (0..self.updates).try_fold(self.from.clone(), |model, _| {
            Ok(Arc::new(self.rules.maximise(&model, &self.rules.count(&model, &data.observations)?.counts)))
        })
    }
}

/// Counts, and the model that they divide into.
#[derive(Serialize, Deserialize)]
pub struct Division {
    pub counts: Tables,
    pub model: Arc<Model>,
    pub log_likelihood: f64,
}

impl Division {
    fn new(counts: Tables, old: &Model, rules: &Rules, data: &Observed) -> Self {
        let model = Arc::new(rules.maximise(old, &counts));
        Self { log_likelihood: hmm::likelihood(&model, &data.observations).ln(), counts, model }
    }
}

/// One E step and its M step.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub model: Arc<Model>,
    pub rules: Rules,
}

impl Job for Update {
    type Output = Result<Division, Impossible>;

    fn effort(&self, data: &Observed) -> Effort {
        updating(1.5, self.model.states(), self.model.symbols(), data)
    }

    fn run(&self, data: &Observed) -> Self::Output {
        Ok(Division::new(
            self.rules.count(&self.model, &data.observations)?.counts,
            &self.model,
            &self.rules,
            data,
        ))
    }
}

/// Counting along the true states. Rows that get no count keep the values of `base`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub base: Arc<Model>,
    pub rules: Rules,
    pub start_from_all_steps: bool,
}

impl Job for Count {
    type Output = Option<Division>;

    fn effort(&self, data: &Observed) -> Effort {
        updating(1.5, self.base.states(), self.base.symbols(), data)
    }

    fn run(&self, data: &Observed) -> Self::Output {
        let (paths, states) = (&data.truth()?.states, self.base.states());
        let mut counts = learn::labelled_counts(states, self.base.symbols(), paths, &data.observations);
        if self.start_from_all_steps {
            counts.start = learn::state_frequencies(states, paths);
        }
        Some(Division::new(counts, &self.base, &self.rules, data))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagnose {
    pub start: Arc<Model>,
    pub end: Arc<Model>,
    pub rules: Rules,
}

impl Job for Diagnose {
    type Output = Vec<Finding>;

    fn effort(&self, data: &Observed) -> Effort {
        updating(2.0, self.end.states(), self.end.symbols(), data)
    }

    fn run(&self, data: &Observed) -> Self::Output {
        learn::diagnose(&self.start, &self.end, &data.observations, &self.rules).unwrap_or_default()
    }
}
