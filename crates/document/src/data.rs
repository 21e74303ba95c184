//! Observations, or the recipe for them. Data carries its own names and meets a model by name, so
//! that no edit to the model can change what the data says.

use crate::{Draft, Labelled, Names};
use hmm::{MISSING, Model, Sequences, State, Symbol};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    /// Drawn from `kept` or, without one, from the model on screen.
    Simulated {
        recipe: Recipe,
        kept: Option<Draft>,
    },
    Given(Dataset),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub seed: u64,
    pub length: usize,
    pub count: usize,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { seed: 1, length: 100, count: 1 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dataset {
    pub observations: Labelled,
    /// Empty where the true states are not known.
    pub truth: Labelled,
}

/// A dataset in the numbering of one model.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Observed {
    pub observations: Sequences,
    pub truth: Result<Option<Truth>, TruthMismatch>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Truth {
    /// The model's states, and then any true states that it lacks.
    pub names: Vec<String>,
    pub states: Sequences<State>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TruthMismatch {
    Length { sequence: usize, observations: usize, states: usize },
    Missing { sequence: usize, position: usize },
    TooManyStates,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnknownSymbol {
    pub name: String,
    pub sequence: usize,
    pub position: usize,
}

impl Recipe {
    pub fn simulate(self, model: &Model, states: Names, symbols: Names) -> Dataset {
        let simulation = hmm::simulate(model, self.seed, self.length, self.count);
        Dataset {
            observations: Labelled { names: symbols, sequences: Arc::new(simulation.observations) },
            truth: Labelled { names: states, sequences: Arc::new(simulation.states.map(Symbol::from)) },
        }
    }
}

impl Dataset {
    pub fn observed_by(&self, states: &[String], symbols: &[String]) -> Result<Observed, UnknownSymbol> {
        let Labelled { names, sequences } = &self.observations;
        let places = self.observations.places(symbols);
        let place = |item: Symbol| places.get(usize::from(item)).copied();
        let unknown =
            places.contains(&None).then(|| self.observations.first(|item| place(item) == Some(None)));
        if let Some((sequence, position)) = unknown.flatten() {
            let name = names[usize::from(sequences[sequence][position])].clone();
            return Err(UnknownSymbol { name, sequence, position });
        }
        let observations =
            sequences.map(|item| place(item).flatten().map_or(MISSING, |place| place as Symbol));
        Ok(Observed { observations, truth: self.truth_for(states) })
    }

    fn truth_for(&self, states: &[String]) -> Result<Option<Truth>, TruthMismatch> {
        let (observed, truth) = (&self.observations.sequences, &self.truth.sequences);
        if truth.is_empty() {
            return Ok(None);
        }
        for sequence in 0..observed.len().max(truth.len()) {
            let [observations, states] = [observed, truth].map(|all| all.get(sequence).map_or(0, <[_]>::len));
            if observations != states {
                return Err(TruthMismatch::Length { sequence, observations, states });
            }
        }
        if let Some((sequence, position)) = self.truth.first(|item| item == MISSING) {
            return Err(TruthMismatch::Missing { sequence, position });
        }
        if self.truth.names.len() > hmm::MAX_STATES {
            return Err(TruthMismatch::TooManyStates);
        }
        let extra = self.truth.names.iter().filter(|name| !states.contains(name));
        let names: Vec<_> = states.iter().chain(extra).cloned().collect();
        let places: Vec<_> = self.truth.places(&names).into_iter().flatten().collect();
        Ok(Some(Truth { states: truth.map(|item| places[usize::from(item)] as State), names }))
    }
}

impl Observed {
    pub fn unlabelled(observations: Sequences) -> Self {
        Self { observations, truth: Ok(None) }
    }

    pub fn truth(&self) -> Option<&Truth> {
        self.truth.as_ref().ok()?.as_ref()
    }
}
