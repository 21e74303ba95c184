//! The built-in examples. Each is a link's keys and a story; a new one goes into a group's list.

mod classroom;
mod language;
mod textbook;

use crate::words::{self, Text};
use document::{Axis, Document, link};

#[derive(PartialEq)]
pub struct Example {
    /// Links name it by this, so it never changes.
    pub id: &'static str,
    pub title: Text,
    pub credit: Text,
    pub story: Text,
    pub to_try: Text,
    /// What its observations are called.
    pub noun: Option<Text>,
    /// A link, in which `obs` and `truth` may be written without commas if names are one character.
    /// `tagged=word/TAG …` and `segmented=词 语 …` stand for both, and `held_` may go before either.
    keys: &'static str,
    /// Its states' and symbols' names in Chinese, where they differ.
    chinese_names: &'static [(&'static str, &'static str)],
    /// Sequences and their length: enough to train on.
    pub training_size: (usize, usize),
}

pub struct Group {
    pub title: Text,
    pub examples: &'static [Example],
}

pub const GROUPS: &[Group] = &[
    Group { title: Text("For class", "课堂示例"), examples: classroom::FIRST },
    Group { title: Text("Recognition", "识别"), examples: classroom::RECOGNITION },
    Group { title: Text("Language", "语言"), examples: language::ALL },
    Group { title: Text("From textbooks", "教材例题"), examples: textbook::ALL },
];

pub const DEFAULT: &Example = &classroom::FIRST[0];

pub fn find(id: &str) -> Option<&'static Example> {
    GROUPS.iter().flat_map(|group| group.examples).find(|example| example.id == id)
}

/// The keys of an example, or of the default one.
pub fn keys(id: Option<&str>) -> Option<String> {
    let example = id.map_or(Some(DEFAULT), find)?;
    let spell_out = |pair: &str| match pair.split_once('=') {
        Some((key @ ("obs" | "truth"), packed)) if !packed.contains(',') => {
            let line = |line: &str| Vec::from_iter(line.chars().map(String::from)).join(",");
            format!("{key}={}", Vec::from_iter(packed.split(';').map(line)).join(";"))
        }
        Some((key, corpus)) if key.ends_with("tagged") || key.ends_with("segmented") => {
            language::spell_out(key, corpus)
        }
        _ => pair.into(),
    };
    Some(format!("{}&story={}", Vec::from_iter(example.keys.split('&').map(spell_out)).join("&"), example.id))
}

impl Example {
    /// With its names in the language on screen.
    pub fn document(&self) -> Document {
        let mut document =
            link::read(&format!("example={}", self.id), keys).expect("every example is tested");
        self.translate(&mut document);
        document
    }

    pub fn translate(&self, document: &mut Document) {
        for (english, chinese) in self.chinese_names.iter().filter(|_| words::is_chinese()) {
            for axis in [Axis::States, Axis::Symbols] {
                if let Some(index) = document.model.names(axis).iter().position(|name| name == english) {
                    document.rename(axis, index, chinese).expect("every example is tested");
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use document::{Data, Language};

    #[test]
    fn every_example_is_complete_in_both_languages() {
        for language in [Language::English, Language::Chinese] {
            words::speak(language);
            for example in GROUPS.iter().flat_map(|group| group.examples) {
                let Document { model, rivals, data, .. } = example.document();
                assert!(rivals.iter().chain([&model]).all(|draft| draft.model().is_ok()), "{}", example.id);
                if let Data::Given(dataset) = data {
                    let observed = dataset.observed_by(&model.states, &model.symbols).unwrap();
                    assert!(
                        observed.truth.is_ok()
                            && hmm::viterbi(&model.model().unwrap(), &observed.observations).is_ok()
                    );
                }
            }
        }
    }
}
