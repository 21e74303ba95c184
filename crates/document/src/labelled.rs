//! Sequences that carry their own names.

use crate::{Names, limits::Limit};
use hmm::{MISSING, Sequences, Symbol};
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, sync::Arc};

/// Sequences of indices into `names`, or [`MISSING`]. Browser storage holds its serde form, so the
/// fields and their order are a released format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Labelled {
    pub names: Names,
    pub sequences: Arc<Sequences>,
}

/// Builds a [`Labelled`] item by item, and stops at the limits.
#[derive(Default)]
pub struct Collector {
    names: Vec<String>,
    numbers: HashMap<String, Symbol>,
    /// By byte, for names of one: a genome is read without hashing.
    short_numbers: Vec<Option<Symbol>>,
    sequences: Sequences,
    sequence: Vec<Symbol>,
}

impl Collector {
    pub fn count(&self) -> usize {
        self.sequences.values().len() + self.sequence.len()
    }

    pub fn push(&mut self, name: Option<&str>) -> Result<(), Limit> {
        Limit::Observations.check(self.count() + 1)?;
        let known = match name.map(str::as_bytes) {
            None => Some(MISSING),
            Some(&[byte]) => self.short_numbers.get(usize::from(byte)).copied().flatten(),
            Some(_) => name.and_then(|name| self.numbers.get(name)).copied(),
        };
        let number = known.map_or_else(|| self.number(name.unwrap_or_default()), Ok)?;
        self.sequence.push(number);
        Ok(())
    }

    fn number(&mut self, name: &str) -> Result<Symbol, Limit> {
        Limit::Symbols.check(self.names.len() + 1)?;
        let number = self.names.len() as Symbol;
        if let &[byte] = name.as_bytes() {
            self.short_numbers.resize(128, None);
            self.short_numbers[usize::from(byte)] = Some(number);
        }
        self.numbers.insert(name.into(), number);
        self.names.push(name.into());
        Ok(number)
    }

    pub fn end_sequence(&mut self) {
        self.sequences.push(self.sequence.drain(..));
    }

    pub fn finish(mut self) -> Labelled {
        self.end_sequence();
        Labelled { names: Arc::new(self.names), sequences: Arc::new(self.sequences) }
    }
}

impl Labelled {
    /// Numbers names as they first appear; `None` is a missing item.
    pub fn collect<S: AsRef<str>>(
        lines: impl IntoIterator<Item = impl IntoIterator<Item = Option<S>>>,
    ) -> Result<Self, Limit> {
        let mut collector = Collector::default();
        for line in lines {
            for item in line {
                collector.push(item.as_ref().map(S::as_ref))?;
            }
            collector.end_sequence();
        }
        Ok(collector.finish())
    }

    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = Option<&str>>> {
        let name = |&index: &Symbol| self.names.get(usize::from(index)).map(String::as_str);
        self.sequences.iter().map(move |sequence| sequence.iter().map(name))
    }

    /// Gives each name, which comes with its index, another or none. Equal names merge.
    pub fn mapped<'a>(&'a self, change: impl Fn(usize, &'a str) -> Option<&'a str>) -> Self {
        let renamed = self.names.iter().enumerate().map(|(index, name)| change(index, name));
        let Self { names, sequences: places } = Self::collect([renamed]).expect("mapping adds nothing");
        let place = |item: Symbol| places.values().get(usize::from(item)).copied().unwrap_or(MISSING);
        let is_in_place = (0..).zip(places.values()).all(|(old, &new)| old == new);
        Self {
            names,
            sequences: if is_in_place { self.sequences.clone() } else { Arc::new(self.sequences.map(place)) },
        }
    }

    /// How often each name occurs.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.names.len()];
        for &item in self.sequences.values().iter().filter(|&&item| item != MISSING) {
            counts[usize::from(item)] += 1;
        }
        counts
    }

    /// Where each of the names stands among `wanted`.
    pub fn places(&self, wanted: &[String]) -> Vec<Option<usize>> {
        let index: HashMap<_, _> = wanted.iter().zip(0..).collect();
        self.names.iter().map(|name| index.get(name).copied()).collect()
    }

    pub(crate) fn first(&self, is_wanted: impl Fn(Symbol) -> bool) -> Option<(usize, usize)> {
        let mut sequences = self.sequences.iter().enumerate();
        sequences
            .find_map(|(index, sequence)| Some((index, sequence.iter().position(|&item| is_wanted(item))?)))
    }
}
