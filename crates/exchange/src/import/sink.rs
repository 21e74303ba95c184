//! Where every reader puts what it finds.

use super::ImportError;
use document::{Collector, Dataset, limits::Limit};

pub enum Stop {
    /// As many observations as were asked for have been read.
    Enough,
    Error(ImportError),
}

impl From<ImportError> for Stop {
    fn from(error: ImportError) -> Self {
        Self::Error(error)
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        ImportError::OverLimit(limit).into()
    }
}

pub struct Sink<'a> {
    observations: Collector,
    truth: Collector,
    most: Option<usize>,
    progress: &'a dyn Fn(f64),
    reported: f64,
}

impl<'a> Sink<'a> {
    pub fn new(most: Option<usize>, progress: &'a dyn Fn(f64)) -> Self {
        Self {
            observations: Collector::default(),
            truth: Collector::default(),
            most,
            progress,
            reported: 0.0,
        }
    }

    pub fn push(&mut self, observation: Option<&str>, state: Option<&str>) -> Result<(), Stop> {
        if self.most == Some(self.observations.count()) {
            return Err(Stop::Enough);
        }
        self.observations.push(observation)?;
        Ok(state.map_or(Ok(()), |state| self.truth.push(Some(state)))?)
    }

    pub fn end_sequence(&mut self) {
        self.observations.end_sequence();
        self.truth.end_sequence();
    }

    pub fn reached(&mut self, share: f64) {
        if share > self.reported + 0.05 {
            self.reported = share;
            (self.progress)(share);
        }
    }

    pub fn finish(self, outcome: Result<(), Stop>) -> Result<Dataset, ImportError> {
        let dataset = Dataset { observations: self.observations.finish(), truth: self.truth.finish() };
        match outcome {
            Err(Stop::Error(error)) => Err(error),
            _ if dataset.observations.names.is_empty() => Err(ImportError::Empty),
            _ => Limit::States
                .check(dataset.truth.names.len())
                .map(|()| dataset)
                .map_err(ImportError::OverLimit),
        }
    }
}
