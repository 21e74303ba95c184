//! The Markov chain underneath: π and A, without the observations.

use crate::textbook::forward;
use crate::{Cell, Extended, Matrix, Model, State, Weight};

/// P(states) = π(s₁) · a(s₁, s₂) · a(s₂, s₃) ⋯
pub fn path_probability<W: Weight>(model: &Model<W>, path: &[State]) -> W {
    W::product(path_factors(path).map(|cell| model[cell].clone()))
}

/// The cells of π and A that a path uses, in order.
pub fn path_factors(path: &[State]) -> impl Iterator<Item = Cell> {
    let start = path.first().map(|&state| Cell::start(state.into()));
    let moves = path.windows(2).map(|pair| Cell::transition(pair[0].into(), pair[1].into()));
    start.into_iter().chain(moves)
}

/// The distribution of the state at each step, from the one given.
pub fn distributions<W: Weight>(model: &Model<W>, first: Vec<W>) -> impl Iterator<Item = Vec<W>> {
    std::iter::successors(Some(first), |today| Some(forward::predict(model, today)))
}

/// The mean number of steps that a visit lasts: infinite for an absorbing state.
pub fn mean_stay(model: &Model, state: usize) -> f64 {
    let others = (0..model.states()).filter(|&other| other != state);
    1.0 / others.fold(0.0, |sum, other| sum + model.transition[state][other])
}

#[derive(Clone, Debug, PartialEq)]
pub enum LongRun {
    /// With a period above 1, the chain cycles and only its average settles.
    Stationary { distribution: Vec<f64>, period: usize },
    /// Groups of states that are never left. Each has a stationary distribution of its own.
    Separate(Vec<Vec<usize>>),
}

pub fn long_run(model: &Model) -> LongRun {
    let reach: Vec<_> = (0..model.states()).map(|state| reachable(model, [state])).collect();
    let mut closed: Vec<_> =
        reach.iter().filter(|group| group.iter().all(|&member| reach[member] == **group)).cloned().collect();
    closed.sort();
    closed.dedup();
    match closed.as_slice() {
        [group] => {
            LongRun::Stationary { distribution: stationary(model, group), period: period(model, group) }
        }
        _ => LongRun::Separate(closed),
    }
}

/// The states that some path from `origins` visits, in order.
pub(crate) fn reachable(model: &Model, origins: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut states: Vec<_> = origins.into_iter().collect();
    let mut visited = 0;
    while let Some(&state) = states.get(visited) {
        let new: Vec<_> = successors(model, state).filter(|next| !states.contains(next)).collect();
        states.extend(new);
        visited += 1;
    }
    (0..model.states()).filter(|state| states.contains(state)).collect()
}

fn successors(model: &Model, state: usize) -> impl Iterator<Item = usize> {
    (0..model.states()).filter(move |&next| model.transition[state][next] > 0.0)
}

/// Grassmann, Taksar and Heyman's elimination, which never subtracts and so keeps tiny entries.
fn stationary(model: &Model, group: &[usize]) -> Vec<f64> {
    let size = group.len();
    let mut a = Matrix::from_fn(size, size, |i, j| Extended::from(model.transition[group[i]][group[j]]));
    for last in (1..size).rev() {
        let leaving = Extended::sum(a[last][..last].iter().copied());
        for i in 0..last {
            a[i][last] = a[i][last].over(&leaving);
            for j in 0..last {
                a[i][j] = a[i][j].plus(&a[i][last].times(&a[last][j]));
            }
        }
    }
    let mut visits = vec![Extended::one()];
    for j in 1..size {
        visits.push(Extended::sum((0..j).map(|i| visits[i].times(&a[i][j]))));
    }
    let total = Extended::sum(visits.iter().copied());
    let mut distribution = vec![0.0; model.states()];
    for (&state, visits) in group.iter().zip(visits) {
        distribution[state] = visits.over(&total).to_f64();
    }
    distribution
}

/// The largest number that divides the length of every cycle in a closed group.
fn period(model: &Model, group: &[usize]) -> usize {
    let mut depth = vec![None; model.states()];
    depth[group[0]] = Some(0usize);
    let mut queue = std::collections::VecDeque::from([(group[0], 0)]);
    let mut gaps = Vec::new();
    while let Some((state, steps)) = queue.pop_front() {
        for next in successors(model, state) {
            match depth[next] {
                Some(known) => gaps.push(known.abs_diff(steps + 1)),
                None => {
                    depth[next] = Some(steps + 1);
                    queue.push_back((next, steps + 1));
                }
            }
        }
    }
    let divides_all = |period: &usize| gaps.iter().all(|gap| gap.is_multiple_of(*period));
    (2..=group.len()).rev().find(divides_all).unwrap_or(1)
}
