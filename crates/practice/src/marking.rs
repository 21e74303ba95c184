//! Checking answers.

use crate::{Exercise, Mistake, Slot, Solution};
use document::number;
use hmm::textbook::viterbi::Choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Empty,
    NotANumber,
    Right,
    /// Worked out rightly from an earlier slip, which is the one that counts.
    Carried,
    /// Right as far as its one significant digit goes.
    TooRough,
    Wrong(Option<Mistake>),
}

/// What rounding along the way may do to an answer.
const TOLERANCE: f64 = 0.005;

/// How many significant digits an answer has, if it is `value` rounded or nearly `value`.
fn agreement(text: &str, value: f64) -> Option<usize> {
    let answer = number::float(text).ok()?;
    if (answer - value).abs() <= TOLERANCE * value {
        return Some(usize::MAX);
    }
    let digits = text
        .chars()
        .map(number::narrow)
        .take_while(|c| !"eE".contains(*c))
        .filter(char::is_ascii_digit)
        .skip_while(|&digit| digit == '0')
        .count();
    let last_place = 10f64.powi(answer.log10().floor().max(-400.0) as i32 + 1 - digits.min(20) as i32);
    (answer > 0.0 && !text.contains(['/', '／']) && (answer - value).abs() <= 0.500_001 * last_place)
        .then_some(digits)
}

impl Exercise {
    /// One mark for each blank.
    pub fn mark(&self, answers: &[String]) -> Vec<Mark> {
        let (solution, blanks) = (self.solve(), self.blanks());
        let mut marker = Marker { exercise: self, solution, earlier: Vec::new() };
        for (place, &slot) in blanks.iter().enumerate() {
            let text = answers.get(place).map_or("", String::as_str);
            let (answer, mark) = match (number::float(text), slot) {
                (Err(number::NumberError::Empty), _) => (None, Mark::Empty),
                (Err(_), _) => (None, Mark::NotANumber),
                (Ok(answer), Slot::BestState(t)) => {
                    match (1..=self.model.states()).position(|state| state as f64 == answer) {
                        Some(state) => (Some(state as f64), marker.state(t, state)),
                        None => (None, Mark::NotANumber),
                    }
                }
                (Ok(answer), _) => (Some(answer), marker.number(slot, text)),
            };
            marker.earlier.push((slot, answer, mark));
        }
        marker.earlier.into_iter().map(|(.., mark)| mark).collect()
    }
}

struct Marker<'a> {
    exercise: &'a Exercise,
    solution: Solution<'a>,
    earlier: Vec<(Slot, Option<f64>, Mark)>,
}

impl Marker<'_> {
    /// The student's own number where there is one.
    fn own(&self, slot: Slot) -> f64 {
        let written =
            self.earlier.iter().find(|(other, ..)| *other == slot).and_then(|(_, answer, _)| *answer);
        written.unwrap_or_else(|| self.solution.value(slot))
    }

    /// For an answer that follows from the student's own numbers.
    fn following(&self, inputs: Vec<Slot>) -> Mark {
        let is_slip = |(slot, _, mark): &(Slot, _, Mark)| {
            inputs.contains(slot) && matches!(mark, Mark::Wrong(_) | Mark::Carried | Mark::TooRough)
        };
        if self.earlier.iter().any(is_slip) { Mark::Carried } else { Mark::Right }
    }

    fn number(&self, slot: Slot, text: &str) -> Mark {
        let (rule, right) = (self.exercise.rule(slot), self.solution.value(slot));
        let agrees = |value: Option<f64>| {
            value.and_then(|value| agreement(text, value)).is_some_and(|digits| digits >= 2)
        };
        let (own, true_value) = (|input| self.own(input), |input| self.solution.value(input));
        let explains = |&mistake: &Mistake| {
            rule.mistaken(mistake)
                .is_some_and(|rule| agrees(rule.apply(&own)) || agrees(rule.apply(&true_value)))
        };
        if agrees(Some(right)) {
            Mark::Right
        } else if agrees(rule.apply(&own)) {
            self.following(rule.inputs().collect())
        } else {
            match Mistake::ALL.into_iter().find(explains) {
                None if agreement(text, right).is_some() => Mark::TooRough,
                mistake => Mark::Wrong(mistake),
            }
        }
    }

    /// Any state that ties for the maximum is right.
    fn state(&self, t: usize, state: usize) -> Mark {
        let next = (t + 1 < self.exercise.observations.len()).then_some(Slot::BestState(t + 1));
        let wins = |next: Option<Slot>, value: &dyn Fn(Slot) -> f64| {
            Choice::among(&self.exercise.candidates(t, next.map(|next| value(next) as usize)).products(value))
                .includes(state)
        };
        let (own, true_value) = (|input| self.own(input), |input| self.solution.value(input));
        // After a tie, the path goes on from the state that the student rightly chose.
        let is_right =
            |slot| self.earlier.iter().any(|&(other, _, mark)| (other, mark) == (slot, Mark::Right));
        let on_own_path =
            |input| if Some(input) == next && is_right(input) { self.own(input) } else { true_value(input) };
        if wins(next, &on_own_path) {
            Mark::Right
        } else if wins(next, &own) {
            self.following(self.exercise.candidates(t, None).inputs().chain(next).collect())
        } else {
            Mark::Wrong(wins(None, &own).then_some(Mistake::LargestDelta))
        }
    }
}
