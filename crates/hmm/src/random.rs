//! Seeded draws. Links depend on every detail here: see "Randomness" in docs/links.md.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Sequence = 0,
    Restart = 1,
    PosteriorPath = 2,
}

pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// Each sequence and each restart has its own, so that none depends on how many there are.
    pub fn new(seed: u64, purpose: Purpose, index: usize) -> Self {
        let key = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(key ^ ((purpose as u64) << 32 | index as u64)))
    }

    /// In [0, 1), from the raw output alone: rand's distributions may change between releases.
    pub fn uniform(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// An index drawn in proportion to the weights whose [`running_sums`] are given.
    pub fn choose(&mut self, running_sums: &[f64]) -> usize {
        let point = self.uniform() * running_sums[running_sums.len() - 1];
        match running_sums.len() {
            // Counting has no branch to guess wrong.
            ..=16 => running_sums.iter().filter(|&&sum| sum <= point).count(),
            _ => running_sums.partition_point(|&sum| sum <= point),
        }
    }
}

pub(crate) fn running_sums(weights: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut sum = 0.0;
    let add = |weight| {
        sum += weight;
        sum
    };
    weights.into_iter().map(add).collect()
}
