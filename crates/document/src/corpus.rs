//! What is known about data beyond its sequences: where it came from, how it reads as text, and
//! what was set aside to test on.

use crate::{Data, Dataset, Document, Draft, Labelled, limits::Limit};
use hmm::learn::{self, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Corpus {
    /// The name of the file that the data was read from.
    pub file: Option<String>,
    pub text: Option<Text>,
    /// Never trained on.
    pub held_out: Option<Dataset>,
    /// The symbol that stands for whatever else held-out data and new sentences hold.
    pub unseen: Option<String>,
}

/// What the symbols of a text are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Text {
    /// Lower case, with [`Text::SPACE`] for each run of anything else.
    Letters,
    Characters,
    Words,
    /// Characters whose states say where words begin and end.
    Segmented,
}

impl Text {
    /// A space, as a name that can be seen and typed.
    pub const SPACE: &str = "_";
    pub const UNSEEN: &str = "<unk>";
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Each character of a line of spaced words, tagged Begin, Middle, End or Single.
pub fn segmented(line: &str) -> impl Iterator<Item = (&str, &'static str)> {
    line.split_whitespace().flat_map(|word| {
        let last = word.chars().count() - 1;
        let tag = move |place| [["M", "E"], ["B", "S"]][usize::from(place == 0)][usize::from(place == last)];
        characters(word).zip((0..).map(tag))
    })
}

impl Dataset {
    /// The first `count` sequences and the rest, each with only the names that it uses.
    pub fn split(&self, count: usize) -> Result<[Self; 2], Limit> {
        let part = |skipped, taken| {
            let of = |all: &Labelled| Labelled::collect(all.lines().skip(skipped).take(taken));
            Ok(Self { observations: of(&self.observations)?, truth: of(&self.truth)? })
        };
        Ok([part(0, count)?, part(count, usize::MAX)?])
    }

    /// With `unseen` for every name that is not among `symbols`, and how many steps that changed.
    pub fn within(&self, symbols: &[String], unseen: Option<&str>) -> (Self, usize) {
        let Some(unseen) = unseen else { return (self.clone(), 0) };
        let (own, places) = (&self.observations, self.observations.places(symbols));
        let strangers = places.iter().zip(own.counts()).filter(|(place, _)| place.is_none());
        let observations = own.mapped(|index, name| Some(places[index].map_or(unseen, |_| name)));
        (Self { observations, truth: self.truth.clone() }, strangers.map(|(_, count)| count).sum())
    }
}

impl Document {
    /// Replaces the model's numbers with those counted along the given true states, if they fit it.
    pub fn count_model(&mut self) -> Option<()> {
        let (Data::Given(dataset), Draft { states, symbols, .. }) = (&self.data, &self.model) else {
            return None;
        };
        let observed = dataset.observed_by(states, symbols).ok()?;
        let paths = &observed.truth().filter(|truth| truth.names == **states)?.states;
        let counts = learn::labelled_counts(states.len(), symbols.len(), paths, &observed.observations);
        let rules = Rules { pseudocount: self.training.pseudocount, ..Rules::default() };
        let counted = rules.maximise(&self.model.model().ok()?, &counts);
        self.model = Draft::of(&counted, states.clone(), symbols.clone());
        Some(())
    }
}
