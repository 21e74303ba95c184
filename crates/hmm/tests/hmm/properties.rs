use crate::{all_close, close, models, seeded};
use hmm::textbook::{Combine, Quantity, Trellis, forward, paths, posterior, viterbi};
use hmm::{Extended, Fraction, MISSING, Model, Sequences, Symbol, Tables, Weight, learn};
use proptest::prelude::*;

fn with_data(
    models: impl Strategy<Value = Model>,
    longest: usize,
) -> impl Strategy<Value = (Model, Vec<Symbol>)> {
    models.prop_flat_map(move |model| {
        let observation = prop_oneof![9 => 0..model.symbols() as Symbol, 1 => Just(MISSING)];
        (Just(model), prop::collection::vec(observation, 1..=longest))
    })
}

fn compare_with_textbook_form(model: &Model, observations: &[Symbol]) {
    let (safe, data) = (model.convert::<Extended>(), Sequences::from_iter([observations]));
    close(hmm::likelihood(model, &data).ln(), forward::likelihood(&safe, observations).ln(), 1e-12);
    let Some(path) = viterbi::backtrace(viterbi::columns(&safe, observations)) else {
        return assert!(hmm::viterbi(model, &data).is_err() && hmm::smooth(model, &data).is_err());
    };
    assert_eq!(hmm::viterbi(model, &data).unwrap().paths[0], path);

    let filtered = hmm::filter(model, &data).unwrap();
    for (found, alpha) in filtered.rows().zip(forward::columns(&safe, observations)) {
        let expected = posterior::normalised(&alpha).unwrap();
        all_close(found, &Vec::from_iter(expected.iter().map(Weight::to_f64)), 1e-11);
    }
    let smoothed = hmm::smooth(model, &data).unwrap();
    let states = model.states();
    let mut pairs = vec![0.0; states * states];
    posterior::sweep(&safe, observations, |step| {
        all_close(
            &smoothed[step.position],
            &Vec::from_iter((0..states).map(|i| step.gamma(i).to_f64())),
            1e-11,
        );
        (0..states * states).for_each(|k| pairs[k] += step.xi(k / states, k % states).to_f64());
    });
    all_close(learn::expected_counts(model, &data).unwrap().counts.transition.values(), &pairs, 1e-11);
}

#[test]
fn tuned_kernels_agree_at_every_state_count() {
    for states in 1..=hmm::MAX_STATES {
        let model = learn::Guess::Random.draw(states, 5, 7, states);
        compare_with_textbook_form(&model, &hmm::simulate(&model, 7, 100, 1).observations[0]);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_listing_every_path((model, observations) in with_data(models(1..=3, true), 5)) {
        let (safe, data) = (model.convert::<Extended>(), Sequences::from_iter([&observations]));
        let listed: Vec<_> = paths::all(model.states(), observations.len())
            .map(|path| (paths::joint(&safe, &path, &observations), path))
            .collect();
        let total = Extended::sum(listed.iter().map(|(joint, _)| *joint));
        close(hmm::likelihood(&model, &data).ln(), total.ln(), 1e-13);
        if total.is_zero() {
            prop_assert!(hmm::viterbi(&model, &data).is_err());
            return Ok(());
        }

        let best = hmm::viterbi(&model, &data).unwrap();
        let top = listed.iter().map(|(joint, _)| joint.ln()).fold(f64::NEG_INFINITY, f64::max);
        close(best.log_probability(), top, 1e-13);
        close(paths::joint(&safe, &best.paths[0], &observations).ln(), top, 1e-9);

        let mut gamma = vec![0.0; observations.len() * model.states()];
        let mut counts = Tables::from_fn(model.states(), model.symbols(), |_| 0.0);
        for (joint, path) in &listed {
            let share = joint.over(&total).to_f64();
            paths::factors(path, &observations).for_each(|cell| counts[cell] += share);
            path.iter().enumerate().for_each(|(t, &i)| gamma[t * model.states() + usize::from(i)] += share);
        }
        all_close(hmm::smooth(&model, &data).unwrap().values(), &gamma, 1e-12);
        let expected = learn::expected_counts(&model, &data).unwrap().counts;
        counts.cells().for_each(|cell| close(expected[cell], counts[cell], 1e-12));
    }

    #[test]
    fn tuned_kernels_agree_on_arbitrary_data((model, observations) in with_data(models(1..=5, true), 400)) {
        compare_with_textbook_form(&model, &observations);
    }

    #[test]
    fn tuned_kernels_agree_on_simulated_data(model in models(1..=5, true), seed: u64) {
        compare_with_textbook_form(&model, &hmm::simulate(&model, seed, 600, 1).observations[0]);
    }

    #[test]
    fn sequences_decode_together_as_they_do_alone(model in prop_oneof![models(1..=5, false), Just(crate::casino())], length in 1..900usize) {
        let data = hmm::simulate(&model, 3, length, 7).observations;
        let together = hmm::viterbi(&model, &data).unwrap();
        for (index, sequence) in data.iter().enumerate() {
            let columns = viterbi::columns(&model.convert::<Extended>(), sequence).collect::<Vec<_>>();
            prop_assert_eq!(&together.paths[index], viterbi::backtrace(columns.into_iter()).unwrap());
            prop_assert_eq!(together.ties[index], hmm::viterbi(&model, &Sequences::from_iter([sequence])).unwrap().ties[0]);
        }
    }

    #[test]
    fn each_derivation_gives_its_value((model, observations) in with_data(models(1..=3, false), 5), scaled: bool) {
        use Quantity::*;
        let trellis = Trellis::new(model.clone(), &observations, 0..observations.len());
        prop_assume!(trellis.value(ForwardTotal).unwrap() > 0.0);
        let value = |quantity| if scaled { trellis.scaled(quantity) } else { trellis.value(quantity) }.unwrap();
        let mut quantities = if scaled { vec![] } else { vec![ForwardTotal, BackwardTotal, BestTotal] };
        for (t, i) in (0..observations.len()).flat_map(|t| (0..model.states()).map(move |i| (t, i))) {
            quantities.extend([Alpha(t, i), Beta(t, i), Delta(t, i), Gamma(t, i)]);
            quantities.extend((t > 0).then(|| Xi(t - 1, i, t % model.states())));
        }
        for quantity in quantities {
            let derivation = quantity.derivation(model.states(), &observations, scaled);
            let terms = derivation.terms.iter().map(|term| term.iter().map(|&q| value(q)).product::<f64>());
            let combined = if derivation.combine == Combine::Max { terms.fold(0.0, f64::max) } else { terms.sum() };
            let worked = combined * derivation.factor.map_or(1.0, value) / derivation.divisor.map_or(1.0, value);
            close(worked.ln(), value(quantity).ln(), 1e-12);
        }
    }

    #[test]
    fn extended_floats_match_exact_arithmetic(a in 0.0..1.0, b in 1e-3..1.0, power in 0..300i32) {
        let a: f64 = a * 0.1f64.powi(power);
        let [x, y] = [a, b].map(Extended::from);
        let [p, q] = [a, b].map(|value| Fraction::from_float(value).unwrap());
        prop_assert_eq!(x.plus(&y).to_f64(), p.plus(&q).to_f64());
        prop_assert_eq!(x.times(&y).to_f64(), p.times(&q).to_f64());
        prop_assert_eq!(x < y, p < q);
        let (digits, tens) = x.power(50).scientific();
        close(digits.log10() + tens as f64, 50.0 * a.log10(), 1e-13);
    }
}
