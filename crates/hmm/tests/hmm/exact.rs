//! The fast functions against arithmetic that never rounds. `EXACT_CASES=10000` makes a long run.

use crate::{close, models, seeded};
use hmm::learn::Rules;
use hmm::{Cell, Model, Row, Sequences, Symbol, Tables};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, float::FloatCore};
use proptest::prelude::*;

/// digits · 2^power, which every float is.
#[derive(Clone, Default)]
struct Exact(BigUint, i64);

impl Exact {
    fn of(value: f64) -> Self {
        let (digits, power, _) = value.integer_decode();
        Self(digits.into(), power.into())
    }

    fn times(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0, self.1 + other.1)
    }

    fn combined(self, other: Self, combine: fn(BigUint, BigUint) -> BigUint) -> Self {
        let power =
            [&self, &other].iter().filter(|term| term.0.bits() > 0).map(|term| term.1).min().unwrap_or(0);
        let aligned = |term: Self| term.0 << (term.1 - power).max(0);
        Self(combine(aligned(self), aligned(other)), power)
    }

    fn ln(&self) -> f64 {
        self.ln_over(&Self::of(1.0))
    }

    fn ln_over(&self, other: &Self) -> f64 {
        let [(top, up), (bottom, down)] = [self, other].map(|Self(digits, power)| {
            let dropped = digits.bits().saturating_sub(64);
            ((digits >> dropped).to_f64().unwrap(), power + dropped as i64)
        });
        (top / bottom).ln() + (up - down) as f64 * std::f64::consts::LN_2
    }
}

fn sum(terms: impl Iterator<Item = Exact>) -> Exact {
    terms.fold(Exact::default(), |sum, term| sum.combined(term, |a, b| a + b))
}

fn compare(model: &Model, seen: &[Symbol]) {
    let (states, data) = (0..model.states(), Sequences::from_iter([seen]));
    let emits = |j, t: usize| Exact::of(model.emits(j, seen[t]));
    let step = |i: usize, j, t| Exact::of(model.transition[i][j]).times(&emits(j, t));
    let sweep = |combine| {
        let mut columns =
            vec![Vec::from_iter(states.clone().map(|j| Exact::of(model.start[j]).times(&emits(j, 0))))];
        for t in 1..seen.len() {
            let into = |j| {
                states.clone().fold(Exact::default(), |all, i| {
                    all.combined(columns[t - 1][i].times(&step(i, j, t)), combine)
                })
            };
            columns.push(states.clone().map(into).collect());
        }
        let total = columns[seen.len() - 1]
            .iter()
            .cloned()
            .fold(Exact::default(), |all, last| all.combined(last, combine));
        (columns, total)
    };
    let ((alpha, likelihood), (_, best)) = (sweep(|a, b| a + b), sweep(BigUint::max));
    close(hmm::likelihood(model, &data).ln(), likelihood.ln(), 1e-12);
    if likelihood.0.bits() == 0 {
        return assert!(hmm::viterbi(model, &data).is_err() && hmm::smooth(model, &data).is_err());
    }
    let found = hmm::viterbi(model, &data).unwrap();
    close(found.log_probability(), best.ln(), 1e-12);
    close(
        hmm::textbook::paths::factors(&found.paths[0], seen).map(|cell| model[cell].ln()).sum(),
        best.ln(),
        1e-9,
    );

    let mut counts = Tables::from_fn(model.states(), model.symbols(), |_| Exact::default());
    let mut count =
        |cell: Cell, weight: Exact| counts[cell] = sum([counts[cell].clone(), weight].into_iter());
    let (smoothed, filtered) = (hmm::smooth(model, &data).unwrap(), hmm::filter(model, &data).unwrap());
    let mut beta = vec![Exact::of(1.0); model.states()];
    for t in (0..seen.len()).rev() {
        for i in states.clone() {
            let through = alpha[t][i].times(&beta[i]);
            close(smoothed[t][i], through.ln_over(&likelihood).exp(), 1e-11);
            close(filtered[t][i], alpha[t][i].ln_over(&sum(alpha[t].iter().cloned())).exp(), 1e-11);
            count(Cell::emission(i, seen[t].into()), through.clone());
            match t {
                0 => count(Cell::start(i), through),
                _ => states.clone().for_each(|h| {
                    count(Cell::transition(h, i), alpha[t - 1][h].times(&step(h, i, t)).times(&beta[i]))
                }),
            }
        }
        beta = states.clone().map(|i| sum(states.clone().map(|j| step(i, j, t).times(&beta[j])))).collect();
    }
    let updated = Rules::default().maximise(model, &Rules::default().count(model, &data).unwrap().counts);
    for row in Row::all(model.states()) {
        let total = sum(counts[row].iter().cloned());
        // An expected count that no float can hold is no count, and its row keeps its values.
        if total.ln_over(&likelihood).exp() > 1e-290 {
            updated[row]
                .iter()
                .zip(&counts[row])
                .for_each(|(&found, count)| close(found, count.ln_over(&total).exp(), 1e-10));
        }
    }
}

/// Sparse and nearly deterministic models, one in three with an absorbing state.
fn cases() -> impl Strategy<Value = (Model, Vec<Symbol>)> {
    (models(1..=5, true), 0..3, prop::collection::vec(0..12u16, 1..=12)).prop_map(|(model, kind, seen)| {
        let absorbing = |cell: Cell| kind == 0 && cell.row == hmm::Table::Transition.row(0);
        let tables = Tables::from_fn(model.states(), model.symbols(), |cell| {
            if absorbing(cell) { f64::from(cell.column == 0) } else { model[cell] }
        });
        (Model::new(tables).unwrap(), seen.iter().map(|symbol| symbol % model.symbols() as u16).collect())
    })
}

proptest! {
    #![proptest_config(seeded(std::env::var("EXACT_CASES").map_or(300, |cases| cases.parse().unwrap())))]

    #[test]
    fn every_result_matches_exact_arithmetic((model, seen) in cases()) {
        compare(&model, &seen);
    }
}
