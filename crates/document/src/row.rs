//! One row of cells as typed: whether it is a distribution, and the edits that make it one.

use crate::number::{self, NumberError};
use hmm::{Fraction, Weight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowError {
    Cell {
        column: usize,
        error: NumberError,
    },
    /// The sum is outside 0.99 to 1.01.
    Sum(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// What calculations use.
    pub values: Vec<f64>,
    /// The typed sum, if it was not 1 and the values are divided by it.
    pub normalised_from: Option<f64>,
}

/// More than rounding can add to the sum of any row.
const ROUNDING: f64 = 1e-11;

pub fn read(cells: &[String]) -> Result<Reading, RowError> {
    let mut values = parse(cells, number::float)?;
    let sum: f64 = values.iter().sum();
    if (sum - 1.0).abs() <= 1e-12 {
        return Ok(Reading { values, normalised_from: None });
    }
    let excess = (sum - 1.0).abs() - 0.01;
    let exactly_within = || {
        let percent = |count: u8| Fraction::new(count.into(), 100.into());
        parse(cells, number::exact)
            .is_ok_and(|row| (percent(99)..=percent(101)).contains(&Fraction::sum(row)))
    };
    if excess > ROUNDING || (excess > -ROUNDING && !exactly_within()) {
        return Err(RowError::Sum(sum));
    }
    values.iter_mut().for_each(|value| *value /= sum);
    Ok(Reading { values, normalised_from: Some(sum) })
}

/// The row divided by its sum, unless a cell is no number or all are zero.
pub fn read_exact(cells: &[String]) -> Option<Vec<Fraction>> {
    hmm::textbook::posterior::normalised(&parse(cells, number::exact).ok()?)
}

fn parse<T>(cells: &[String], read: fn(&str) -> Result<T, NumberError>) -> Result<Vec<T>, RowError> {
    let cell =
        |(column, text): (usize, &String)| read(text).map_err(|error| RowError::Cell { column, error });
    cells.iter().enumerate().map(cell).collect()
}

/// The columns of a table as rows, if each is a distribution.
pub fn by_columns(rows: &[Vec<String>]) -> Option<Vec<Vec<String>>> {
    let column = |k: usize| {
        Some(Vec::from_iter(rows.iter().map(|row| row[k].clone()))).filter(|cells| read(cells).is_ok())
    };
    (0..rows.first()?.len()).map(column).collect()
}

pub fn uniform(width: usize) -> Vec<String> {
    vec![number::write_exact(&Fraction::new(1.into(), width.into())); width]
}

/// Puts `text` in a cell. In a row of two, the other cell completes itself unless it was just typed.
pub fn typed(cells: &[String], column: usize, text: &str, just_typed: &[usize]) -> Vec<String> {
    let mut cells = cells.to_vec();
    cells[column] = text.trim().into();
    if cells.len() == 2
        && !just_typed.contains(&(1 - column))
        && read(&cells).map_or(true, |row| row.normalised_from.is_some())
    {
        return share_rest(&cells, &[1 - column]).unwrap_or(cells);
    }
    cells
}

pub fn normalised(cells: &[String]) -> Option<Vec<String>> {
    Some(read_exact(cells)?.iter().map(number::write_exact).collect())
}

/// Gives what is left of 1 to the empty cells or, if there are none, to those not just typed.
pub fn filled_in(cells: &[String], just_typed: &[usize]) -> Option<Vec<String>> {
    let columns = |wanted: &dyn Fn(&usize) -> bool| Vec::from_iter((0..cells.len()).filter(wanted));
    let empty = columns(&|&k| cells[k].is_empty());
    let open = match just_typed {
        _ if !empty.is_empty() => empty,
        [] => vec![cells.len() - 1],
        _ => columns(&|k| !just_typed.contains(k)),
    };
    share_rest(cells, &open)
}

/// The `open` columns, which are in order, share the rest in their present proportions or equally.
fn share_rest(cells: &[String], open: &[usize]) -> Option<Vec<String>> {
    let closed = (0..cells.len()).filter(|k| open.binary_search(k).is_err());
    let taken: Option<Vec<_>> = closed.map(|k| number::exact(&cells[k]).ok()).collect();
    let rest = Fraction::one() - Fraction::sum(taken?);
    if open.is_empty() || rest < Fraction::zero() {
        return None;
    }
    let present: Vec<_> = open.iter().map(|&k| cells[k].clone()).collect();
    let shares = read_exact(&present).or_else(|| read_exact(&uniform(open.len())))?;
    let mut cells = cells.to_vec();
    for (&column, share) in open.iter().zip(shares) {
        cells[column] = number::write_exact(&rest.times(&share));
    }
    Some(cells)
}

/// Sets a cell to `value` and rescales the others, keeping their zeros. They are rounded to three
/// digits, and the largest takes what is left. `None` if no other cell can give way.
pub fn dragged(cells: &[String], column: usize, value: f64) -> Option<Vec<String>> {
    let mut mates = parse(cells, number::float).ok()?;
    mates[column] = 0.0;
    let total = Some(mates.iter().sum::<f64>()).filter(|&total| total > 0.0)?;
    let scaled =
        |mate: &f64| format!("{:.2e}", mate / total * (1.0 - value)).parse().map(number::write_float);
    let mut cells: Vec<String> = mates.iter().map(scaled).collect::<Result<_, _>>().ok()?;
    cells[column] = number::write_float(value);
    let largest = (0..mates.len()).max_by(|&a, &b| mates[a].total_cmp(&mates[b]))?;
    Some(share_rest(&cells, &[largest]).unwrap_or(cells))
}
