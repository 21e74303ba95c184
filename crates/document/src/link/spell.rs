//! Keys and values as the text of a link.

use super::write::{Entries, Value};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b'/');

pub fn encode(item: &str) -> PercentEncode<'_> {
    utf8_percent_encode(item, ESCAPED)
}

fn join<T>(
    text: &mut String,
    separator: char,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut String, T),
) {
    for (place, item) in items.into_iter().enumerate() {
        text.extend((place > 0).then_some(separator));
        write(text, item);
    }
}

impl Entries<'_> {
    pub fn spelled(&self) -> String {
        let mut text = String::new();
        join(&mut text, '&', &self.0, |text, (key, value)| {
            text.extend([key, "="]);
            value.spell(text);
        });
        text
    }

    /// A bound that is quick to find, so that a genome is never spelled out only to be refused.
    pub fn least_length(&self) -> usize {
        let length = |value: &Value| match value {
            Value::Sequences(data) => 2 * data.sequences.values().len(),
            Value::Rows(rows) => rows.iter().copied().flatten().map(|cell| cell.len() + 1).sum(),
            _ => 0,
        };
        self.0.iter().map(|(_, value)| length(value)).sum()
    }
}

impl Value<'_> {
    fn spell(&self, text: &mut String) {
        let list = |text: &mut String, items: &[String]| {
            join(text, ',', items, |text, item| text.extend(encode(item)))
        };
        match self {
            Self::One(item) => text.extend(encode(item)),
            Self::List(items) => list(text, items),
            Self::Rows(rows) => join(text, ';', rows.iter().copied(), list),
            Self::Sequences(data) => {
                let names = Vec::from_iter(data.names.iter().map(|name| encode(name).to_string()));
                let name = |text: &mut String, &index| {
                    *text += names.get(usize::from(index)).map_or("?", String::as_str)
                };
                join(text, ';', data.sequences.iter(), |text, line| join(text, ',', line, name));
            }
        }
    }
}
