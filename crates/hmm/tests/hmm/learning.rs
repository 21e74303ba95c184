use crate::{casino, close, models, seeded};
use hmm::learn::{self, Freedom, Guess, Method, Rules, Run, Stop};
use hmm::{Cell, Model, Sequences, Table};
use proptest::prelude::*;

fn default_runs(states: usize, symbols: usize, data: &Sequences, seed: u64) -> impl Iterator<Item = Run> {
    let kinds = Guess::VARIED.into_iter().cycle().take(10).enumerate();
    kinds.map(move |(restart, kind)| {
        Run::best_of([kind.draw(states, symbols, seed, restart)], data, &Rules::default(), Stop::PATIENT)
            .unwrap()
    })
}

#[test]
fn default_starts_find_the_casino_for_twenty_seeds() {
    for seed in 1..=20 {
        let data = hmm::simulate(&casino(), seed, 800, 100).observations;
        let truth = hmm::likelihood(&casino(), &data).ln();
        let found = default_runs(2, 6, &data, seed).find(|run| run.score().unwrap().log_likelihood >= truth);
        let learned = learn::matched(found.expect("a run reaches the truth").model(), &casino());
        assert!(learn::largest_difference(&learned, &casino()).unwrap() < 0.02);
    }
}

#[test]
fn default_starts_find_the_vowels() {
    let Some(data) = crate::textbook::alice() else { return };
    for seed in 1..=5 {
        assert!(default_runs(2, 27, &data, seed).any(|run| {
            let emission = &run.model().emission;
            let sides = [0, 4, 8, 14, 20].map(|vowel| emission[0][vowel] > emission[1][vowel]);
            run.score().unwrap().log_likelihood > -135_700.0 && sides.iter().all(|&side| side == sides[0])
        }));
    }
}

fn rules(model: &Model) -> impl Strategy<Value = Rules> + use<> {
    let cells: Vec<Cell> = model.cells().collect();
    let held =
        (prop::sample::subsequence(&Table::ALL, 0..=1), prop::sample::subsequence(cells.clone(), 0..=3));
    let pair = prop::sample::subsequence(cells, 2).prop_filter("two rows", |pair| pair[0].row != pair[1].row);
    let freedom = prop_oneof![
        3 => held.prop_map(|(tables, cells)| Freedom::Except { tables, cells }),
        1 => pair.prop_map(Freedom::Only),
    ];
    let method = prop::sample::select(&[Method::BaumWelch, Method::Viterbi]);
    (method, freedom, prop::sample::select(&[0.0, 0.1, 1.0]))
        .prop_map(|(method, freedom, pseudocount)| Rules { method, freedom, pseudocount })
}

fn jobs() -> impl Strategy<Value = (Model, Rules, Sequences)> {
    (models(1..=4, false), any::<u64>()).prop_flat_map(|(model, seed)| {
        let data = hmm::simulate(&model, seed, 60, 3).observations.split_at(130)[0].clone();
        (Just(model.clone()), rules(&model), Just(data))
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_objective_never_falls_and_held_cells_never_move((model, rules, data) in jobs()) {
        let mut run = Run::new(model.clone());
        let mut before = f64::NEG_INFINITY;
        for _ in 0..15 {
            let now = run.step(&data, &rules).unwrap().objective;
            prop_assert!(now >= before - 1e-8, "fell from {before} to {now}");
            before = now;
        }
        if let Freedom::Except { tables, cells } = &rules.freedom {
            let guess = rules.impose(&model, &Guess::Random.draw(model.states(), model.symbols(), 1, 0));
            for cell in model.cells().filter(|cell| tables.contains(&cell.row.table) || cells.contains(cell)) {
                prop_assert_eq!([run.model()[cell], guess[cell]], [model[cell]; 2]);
            }
        }
    }

    #[test]
    fn the_bound_touches_stays_below_and_peaks_at_the_update((model, rules, data) in jobs()) {
        let points = learn::lower_bound(&model, &data, &rules, &[0.0, 1.0, -0.2, 0.3, 0.9, 1.1, 1.5]).unwrap();
        close(points[0].bound, points[0].log_likelihood, 1e-12);
        for point in &points {
            prop_assert!(point.bound <= point.log_likelihood + 1e-9, "{point:?}");
            prop_assert!(point.bound <= points[1].bound + 1e-9, "{point:?}");
        }
    }
}
