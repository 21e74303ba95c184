//! A block of numbers pasted into a grid.

mod read;

pub use read::{MatrixError, read};

use document::{Axis, Draft, row};
use hmm::{Cell, Row, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// Never empty, and all of one width.
    pub rows: Vec<Vec<String>>,
    /// Empty where the block has no labels.
    pub row_names: Vec<String>,
    pub column_names: Vec<String>,
}

impl Block {
    pub fn shape(&self) -> (usize, usize) {
        (self.rows.len(), self.rows[0].len())
    }

    pub fn transposed(&self) -> Self {
        let column = |k: usize| self.rows.iter().map(|row| row[k].clone()).collect();
        let (row_names, column_names) = (self.column_names.clone(), self.row_names.clone());
        Self { rows: (0..self.shape().1).map(column).collect(), row_names, column_names }
    }

    pub fn is_by_rows(&self) -> bool {
        self.rows.iter().all(|cells| row::read(cells).is_ok())
    }

    /// The rows of a table with the block in them, if it fits: by name where its labels are the
    /// model's, and otherwise from the cell `at`, or from the edge if it is as large as the table.
    pub fn placed(&self, draft: &Draft, at: Cell) -> Option<Vec<(Row, Vec<String>)>> {
        let table = at.row.table;
        if table == Table::Start && matches!(self.shape(), (2.., 1)) {
            return self.transposed().placed(draft, at);
        }
        let down = if table == Table::Start { &[String::new()][..] } else { &draft.states };
        // In A, labels on one side speak for the other too.
        let is_square = table == Table::Transition && self.shape().0 == self.shape().1;
        let [row_names, column_names] =
            [[&self.row_names, &self.column_names], [&self.column_names, &self.row_names]]
                .map(|[own, other]| if is_square && own.is_empty() { other } else { own });
        let rows = places(row_names, self.shape().0, down, at.row.index)?;
        let columns = places(column_names, self.shape().1, draft.names(Axis::across(table)), at.column)?;
        let filled = |(index, pasted): (usize, &Vec<String>)| {
            let mut cells = draft.row(table.row(index)).to_vec();
            columns.iter().zip(pasted).for_each(|(&column, cell)| cells[column] = cell.clone());
            (table.row(index), cells)
        };
        Some(rows.into_iter().zip(&self.rows).map(filled).collect())
    }

    /// Labels for a whole axis that are not the model's names.
    pub fn other_names(&self, draft: &Draft, table: Table) -> Vec<(Axis, Vec<String>)> {
        let down = (table == Table::Emission || (table == Table::Transition && self.column_names.is_empty()))
            .then_some((Axis::States, &self.row_names));
        let labelled = down.into_iter().chain([(Axis::across(table), &self.column_names)]);
        let is_other = |(axis, labels): &(Axis, &Vec<String>)| {
            labels.len() == draft.names(*axis).len() && by_name(labels, draft.names(*axis)).is_none()
        };
        labelled.filter(is_other).map(|(axis, labels)| (axis, labels.clone())).collect()
    }
}

fn by_name(labels: &[String], names: &[String]) -> Option<Vec<usize>> {
    let places = Option::<Vec<_>>::from_iter(crate::import::matches(labels, names))?;
    (!places.is_empty() && std::collections::HashSet::<_>::from_iter(&places).len() == places.len())
        .then_some(places)
}

fn places(labels: &[String], count: usize, names: &[String], from: usize) -> Option<Vec<usize>> {
    let first = if count == names.len() { 0 } else { from };
    by_name(labels, names)
        .or_else(|| (first + count <= names.len()).then(|| (first..first + count).collect()))
}
