//! One float for each state, in SIMD vectors.

use std::ops::{Add, Mul};
use wide::f64x2;

#[derive(Clone, Copy)]
pub struct Column<const W: usize>([f64x2; W]);

/// A column in memory. It needs no special alignment, so a plain `Vec<f64>` can hold it.
pub type Stored<const W: usize> = [[f64; 2]; W];

pub fn stored<const W: usize>(values: &[f64]) -> &[Stored<W>] {
    values.as_chunks().0.as_chunks().0
}

pub fn stored_mut<const W: usize>(values: &mut [f64]) -> &mut [Stored<W>] {
    values.as_chunks_mut().0.as_chunks_mut().0
}

impl<const W: usize> Column<W> {
    /// The most running totals that fit in registers and divide the column evenly.
    const BLOCK: usize = match W {
        0..=8 => W,
        12 => 6,
        _ => 8,
    };

    #[inline(always)]
    fn from_fn(vector: impl Fn(usize) -> f64x2) -> Self {
        let mut column = Self::splat(0.0);
        for k in 0..W {
            column.0[k] = vector(k);
        }
        column
    }

    #[inline(always)]
    pub fn splat(value: f64) -> Self {
        Self([f64x2::splat(value); W])
    }

    #[inline(always)]
    pub fn load(stored: &Stored<W>) -> Self {
        Self::from_fn(|k| f64x2::from_array(stored[k]))
    }

    #[inline(always)]
    pub fn store(self, stored: &mut Stored<W>) {
        for (pair, vector) in stored.iter_mut().zip(&self.0) {
            *pair = vector.to_array();
        }
    }

    #[inline(always)]
    pub fn scale(self, factor: f64) -> Self {
        self * Self::splat(factor)
    }

    #[inline(always)]
    pub fn sum(self) -> f64 {
        let [even, odd] = self.0[1..].iter().fold(self.0[0], |sum, &next| sum + next).to_array();
        even + odd
    }

    /// True division, so that a state which is certain gets exactly 1.
    #[inline(always)]
    pub fn normalised(self) -> Self {
        let sum = f64x2::splat(self.sum());
        Self::from_fn(|k| self.0[k] / sum)
    }

    #[inline(always)]
    pub fn max(self) -> f64 {
        self.max_in_both_lanes().to_array()[0]
    }

    #[inline(always)]
    fn max_in_both_lanes(self) -> f64x2 {
        let pair = self.0[1..].iter().fold(self.0[0], |max, &next| max.fast_max(next));
        let [even, odd] = pair.to_array();
        pair.fast_max(f64x2::from_array([odd, even]))
    }

    /// One bit for each state whose entry is at least `limit`.
    #[inline(always)]
    pub fn at_least(self, limit: impl Into<f64x2>) -> u64 {
        let limit = limit.into();
        (0..W).fold(0, |all, k| all | u64::from(self.0[k].simd_ge(limit).to_bitmask()) << (2 * k))
    }

    /// One bit for each state whose entry is within `tolerance` of the largest.
    #[inline(always)]
    pub fn near_max(self, tolerance: f64) -> u64 {
        self.at_least(self.max_in_both_lanes() - f64x2::splat(tolerance))
    }

    /// Zero wherever `judge` is below `limit`.
    #[inline(always)]
    pub fn keep_where(self, judge: Self, limit: f64) -> Self {
        Self::from_fn(|k| self.0[k] & judge.0[k].simd_ge(f64x2::splat(limit)))
    }

    /// Σᵢ weight(i) · rowᵢ
    #[inline(always)]
    pub fn sum_of_products(rows: &[Stored<W>], weight: impl Fn(usize) -> f64) -> Self {
        Self::combine(rows, |i, row| f64x2::splat(weight(i)) * row, f64x2::add)
    }

    /// Σᵢ selfᵢ · emissionᵢ · rowᵢ
    #[inline(always)]
    pub fn sum_step(self, emission: &Stored<W>, rows: &[Stored<W>]) -> Self {
        self.step(emission, rows, f64x2::mul, f64x2::add)
    }

    /// maxᵢ selfᵢ + emissionᵢ + rowᵢ
    #[inline(always)]
    pub fn max_step(self, emission: &Stored<W>, rows: &[Stored<W>]) -> Self {
        self.step(emission, rows, f64x2::add, f64x2::fast_max)
    }

    /// A narrow column is bound by how long each step waits for the last, so there the emission
    /// goes into the rows, which need not wait. A wide one is bound by the count of operations.
    #[inline(always)]
    fn step(
        self,
        emission: &Stored<W>,
        rows: &[Stored<W>],
        times: impl Fn(f64x2, f64x2) -> f64x2,
        plus: impl Fn(f64x2, f64x2) -> f64x2,
    ) -> Self {
        if W <= 2 {
            let emitted = |i: usize, row| times(f64x2::splat(emission.as_flattened()[i]), row);
            Self::combine(rows, |i, row| times(f64x2::splat(self.get(i)), emitted(i, row)), plus)
        } else {
            let weights = Self::from_fn(|k| times(self.0[k], f64x2::from_array(emission[k])));
            Self::combine(rows, |i, row| times(f64x2::splat(weights.get(i)), row), plus)
        }
    }

    /// Takes the rows two at a time, which halves the chain of additions. Their number is even.
    #[inline(always)]
    fn combine(
        rows: &[Stored<W>],
        term: impl Fn(usize, f64x2) -> f64x2,
        plus: impl Fn(f64x2, f64x2) -> f64x2,
    ) -> Self {
        let pairs: &[[Stored<W>; 2]] = rows.as_chunks().0;
        let mut result = Self::splat(0.0);
        for block in 0..W / Self::BLOCK {
            let first = block * Self::BLOCK;
            let both = |pair: usize, k: usize| {
                let [even, odd] = &pairs[pair];
                plus(
                    term(2 * pair, f64x2::from_array(even[first + k])),
                    term(2 * pair + 1, f64x2::from_array(odd[first + k])),
                )
            };
            let mut totals = [f64x2::ZERO; 8];
            for (k, total) in totals[..Self::BLOCK].iter_mut().enumerate() {
                *total = both(0, k);
            }
            for pair in 1..pairs.len() {
                for (k, total) in totals[..Self::BLOCK].iter_mut().enumerate() {
                    *total = plus(*total, both(pair, k));
                }
            }
            for (k, total) in totals[..Self::BLOCK].iter().enumerate() {
                result.0[first + k] = *total;
            }
        }
        result
    }

    #[inline(always)]
    pub fn get(&self, state: usize) -> f64 {
        self.0[state / 2].as_array()[state % 2]
    }
}

impl<const W: usize> Add for Column<W> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|k| self.0[k] + other.0[k])
    }
}

impl<const W: usize> Mul for Column<W> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::from_fn(|k| self.0[k] * other.0[k])
    }
}
