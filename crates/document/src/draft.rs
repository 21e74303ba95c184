//! A model as typed, which may be half finished.

use crate::number;
use crate::row::{self, Reading, RowError};
use hmm::{Cell, Fraction, Model, Row, Table, Tables, Weight};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

pub type Names = Arc<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    States,
    Symbols,
}

impl Axis {
    /// What the columns of a table stand for.
    pub fn across(table: Table) -> Self {
        if table == Table::Emission { Self::Symbols } else { Self::States }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Empty until the user gives one.
    pub name: String,
    pub states: Names,
    pub symbols: Names,
    /// The rows of π, A and B. Each is shared, so that an edit copies one row.
    tables: [Vec<Arc<Cells>>; 3],
}

/// A row, and its numbers once they have been read: a tagger's B is too large to read at each edit.
#[derive(Clone, Debug)]
struct Cells {
    texts: Vec<String>,
    reading: OnceLock<Result<Reading, RowError>>,
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.texts == other.texts
    }
}

// With this, `Arc` compares addresses first.
impl Eq for Cells {}

fn shared(texts: Vec<String>) -> Arc<Cells> {
    Arc::new(Cells { texts, reading: OnceLock::new() })
}

impl Draft {
    pub fn uniform(states: Names, symbols: Names) -> Self {
        let rows = |height, width| std::iter::repeat_n(shared(row::uniform(width)), height).collect();
        let (n, m) = (states.len(), symbols.len());
        Self { name: String::new(), tables: [rows(1, n), rows(n, n), rows(n, m)], states, symbols }
    }

    /// Writes a model's numbers in full, so that they read back as the same model.
    pub fn of(model: &Model, states: Names, symbols: Names) -> Self {
        let mut draft = Self::uniform(states, symbols);
        for row in Row::all(model.states()) {
            draft.set_row(row, model[row].iter().copied().map(number::write_float).collect());
        }
        draft
    }

    pub fn names(&self, axis: Axis) -> &Names {
        match axis {
            Axis::States => &self.states,
            Axis::Symbols => &self.symbols,
        }
    }

    pub(crate) fn names_mut(&mut self, axis: Axis) -> &mut Vec<String> {
        Arc::make_mut(match axis {
            Axis::States => &mut self.states,
            Axis::Symbols => &mut self.symbols,
        })
    }

    pub fn same_numbers(&self, other: &Self) -> bool {
        self.tables == other.tables
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> + use<> {
        Row::all(self.states.len())
    }

    /// Empty for a row that is not there.
    pub fn row(&self, row: Row) -> &[String] {
        self.tables[row.table as usize].get(row.index).map_or(&[], |cells| &cells.texts)
    }

    /// # Panics
    /// If the row is not there.
    pub fn reading(&self, row: Row) -> Result<&Reading, RowError> {
        let Cells { texts, reading } = &*self.tables[row.table as usize][row.index];
        reading.get_or_init(|| row::read(texts)).as_ref().map_err(|error| *error)
    }

    pub fn cell(&self, cell: Cell) -> Option<&str> {
        self.row(cell.row).get(cell.column).map(String::as_str)
    }

    /// Does nothing unless the row is there and is as wide as `cells`.
    pub fn set_row(&mut self, row: Row, cells: Vec<String>) {
        let old = self.tables[row.table as usize].get_mut(row.index);
        if let Some(old) = old.filter(|old| old.texts.len() == cells.len()) {
            *old = shared(cells);
        }
    }

    /// The model, or the first row that it waits for.
    pub fn model(&self) -> Result<Model, (Row, RowError)> {
        self.build(|row| {
            self.reading(row).map(|reading| reading.values.clone()).map_err(|error| (row, error))
        })
    }

    /// The model over another list of symbols, if that has all that it can emit.
    pub fn model_over(&self, symbols: &[String]) -> Option<Model> {
        let own = self.model().ok()?;
        let places: HashMap<_, _> = self.symbols.iter().zip(0..).collect();
        let value = |cell: Cell| match cell.row.table {
            Table::Emission => places.get(&symbols[cell.column]).map_or(0.0, |&k| own[cell.row.cell(k)]),
            _ => own[cell],
        };
        Model::new(Tables::from_fn(own.states(), symbols.len(), value)).ok()
    }

    /// The rows of a square table that was given by columns: its columns sum to 1 and its rows do not.
    pub fn transposed(&self, table: Table) -> Option<Vec<Vec<String>>> {
        let rows = || table.rows(self.states.len());
        let is_square = rows().count() == self.names(Axis::across(table)).len();
        (is_square && rows().any(|row| self.reading(row).is_err()))
            .then(|| row::by_columns(&Vec::from_iter(rows().map(|row| self.row(row).to_vec()))))?
    }

    pub fn exact_model(&self) -> Option<Model<Fraction>> {
        self.model().ok()?;
        self.build(|row| row::read_exact(self.row(row)).ok_or(())).ok()
    }

    fn build<W: Weight, E>(&self, read: impl Fn(Row) -> Result<Vec<W>, E>) -> Result<Model<W>, E> {
        let [start, transition, emission] =
            Table::ALL.map(|table| table.rows(self.states.len()).map(&read).collect::<Result<Vec<_>, _>>());
        Ok(Model::from_rows(&start?[0], &transition?, &emission?).expect("each row is a distribution"))
    }

    /// The new column holds zeros, so that no typed number changes. A new state's rows are uniform.
    pub(crate) fn add(&mut self, axis: Axis, name: String) {
        self.names_mut(axis).push(name);
        self.rows_across(axis).for_each(|cells| cells.push("0".into()));
        if axis == Axis::States {
            let [_, transition, emission] = &mut self.tables;
            transition.push(shared(row::uniform(self.states.len())));
            emission.push(shared(row::uniform(self.symbols.len())));
        }
    }

    /// Rows that summed to 1 are rescaled so that they still do.
    pub(crate) fn remove(&mut self, axis: Axis, index: usize) {
        self.names_mut(axis).remove(index);
        for cells in self.rows_across(axis) {
            let was_whole = row::read(cells).is_ok();
            if number::float(&cells.remove(index)) != Ok(0.0) && was_whole {
                *cells = row::normalised(cells).unwrap_or_else(|| row::uniform(cells.len()));
            }
        }
        if axis == Axis::States {
            self.tables[1..].iter_mut().for_each(|rows| drop(rows.remove(index)));
        }
    }

    fn rows_across(&mut self, axis: Axis) -> impl Iterator<Item = &mut Vec<String>> {
        let tables = Table::ALL.into_iter().zip(&mut self.tables);
        tables.filter(move |(table, _)| Axis::across(*table) == axis).flat_map(|(_, rows)| rows).map(
            |cells| {
                let cells = Arc::make_mut(cells);
                cells.reading.take();
                &mut cells.texts
            },
        )
    }
}
