//! Putting data that has been read into a document.

use super::bins;
use document::{
    Approach, Axis, Corpus, Data, Dataset, Document, Draft, Init, Labelled, Names, Panel, Text, Training,
};
use document::{limits, limits::Limit, typed::fold};
use hmm::learn::Guess;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// Where each name stands among `wanted`: as spelled or else, if only one is like it, in another
/// letter case or width, or as `1.0` for `1`.
pub fn matches(names: &[String], wanted: &[String]) -> Vec<Option<usize>> {
    let loosely = |name: &str| fold(name.strip_suffix(".0").unwrap_or(name));
    let (mut exact, mut loose) = (HashMap::new(), HashMap::new());
    for (place, name) in wanted.iter().enumerate() {
        exact.insert(name, place);
        loose.entry(loosely(name)).and_modify(|shared| *shared = None).or_insert(Some(place));
    }
    names.iter().map(|name| exact.get(name).copied().or_else(|| *loose.get(&loosely(name))?)).collect()
}

/// For the data's symbols that the model lacks: one of the model's, or `None` for missing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mapping {
    pub each: BTreeMap<String, Option<usize>>,
    pub others: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Use {
    /// As the data of the model on screen.
    Mapped(Mapping),
    /// As the data of a model over its own symbols, without the last `held_out` sequences.
    NewModel {
        held_out: usize,
    },
    HeldOut,
}

/// Enough to keep a new sentence possible, and too little to blur the counts.
const TEXT_PSEUDOCOUNT: f64 = 0.1;

impl Use {
    pub fn apply(
        &self,
        document: &mut Document,
        dataset: &Dataset,
        file: &str,
        text: Option<Text>,
    ) -> Result<(), Limit> {
        let Draft { states, symbols, .. } = document.model.clone();
        let truth = onto(&dataset.truth, &states, Some);
        match self {
            Self::Mapped(Mapping { each, others }) => {
                let chosen = |name: &str| {
                    each.get(name).unwrap_or(others).and_then(|place| symbols.get(place)).map(String::as_str)
                };
                document.data = Data::Given(Dataset {
                    observations: onto(&dataset.observations, &symbols, chosen),
                    truth,
                });
                document.corpus.text = text;
                let view = &mut document.view;
                (view.sequence, view.step, view.cell) = (0, None, None);
            }
            Self::NewModel { held_out } => new_model(document, dataset, *held_out, text)?,
            Self::HeldOut => {
                let observations = if has_open_vocabulary(text) {
                    dataset.observations.clone()
                } else {
                    onto(&dataset.observations, &symbols, Some)
                };
                let held_out = Dataset { observations, truth };
                if held_out.observations.places(&symbols).contains(&None) {
                    let unseen = document.corpus.unseen.get_or_insert(Text::UNSEEN.into()).clone();
                    document.add_named(Axis::Symbols, &unseen);
                }
                document.corpus.held_out = Some(held_out);
                return document.check_limits();
            }
        }
        (document.corpus.file, document.story) = (Some(file.into()), None);
        document.check_limits()
    }
}

/// New words keep coming, and a capital letter makes another word.
pub fn has_open_vocabulary(text: Option<Text>) -> bool {
    matches!(text, Some(Text::Words | Text::Segmented))
}

fn onto<'a>(
    data: &'a Labelled,
    wanted: &'a [String],
    other: impl Fn(&'a str) -> Option<&'a str>,
) -> Labelled {
    let places = matches(&data.names, wanted);
    data.mapped(|index, name| places[index].map_or_else(|| other(name), |place| Some(&wanted[place])))
}

/// Counted where the true states are known, and otherwise a seeded guess to train from.
fn new_model(
    document: &mut Document,
    all: &Dataset,
    held_out: usize,
    text: Option<Text>,
) -> Result<(), Limit> {
    let kept = all.observations.sequences.len().saturating_sub(held_out).max(1);
    let [dataset, rest] = if held_out == 0 { [all.clone(), Dataset::default()] } else { all.split(kept)? };
    let held_out = Some(rest).filter(|rest| !rest.observations.sequences.is_empty());
    let is_open = has_open_vocabulary(text);
    let has_strangers =
        held_out.iter().any(|rest| rest.observations.places(&dataset.observations.names).contains(&None));
    let unseen = (is_open || has_strangers).then(|| Text::UNSEEN.to_owned());
    let mut symbols = ordered(&dataset.observations);
    symbols.extend(unseen.clone().filter(|unseen| !symbols.contains(unseen)));
    let is_labelled = !dataset.truth.names.is_empty();
    let states = if is_labelled { ordered(&dataset.truth) } else { vec!["1".into(), "2".into()] };
    limits::check_size(states.len(), symbols.len(), all.observations.sequences.values().len())?;

    let (states, symbols): (Names, Names) = (Arc::new(states), Arc::new(symbols));
    let pseudocount = if unseen.is_some() { TEXT_PSEUDOCOUNT } else { 0.0 };
    document.training = Training { pseudocount, init: Init::Random, ..Training::default() };
    document.corpus = Corpus { file: None, text, held_out, unseen };
    (document.data, document.rivals) = (Data::Given(dataset), Vec::new());
    (document.view.sequence, document.view.steps) = (0, None);
    if is_labelled {
        (document.model, document.training.approach) = (Draft::uniform(states, symbols), Approach::Count);
        document.count_model();
    } else {
        document.model = Draft::of(&Guess::Sticky.draw(2, symbols.len().max(1), 1, 0), states, symbols);
    }
    document.view.open(if is_labelled { Panel::Viterbi } else { Panel::Learned });
    Ok(())
}

/// Numbers and ranges by size, a short alphabet by spelling, and a long one with the commonest first.
fn ordered(data: &Labelled) -> Vec<String> {
    let size = |name: &str| match name.strip_prefix('≤') {
        Some(_) => Some(f64::NEG_INFINITY),
        None => bins::number(name.trim_start_matches(['(', '>']).split('…').next()?),
    };
    let mut names = Vec::from_iter(data.names.iter().cloned().zip(data.counts()));
    match names.len() {
        _ if names.iter().all(|(name, _)| size(name).is_some()) => {
            names.sort_by(|a, b| size(&a.0).unwrap_or(0.0).total_cmp(&size(&b.0).unwrap_or(0.0)));
        }
        ..=64 => names.sort(),
        _ => names.sort_by_key(|(_, count)| std::cmp::Reverse(*count)),
    }
    names.into_iter().map(|(name, _)| name).collect()
}
