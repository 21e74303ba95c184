use crate::{all_close, casino, close, model, models, seeded};
use hmm::chain::{self, LongRun};
use proptest::prelude::*;

#[test]
fn the_weather() {
    let weather = model(".7 .3", ".8 .2; .5 .5", "1; 1");
    close(chain::path_probability(&weather, &[1, 0, 0, 0, 1]), 0.0192, 1e-16);
    close(chain::distributions(&weather, weather.start.clone()).nth(1).unwrap()[0], 0.71, 1e-15);
    close(chain::mean_stay(&weather, 0), 5.0, 1e-15);
}

#[test]
fn chains_that_do_not_settle() {
    let cycle = model("1 0 0", "0 1 0; 0 0 1; 1 0 0", "1; 1; 1");
    assert_eq!(chain::long_run(&cycle), LongRun::Stationary { distribution: vec![1.0 / 3.0; 3], period: 3 });
    let ruin = model("0 1 0", "1 0 0; .5 0 .5; 0 0 1", "1; 1; 1");
    assert_eq!(chain::long_run(&ruin), LongRun::Separate(vec![vec![0], vec![2]]));
    assert_eq!(chain::mean_stay(&ruin, 0), f64::INFINITY);
}

#[test]
fn simulation_follows_the_model() {
    let hmm::Simulation { states, observations } = hmm::simulate(&casino(), 5, 200, 5000);
    let counts = hmm::learn::labelled_counts(2, 6, &states, &observations);
    let counted = hmm::learn::Rules::default().maximise(&casino(), &counts);
    assert!(hmm::learn::largest_difference(&counted, &casino()).unwrap() < 0.004);
}

#[test]
fn more_data_extends_the_same_data() {
    let (small, large) = (hmm::simulate(&casino(), 4, 10, 2), hmm::simulate(&casino(), 4, 50, 9));
    assert_eq!(small.observations[1], large.observations[1][..10]);
    assert_ne!(small.observations[0], small.observations[1]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_stationary_distribution_stays_put(model in models(1..=6, true)) {
        if let LongRun::Stationary { distribution, .. } = chain::long_run(&model) {
            close(distribution.iter().sum(), 1.0, 1e-14);
            all_close(&hmm::textbook::forward::predict(&model, &distribution), &distribution, 1e-14);
        }
    }
}

/// Links depend on these draws. tests/oracle.js arrives at them independently.
#[test]
fn the_first_rolls_are_pinned() {
    assert_eq!(hmm::simulate(&casino(), 4, 12, 2).observations[1], [5, 4, 1, 1, 5, 3, 1, 0, 2, 3, 2, 5]);
}
