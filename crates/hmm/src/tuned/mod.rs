//! The recurrences again, in plain floats and SIMD. Each kernel is written once, and compiled for
//! several column widths so that small models stay in registers.

mod backward;
mod column;
mod forward;
mod viterbi;

use crate::{BestPaths, Extended, MISSING, Model, Sequences, Symbol, Tables};
use column::{Column, Stored};

/// Evaluates `$body` with `$width` set to the number of two-float vectors in a column.
macro_rules! with_width {
    ($states:expr, $width:ident => $body:expr) => {
        with_width!($states, $width => $body; 1 2 3 4 6 8 12 16 24 32)
    };
    ($states:expr, $width:ident => $body:expr; $($size:literal)*) => {
        match $states {
            $(states if states <= 2 * $size => {
                const $width: usize = $size;
                $body
            })*
            _ => unreachable!("a model has at most 64 states"),
        }
    };
}

/// How many floats the kernels store for each step.
pub(crate) fn padded(states: usize) -> usize {
    with_width!(states, WIDTH => 2 * WIDTH)
}

/// The sum-product algorithms. Each returns `None`, leaving its output as it was, for a sequence
/// on which floats may have lost a state that matters.
pub(crate) trait Sums {
    fn likelihood(&self, sequence: &[Symbol]) -> Option<Extended>;
    fn filter(&self, sequence: &[Symbol], rows: &mut Vec<f64>) -> Option<()>;
    fn smooth(&self, sequence: &[Symbol], rows: &mut Vec<f64>) -> Option<()>;
}

pub(crate) fn sums(model: &Model) -> Box<dyn Sums> {
    with_width!(model.states(), WIDTH => Box::new(Packed::<WIDTH>::new(model, |p| p)))
}

/// Expected counts, and the likelihood of each sequence that they include.
pub(crate) fn counts(model: &Model, sequences: &Sequences) -> (Tables, Vec<Option<Extended>>) {
    with_width!(model.states(), WIDTH => Packed::<WIDTH>::new(model, |p| p).expected_counts(sequences))
}

/// The error is the index of the first impossible sequence.
pub(crate) fn viterbi(model: &Model, sequences: &Sequences) -> Result<BestPaths, usize> {
    with_width!(model.states(), WIDTH => Packed::<WIDTH>::new(model, f64::ln).viterbi(sequences))
}

/// A model laid out in columns, padded with states that cannot occur.
struct Packed<const W: usize> {
    states: usize,
    start: Column<W>,
    /// The rows of A.
    leaving: Vec<Stored<W>>,
    /// The columns of A.
    entering: Vec<Stored<W>>,
    /// The chance of each observation in each state, at the observation's [`slot`].
    emissions: Vec<Stored<W>>,
    /// How many steps pass between rescalings.
    stride: usize,
}

/// Puts [`MISSING`] first, so that it needs no test of its own.
#[inline(always)]
fn slot(observation: Symbol) -> usize {
    observation.wrapping_add(1).into()
}

impl<const W: usize> Packed<W> {
    const LONGEST_STRIDE: usize = 64;

    fn new(model: &Model, encode: fn(f64) -> f64) -> Self {
        let states = model.states();
        let columns = |count, entry: &dyn Fn(usize, usize) -> f64| {
            pack(count, 2 * W, states, &|k, i| encode(entry(k, i)), encode(0.0))
        };
        let stored = |values: Vec<f64>| column::stored::<W>(&values).to_vec();
        let a = |i: usize, j: usize| if i.max(j) < states { model.transition[i][j] } else { 0.0 };
        let observation = |slot: usize| (slot as Symbol).wrapping_add(MISSING);
        let bits_per_step = (model.symbols() + 1).ilog2() as usize + 1;
        Self {
            states,
            start: Column::load(&stored(columns(1, &|_, i| model.start[i]))[0]),
            leaving: stored(columns(2 * W, &a)),
            entering: stored(columns(2 * W, &|j, i| a(i, j))),
            emissions: stored(columns(model.symbols() + 1, &|slot, i| model.emits(i, observation(slot)))),
            stride: (128 / bits_per_step).min(Self::LONGEST_STRIDE),
        }
    }

    /// The rows to multiply by. A constant count lets narrow kernels unroll whole.
    #[inline(always)]
    fn active<'a>(&self, rows: &'a [Stored<W>]) -> &'a [Stored<W>] {
        &rows[..if W <= 4 { 2 * W } else { self.states }]
    }

    #[inline(always)]
    fn emission(&self, observation: Symbol) -> Column<W> {
        Column::load(&self.emissions[slot(observation)])
    }
}

fn pack(
    count: usize,
    width: usize,
    states: usize,
    entry: &dyn Fn(usize, usize) -> f64,
    padding: f64,
) -> Vec<f64> {
    let mut values = vec![padding; count * width];
    for (index, column) in values.chunks_exact_mut(width).enumerate() {
        for (state, value) in column[..states].iter_mut().enumerate() {
            *value = entry(index, state);
        }
    }
    values
}

impl<const W: usize> Sums for Packed<W> {
    fn likelihood(&self, sequence: &[Symbol]) -> Option<Extended> {
        self.certify(sequence, self.forward_only(sequence, forward::Faint::Drop)?)
    }

    fn filter(&self, sequence: &[Symbol], rows: &mut Vec<f64>) -> Option<()> {
        self.append(sequence, rows, |columns| {
            // A filtered state can matter at its own step and not at the end, so none may be lost.
            self.forward_into(sequence, columns).filter(|pass| !pass.lost_a_state)?;
            for stored in columns {
                *stored = Column::load(stored).normalised().store();
            }
            Some(())
        })
    }

    fn smooth(&self, sequence: &[Symbol], rows: &mut Vec<f64>) -> Option<()> {
        self.append(sequence, rows, |columns| {
            self.certify(sequence, self.forward_into(sequence, columns)?)?;
            self.smooth_in_place(sequence, columns);
            Some(())
        })
    }
}

impl<const W: usize> Packed<W> {
    /// Lets `fill` work in padded columns at the end of `rows`, and then closes the gaps.
    fn append(
        &self,
        sequence: &[Symbol],
        rows: &mut Vec<f64>,
        fill: impl FnOnce(&mut [Stored<W>]) -> Option<()>,
    ) -> Option<()> {
        let first = rows.len();
        rows.resize(first + sequence.len() * 2 * W, 0.0);
        let filled = fill(column::stored_mut(&mut rows[first..]));
        let steps = filled.map_or(0, |()| sequence.len());
        if self.states < 2 * W {
            let rows = &mut rows[first..];
            for step in 0..steps {
                // The padding is copied too, and overwritten by the next step.
                let column = column::stored::<W>(rows)[step];
                rows[step * self.states..][..2 * W].copy_from_slice(column.as_flattened());
            }
        }
        rows.truncate(first + steps * self.states);
        filled
    }
}
