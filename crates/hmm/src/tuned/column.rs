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
    pub fn store(self) -> Stored<W> {
        let mut stored = [[0.0; 2]; W];
        for (pair, vector) in stored.iter_mut().zip(&self.0) {
            *pair = vector.to_array();
        }
        stored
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
        let pair = self.0[1..].iter().fold(self.0[0], |max, &next| max.fast_max(next));
        let [even, odd] = pair.to_array();
        pair.fast_max(f64x2::from_array([odd, even])).to_array()[0]
    }

    /// One bit for each state whose entry is at least `limit`.
    #[inline(always)]
    pub fn at_least(self, limit: f64) -> u64 {
        let bits = |k: usize| u64::from(self.0[k].simd_ge(f64x2::splat(limit)).to_bitmask()) << (2 * k);
        (0..W).fold(0, |all, k| all | bits(k))
    }

    /// Zero wherever `judge` is below `limit`.
    #[inline(always)]
    pub fn keep_where(self, judge: Self, limit: f64) -> Self {
        Self::from_fn(|k| self.0[k] & judge.0[k].simd_ge(f64x2::splat(limit)))
    }

    /// Σᵢ weight(i) · rowᵢ
    #[inline(always)]
    pub fn sum_of_products(rows: &[Stored<W>], weight: impl Fn(usize) -> f64) -> Self {
        Self::combine(rows, weight, f64x2::mul, f64x2::add)
    }

    /// maxᵢ weight(i) + rowᵢ
    #[inline(always)]
    pub fn max_of_sums(rows: &[Stored<W>], weight: impl Fn(usize) -> f64) -> Self {
        Self::combine(rows, weight, f64x2::add, f64x2::fast_max)
    }

    #[inline(always)]
    fn combine(
        rows: &[Stored<W>],
        weight: impl Fn(usize) -> f64,
        times: impl Fn(f64x2, f64x2) -> f64x2,
        plus: impl Fn(f64x2, f64x2) -> f64x2,
    ) -> Self {
        let mut result = Self::splat(0.0);
        for (block, results) in result.0.chunks_exact_mut(Self::BLOCK).enumerate() {
            let term = |i: usize, k: usize| {
                times(f64x2::splat(weight(i)), f64x2::from_array(rows[i][block * Self::BLOCK + k]))
            };
            let mut totals = [f64x2::ZERO; 8];
            for (k, total) in totals[..Self::BLOCK].iter_mut().enumerate() {
                *total = term(0, k);
            }
            for i in 1..rows.len() {
                for (k, total) in totals[..Self::BLOCK].iter_mut().enumerate() {
                    *total = plus(*total, term(i, k));
                }
            }
            results.copy_from_slice(&totals[..Self::BLOCK]);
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
