//! The forward pass, rescaled by a power of two after each stride.
//!
//! Rescaling protects the column's sum, not each entry. A state that falls below [`FAINT`] of the
//! sum is dropped, which gives a lower bound on P. A second pass that raises such states instead
//! gives an upper bound, and the answer stands only if the two agree.

use super::{Column, Packed, Stored};
use crate::{Extended, Symbol, Weight};

/// The most that the sum may shrink in one stride.
const LEAST_SUM: f64 = Extended::power_of_two(-350);
/// With `LEAST_SUM`, this keeps every entry that counts far above what underflow can take.
pub const FAINT: f64 = Extended::power_of_two(-600);
const AGREEMENT: f64 = 1e-14;

#[derive(Clone, Copy)]
pub enum Faint {
    Drop,
    Raise,
}

pub struct Pass {
    likelihood: Extended,
    pub lost_a_state: bool,
}

impl<const W: usize> Packed<W> {
    #[inline(never)]
    pub(super) fn forward_only(&self, sequence: &[Symbol], faint: Faint) -> Option<Pass> {
        self.forward(sequence, faint, |_, _| ())
    }

    /// Stores each α, in the scale of its stride.
    #[inline(never)]
    pub(super) fn forward_into(&self, sequence: &[Symbol], alphas: &mut [Stored<W>]) -> Option<Pass> {
        self.forward(sequence, Faint::Drop, |t, alpha| alpha.store(&mut alphas[t]))
    }

    /// The likelihood, if the states that a pass dropped could not have changed it.
    #[inline(always)]
    pub(super) fn certify(&self, sequence: &[Symbol], lower: Pass) -> Option<Extended> {
        let agrees = |upper: Pass| upper.likelihood.over(&lower.likelihood).to_f64() < 1.0 + AGREEMENT;
        let sound = !lower.lost_a_state || self.forward_only(sequence, Faint::Raise).is_some_and(agrees);
        sound.then_some(lower.likelihood)
    }

    #[inline(always)]
    fn forward(
        &self,
        sequence: &[Symbol],
        faint: Faint,
        mut visit: impl FnMut(usize, Column<W>),
    ) -> Option<Pass> {
        let leaving = self.active(&self.leaving);
        let mut predicted = self.start;
        let (mut t, mut exponent, mut lost_a_state) = (0, 0, false);
        loop {
            for &observation in &sequence[t..sequence.len().min(t + self.stride)] {
                let emission = self.emission(observation);
                visit(t, predicted * Column::load(emission));
                predicted = predicted.sum_step(emission, leaving);
                t += 1;
            }
            // A move keeps the sum, so this is that of the last α.
            let sum = Some(predicted.sum()).filter(|&sum| sum >= LEAST_SUM)?;
            if t == sequence.len() {
                return Some(Pass { likelihood: Extended::scaled(sum, exponent), lost_a_state });
            }

            exponent += Extended::exponent_of(sum);
            predicted = predicted.scale(Extended::power_of_two(-Extended::exponent_of(sum)));
            if predicted.at_least(FAINT).count_ones() as usize != self.states {
                lost_a_state = true;
                predicted = match faint {
                    Faint::Drop => predicted.keep_where(predicted, FAINT),
                    Faint::Raise => predicted + Column::splat(FAINT),
                };
            }
        }
    }
}
