//! Inputs on which HMM software is known to go wrong.

use crate::{all_close, close, letters, model};
use hmm::learn::{self, Finding, Rules, Run, Stop};
use hmm::{Impossible, Model, ModelError, Sequences, Table, Weight, likelihood, smooth, viterbi};

fn plain() -> Model {
    model(".6 .4", ".9 .1; .2 .8", ".8 .2; .3 .7")
}

fn coin_flips() -> Model {
    model(".5 .5", ".5 .5; .5 .5", ".5 .5; .5 .5")
}

fn trained(start: &Model, text: &str, updates: usize) -> (Model, Vec<Finding>) {
    let (data, rules) = (letters(text), Rules::default());
    let run = Run::best_of([start.clone()], &data, &rules, Stop::after(updates)).unwrap();
    (run.model().clone(), learn::diagnose(start, run.model(), &data, &rules).unwrap())
}

#[test]
fn a_row_without_counts_is_kept() {
    let (learned, findings) = trained(&model("1 0", ".9 .1; .2 .8", "1 0; 0 1"), "aab", 1);
    all_close(learned.transition.values(), &[0.5, 0.5, 0.2, 0.8], 1e-15);
    assert!(findings.contains(&Finding::RowKept(Table::Transition.row(1))));
}

#[test]
fn zeros_stay_zero() {
    let sparse = model("1 0", ".5 .5; 0 1", "1 0; .5 .5");
    assert_eq!(likelihood(&sparse, &letters("aab")).to_f64(), 0.25);
    assert_eq!(smooth(&sparse, &letters("aab")).unwrap().values(), [1.0, 0.0, 0.5, 0.5, 0.0, 1.0]);
    let (learned, _) = trained(&sparse, "aab", 1);
    assert_eq!(learned.transition.values(), [1.0 / 3.0, 2.0 / 3.0, 0.0, 1.0]);
    assert_eq!(learned.emission.values(), [1.0, 0.0, 1.0 / 3.0, 2.0 / 3.0]);

    let visible = model(".6 .4", ".9 .1; .2 .8", "1 0; 0 1");
    close(likelihood(&visible, &letters("aab")).to_f64(), 0.054, 1e-16);
    assert_eq!(smooth(&visible, &letters("aab")).unwrap().values(), [1.0, 0.0, 1.0, 0.0, 0.0, 1.0]);
}

#[test]
fn impossible_data_names_its_position() {
    let (one_way, data) = (model("1 0", ".5 .5; 0 1", "1 0; 0 1"), letters("ab aba"));
    let cause = Impossible { sequence: 1, position: 2, observation: 0, reachable: vec![1] };
    assert_eq!(likelihood(&one_way, &data).ln(), f64::NEG_INFINITY);
    assert_eq!(viterbi(&one_way, &data).unwrap_err(), cause);
    assert_eq!(smooth(&one_way, &data).unwrap_err(), cause);
    assert_eq!(hmm::filter(&one_way, &data).unwrap_err(), cause);
    assert_eq!(learn::expected_counts(&one_way, &data).unwrap_err(), cause);
}

#[test]
fn long_sequences_do_not_underflow() {
    let data = letters(&"b".repeat(3000));
    close(likelihood(&plain(), &data).ln(), -1701.5184111806338, 1e-14);
    let best = viterbi(&plain(), &data).unwrap();
    close(best.log_probability(), -1740.1486329393863, 1e-14);
    assert_eq!(best.paths[0], [1; 3000]);
}

#[test]
fn a_faint_state_can_come_back() {
    let separate = model(".5 .5", "1 0; 0 1", ".9 .1 0; .1 .8 .1");
    let data = letters(&("a".repeat(400) + "c"));
    close(likelihood(&separate, &data).ln(), -924.0297694711722, 1e-14);
    assert!(
        smooth(&separate, &data).unwrap().rows().all(|row| row[0] == 0.0 && (row[1] - 1.0).abs() < 1e-12)
    );

    // Here the leading state never dies, so nothing but the upper bound reveals the loss.
    let data = letters(&("a".repeat(5000) + &"b".repeat(6000)));
    close(
        likelihood(&separate, &data).ln(),
        0.5f64.ln() + 5000.0 * 0.1f64.ln() + 6000.0 * 0.8f64.ln(),
        1e-13,
    );
    close(learn::expected_counts(&separate, &data).unwrap().counts.emission[1][0], 5000.0, 1e-11);
}

#[test]
fn an_unseen_symbol_keeps_its_column() {
    let (learned, findings) = trained(&model(".6 .4", ".9 .1; .2 .8", ".7 .2 .1; .3 .6 .1"), "aab", 1);
    all_close(learned.emission.values(), &[0.72454976, 0.27545024, 0.0, 0.52445272, 0.47554728, 0.0], 1e-8);
    assert!(likelihood(&learned, &letters("ac")).is_zero());
    assert!(findings.contains(&Finding::UnseenSymbols(vec![2])));
}

#[test]
fn counting_with_and_without_pseudocounts() {
    let counts = learn::labelled_counts(2, 3, &Sequences::from_iter([[0, 1]]), &letters("ab"));
    let blank = model(".5 .5", ".5 .5; .5 .5", ".4 .3 .3; .4 .3 .3");
    let counted = |pseudocount| Rules { pseudocount, ..Rules::default() }.maximise(&blank, &counts);
    assert_eq!(viterbi(&counted(0.0), &letters("ac")).unwrap_err().position, 1);
    close(likelihood(&counted(1.0), &letters("ac")).to_f64(), 5.0 / 48.0, 1e-15);
    close(viterbi(&counted(1.0), &letters("ac")).unwrap().log_probability(), (1.0f64 / 18.0).ln(), 1e-15);
}

#[test]
fn a_sequence_of_one() {
    all_close(smooth(&plain(), &letters("b")).unwrap().values(), &[0.3, 0.7], 1e-15);
    let (learned, _) = trained(&plain(), "b", 1);
    all_close(&learned.start, &[0.3, 0.7], 1e-15);
    assert_eq!(learned.transition, plain().transition);
    assert_eq!(learned.emission.values(), [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn history_starts_at_the_given_model() {
    let mut run = Run::new(plain());
    for expected in [-6.201073334476321, -5.4508580705469685, -5.302674671627753, -5.166783690258694] {
        close(run.step(&letters("aabbbaab"), &Rules::default()).unwrap().log_likelihood, expected, 1e-14);
    }
}

#[test]
fn pseudocounts_may_lower_the_likelihood_but_not_the_objective() {
    let mut run = Run::new(model("1", "1", ".75 .25"));
    let rules = Rules { pseudocount: 1.0, ..Rules::default() };
    let [before, after] = [(); 2].map(|()| run.step(&letters("aaab"), &rules).unwrap());
    all_close(&[before.log_likelihood, after.log_likelihood], &[-2.249341, -2.315008], 1e-6);
    assert!(after.objective > before.objective);
}

#[test]
fn ties_go_to_the_earlier_state_and_are_reported() {
    let best = viterbi(&coin_flips(), &letters("aba")).unwrap();
    assert_eq!((&best.paths[0], best.ties[0]), (&[0, 0, 0][..], Some(2)));
}

#[test]
fn swapped_states_are_matched() {
    let swapped = model(".4 .6", ".8 .2; .1 .9", ".3 .7; .8 .2");
    close(likelihood(&swapped, &letters("aab")).to_f64(), 0.11712, 1e-15);
    assert_eq!(learn::matched(&swapped, &plain()), plain());
}

#[test]
fn a_bad_model_is_refused_with_its_row() {
    let error = Model::from_rows(&[1.0], &[[1.0]], &[[0.5, 0.5, 0.25]]).unwrap_err();
    assert_eq!(error, ModelError::Sum { row: Table::Emission.row(0), sum: 1.25 });
    assert!(Model::from_rows(&[f64::NAN], &[[1.0]], &[[1.0]]).is_err());
    assert!(Model::from_rows(&[1.0], &[[1.0]], &[[1.5, -0.5]]).is_err());
    assert!(Model::from_rows(&[1.0], &[[0.5, 0.5]], &[[1.0]]).is_err());
}

#[test]
fn sequences_are_not_joined() {
    close(likelihood(&plain(), &letters("aa bbb")).to_f64(), 0.04378656, 1e-15);
    let (learned, _) = trained(&plain(), "aa bbb", 1);
    all_close(&learned.start, &[0.48981605, 0.51018395], 1e-8);
    all_close(learned.transition.values(), &[0.90184981, 0.09815019, 0.06930278, 0.93069722], 1e-8);
    all_close(learned.emission.values(), &[0.85955093, 0.14044907, 0.07620518, 0.92379482], 1e-8);
}

#[test]
fn a_uniform_start_is_diagnosed() {
    let (learned, findings) = trained(&coin_flips(), "aaab", 5);
    assert_eq!(learned.emission.values(), [0.75, 0.25, 0.75, 0.25]);
    assert_eq!(findings, [Finding::IdenticalStates(0, 1)]);
}

#[test]
fn the_best_state_at_each_step_can_be_a_forbidden_path() {
    let (fork, data) = (model(".4 .3 .3", "1 0 0; 0 0 1; 0 0 1", "1; 1; 1"), letters("aa"));
    assert_eq!(viterbi(&fork, &data).unwrap().paths[0], [0, 0]);
    let stepwise: Vec<_> = smooth(&fork, &data).unwrap().rows().map(hmm::most_probable_state).collect();
    assert_eq!(stepwise, [0, 2]);
}

#[test]
fn one_sequence_collapses_the_start() {
    let (learned, findings) = trained(&plain(), "aaaabbbb", 50);
    all_close(&learned.start, &[1.0, 0.0], 1e-15);
    assert!(findings.contains(&Finding::StartCollapsed(0)));
}
