//! The shape that probabilities and counts share, and the addresses within it.

use crate::Matrix;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// π, A or B.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Table {
    Start,
    Transition,
    Emission,
}

impl Table {
    pub const ALL: [Self; 3] = [Self::Start, Self::Transition, Self::Emission];

    pub fn row(self, index: usize) -> Row {
        Row { table: self, index }
    }

    pub fn rows(self, states: usize) -> impl Iterator<Item = Row> {
        let height = if self == Self::Start { 1 } else { states };
        (0..height).map(move |index| self.row(index))
    }
}

/// One distribution. π is a table of one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Row {
    pub table: Table,
    pub index: usize,
}

impl Row {
    pub fn all(states: usize) -> impl Iterator<Item = Self> {
        Table::ALL.into_iter().flat_map(move |table| table.rows(states))
    }

    pub fn cell(self, column: usize) -> Cell {
        Cell { row: self, column }
    }
}

/// One parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: Row,
    pub column: usize,
}

impl Cell {
    pub fn start(state: usize) -> Self {
        Table::Start.row(0).cell(state)
    }

    pub fn transition(from: usize, to: usize) -> Self {
        Table::Transition.row(from).cell(to)
    }

    pub fn emission(state: usize, symbol: usize) -> Self {
        Table::Emission.row(state).cell(symbol)
    }
}

/// A value for every cell of π, A and B.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables<T = f64> {
    pub start: Vec<T>,
    pub transition: Matrix<T>,
    pub emission: Matrix<T>,
}

impl<T> Tables<T> {
    /// Asks for the cells of π, then A, then B, row by row.
    pub fn from_fn(states: usize, symbols: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        Self {
            start: (0..states).map(|i| value(Cell::start(i))).collect(),
            transition: Matrix::from_fn(states, states, |i, j| value(Cell::transition(i, j))),
            emission: Matrix::from_fn(states, symbols, |i, k| value(Cell::emission(i, k))),
        }
    }

    pub fn states(&self) -> usize {
        self.start.len()
    }

    pub fn symbols(&self) -> usize {
        self.emission.width()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        Row::all(self.states()).flat_map(|row| (0..self[row].len()).map(move |k| row.cell(k)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row.index < self.states() && cell.column < self[cell.row].len()
    }
}

impl<T> Index<Row> for Tables<T> {
    type Output = [T];

    fn index(&self, row: Row) -> &[T] {
        match row.table {
            Table::Start => &self.start,
            Table::Transition => &self.transition[row.index],
            Table::Emission => &self.emission[row.index],
        }
    }
}

impl<T> IndexMut<Row> for Tables<T> {
    fn index_mut(&mut self, row: Row) -> &mut [T] {
        match row.table {
            Table::Start => &mut self.start,
            Table::Transition => &mut self.transition[row.index],
            Table::Emission => &mut self.emission[row.index],
        }
    }
}

impl<T> Index<Cell> for Tables<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self[cell.row][cell.column]
    }
}

impl<T> IndexMut<Cell> for Tables<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.row][cell.column]
    }
}
