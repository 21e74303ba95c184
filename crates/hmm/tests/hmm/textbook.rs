//! Published examples, against answers worked out in exact or 60-digit arithmetic.

use crate::{all_close, close};
use hmm::learn::{Rules, Run, labelled_counts};
use hmm::textbook::{Quantity, Trellis, paths, posterior};
use hmm::{Extended, Fraction, Model, Sequences, Weight};
use serde_json::Value;

fn cases() -> Vec<Value> {
    serde_json::from_str(include_str!("textbook.json")).unwrap()
}

fn case(id: &str) -> Value {
    cases().into_iter().find(|case| case["id"] == id).unwrap()
}

fn numbers(value: &Value) -> Vec<f64> {
    match value {
        Value::Array(items) => items.iter().flat_map(numbers).collect(),
        Value::String(fraction) => vec![fraction.parse::<Fraction>().unwrap().to_f64()],
        number => vec![number.as_f64().unwrap()],
    }
}

fn indices<T: TryFrom<usize>>(items: &Value, names: &Value) -> Vec<T> {
    let index = |item| names.as_array().unwrap().iter().position(|name| name == item).unwrap();
    items.as_array().unwrap().iter().map(|item| index(item).try_into().ok().unwrap()).collect()
}

fn model<W: Weight>(case: &Value, convert: fn(f64) -> W) -> Model<W> {
    let row = |row: &Value| Vec::from_iter(numbers(row).into_iter().map(convert));
    let rows = |key: &str| Vec::from_iter(case[key].as_array().unwrap().iter().map(row));
    Model::from_rows(&row(&case["start"]), &rows("transition"), &rows("emission")).unwrap()
}

fn observations(case: &Value) -> Sequences {
    Sequences::from_iter([indices(&case["observations"], &case["symbols"])])
}

fn check_training(case: &Value, data: &Sequences) {
    let expected = &case["expected"];
    let mut run = Run::new(model(case, |p| p));
    let history = expected.get("bw_log_likelihood_history").map(numbers).unwrap_or_default();
    for updates in 0..history.len().max(2) {
        let score = run.step(data, &Rules::default()).unwrap();
        history.get(updates).inspect(|&&known| close(score.log_likelihood, known, 1e-10));
        if let Some(known) = expected.get(format!("bw{updates}_log_likelihood")) {
            all_close(&[score.log_likelihood], &numbers(known), 1e-10);
            let table = |name| numbers(&expected[format!("bw{updates}_{name}")]);
            all_close(&run.model().start, &table("start"), 1e-8);
            all_close(run.model().transition.values(), &table("transition"), 1e-8);
            all_close(run.model().emission.values(), &table("emission"), 1e-8);
        }
    }
}

#[test]
fn evaluation_decoding_and_training() {
    for case in cases().iter().filter(|case| !case["observations"].is_null()) {
        println!("{}", case["id"]);
        let (model, data, expected) = (model(case, |p| p), observations(case), &case["expected"]);
        all_close(&[hmm::likelihood(&model, &data).ln()], &numbers(&expected["log_likelihood"]), 1e-13);
        let smoothed = hmm::smooth(&model, &data).unwrap();
        all_close(smoothed.values(), &numbers(&expected["posterior"]), 1e-12);
        if let Some(filtered) = expected.get("filtered") {
            all_close(hmm::filter(&model, &data).unwrap().values(), &numbers(filtered), 1e-12);
            let path: Vec<_> = smoothed.rows().map(hmm::most_probable_state).collect();
            assert_eq!(path, indices::<u8>(&expected["posterior_path"], &case["states"]));
        }

        let best = hmm::viterbi(&model, &data).unwrap();
        close(best.log_probability(), numbers(&expected["viterbi_probability"])[0].ln(), 1e-13);
        let only = Value::from(vec![expected["viterbi_path"].clone()]);
        let winners = expected.get("viterbi_all_paths").unwrap_or(&only).as_array().unwrap();
        assert!(winners.iter().any(|path| indices::<u8>(path, &case["states"]) == best.paths[0]));
        assert_eq!(best.ties[0].is_some(), winners.len() > 1);
        check_training(case, &data);
    }
}

#[test]
fn every_trellis_cell() {
    for case in cases().iter().filter(|case| !case["observations"].is_null()) {
        let (data, states) = (observations(case), numbers(&case["start"]).len());
        let trellis = Trellis::new(model(case, Extended::from), &data[0], 0..data[0].len());
        let tables: [(_, fn(_, _) -> _); 3] =
            [("alpha", Quantity::Alpha), ("beta", Quantity::Beta), ("delta", Quantity::Delta)];
        for (key, quantity) in tables {
            for (index, expected) in numbers(&case["expected"][key]).into_iter().enumerate() {
                let found = trellis.value(quantity(index / states, index % states)).unwrap();
                close(found.ln(), expected.ln(), 1e-13);
            }
        }
    }
}

#[test]
fn exact_fractions() {
    for case in cases().iter().filter(|case| case["expected"]["likelihood_exact"].is_string()) {
        let model = model(case, |p| Fraction::new(((p * 100.0).round() as i32).into(), 100.into()));
        let trellis = Trellis::new(model, &observations(case)[0], 0..0);
        let exact = |quantity| trellis.value(quantity).unwrap().to_string();
        assert_eq!(exact(Quantity::ForwardTotal), case["expected"]["likelihood_exact"]);
        assert_eq!(exact(Quantity::BackwardTotal), case["expected"]["likelihood_exact"]);
        assert_eq!(exact(Quantity::BestTotal), case["expected"]["viterbi_probability_exact"]);
    }
}

#[test]
fn durbin_supervised_counts() {
    let case = case("durbin-casino-300");
    let truth = Sequences::from_iter([indices(&case["expected"]["true_states"], &case["states"])]);
    let counts = labelled_counts(2, 6, &truth, &observations(&case));
    assert_eq!(counts.transition.values(), numbers(&case["expected"]["supervised_transition_counts"]));
    assert_eq!(counts.emission.values(), numbers(&case["expected"]["supervised_emission_counts"]));
}

#[test]
fn stamp_paths_listed_and_sampled() {
    let case = case("stamp-tree-rings");
    let (model, data) = (model(&case, |p| p), observations(&case));
    let joints: Vec<_> = paths::all(2, 4).map(|path| paths::joint(&model, &path, &data[0])).collect();
    all_close(&joints, &numbers(&case["expected"]["path_joint_HHHH_to_CCCC"]), 1e-15);

    let samples = posterior::sample_paths(&model, &data[0], 1, 20_000).unwrap();
    let share = |path| samples.iter().filter(|sample| **sample == path).count() as f64 / 20_000.0;
    let shares: Vec<_> = paths::all(2, 4).map(share).collect();
    all_close(&shares, &numbers(&case["expected"]["path_posterior_HHHH_to_CCCC"]), 0.01);
}

/// The first 50,000 letters of Alice in Wonderland, each run of other characters as one symbol.
pub fn alice() -> Option<Sequences> {
    let Ok(text) = std::fs::read_to_string("../../../shared/data/alice.txt") else {
        eprintln!("skipped: ../shared/data/alice.txt is absent");
        return None;
    };
    let symbol = |letter: u8| if letter.is_ascii_lowercase() { u16::from(letter - b'a') } else { 26 };
    let mut symbols: Vec<_> = text.to_lowercase().bytes().map(symbol).collect();
    symbols.dedup_by(|a, b| *a == 26 && *b == 26);
    Some(Sequences::from_iter([&symbols[..50_000]]))
}

#[test]
fn stamp_english_leaves_its_plateau() {
    let Some(data) = alice() else { return };
    let case = case("stamp-english-alice");
    check_training(&case, &data);
    let mut run = Run::new(model(&case, |p| p));
    run.finish(&data, &Rules::default(), hmm::learn::Stop::PATIENT).unwrap();
    assert!(run.score().unwrap().log_likelihood > -135_643.0);
}
