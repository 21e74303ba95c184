//! What a user has made. A [`Document`] is one plain value, without signals or results: links,
//! undo steps and examples are all this value. Its large parts are shared, so copies are cheap.

pub mod corpus;
mod data;
mod draft;
mod edit;
mod labelled;
pub mod limits;
pub mod link;
pub mod number;
mod practice;
mod room;
pub mod row;
mod training;
pub mod typed;
mod view;

pub use corpus::{Corpus, Text};
pub use data::{Data, Dataset, Observed, Recipe, Truth, TruthMismatch, UnknownSymbol};
pub use draft::{Axis, Draft, Names};
pub use edit::NameError;
pub use labelled::{Collector, Labelled};
pub use practice::{Practice, Task};
pub use room::{Bookmark, Part, Room, Secret, include};
pub use training::{Approach, Init, Training};
pub use view::{Language, Notation, Panel, Spot, Steps, Tab, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub model: Draft,
    /// Other models over the same symbols, to compare with.
    pub rivals: Vec<Draft>,
    pub data: Data,
    pub corpus: Corpus,
    pub training: Training,
    pub practice: Practice,
    /// The example that this began as, whose story is shown.
    pub story: Option<String>,
    pub view: View,
}

impl Document {
    /// Whether the two differ in nothing that undo covers.
    pub fn same_work(&self, other: &Self) -> bool {
        *self == Self { view: self.view.clone(), ..other.clone() }
    }

    /// Whether training that was asked for in one still stands in the other. Names do not matter.
    pub fn trains_alike(&self, other: &Self) -> bool {
        let same_data = match (&self.data, &other.data) {
            (Data::Simulated { recipe: ours, .. }, Data::Simulated { recipe: theirs, .. }) => {
                ours == theirs
                    && self
                        .true_model()
                        .zip(other.true_model())
                        .is_some_and(|(ours, theirs)| ours.same_numbers(theirs))
            }
            (Data::Given(ours), Data::Given(theirs)) => {
                ours.observations.sequences == theirs.observations.sequences
            }
            _ => false,
        };
        let same_shape = self.model.symbols.len() == other.model.symbols.len()
            && (self.training.states.is_some() || self.model.states.len() == other.model.states.len());
        let same_start = !self.training.reads_model() || self.model.same_numbers(&other.model);
        same_data && same_shape && same_start && self.training == other.training
    }

    /// The model that simulates the data, if it is simulated.
    pub fn true_model(&self) -> Option<&Draft> {
        match &self.data {
            Data::Simulated { kept, .. } => Some(kept.as_ref().unwrap_or(&self.model)),
            Data::Given(_) => None,
        }
    }
}
