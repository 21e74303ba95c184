use document::Task;
use hmm::{Model, Sequences, learn::Rules};
use practice::{Exercise, Mark::*, Mistake::*, Slot};

/// Li Hang, Statistical Learning Methods, examples 10.2 and 10.3.
fn boxes(task: Task) -> Exercise {
    let (a, b) = ([[0.5, 0.2, 0.3], [0.3, 0.5, 0.2], [0.2, 0.3, 0.5]], [[0.5, 0.5], [0.4, 0.6], [0.7, 0.3]]);
    Exercise::on(task, 1, &Model::from_rows(&[0.2, 0.4, 0.4], &a, &b).unwrap(), Some(&[0, 1, 0])).unwrap()
}

fn marks(task: Task, answers: &str) -> Vec<practice::Mark> {
    let answers = Vec::from_iter(answers.split(',').map(String::from));
    boxes(task).mark(&answers)[..answers.len()].to_vec()
}

#[test]
fn the_books_answers_are_right() {
    assert_eq!(marks(Task::Forward, ".10,.16,.28,.077,.1104,.0606,.04187,.03551,.05284,.13022"), [Right; 10]);
    assert_eq!(marks(Task::Viterbi, ".10,.16,.28,.028,.0504,.042,.00756,.01008,.0147,3,3,3"), [Right; 12]);
}

#[test]
fn rounding_is_allowed_down_to_two_digits() {
    assert_eq!(marks(Task::Forward, "1/10,16%,.28,.077,.11,.061,.042,.036,.053,.13"), [Right; 10]);
    assert_eq!(marks(Task::Forward, ".1,.2,.29,,x"), [Right, TooRough, Wrong(None), Empty, NotANumber]);
}

#[test]
fn mistakes_are_named_and_count_once() {
    for (answer, mistake) in [
        (".028", MaxForSum),
        (".083", Transposed),
        (".154", EmissionForgotten),
        (".0706", EmissionOfPrevious),
    ] {
        assert_eq!(marks(Task::Forward, &format!(".1,.16,.28,{answer}"))[3], Wrong(Some(mistake)));
    }
    assert_eq!(marks(Task::Forward, ".5,.16,.28,.177"), [Wrong(Some(StartForgotten)), Right, Right, Carried]);
    assert_eq!(marks(Task::Viterbi, ".1,.16,.28,.077")[3], Wrong(Some(SumForMax)));
    assert_eq!(marks(Task::Viterbi, ",,,,,,,,,3,2,3")[9..], [Right, Wrong(Some(LargestDelta)), Right]);
}

#[test]
fn every_variant_can_be_solved_and_its_update_is_baum_welchs() {
    for (seed, &task) in (0..50).flat_map(|seed| Task::ALL[..6].iter().map(move |task| (seed, task))) {
        let exercise = Exercise::generated(task, seed);
        let (solution, blanks) = (exercise.solve(), exercise.blanks());
        let answer = |&slot: &Slot| {
            format!("{:.2e}", solution.value(slot) + f64::from(matches!(slot, Slot::BestState(_))))
        };
        assert!(exercise.mark(&Vec::from_iter(blanks.iter().map(answer))).iter().all(|mark| *mark == Right));
        if task == Task::Update {
            let counts = Rules::default()
                .count(&exercise.model, &Sequences::from_iter([&exercise.observations]))
                .unwrap()
                .counts;
            let updated = Rules::default().maximise(&exercise.model, &counts);
            assert!(
                updated
                    .cells()
                    .all(|cell| (solution.value(Slot::Estimate(cell)) - updated[cell]).abs() < 1e-12)
            );
        }
    }
}

#[test]
fn either_of_two_tied_paths_is_right_but_not_a_mixture() {
    let model = Model::from_rows(&[0.5, 0.5], &[[0.9, 0.1], [0.1, 0.9]], &[[1.0], [1.0]]).unwrap();
    let exercise = Exercise::on(Task::Viterbi, 1, &model, Some(&[0, 0])).unwrap();
    let first_state = |path: [&str; 2]| {
        exercise.mark(&Vec::from_iter(["", "", "", "", path[1], path[0]].map(String::from)))[5]
    };
    assert_eq!(
        [["1", "1"], ["2", "2"], ["1", "2"]].map(first_state),
        [Right, Right, Wrong(Some(LargestDelta))]
    );
}
