use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum StopRule {
    /// Ten updates in a row each gain under 10⁻⁸ per observation, and no more than the one before.
    /// Gains that grow, however small, mean that the run is leaving a plateau.
    Patient,
    /// Five updates in a row each gain under 0.003 per sequence.
    Classic,
    /// Only the cap ends a run.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub rule: StopRule,
    /// The most updates that a run may make.
    pub cap: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    StoppedImproving,
    ReachedCap,
}

/// The last few values of the objective: all that any rule looks at.
pub(super) const MEMORY: usize = 12;

impl Stop {
    pub const PATIENT: Self = Self { rule: StopRule::Patient, cap: 2000 };

    pub fn after(updates: usize) -> Self {
        Self { rule: StopRule::Never, cap: updates }
    }

    pub(super) fn judge(self, updates: usize, recent: &[f64], data: &crate::Sequences) -> Option<Ending> {
        let gains: Vec<f64> = recent.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let settled = match self.rule {
            StopRule::Patient => gains.last_chunk::<{ MEMORY - 1 }>().is_some_and(|gains| {
                let small = 1e-8 * data.values().len() as f64;
                let rounding = 1e-14 * recent[0].abs().max(1.0);
                gains.windows(2).all(|pair| pair[1] < small && pair[1] <= pair[0] + rounding)
            }),
            StopRule::Classic => (gains.last_chunk::<5>())
                .is_some_and(|gains| gains.iter().all(|&gain| gain < 0.003 * data.len() as f64)),
            StopRule::Never => false,
        };
        settled.then_some(Ending::StoppedImproving).or((updates >= self.cap).then_some(Ending::ReachedCap))
    }
}
