//! The lessons, as read from the files in `lessons/`. docs/architecture.md describes those.

use super::{pointing::Target, sketches::Sketch};
use crate::{examples, words};
use document::{Document, link};
use serde::Deserialize;
use std::sync::LazyLock;

pub const CLASS_MINUTES: usize = 90;

const FILES: &[&str] = &[
    include_str!("../../lessons/01-chains.toml"),
    include_str!("../../lessons/02-hiding.toml"),
    include_str!("../../lessons/03-likelihood.toml"),
    include_str!("../../lessons/04-viterbi.toml"),
    include_str!("../../lessons/05-smoothing.toml"),
    include_str!("../../lessons/06-logarithms.toml"),
    include_str!("../../lessons/07-counting.toml"),
    include_str!("../../lessons/08-baum-welch.toml"),
    include_str!("../../lessons/09-failures.toml"),
    include_str!("../../lessons/10-wild.toml"),
];

pub fn all() -> &'static [Lesson] {
    static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        FILES.iter().map(|file| basic_toml::from_str(file).expect("every lesson is tested")).collect()
    });
    &ALL
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Links name it by this, so it never changes.
    pub id: String,
    pub title: Passage,
    pub minutes: usize,
    /// It is part of the suggested class.
    pub in_class: bool,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// A link, and another for after the reveal if that changes the document. What the first
    /// conceals comes into sight with the reveal.
    keys: String,
    then: Option<String>,
    pub point: Target,
    pub sketch: Option<Sketch>,
    pub text: Passage,
    pub question: Passage,
    pub answer: Passage,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    en: String,
    zh: String,
}

impl Passage {
    pub fn get(&self) -> &str {
        if words::is_chinese() { &self.zh } else { &self.en }
    }
}

impl Step {
    /// With its names in the language on screen.
    pub fn document(&self, is_revealed: bool) -> Document {
        let keys = self.then.as_ref().filter(|_| is_revealed).unwrap_or(&self.keys);
        let mut document =
            link::read(&format!("{keys}&v=1"), examples::keys).expect("every lesson is tested");
        document
            .story
            .as_deref()
            .and_then(examples::find)
            .inspect(|example| example.translate(&mut document));
        document
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::figures::{pieces, work_out};

    #[test]
    fn both_languages_quote_the_same_figures_and_all_can_be_worked_out() {
        for step in all().iter().flat_map(|lesson| &lesson.steps) {
            for (Passage { en, zh }, is_revealed) in
                [(&step.text, false), (&step.question, false), (&step.answer, true)]
            {
                let [english, chinese] = [en, zh].map(|text| {
                    std::collections::BTreeSet::from_iter(pieces(text).filter_map(|(_, figure)| figure))
                });
                assert_eq!(english, chinese, "{en}");
                assert!(zh.contains(|character| ('一'..='鿿').contains(&character)), "{en}");
                assert!(!is_revealed || !english.is_empty(), "{en}");
                english.iter().for_each(|figure| {
                    assert!(work_out(figure, &step.document(is_revealed)).is_some(), "{figure} in {en}")
                });
            }
        }
    }

    #[test]
    fn the_suggested_class_leaves_time_for_an_exercise() {
        assert!(
            all().iter().filter(|lesson| lesson.in_class).map(|lesson| lesson.minutes).sum::<usize>() + 10
                <= CLASS_MINUTES
        );
    }
}
