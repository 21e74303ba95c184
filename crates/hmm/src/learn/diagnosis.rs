//! What a finished run's model says about how training went.

use super::{Rules, selection::free_parameters};
use crate::{Impossible, MISSING, Model, Row, Sequences, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// These two states emit alike, so the data cannot pull them apart.
    IdenticalStates(usize, usize),
    /// The gain over one state is no more than its extra parameters would get from noise.
    NoBetterThanOneState,
    UnusedState(usize),
    /// The row had no count, and kept its values.
    RowKept(Row),
    /// With one sequence, π ends up certain of this first state.
    StartCollapsed(usize),
    /// This many cells started at zero, where an update leaves them.
    FrozenZeros(usize),
    /// Symbols that the data lacks, and that no state can emit any more.
    UnseenSymbols(Vec<usize>),
}

/// ln P under the best model with one state: each symbol at its own frequency.
pub fn single_state_log_likelihood(symbols: usize, data: &Sequences) -> f64 {
    let mut counts = vec![0.0; symbols];
    for &symbol in data.values().iter().filter(|&&symbol| symbol != MISSING) {
        counts[usize::from(symbol)] += 1.0;
    }
    let total: f64 = counts.iter().sum();
    counts.iter().filter(|&&count| count > 0.0).map(|count| count * (count / total).ln()).sum()
}

/// Whether a fit gains more over one state than AIC charges for its extra parameters.
pub fn beats_one_state(states: usize, symbols: usize, log_likelihood: f64, single_state: f64) -> bool {
    states == 1
        || log_likelihood - single_state
            > (free_parameters(states, symbols) - free_parameters(1, symbols)) as f64
}

pub fn diagnose(
    start: &Model,
    end: &Model,
    data: &Sequences,
    rules: &Rules,
) -> Result<Vec<Finding>, Impossible> {
    let (states, symbols) = (end.states(), end.symbols());
    let counts = rules.count(end, data)?.counts;
    let total = |row: Row| counts[row].iter().sum::<f64>();
    let moves = |row| !rules.free_columns(end, row).is_empty();
    let mut findings = Vec::new();

    let alike = |&(i, j): &(usize, usize)| {
        end.emission[i].iter().zip(&end.emission[j]).all(|(a, b)| (a - b).abs() < 1e-9)
    };
    let mut pairs = (0..states).flat_map(|i| (i + 1..states).map(move |j| (i, j)));
    if let Some((i, j)) = pairs.find(alike) {
        findings.push(Finding::IdenticalStates(i, j));
    } else if !beats_one_state(
        states,
        symbols,
        crate::likelihood(end, data).ln(),
        single_state_log_likelihood(symbols, data),
    ) {
        findings.push(Finding::NoBetterThanOneState);
    }

    for state in 0..states {
        let (leaving, emitting) = (Table::Transition.row(state), Table::Emission.row(state));
        if total(emitting) + total(leaving) < 1e-3 {
            findings.push(Finding::UnusedState(state));
        } else if total(leaving) == 0.0 && rules.pseudocount == 0.0 && moves(leaving) {
            findings.push(Finding::RowKept(leaving));
        }
    }

    let certain = (0..states).find(|&i| end.start[i] > 0.999 && start.start[i] < end.start[i]);
    findings.extend(certain.filter(|_| data.len() == 1).map(Finding::StartCollapsed));

    let frozen = |row: Row| rules.free_columns(start, row).iter().filter(|&&k| start[row][k] == 0.0).count();
    let zeros = Row::all(states).map(frozen).sum();
    findings.extend((zeros > 0 && rules.pseudocount == 0.0).then_some(Finding::FrozenZeros(zeros)));

    let unseen: Vec<_> = (0..symbols).filter(|&k| end.emission.rows().all(|row| row[k] == 0.0)).collect();
    findings.extend((!unseen.is_empty()).then_some(Finding::UnseenSymbols(unseen)));
    Ok(findings)
}
