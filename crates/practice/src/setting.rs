//! Setting an exercise. Links hold only the seed, so every draw here is part of their format.

use crate::{Exercise, Mistake, Slot};
use document::Task;
use hmm::textbook::{Quantity, forward};
use hmm::{MISSING, Model, Simulator, Symbol};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Why a teacher's model makes no exercise to do by hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unsuitable;

impl Unsuitable {
    pub const MOST_STATES: usize = 4;
    pub const MOST_SYMBOLS: usize = 8;
}

/// Typed observations up to this long are used as they are.
const LONGEST_OWN: usize = 6;

/// Durbin's casino, whose loaded stretches are short enough to fit several on a screen.
pub fn casino() -> Model {
    let dice = [[1.0 / 6.0; 6], [0.1, 0.1, 0.1, 0.1, 0.1, 0.5]];
    Model::from_rows(&[0.5, 0.5], &[[0.95, 0.05], [0.1, 0.9]], &dice).expect("the rows are distributions")
}

/// Two states and three symbols, in tenths.
fn friendly(random: &mut Xoshiro256PlusPlus) -> Model {
    let mut row = |width: usize| {
        let mut tenths = vec![1.0; width];
        let first = random.next_u64() % (11 - width as u64);
        tenths[0] += first as f64;
        (first as usize + width..10)
            .for_each(|_| tenths[1 + (random.next_u64() % (width as u64 - 1)) as usize] += 1.0);
        Vec::from_iter(tenths.into_iter().map(|count| count / 10.0))
    };
    Model::from_rows(&row(2), &[row(2), row(2)], &[row(3), row(3)]).expect("the tenths add up")
}

impl Exercise {
    /// An exercise in which each usual mistake shows.
    pub fn generated(task: Task, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let draw = || {
            let model = if task == Task::BeatViterbi { casino() } else { friendly(&mut random) };
            Self::simulated(task, model, random.next_u64())
        };
        std::iter::repeat_with(draw).find(Self::is_instructive).expect("the draws never end")
    }

    /// An exercise on a teacher's model, and on their observations if those are short and possible.
    pub fn on(task: Task, seed: u64, model: &Model, typed: Option<&[Symbol]>) -> Result<Self, Unsuitable> {
        if model.states() > Unsuitable::MOST_STATES || model.symbols() > Unsuitable::MOST_SYMBOLS {
            return Err(Unsuitable);
        }
        let mut exercise = Self::simulated(task, model.clone(), seed);
        let is_usable = |typed: &&[Symbol]| {
            (2..=LONGEST_OWN).contains(&typed.len())
                && !typed.contains(&MISSING)
                && forward::likelihood(model, typed) > 0.0
        };
        if let Some(typed) = typed.filter(is_usable).filter(|_| exercise.path.is_empty()) {
            exercise.observations = typed.into();
        }
        Ok(exercise)
    }

    fn simulated(task: Task, model: Model, seed: u64) -> Self {
        let length = match task {
            Task::Chain => 4,
            Task::Counting => 12,
            Task::BeatViterbi => 120,
            _ => 3,
        };
        let (mut path, mut observations): (Vec<_>, Vec<_>) =
            Simulator::new(&model, seed).steps(0).take(length).unzip();
        match task {
            Task::Chain => observations = vec![MISSING; 3],
            Task::Counting | Task::BeatViterbi => {}
            _ => path.clear(),
        }
        Self { task, model, observations, path }
    }

    fn is_instructive(&self) -> bool {
        let (a, b, solution) = (&self.model.transition, &self.model.emission, self.solve());
        let stays = self.path.chunk_by(|a, b| a == b).count();
        let is_lopsided = (a[0][1] - a[1][0]).abs() > 0.15
            && (a[0][0] - a[1][0]).abs() > 0.05
            && (0..3).all(|k| b[0][k] != b[1][k]);
        let is_varied = self.observations.windows(2).any(|pair| pair[0] != pair[1]);
        let largest = |t| {
            f64::from(
                solution.value(Slot::Trellis(Quantity::Delta(t, 1)))
                    > solution.value(Slot::Trellis(Quantity::Delta(t, 0))),
            )
        };
        let is_decisive = |t, next| {
            let products = self.candidates(t, next).products(&|slot| solution.value(slot));
            (products[0] / products[1]).ln().abs() > 0.05
        };
        // In the first blank of the recurrence, no two ways of working give nearly the same number.
        let tells_mistakes_apart = || {
            let rule = self.rule(self.blanks()[2]);
            let rules =
                Mistake::ALL.into_iter().filter_map(|mistake| rule.mistaken(mistake)).chain([rule.clone()]);
            let values = Vec::from_iter(rules.filter_map(|rule| rule.apply(&|slot| solution.value(slot))));
            values.iter().all(|a| values.iter().filter(|&b| (a / b).ln().abs() < 0.06).count() == 1)
        };
        match self.task {
            Task::BeatViterbi => {
                let loaded = self.path.iter().filter(|&&state| state == 1).count();
                let wrong = (0..self.path.len())
                    .filter(|&t| solution.value(Slot::BestState(t)) != f64::from(self.path[t]))
                    .count();
                // Marking nothing must not win.
                (4..=7).contains(&stays) && (30..=60).contains(&loaded) && wrong + 10 <= loaded
            }
            Task::Chain => is_lopsided && stays > 1,
            // With an even number of stays, the two kinds of move are counted unequally often.
            Task::Counting => stays >= 4 && stays.is_multiple_of(2),
            Task::Viterbi => {
                let has_no_tie =
                    (0..3).all(|t| [None, Some(0), Some(1)].into_iter().all(|next| is_decisive(t, next)));
                is_lopsided
                    && is_varied
                    && has_no_tie
                    && tells_mistakes_apart()
                    && (0..3).any(|t| largest(t) != solution.value(Slot::BestState(t)))
            }
            Task::Forward | Task::Backward => is_lopsided && is_varied && tells_mistakes_apart(),
            Task::Update => is_lopsided && is_varied,
        }
    }
}
