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
    with_width!(model.states(), WIDTH => Box::new(Packed::<WIDTH>::new(model, None)))
}

/// Expected counts, and the likelihood of each sequence that they include.
pub(crate) fn counts(model: &Model, sequences: &Sequences) -> (Tables, Vec<Option<Extended>>) {
    with_width!(model.states(), WIDTH => Packed::<WIDTH>::new(model, None).expected_counts(sequences))
}

/// The error is the index of the first impossible sequence.
pub(crate) fn viterbi(model: &Model, sequences: &Sequences) -> Result<BestPaths, usize> {
    with_width!(model.states(), WIDTH => Packed::<WIDTH>::new(model, Some(f64::ln)).viterbi(sequences))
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
    /// How many steps pass between rescalings: an even number.
    stride: usize,
}

/// Puts [`MISSING`] first, so that it needs no test of its own.
#[inline(always)]
fn slot(observation: Symbol) -> usize {
    observation.wrapping_add(1).into()
}

impl<const W: usize> Packed<W> {
    const LONGEST_STRIDE: usize = 64;

    fn new(model: &Model, encode: Option<fn(f64) -> f64>) -> Self {
        let mut columns = vec![[[0.0; 2]; W]; 1 + 4 * W + 1 + model.symbols()];
        pack(model, 2 * W, columns.as_flattened_mut().as_flattened_mut(), encode);
        let bits_per_step = (model.symbols() + 1).ilog2() as usize + 1;
        Self {
            states: model.states(),
            start: Column::load(&columns.pop().expect("π is last")),
            entering: columns.split_off(columns.len() - 2 * W),
            leaving: columns.split_off(columns.len() - 2 * W),
            emissions: columns,
            stride: 2 * (96 / bits_per_step).min(Self::LONGEST_STRIDE / 2),
        }
    }

    /// The rows to multiply by. A constant count lets narrow kernels unroll whole.
    #[inline(always)]
    fn active<'a>(&self, rows: &'a [Stored<W>]) -> &'a [Stored<W>] {
        &rows[..if W <= 4 { 2 * W } else { self.states.next_multiple_of(2) }]
    }

    #[inline(always)]
    fn emission(&self, observation: Symbol) -> &Stored<W> {
        &self.emissions[slot(observation)]
    }
}

/// Writes columns of `width`: the emissions by slot, A's rows, A's columns, and π.
#[inline(never)]
fn pack(model: &Model, width: usize, values: &mut [f64], encode: Option<fn(f64) -> f64>) {
    let (emissions, rest) = values.split_at_mut((model.symbols() + 1) * width);
    let (leaving, rest) = rest.split_at_mut(width * width);
    let (entering, start) = rest.split_at_mut(width * width);
    for i in 0..model.states() {
        for (slot, column) in emissions.chunks_exact_mut(width).enumerate() {
            column[i] = model.emits(i, (slot as Symbol).wrapping_add(MISSING));
        }
        for (j, &chance) in model.transition[i].iter().enumerate() {
            (leaving[i * width + j], entering[j * width + i]) = (chance, chance);
        }
        start[i] = model.start[i];
    }
    if let Some(encode) = encode {
        values.iter_mut().for_each(|value| *value = encode(*value));
    }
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
                Column::load(stored).normalised().store(stored);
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
                let column = Column::load(&column::stored::<W>(rows)[step]);
                column.store(&mut column::stored_mut(&mut rows[step * self.states..])[0]);
            }
        }
        rows.truncate(first + steps * self.states);
        filled
    }
}
