//! What keeps the page responsive and under 1 GB.

use crate::{Data, Document};

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Limit {
    States,
    Symbols,
    StatesTimesSymbols,
    Observations,
    ObservationsTimesStates,
    LinkBytes,
    FileBytes,
    Restarts,
    Updates,
    Models,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::States => hmm::MAX_STATES,
            Self::Symbols => 50_000,
            Self::StatesTimesSymbols => 1_000_000,
            Self::Observations => 5_000_000,
            Self::ObservationsTimesStates => 40_000_000,
            Self::LinkBytes => 2_000_000,
            Self::FileBytes => 100_000_000,
            Self::Restarts => 100,
            Self::Updates => 10_000,
            Self::Models => 12,
        }
    }

    pub fn check(self, amount: usize) -> Result<(), Self> {
        if amount > self.most() { Err(self) } else { Ok(()) }
    }
}

pub fn check_size(states: usize, symbols: usize, observations: usize) -> Result<(), Limit> {
    Limit::States.check(states)?;
    Limit::Symbols.check(symbols)?;
    Limit::StatesTimesSymbols.check(states * symbols)?;
    Limit::Observations.check(observations)?;
    Limit::ObservationsTimesStates.check(observations * states)
}

impl Document {
    pub fn check_limits(&self) -> Result<(), Limit> {
        let observations = match &self.data {
            Data::Simulated { recipe, .. } => recipe.length.saturating_mul(recipe.count),
            Data::Given(dataset) => dataset.observations.sequences.values().len(),
        };
        let held_out =
            self.corpus.held_out.iter().map(|dataset| dataset.observations.sequences.values().len());
        let observations = held_out.fold(observations, usize::saturating_add);
        let drafts = [&self.model].into_iter().chain(&self.rivals).chain(&self.training.guess);
        for draft in drafts.chain(self.true_model()) {
            check_size(draft.states.len(), draft.symbols.len(), observations)?;
        }
        check_size(self.training.states.unwrap_or(1), self.model.symbols.len(), observations)?;
        Limit::Models.check(self.rivals.len() + 1)?;
        Limit::Restarts.check(self.training.restarts)?;
        Limit::Updates.check(self.training.stop.cap)
    }
}
