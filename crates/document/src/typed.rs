//! Sequences as people type them: one to a line, with or without spaces.

use crate::{Labelled, limits::Limit, number::narrow};
use std::collections::HashMap;

/// Reads names out of text. What matches no name is kept as typed, to be reported with its place.
pub fn read(text: &str, names: &[String]) -> Result<Labelled, Limit> {
    let alphabet = Alphabet::new(names);
    Labelled::collect(text.split(['\n', '\r']).map(|line| alphabet.items(line)))
}

/// Text that [`read`] gives back as the same sequences.
pub fn write(sequences: &Labelled, names: &[String]) -> String {
    let packed = is_packed(names) && is_packed(&sequences.names);
    let missing = if names.iter().any(|name| name == "?") { "？" } else { "?" };
    let line = |items: &mut dyn Iterator<Item = Option<&str>>| {
        Vec::from_iter(items.map(|item| item.unwrap_or(missing))).join(if packed { "" } else { " " })
    };
    Vec::from_iter(sequences.lines().map(|mut items| line(&mut items))).join("\n")
}

/// Whether the names are single characters, which need no spaces between them.
pub fn is_packed(names: &[String]) -> bool {
    names.iter().all(|name| name.chars().count() == 1)
}

struct Alphabet<'a> {
    exact: HashMap<&'a str, &'a str>,
    /// By lower-case, narrow spelling; `None` where that would be ambiguous.
    folded: HashMap<String, Option<&'a str>>,
    /// The longest name, in characters.
    longest: usize,
}

/// A spelling that ignores letter case and width.
pub fn fold(text: &str) -> String {
    text.chars().map(narrow).flat_map(char::to_lowercase).collect()
}

/// Brackets and quotes are here so that a list copied from Python or R reads as it is.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;、[]()'\"\u{feff}".contains(narrow(character))
}

impl<'a> Alphabet<'a> {
    fn new(names: &'a [String]) -> Self {
        let mut folded = HashMap::new();
        for name in names {
            folded.entry(fold(name)).and_modify(|shared| *shared = None).or_insert(Some(name.as_str()));
        }
        Self {
            exact: names.iter().map(|name| (name.as_str(), name.as_str())).collect(),
            folded,
            longest: names.iter().map(|name| name.chars().count()).max().unwrap_or(1),
        }
    }

    /// `Some(None)` is the mark for a missing item.
    fn look_up(&self, text: &str) -> Option<Option<&'a str>> {
        match self.exact.get(text) {
            Some(name) => Some(Some(name)),
            None if matches!(text, "?" | "？") => Some(None),
            None => self.folded.get(&fold(text))?.map(Some),
        }
    }

    /// The longest name that `text` starts with and whose remainder is accepted.
    fn prefix<'t>(&self, text: &'t str, accept: fn(&str) -> bool) -> Option<(Option<&'a str>, &'t str)> {
        let ends = text.char_indices().map(|(start, character)| start + character.len_utf8());
        let splits = ends.take(self.longest).map(|end| text.split_at(end));
        splits
            .filter(|(_, rest)| accept(rest))
            .filter_map(|(head, rest)| Some((self.look_up(head)?, rest)))
            .last()
    }

    /// A word made of several names, as in 晴晴雨 or `happyhappy`.
    fn divide(&self, mut word: &str) -> Option<Vec<Option<&'a str>>> {
        let mut items = Vec::new();
        while !word.is_empty() {
            let (item, rest) = self.prefix(word, |_| true)?;
            items.push(item);
            word = rest;
        }
        Some(items)
    }

    fn items(&self, mut line: &'a str) -> Vec<Option<&'a str>> {
        let packed = self.longest == 1;
        let at_boundary: fn(&str) -> bool =
            if packed { |_| true } else { |rest| rest.chars().next().is_none_or(is_separator) };
        let mut items = Vec::new();
        // One item past the limit is enough for the line to be refused.
        while let Some(first) = line.chars().next().filter(|_| items.len() <= Limit::Observations.most()) {
            if let Some((item, rest)) = self.prefix(line, at_boundary) {
                items.push(item);
                line = rest;
            } else if is_separator(first) {
                line = &line[first.len_utf8()..];
            } else {
                let end = if packed { Some(first.len_utf8()) } else { line.find(is_separator) };
                let (word, rest) = line.split_at(end.unwrap_or(line.len()));
                items.extend(self.divide(word).unwrap_or_else(|| vec![Some(word)]));
                line = rest;
            }
        }
        items
    }
}
