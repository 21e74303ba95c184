//! Runs jobs: at once if they fit in a frame, and otherwise in a pool of workers.

mod computed;
mod pool;
pub mod reader;
mod worker;

pub use computed::{Answer, Computed, Question, computed};
pub use pool::{Ticket, on_failure, submit, workers_for};
pub use worker::{Handler, handler, serve};

use document::Observed;
use serde::{Serialize, de::DeserializeOwned};

/// A pure function of itself and the data, which a worker gets only once.
pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn effort(&self, data: &Observed) -> Effort;
    fn run(&self, data: &Observed) -> Self::Output;
}

/// A rough estimate, on the cautious side.
#[derive(Clone, Copy)]
pub struct Effort {
    pub seconds: f64,
    pub bytes: f64,
}

impl Effort {
    /// A job longer than this starts only when asked to, never because a link was opened.
    pub const PATIENCE: f64 = 10.0;

    /// So many forward passes of the tuned kernels. A Baum-Welch update is about three.
    pub fn tuned(passes: f64, states: usize, steps: usize) -> Self {
        let (states, steps) = (states as f64, steps as f64);
        Self {
            seconds: passes * steps * (4.0 + 0.2 * states * states) * 1e-9,
            bytes: steps * (14.0 * states + 24.0),
        }
    }

    /// So many passes of the textbook form.
    pub fn textbook(passes: f64, states: usize, steps: usize) -> Self {
        let (states, steps) = (states as f64, steps as f64);
        Self {
            seconds: passes * steps * (60.0 + 5.0 * states * states) * 1e-9,
            bytes: steps * (2.0 * states + 24.0),
        }
    }
}
