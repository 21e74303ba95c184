//! From the document to a model and data that results can be computed on.

use crate::jobs::Simulate;
use crate::work::{Question, computed};
use document::row::RowError;
use document::{Data, Document, Draft, Names, Observed, UnknownSymbol};
use hmm::{Model, Row};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub draft: Draft,
    pub model: Arc<Model>,
    /// Never empty.
    pub data: Arc<Observed>,
    /// The model that simulated the data, over the symbols on screen, and its states' names.
    pub true_model: Option<(Arc<Model>, Names)>,
}

#[derive(Clone, PartialEq)]
pub enum Wait {
    Row(Row, RowError),
    TrueRow(Row, RowError),
    UnknownSymbol(UnknownSymbol),
    NoData,
    Simulating,
}

impl Scene {
    /// A document's scene, worked out at once. It is for small documents that are not on screen.
    pub fn of(document: &Document) -> Option<Self> {
        let draft = document.model.clone();
        let dataset = match (&document.data, document.true_model()) {
            (Data::Given(dataset), _) => dataset.clone(),
            (Data::Simulated { recipe, .. }, source) => {
                recipe.simulate(&source?.model().ok()?, source?.states.clone(), source?.symbols.clone())
            }
        };
        let data = Arc::new(dataset.observed_by(&draft.states, &draft.symbols).ok()?);
        Some(Self { model: Arc::new(draft.model().ok()?), draft, data, true_model: None })
    }

    pub fn ask<J>(&self, job: J) -> Question<J> {
        Question {
            job,
            data: self.data.clone(),
            states: self.draft.states.clone(),
            symbols: self.draft.symbols.clone(),
        }
    }
}

pub fn derive(document: ReadSignal<Document>) -> (Memo<Option<Scene>>, Memo<Option<Wait>>) {
    let draft = Memo::new(move |_| document.with(|document| document.model.clone()));
    let model =
        Memo::new(move |_| draft.read().model().map(Arc::new).map_err(|(row, error)| Wait::Row(row, error)));
    let names = Memo::new(move |_| draft.with(|draft| (draft.states.clone(), draft.symbols.clone())));
    let data = Memo::new(move |_| document.with(|document| document.data.clone()));
    let kept = Memo::new(move |_| match data.get() {
        Data::Simulated { kept: Some(kept), .. } => {
            let own = kept.model().map(Arc::new).map_err(|(row, error)| Wait::TrueRow(row, error));
            Some((own, kept.model_over(&names.read().1).map(Arc::new), kept))
        }
        _ => None,
    });

    let simulated = computed(move || {
        let Data::Simulated { recipe, .. } = data.get() else { return None };
        let (source, draft) =
            kept.get().map_or_else(|| (model.get(), draft.get()), |(own, _, draft)| (own, draft));
        let job = Simulate {
            recipe,
            model: source.ok()?,
            own_names: (draft.states, draft.symbols),
            wanted_names: names.get(),
        };
        let (states, symbols) = names.get();
        Some(Question { job, data: Arc::new(Observed::unlabelled(Default::default())), states, symbols })
    });
    let observed = Memo::new(move |_| match data.get() {
        Data::Given(dataset) if dataset.observations.sequences.is_empty() => Err(Wait::NoData),
        Data::Given(dataset) => {
            let (states, symbols) = names.get();
            dataset.observed_by(&states, &symbols).map(Arc::new).map_err(Wait::UnknownSymbol)
        }
        Data::Simulated { .. } => {
            kept.get().map(|(own, ..)| own).transpose()?;
            simulated.current().ok_or(Wait::Simulating)?.output.clone().map_err(Wait::UnknownSymbol)
        }
    });

    let current = Memo::new(move |_| {
        let (model, draft) = (model.get()?, draft.get());
        let true_model = match kept.get() {
            Some((_, aligned, kept)) => aligned.map(|aligned| (aligned, kept.states)),
            None => {
                matches!(*data.read(), Data::Simulated { .. }).then(|| (model.clone(), draft.states.clone()))
            }
        };
        Ok(Scene { data: observed.get()?, draft, model, true_model })
    });
    let last_complete =
        Memo::new(move |last: Option<&Option<Scene>>| current.get().ok().or_else(|| last?.clone()));
    (last_complete, Memo::new(move |_| current.read().as_ref().err().cloned()))
}
