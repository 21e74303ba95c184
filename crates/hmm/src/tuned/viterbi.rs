//! Viterbi in logarithms, where nothing underflows. The forward sweep keeps only δ; the backtrace
//! works out the one back-pointer that it needs at each step.

use super::{Column, Packed, Stored};
use crate::textbook::viterbi::Choice;
use crate::{BestPaths, Sequences, State, Symbol, TIE_TOLERANCE};

impl<const W: usize> Packed<W> {
    pub(super) fn viterbi(&self, sequences: &Sequences) -> Result<BestPaths, usize> {
        let mut deltas = vec![Column::<W>::splat(0.0).store(); sequences.longest()];
        let mut states = vec![0; sequences.values().len()];
        let (mut log_probabilities, mut ties) = (Vec::new(), Vec::new());
        let mut first = 0;
        for (index, sequence) in sequences.iter().enumerate() {
            let deltas = &mut deltas[..sequence.len()];
            log_probabilities.push(self.sweep(sequence, deltas).ok_or(index)?);
            ties.push(self.backtrace(deltas, &mut states[first..][..sequence.len()]));
            first += sequence.len();
        }
        Ok(BestPaths { paths: sequences.with_values(states), log_probabilities, ties })
    }

    /// Returns ln P(best path, observations), unless there is no path.
    #[inline(never)]
    fn sweep(&self, sequence: &[Symbol], deltas: &mut [Stored<W>]) -> Option<f64> {
        let leaving = self.active(&self.leaving);
        let (mut arriving, mut delta, mut offset) = (self.start, self.start, 0.0);
        for (observations, deltas) in sequence.chunks(self.stride).zip(deltas.chunks_mut(self.stride)) {
            for (&observation, stored) in observations.iter().zip(deltas) {
                delta = arriving + self.emission(observation);
                *stored = delta.store();
                arriving = Column::max_of_sums(leaving, |i| delta.get(i));
            }
            // Columns stay near zero, where the tie tolerance is far above rounding.
            let best = Some(delta.max()).filter(|best| best.is_finite())?;
            offset += best;
            arriving = arriving + Column::splat(-best);
        }
        Some(offset)
    }

    /// Fills in the path, and returns the last position at which there was a tie.
    #[inline(never)]
    fn backtrace(&self, deltas: &[Stored<W>], path: &mut [State]) -> Option<usize> {
        let mut last_tie = None;
        let mut onward = Column::splat(0.0);
        let mut sole_winner = Choice(0);
        for (t, (delta, state)) in deltas.iter().zip(path).enumerate().rev() {
            let candidates = Column::load(delta) + onward;
            let choice = Choice(candidates.at_least(candidates.max() - TIE_TOLERANCE));
            // As a branch, this lets the processor run ahead while the path stays in one state.
            if choice != sole_winner {
                if choice.is_tie() {
                    last_tie = last_tie.or(Some(t));
                }
                sole_winner = Choice(1 << choice.winner());
                onward = Column::load(&self.entering[usize::from(choice.winner())]);
            }
            *state = sole_winner.winner();
        }
        last_tie
    }
}
