//! Viterbi in logarithms, where nothing underflows. The forward sweep keeps only δ; the backtrace
//! works out the one back-pointer that it needs at each step.

use super::{Column, Packed, Stored};
use crate::textbook::viterbi::Choice;
use crate::{BestPaths, Sequences, State, Symbol, TIE_TOLERANCE};

// While it is traced, each step of a path is a state and two marks.
const STATE: State = 0x3f;
const ENDS_SEQUENCE: State = 0x40;
const WON_A_TIE: State = 0x80;

/// What each state adds to the δ before it, and then zeros, for where a sequence ends.
type Onward<const W: usize> = [Stored<W>; 2 * ENDS_SEQUENCE as usize];

const LANES: usize = 4;
/// A chance of staying above which a path seldom changes state.
const LASTING: f64 = 0.85;
/// Short sequences are traced together, in batches that stay in the cache.
const BATCH: usize = 2048;

impl<const W: usize> Packed<W> {
    pub(super) fn viterbi(&self, sequences: &Sequences) -> Result<BestPaths, usize> {
        let mut steps = vec![0; sequences.values().len()];
        let mut deltas = vec![[[0.0; 2]; W]; steps.len().min(sequences.longest() + BATCH)];
        let mut log_probabilities = Vec::with_capacity(sequences.len());
        let mut onward: Onward<W> = [[[0.0; 2]; W]; _];
        onward[..2 * W].copy_from_slice(&self.entering);
        let (mut traced, mut end) = (0, 0);
        for (index, sequence) in sequences.iter().enumerate() {
            log_probabilities.push(self.sweep(sequence, &mut deltas[end - traced..]).ok_or(index)?);
            end += sequence.len();
            steps[end - 1] = ENDS_SEQUENCE;
            if end - traced >= BATCH || end == steps.len() {
                self.backtrace(&deltas[..end - traced], &mut steps[traced..end], &onward);
                traced = end;
            }
        }
        Ok(unmark(sequences, steps, log_probabilities))
    }

    /// Returns ln P(best path, observations), unless there is no path.
    #[inline(never)]
    fn sweep(&self, sequence: &[Symbol], deltas: &mut [Stored<W>]) -> Option<f64> {
        let leaving = self.active(&self.leaving);
        let (mut arriving, mut offset) = (self.start, 0.0);
        for (observations, deltas) in
            sequence.chunks(Self::LONGEST_STRIDE).zip(deltas.chunks_mut(Self::LONGEST_STRIDE))
        {
            let mut delta = arriving;
            for (&observation, stored) in observations.iter().zip(deltas) {
                let emission = self.emission(observation);
                delta = arriving + Column::load(emission);
                delta.store(stored);
                arriving = arriving.max_step(emission, leaving);
            }
            // Columns stay near zero, where the tie tolerance is far above rounding.
            let best = Some(delta.max()).filter(|best| best.is_finite())?;
            offset += best;
            arriving = arriving + Column::splat(-best);
        }
        Some(offset)
    }

    /// Each step waits for the one after it. Where states last, the processor guesses past that
    /// wait. Otherwise several stretches are traced at once from guessed ends: paths soon merge,
    /// and each stretch is then corrected from its true end until they do.
    #[inline(never)]
    fn backtrace(&self, deltas: &[Stored<W>], steps: &mut [State], onward: &Onward<W>) {
        let states_last = (0..self.states).all(|i| self.leaving[i].as_flattened()[i] > LASTING.ln());
        let (lane, deltas) = (if states_last { 0 } else { steps.len() / LANES }, &deltas[..steps.len()]);
        let ahead = |step: State, next: State| {
            Column::load(&onward[usize::from(next & STATE | step & ENDS_SEQUENCE)])
        };
        let choose =
            |t: usize, ahead: Column<W>| Choice((Column::load(&deltas[t]) + ahead).near_max(TIE_TOLERANCE));
        let marked = |step: State, choice: Choice| {
            choice.winner() | step & ENDS_SEQUENCE | (WON_A_TIE * State::from(choice.is_tie()))
        };

        let mut guesses = [0; LANES];
        for offset in (0..lane).rev() {
            for (index, next) in guesses.iter_mut().enumerate() {
                let t = index * lane + offset;
                *next = marked(steps[t], choose(t, ahead(steps[t], *next)));
                steps[t] = *next;
            }
        }

        let (mut t, mut next) = (steps.len(), 0);
        while t > 0 {
            let (staying, held) = (Choice(1 << next), ahead(0, next));
            while t > LANES * lane && steps[t - 1] == 0 && choose(t - 1, held) == staying {
                t -= 1;
                steps[t] = next;
            }
            let Some(before) = t.checked_sub(1) else { return };
            let step = marked(steps[before], choose(before, ahead(steps[before], next)));
            let has_merged = std::mem::replace(&mut steps[before], step) == step && before < LANES * lane;
            t = if has_merged { before - before % lane } else { before };
            next = steps[t] & STATE;
        }
    }
}

fn unmark(sequences: &Sequences, mut steps: Vec<State>, log_probabilities: Vec<f64>) -> BestPaths {
    let mut ties = vec![None; sequences.len()];
    if steps.iter().fold(0, |marks, step| marks | step) >= WON_A_TIE {
        let last_tie = |path: &[State]| path.iter().rposition(|&step| step >= WON_A_TIE);
        ties = sequences.with_values(steps.clone()).iter().map(last_tie).collect();
    }
    steps.iter_mut().for_each(|step| *step &= STATE);
    BestPaths { paths: sequences.with_values(steps), log_probabilities, ties }
}
