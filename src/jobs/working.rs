//! The textbook form, in whichever arithmetic the chosen notation needs.

use crate::work::{Effort, Job};
use document::Observed;
use hmm::textbook::{Quantity, Trellis, paths, viterbi::Choice};
use hmm::{Extended, Fraction, Model, State, Symbol, Tables, Weight};
use serde::{Deserialize, Serialize};
use std::{ops::Range, sync::Arc};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Arithmetic {
    Float(Arc<Model>),
    Extended(Arc<Model>),
    Exact(Model<Fraction>),
}

impl Arithmetic {
    pub fn states(&self) -> usize {
        match self {
            Self::Float(model) | Self::Extended(model) => model.states(),
            Self::Exact(model) => model.states(),
        }
    }

    /// How much slower than floats it is. Fractions grow with each step.
    fn slowness(&self, steps: usize) -> f64 {
        if let Self::Exact(_) = self { 100.0 + 10.0 * (steps * steps) as f64 } else { 1.0 }
    }
}

/// A value from any arithmetic, ready to be written.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Number {
    pub size: Extended,
    pub fraction: Option<String>,
}

impl From<Extended> for Number {
    fn from(size: Extended) -> Self {
        Self { size, fraction: None }
    }
}

impl From<f64> for Number {
    fn from(value: f64) -> Self {
        Extended::from(value).into()
    }
}

impl From<Fraction> for Number {
    fn from(value: Fraction) -> Self {
        // The shift brings a fraction that is too small for a float into range.
        let shift = value.denom().bits().saturating_sub(value.numer().bits());
        let near_one = Fraction::new_raw(value.numer() << shift, value.denom().clone()).to_f64();
        let size = Extended::from(near_one).times(&Extended::from(0.5).power(shift));
        Self { size, fraction: Some(value.to_string()) }
    }
}

/// A window of one sequence's trellis.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WorkOut {
    pub arithmetic: Arithmetic,
    pub sequence: usize,
    pub window: Range<usize>,
}

#[derive(Serialize, Deserialize)]
pub enum Sheet {
    Float(Trellis<f64>),
    Extended(Trellis<Extended>),
    Exact(Trellis<Fraction>),
}

macro_rules! in_any_arithmetic {
    ($sheet:expr, $trellis:ident => $body:expr) => {
        match $sheet {
            Sheet::Float($trellis) => $body,
            Sheet::Extended($trellis) => $body,
            Sheet::Exact($trellis) => $body,
        }
    };
}

impl Sheet {
    pub fn product(&self, factors: &[Quantity], scaled: bool) -> Option<Number> {
        in_any_arithmetic!(self, trellis => trellis.product(factors, scaled).map(Number::from))
    }

    pub fn choice(&self, quantity: Quantity) -> Option<Choice> {
        in_any_arithmetic!(self, trellis => trellis.choice(quantity))
    }

    pub fn on_best_path(&self, position: usize) -> Option<usize> {
        in_any_arithmetic!(self, trellis => trellis.on_best_path(position).map(usize::from))
    }
}

impl WorkOut {
    pub fn effort_in_floats(states: usize, steps: usize) -> Effort {
        Effort::textbook(7.0, states, steps)
    }
}

impl Job for WorkOut {
    type Output = Sheet;

    fn effort(&self, data: &Observed) -> Effort {
        let steps = data.observations[self.sequence].len();
        let effort = Self::effort_in_floats(self.arithmetic.states(), steps);
        Effort { seconds: effort.seconds * self.arithmetic.slowness(steps), ..effort }
    }

    fn run(&self, data: &Observed) -> Sheet {
        let (observations, window) = (&data.observations[self.sequence], self.window.clone());
        match &self.arithmetic {
            Arithmetic::Float(model) => Sheet::Float(Trellis::new(model.convert(), observations, window)),
            Arithmetic::Extended(model) => {
                Sheet::Extended(Trellis::new(model.convert(), observations, window))
            }
            Arithmetic::Exact(model) => Sheet::Exact(Trellis::new(model.clone(), observations, window)),
        }
    }
}

/// Every path through one short sequence.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListPaths {
    pub arithmetic: Arithmetic,
    pub sequence: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub parameters: Vec<(hmm::Cell, Number)>,
    pub paths: Vec<(Vec<State>, Number)>,
    pub total: Number,
}

impl Job for ListPaths {
    type Output = Listing;

    fn effort(&self, data: &Observed) -> Effort {
        let steps = data.observations[self.sequence].len();
        Effort::textbook(
            paths::count(self.arithmetic.states(), steps).to_f64() * self.arithmetic.slowness(1),
            1,
            steps,
        )
    }

    fn run(&self, data: &Observed) -> Listing {
        let observations = &data.observations[self.sequence];
        match &self.arithmetic {
            Arithmetic::Float(model) | Arithmetic::Extended(model) => {
                list::<Extended>(&model.convert(), observations)
            }
            Arithmetic::Exact(model) => list(model, observations),
        }
    }
}

fn list<W: Weight + Into<Number>>(model: &Model<W>, observations: &[Symbol]) -> Listing {
    let all: Vec<_> = paths::all(model.states(), observations.len()).collect();
    let joints: Vec<W> = all.iter().map(|path| paths::joint(model, path, observations)).collect();
    let is_used = |cell: &hmm::Cell| {
        cell.row.table != hmm::Table::Emission || observations.contains(&(cell.column as Symbol))
    };
    Listing {
        parameters: Tables::cells(model)
            .filter(is_used)
            .map(|cell| (cell, model[cell].clone().into()))
            .collect(),
        total: W::sum(joints.iter().cloned()).into(),
        paths: all.into_iter().zip(joints.into_iter().map(W::into)).collect(),
    }
}
