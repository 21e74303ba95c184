mod chain;
mod exact;
mod faults;
mod learning;
mod properties;
mod textbook;

use hmm::{Model, Sequences, Tables, Weight};
use proptest::{prelude::*, test_runner::RngSeed};

#[track_caller]
fn close(found: f64, expected: f64, tolerance: f64) {
    let near = (found - expected).abs() <= tolerance * expected.abs().max(1.0);
    assert!(found == expected || near, "found {found}, expected {expected}");
}

#[track_caller]
fn all_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    found.iter().zip(expected).for_each(|(&found, &expected)| close(found, expected, tolerance));
}

/// Rows are separated by `;`.
fn model(start: &str, transition: &str, emission: &str) -> Model {
    let row = |text: &str| Vec::from_iter(text.split_whitespace().map(|cell| cell.parse().unwrap()));
    let rows = |text: &str| Vec::from_iter(text.split(';').map(row));
    Model::from_rows(&row(start), &rows(transition), &rows(emission)).unwrap()
}

fn casino() -> Model {
    Model::from_rows(
        &[0.5, 0.5],
        &[[0.99, 0.01], [0.02, 0.98]],
        &[[1.0 / 6.0; 6], [0.1, 0.1, 0.1, 0.1, 0.1, 0.5]],
    )
    .unwrap()
}

/// Symbols are a, b, c, …, and a space starts another sequence.
fn letters(text: &str) -> Sequences {
    text.split(' ').map(|word| Vec::from_iter(word.bytes().map(|letter| u16::from(letter - b'a')))).collect()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Models with ordinary entries, zeros, ties and, if `extreme`, entries down to 1e-300.
fn models(states: std::ops::RangeInclusive<usize>, extreme: bool) -> impl Strategy<Value = Model> {
    let tiny = (1..if extreme { 300 } else { 3 }).prop_map(|power| 0.1f64.powi(power));
    let weight = prop_oneof![4 => 0.01..1.0, 2 => Just(0.0), 1 => Just(0.5), 1 => tiny];
    (states, 1..=4usize).prop_flat_map(move |(states, symbols)| {
        prop::collection::vec(weight.clone(), states * (1 + states + symbols)).prop_map(move |mut weights| {
            let mut tables = Tables::from_fn(states, symbols, |_| weights.pop().unwrap());
            for row in hmm::Row::all(states) {
                let width = tables[row].len();
                if tables[row].iter().all(Weight::is_zero) {
                    tables[row][row.index % width] = 1.0;
                }
                let sum: f64 = tables[row].iter().sum();
                tables[row].iter_mut().for_each(|weight| *weight /= sum);
            }
            Model::new(tables).unwrap()
        })
    })
}
