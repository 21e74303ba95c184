//! Edits that reach more than one part of a document.

use crate::{Axis, Data, Dataset, Document, Draft};
use hmm::{Cell, Table, learn::Freedom};

#[derive(Clone, Debug, PartialEq)]
pub enum NameError {
    Empty,
    Taken(String),
}

impl Document {
    /// Adds a state or symbol, under the first of `name(1)`, `name(2)`, … that is free and is
    /// numbered beyond the present ones.
    pub fn add(&mut self, axis: Axis, name: impl Fn(usize) -> String) {
        let names = self.model.names(axis);
        let numbered = names.iter().all(|name| name.parse::<usize>().is_ok());
        let mut candidates =
            (names.len() + 1..).map(|number| if numbered { number.to_string() } else { name(number) });
        if let Some(name) = candidates.find(|name| !names.contains(name)) {
            self.add_named(axis, &name);
        }
    }

    pub fn add_named(&mut self, axis: Axis, name: &str) {
        if !self.model.names(axis).iter().any(|taken| taken == name) {
            self.sharing(axis).for_each(|draft| draft.add(axis, name.into()));
        }
    }

    /// The last state or symbol stays.
    pub fn remove(&mut self, axis: Axis, index: usize) {
        let count = self.model.names(axis).len();
        if count == 1 || index >= count {
            return;
        }
        self.sharing(axis).for_each(|draft| draft.remove(axis, index));
        let (Freedom::Except { cells, .. } | Freedom::Only(cells)) = &mut self.training.freedom;
        cells.retain_mut(|Cell { row, column }| {
            let shift = |place: &mut usize| {
                let survives = *place != index;
                *place -= usize::from(*place > index);
                survives
            };
            (axis != Axis::States || row.table == Table::Start || shift(&mut row.index))
                && (axis != Axis::across(row.table) || shift(column))
        });
    }

    /// The data and the true model follow, since the new name means the same thing.
    pub fn rename(&mut self, axis: Axis, index: usize, name: &str) -> Result<(), NameError> {
        let name = name.trim();
        let Some(old) = self.model.names(axis).get(index).filter(|old| *old != name).cloned() else {
            return Ok(());
        };
        if name.is_empty() {
            return Err(NameError::Empty);
        }
        if self.model.names(axis).iter().any(|taken| taken == name) {
            return Err(NameError::Taken(name.into()));
        }
        let rename = |draft: &mut Draft| {
            let names = draft.names_mut(axis);
            if !names.iter().any(|taken| taken == name) {
                names.iter_mut().filter(|own| **own == old).for_each(|own| *own = name.into());
            }
        };
        self.sharing(axis).for_each(rename);
        let given = match &mut self.data {
            Data::Simulated { kept, .. } => {
                kept.iter_mut().for_each(rename);
                None
            }
            Data::Given(dataset) => Some(dataset),
        };
        for Dataset { observations, truth } in given.into_iter().chain(&mut self.corpus.held_out) {
            let part = if axis == Axis::States { truth } else { observations };
            *part = part.mapped(|_, own| Some(if own == old { name } else { own }));
        }
        if axis == Axis::Symbols && self.corpus.unseen == Some(old) {
            self.corpus.unseen = Some(name.into());
        }
        Ok(())
    }

    /// Stops simulated data from following the model.
    pub fn keep_data(&mut self) {
        if let Data::Simulated { kept: kept @ None, .. } = &mut self.data {
            *kept = Some(Draft::clone(&self.model));
        }
    }

    /// Puts another model over the same symbols on screen, and keeps the data.
    pub fn replace_model(&mut self, model: Draft) {
        self.keep_data();
        if model.states != self.model.states {
            (self.training.guess, self.training.freedom) = (None, Freedom::default());
        }
        self.model = model;
    }

    /// Brings a rival on screen, and puts the model in its place.
    pub fn swap_rival(&mut self, index: usize) {
        if let Some(rival) = self.rivals.get_mut(index) {
            let rival = std::mem::replace(rival, self.model.clone());
            self.replace_model(rival);
        }
    }

    /// The drafts that have the model's states, or its symbols.
    fn sharing(&mut self, axis: Axis) -> impl Iterator<Item = &mut Draft> {
        let rivals = self.rivals.iter_mut().filter(move |_| axis == Axis::Symbols);
        [&mut self.model].into_iter().chain(&mut self.training.guess).chain(rivals)
    }
}
