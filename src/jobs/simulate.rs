use crate::work::{Effort, Job};
use document::{Names, Observed, Recipe, UnknownSymbol};
use hmm::Model;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Simulate {
    pub recipe: Recipe,
    pub model: Arc<Model>,
    /// The states and symbols of the simulating model, and of the one on screen.
    pub own_names: (Names, Names),
    pub wanted_names: (Names, Names),
}

impl Job for Simulate {
    type Output = Result<Arc<Observed>, UnknownSymbol>;

    fn effort(&self, _: &Observed) -> Effort {
        Effort::textbook(0.7, 1, self.recipe.length * self.recipe.count)
    }

    fn run(&self, _: &Observed) -> Self::Output {
        let (states, symbols) = self.own_names.clone();
        let dataset = self.recipe.simulate(&self.model, states, symbols);
        dataset.observed_by(&self.wanted_names.0, &self.wanted_names.1).map(Arc::new)
    }
}
