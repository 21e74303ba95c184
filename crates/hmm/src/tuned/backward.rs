//! The backward pass, fused with what is wanted from it.
//!
//! At the end of each stride β is scaled so that α · β sums to 1. That then holds through the
//! stride, so the counts need no division.

use super::{Column, Packed, Stored, forward::FAINT, slot};
use crate::{Extended, Sequences, Symbol, Table, Tables};

impl<const W: usize> Packed<W> {
    /// Turns each α into γ.
    #[inline(never)]
    pub(super) fn smooth_in_place(&self, sequence: &[Symbol], columns: &mut [Stored<W>]) {
        self.backward(
            sequence,
            columns,
            &mut [],
            |_, stored, gamma| gamma.normalised().store(stored),
            |_, _| (),
        );
    }

    #[inline(never)]
    pub(super) fn expected_counts(&self, sequences: &Sequences) -> (Tables, Vec<Option<Extended>>) {
        let zeros = |count| vec![[[0.0; 2]; W]; count];
        let add = |sum: &mut Stored<W>, term| (Column::load(sum) + term).store(sum);
        let (mut alphas, mut aheads) = (zeros(sequences.longest()), zeros(self.stride));
        let (mut starts, mut pairs, mut emitted) =
            (zeros(1), zeros(self.states), zeros(self.emissions.len()));

        let mut likelihoods = Vec::with_capacity(sequences.len());
        for sequence in sequences.iter() {
            let alphas = &mut alphas[..sequence.len()];
            let likelihood =
                self.forward_into(sequence, alphas).and_then(|pass| self.certify(sequence, pass));
            likelihoods.push(likelihood);
            if likelihood.is_none() {
                continue;
            }
            let first = self.backward(
                sequence,
                alphas,
                &mut aheads,
                |observation, _, gamma| add(&mut emitted[slot(observation)], gamma),
                |alphas, aheads| {
                    // Only a sequence's last stride can be odd, and its last step has no move.
                    let steps = alphas.len() & !1;
                    let (alphas, aheads) = (&alphas[..steps], &aheads[..steps]);
                    for (i, pairs) in pairs.iter_mut().enumerate().take(2 * W).filter(|_| steps > 0) {
                        add(pairs, Column::sum_of_products(aheads, |t| alphas[t].as_flattened()[i]));
                    }
                },
            );
            add(&mut starts[0], first);
        }

        let [starts, pairs, emitted, leaving] =
            [&starts, &pairs, &emitted, &self.leaving].map(|columns| columns.as_flattened().as_flattened());
        (unpack(self.states, 2 * W, starts, pairs, emitted, leaving), likelihoods)
    }

    /// Gives `each_step` the observation, the stored α and γ; gives `each_stride` the columns αₜ
    /// and b(oₜ₊₁) · βₜ₊₁, whose outer product times A is ξₜ; and returns the first γ.
    #[inline(always)]
    fn backward(
        &self,
        sequence: &[Symbol],
        alphas: &mut [Stored<W>],
        aheads: &mut [Stored<W>],
        mut each_step: impl FnMut(Symbol, &mut Stored<W>, Column<W>),
        mut each_stride: impl FnMut(&[Stored<W>], &[Stored<W>]),
    ) -> Column<W> {
        let entering = self.active(&self.entering);
        let (mut beta, mut ahead, mut gamma) = (Column::splat(1.0), Column::splat(0.0), Column::splat(0.0));
        for (observations, alphas) in sequence.chunks(self.stride).zip(alphas.chunks_mut(self.stride)).rev() {
            let steps = observations.len();
            let alphas = &mut alphas[..steps];
            let scale = 1.0 / (Column::load(&alphas[steps - 1]) * beta).sum();
            (beta, ahead) = (beta.scale(scale), ahead.scale(scale));
            for t in (0..steps).rev() {
                if let Some(stored) = aheads.get_mut(t) {
                    ahead.store(stored);
                }
                gamma = Column::load(&alphas[t]) * beta;
                each_step(observations[t], &mut alphas[t], gamma);
                if t == 0 {
                    // Left alone, β would overflow in states that the forward pass has dropped.
                    beta = beta.keep_where(gamma, FAINT);
                }
                let emission = self.emission(observations[t]);
                ahead = beta * Column::load(emission);
                beta = beta.sum_step(emission, entering);
            }
            each_stride(alphas, aheads);
        }
        gamma
    }
}

fn unpack(states: usize, width: usize, starts: &[f64], pairs: &[f64], emitted: &[f64], a: &[f64]) -> Tables {
    Tables::from_fn(states, emitted.len() / width - 1, |cell| {
        let at = cell.row.index * width + cell.column;
        match cell.row.table {
            Table::Start => starts[at],
            // The sum for a forbidden move has no bound, and ∞ × 0 is not 0.
            Table::Transition if a[at] == 0.0 => 0.0,
            Table::Transition => a[at] * pairs[at],
            Table::Emission => emitted[slot(cell.column as Symbol) * width + cell.row.index],
        }
    })
}
