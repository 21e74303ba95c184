//! The document as a file: a link's keys, with lists as arrays and sequences as numbers.

use document::link::{Entries, Parts, Value, encode};
use document::{Collector, Document, Labelled, limits::Limit};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, value::RawValue};
use std::collections::BTreeMap;

const FORMAT: &str = "hmm-lab";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JsonError {
    Syntax { line: usize, column: usize },
    OtherFormat,
    NewerVersion(u64),
    BadValue(String),
    OverLimit(Limit),
}

#[derive(Serialize, Deserialize)]
struct Numbered {
    names: Vec<String>,
    sequences: Vec<Vec<Option<u16>>>,
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain values serialise")
}

/// Refuses what could not be opened again.
pub fn write(document: &Document) -> Result<String, Limit> {
    let mut file = format!("{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION}");
    for (key, value) in Entries::of(document).0 {
        let value = match value {
            Value::One(item) => text(&item),
            Value::List(items) => text(&items),
            Value::Rows(rows) => text(&rows),
            Value::Sequences(Labelled { names, sequences }) => {
                let line =
                    |line: &[u16]| line.iter().map(|&item| (item != hmm::MISSING).then_some(item)).collect();
                text(&Numbered { names: names.to_vec(), sequences: sequences.iter().map(line).collect() })
            }
        };
        file.extend([",\n  \"", &key, "\": ", &value]);
        Limit::FileBytes.check(file.len() + 3)?;
    }
    Ok(file + "\n}\n")
}

pub fn read(file: &str) -> Result<Parts, JsonError> {
    let mut values: BTreeMap<String, &RawValue> = serde_json::from_str(file)
        .map_err(|error| JsonError::Syntax { line: error.line(), column: error.column() })?;
    let mut take = |key| values.remove(key).and_then(|raw| serde_json::from_str::<Json>(raw.get()).ok());
    take("format").filter(|format| format == FORMAT).ok_or(JsonError::OtherFormat)?;
    match take("version").and_then(|version| version.as_f64()).filter(|version| version.fract() == 0.0) {
        Some(version) if version > VERSION as f64 => return Err(JsonError::NewerVersion(version as u64)),
        Some(1.0..) => {}
        _ => return Err(JsonError::BadValue("version".into())),
    }

    let mut parts = Parts::default();
    for (key, raw) in values.into_iter().filter(|(_, raw)| raw.get() != "null") {
        let bad = || JsonError::BadValue(crate::excerpt(&key));
        let is_data = matches!(key.trim_start_matches("held_"), "obs" | "truth");
        match raw.get().starts_with('{') {
            // A file spells everything out, and must not open as some other model.
            _ if key == "example" => return Err(bad()),
            true if is_data => {
                let numbered = serde_json::from_str(raw.get()).map_err(|_| bad())?;
                parts.sequences.push((key.clone(), labelled(numbered, bad)?));
            }
            // No key of this version holds an object, and unknown keys are ignored.
            true => {}
            false => {
                let value = serde_json::from_str(raw.get()).map_err(|_| bad())?;
                parts.keys += &format!("&{}={}", encode(&key), spelled(&value));
            }
        }
    }
    Ok(parts)
}

fn labelled(
    Numbered { names, sequences }: Numbered,
    bad: impl Fn() -> JsonError,
) -> Result<Labelled, JsonError> {
    let mut collector = Collector::default();
    for sequence in sequences {
        for item in sequence {
            let name = item
                .map(|item| names.get(usize::from(item)).filter(|name| !name.is_empty()).ok_or_else(&bad));
            collector.push(name.transpose()?.map(String::as_str)).map_err(JsonError::OverLimit)?;
        }
        collector.end_sequence();
    }
    Ok(collector.finish())
}

/// As in a link, so that one reader checks both.
fn spelled(value: &Json) -> String {
    match value {
        Json::Null => "?".into(),
        Json::Bool(flag) => u8::from(*flag).to_string(),
        Json::String(item) => encode(item).to_string(),
        Json::Array(items) => Vec::from_iter(items.iter().map(spelled))
            .join(if items.iter().any(Json::is_array) { ";" } else { "," }),
        other => encode(&other.to_string()).to_string(),
    }
}
