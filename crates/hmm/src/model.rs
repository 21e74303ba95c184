use crate::{Cell, MISSING, Matrix, Row, Symbol, Table, Tables, Weight};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::Deref};

/// A set of states fits one machine word.
pub const MAX_STATES: usize = 64;

/// How far rounding may take a row's sum from 1.
const SUM_TOLERANCE: f64 = 1e-9;

/// π, A and B, each row of which is known to be a distribution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model<W = f64>(Tables<W>);

#[derive(Clone, Debug, PartialEq)]
pub enum ModelError {
    /// There must be from 1 to [`MAX_STATES`] states.
    States(usize),
    /// There must be from 1 to 65,535 symbols.
    Symbols(usize),
    Height {
        table: Table,
        expected: usize,
        found: usize,
    },
    Width {
        row: Row,
        expected: usize,
        found: usize,
    },
    NotAProbability(Cell),
    Sum {
        row: Row,
        sum: f64,
    },
}

impl fmt::Display for ModelError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for ModelError {}

impl<W: Weight> Model<W> {
    pub fn new(tables: Tables<W>) -> Result<Self, ModelError> {
        let Tables { start, transition, emission } = &tables;
        check_shape(start.len(), &Vec::from_iter(transition.rows()), &Vec::from_iter(emission.rows()))?;
        for row in Row::all(tables.states()) {
            if let Some(column) = tables[row].iter().position(|p| !W::zero().le(p)) {
                return Err(ModelError::NotAProbability(row.cell(column)));
            }
            let sum = W::sum(tables[row].iter().cloned()).to_f64();
            if (sum - 1.0).abs() > SUM_TOLERANCE {
                return Err(ModelError::Sum { row, sum });
            }
        }
        Ok(Self(tables))
    }

    pub fn from_rows(
        start: &[W],
        transition: &[impl AsRef<[W]>],
        emission: &[impl AsRef<[W]>],
    ) -> Result<Self, ModelError> {
        let transition: Vec<_> = transition.iter().map(AsRef::as_ref).collect();
        let emission: Vec<_> = emission.iter().map(AsRef::as_ref).collect();
        check_shape(start.len(), &transition, &emission)?;
        Self::new(Tables {
            start: start.to_vec(),
            transition: Matrix::new(start.len(), transition.concat()),
            emission: Matrix::new(emission[0].len(), emission.concat()),
        })
    }

    /// The probability of an observation in a state: all that inference knows about emissions.
    ///
    /// # Panics
    /// If the observation is neither [`MISSING`] nor one of the model's symbols.
    pub fn emits(&self, state: usize, observation: Symbol) -> W {
        match observation {
            MISSING => W::one(),
            symbol => self.emission[state][usize::from(symbol)].clone(),
        }
    }
}

impl Model {
    /// For tables whose rows sum to 1 by construction.
    pub(crate) fn assume_valid(tables: Tables) -> Self {
        debug_assert_eq!(Self::new(tables.clone()).err(), None);
        Self(tables)
    }

    /// The same model in another arithmetic.
    pub fn convert<W: From<f64>>(&self) -> Model<W> {
        Model(Tables::from_fn(self.states(), self.symbols(), |cell| self[cell].into()))
    }
}

impl<W> Deref for Model<W> {
    type Target = Tables<W>;

    fn deref(&self) -> &Tables<W> {
        &self.0
    }
}

fn check_shape<W>(states: usize, transition: &[&[W]], emission: &[&[W]]) -> Result<(), ModelError> {
    if !(1..=MAX_STATES).contains(&states) {
        return Err(ModelError::States(states));
    }
    let symbols = emission.first().map_or(0, |row| row.len());
    if !(1..=usize::from(MISSING)).contains(&symbols) {
        return Err(ModelError::Symbols(symbols));
    }
    for (table, rows, expected) in
        [(Table::Transition, transition, states), (Table::Emission, emission, symbols)]
    {
        if rows.len() != states {
            return Err(ModelError::Height { table, expected: states, found: rows.len() });
        }
        if let Some(index) = rows.iter().position(|row| row.len() != expected) {
            let found = rows[index].len();
            return Err(ModelError::Width { row: table.row(index), expected, found });
        }
    }
    Ok(())
}
