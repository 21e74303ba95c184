//! Scripts that work out the numbers on screen with another library.

mod hmmlearn;
mod matlab;
mod r;

use hmm::{MISSING, Model, Sequences};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Library {
    Hmmlearn,
    R,
    Matlab,
}

/// A run of plain Baum-Welch to repeat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub start: Arc<Model>,
    pub updates: usize,
}

/// How a language spells values, and the code that uses them.
struct Dialect {
    comment: &'static str,
    /// `NAME = VALUE`, with those two words to be replaced.
    assignment: &'static str,
    /// What opens and closes a list of numbers, a list of names, a matrix and a list of sequences.
    brackets: [[&'static str; 2]; 4],
    between_rows: &'static str,
    line_break: &'static str,
    first_index: usize,
    quote: fn(&str) -> String,
    preamble: &'static str,
    decoding: &'static str,
    training: &'static str,
}

fn double_quoted(name: &str) -> String {
    serde_json::to_string(&name.replace('\0', " ")).unwrap_or_default()
}

impl Dialect {
    fn list(&self, kind: usize, items: impl Iterator<Item = String>) -> String {
        let [open, close] = self.brackets[kind];
        let mut text = open.to_owned();
        for (place, item) in items.enumerate() {
            text += match place {
                0 => "",
                _ if kind == 2 => self.between_rows,
                _ if kind == 3 || place.is_multiple_of(30) => self.line_break,
                _ => ", ",
            };
            text += &item;
        }
        text + close
    }

    fn set(&self, name: &str, value: &str) -> String {
        self.assignment.replace("NAME", name).replacen("VALUE", value, 1) + "\n"
    }

    /// No library knows missing observations, so they become one more symbol that takes half of each row.
    fn model(&self, prefix: &str, model: &Model, has_missing: bool) -> String {
        let numbers =
            |row: &mut dyn Iterator<Item = f64>| self.list(0, row.map(|value| format!("{value:?}")));
        let share = if has_missing { 0.5 } else { 1.0 };
        let emitted = |row: &[f64]| {
            numbers(&mut row.iter().map(|value| value * share).chain(has_missing.then_some(share)))
        };
        [
            ("start", numbers(&mut model.start.iter().copied())),
            (
                "transition",
                self.list(2, model.transition.rows().map(|row| numbers(&mut row.iter().copied()))),
            ),
            ("emission", self.list(2, model.emission.rows().map(emitted))),
        ]
        .map(|(name, value)| self.set(&format!("{prefix}{name}"), &value))
        .concat()
    }
}

/// The run is left out where observations are missing, since the libraries would learn their share.
pub fn write(
    library: Library,
    model: &Model,
    data: &Sequences,
    states: &[String],
    symbols: &[String],
    run: Option<&Run>,
) -> String {
    let dialect = match library {
        Library::Hmmlearn => hmmlearn::DIALECT,
        Library::R => r::DIALECT,
        Library::Matlab => matlab::DIALECT,
    };
    let has_missing = data.values().contains(&MISSING);
    let names = |names: &[String]| dialect.list(1, names.iter().map(|name| (dialect.quote)(name)));
    let index = |&symbol: &u16| (usize::from(symbol).min(symbols.len()) + dialect.first_index).to_string();
    let mut script = [
        dialect.preamble.into(),
        dialect.set("states", &names(states)),
        dialect.set("symbols", &names(symbols)),
        dialect.model("", model, has_missing),
        dialect.set(
            "sequences",
            &dialect.list(3, data.iter().map(|sequence| dialect.list(0, sequence.iter().map(index)))),
        ),
    ]
    .concat();
    if has_missing {
        script += &format!(
            "{} The last column of the emissions stands for a missing observation. It halves\n",
            dialect.comment
        );
        script += &format!("{} every other probability, which the offset makes up for.\n", dialect.comment);
    }
    let offset = if has_missing { data.values().len() as f64 * std::f64::consts::LN_2 } else { 0.0 };
    script += &(dialect.set("offset", &format!("{offset:?}")) + dialect.decoding);
    if let Some(Run { start, updates }) = run.filter(|run| !has_missing && run.updates > 0) {
        script += &format!("\n{} Baum-Welch, from the start of the run on screen.\n", dialect.comment);
        script += &(dialect.model("first_", start, false)
            + &dialect.set("updates", &updates.to_string())
            + dialect.training);
    }
    script
}
