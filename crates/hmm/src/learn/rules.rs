//! The M step: what may move, and what it moves to.

use super::{Evidence, expected_counts, labelled_counts};
use crate::{Cell, Impossible, Model, Row, Sequences, Table, Tables};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Method {
    /// Climbs ln P(observations).
    #[default]
    BaumWelch,
    /// Climbs ln P(best path, observations).
    Viterbi,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Freedom {
    /// Everything moves but these.
    Except { tables: Vec<Table>, cells: Vec<Cell> },
    /// Only these cells move, at most one to a row, and their row-mates keep their proportions.
    Only(Vec<Cell>),
}

impl Default for Freedom {
    fn default() -> Self {
        Self::Except { tables: Vec::new(), cells: Vec::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub method: Method,
    pub freedom: Freedom,
    /// Added to the count of every cell that moves.
    pub pseudocount: f64,
}

/// new value = share · (count + pseudocount) / (total + pseudocounts)
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio {
    /// What the row's held cells leave of 1.
    pub share: f64,
    pub count: f64,
    /// The counts and the pseudocounts of all the row's free cells.
    pub total: f64,
    pub pseudocounts: f64,
}

impl Rules {
    /// The E step.
    pub fn count(&self, model: &Model, sequences: &Sequences) -> Result<Evidence, Impossible> {
        match self.method {
            Method::BaumWelch => expected_counts(model, sequences),
            Method::Viterbi => crate::viterbi(model, sequences).map(|best| Evidence {
                counts: labelled_counts(model.states(), model.symbols(), &best.paths, sequences),
                log_probability: best.log_probability(),
            }),
        }
    }

    /// The M step. A row with no count keeps its values.
    pub fn maximise(&self, model: &Model, counts: &Tables) -> Model {
        let mut next = (**model).clone();
        for row in Row::all(model.states()) {
            let free = self.free_columns(model, row);
            let Some(ratio) = self.row_ratio(model, counts, row, &free) else { continue };
            let value = |k: usize| {
                ratio.share * ((counts[row][k] + self.pseudocount) / (ratio.total + ratio.pseudocounts))
            };
            match self.only_cell(row) {
                Some(cell) => set_cell(&mut next[row], cell.column, value(cell.column)),
                None => free.iter().for_each(|&k| next[row][k] = value(k)),
            }
        }
        Model::assume_valid(next)
    }

    /// The division by which [`Self::maximise`] sets a cell, if it does so by one.
    pub fn ratio(&self, model: &Model, counts: &Tables, cell: Cell) -> Option<Ratio> {
        let free = self.free_columns(model, cell.row);
        let is_divided =
            free.contains(&cell.column) && self.only_cell(cell.row).is_none_or(|only| only == cell);
        let ratio = self.row_ratio(model, counts, cell.row, &free).filter(|_| is_divided)?;
        Some(Ratio { count: counts[cell], ..ratio })
    }

    fn row_ratio(&self, model: &Model, counts: &Tables, row: Row, free: &[usize]) -> Option<Ratio> {
        let sum = |values: &[f64]| free.iter().map(|&k| values[k]).sum();
        let is_whole = free.len() == model[row].len() || self.only_cell(row).is_some();
        let ratio = Ratio {
            share: if is_whole { 1.0 } else { sum(&model[row]) },
            count: 0.0,
            total: sum(&counts[row]),
            pseudocounts: self.pseudocount * free.len() as f64,
        };
        (ratio.total + ratio.pseudocounts > 0.0).then_some(ratio)
    }

    /// What pseudocounts add to the objective: their size times Σ ln θ over the cells that move.
    pub fn penalty(&self, model: &Model) -> f64 {
        if self.pseudocount == 0.0 {
            return 0.0;
        }
        let of_row = |row| self.free_columns(model, row).iter().map(|&k| model[row][k].ln()).sum::<f64>();
        self.pseudocount * Row::all(model.states()).map(of_row).sum::<f64>()
    }

    /// The cells of a row that an M step can change.
    pub fn free_columns(&self, model: &Model, row: Row) -> Vec<usize> {
        let values = &model[row];
        let is_free = |&k: &usize| match &self.freedom {
            Freedom::Except { tables, cells } => {
                !tables.contains(&row.table) && !cells.contains(&row.cell(k))
            }
            Freedom::Only(_) => self.only_cell(row).is_some_and(|cell| cell.column == k || values[k] > 0.0),
        };
        let free: Vec<_> = (0..values.len()).filter(is_free).collect();
        // Held cells that take the whole row leave nothing to share out.
        if free.iter().any(|&k| values[k] > 0.0) { free } else { Vec::new() }
    }

    /// A guess with its held cells taken from `source`, and the rest of their rows scaled to fit.
    pub fn impose(&self, source: &Model, guess: &Model) -> Model {
        Self { pseudocount: 0.0, ..self.clone() }.maximise(source, guess)
    }

    fn only_cell(&self, row: Row) -> Option<Cell> {
        match &self.freedom {
            Freedom::Only(cells) => cells.iter().copied().find(|cell| cell.row == row),
            Freedom::Except { .. } => None,
        }
    }
}

/// The model with one cell set to a probability, and its row-mates scaled to fit.
pub fn with_cell(model: &Model, cell: Cell, value: f64) -> Model {
    let mut tables = (**model).clone();
    set_cell(&mut tables[cell.row], cell.column, value.clamp(0.0, 1.0));
    Model::assume_valid(tables)
}

/// Row-mates that are all zero have no proportions to keep, and share equally.
fn set_cell(row: &mut [f64], column: usize, value: f64) {
    if row.len() == 1 {
        return;
    }
    row[column] = 0.0;
    let (rest, mates) = (row.iter().sum::<f64>(), row.len() as f64 - 1.0);
    for mate in row.iter_mut() {
        *mate = (1.0 - value) * if rest > 0.0 { *mate / rest } else { 1.0 / mates };
    }
    row[column] = value;
}
