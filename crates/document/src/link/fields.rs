//! A link's keys with their values still encoded, since separators are split before decoding.

use super::{LinkError, keywords::Keyword};
use percent_encoding::percent_decode_str;
use std::{borrow::Cow, collections::BTreeMap, ops::RangeBounds, str::FromStr};

#[derive(Default)]
pub struct Fields {
    pub values: BTreeMap<String, String>,
    /// Those that came already numbered, from a file or storage.
    pub sequences: Vec<(String, crate::Labelled)>,
}

pub fn bad_value(key: &str, value: &str) -> LinkError {
    LinkError::BadValue { key: key.into(), value: value.chars().take(40).collect() }
}

pub fn decode<'a>(key: &str, item: &'a str) -> Result<Cow<'a, str>, LinkError> {
    percent_decode_str(item).decode_utf8().map_err(|_| bad_value(key, item))
}

impl Fields {
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let mut fields = Self::default();
        fields.add(text).map(|()| fields)
    }

    pub fn add(&mut self, text: &str) -> Result<(), LinkError> {
        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            if self.values.insert(key.into(), value.into()).is_some() {
                return Err(LinkError::RepeatedKey(key.into()));
            }
        }
        Ok(())
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn raw(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    pub fn text(&self, key: &str) -> Result<Option<String>, LinkError> {
        self.value(key, |text| Some(text.into()))
    }

    pub fn value<T>(&self, key: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, LinkError> {
        self.raw(key).map(|raw| item(key, raw, &read)).transpose()
    }

    pub fn list<T>(&self, key: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<Vec<T>>, LinkError> {
        self.raw(key).map(|raw| raw.split(',').map(|raw| item(key, raw, &read)).collect()).transpose()
    }

    pub fn keyword<T: Keyword>(&self, key: &str) -> Result<Option<T>, LinkError> {
        self.value(key, T::from_word)
    }

    pub fn keywords<T: Keyword>(&self, key: &str) -> Result<Vec<T>, LinkError> {
        Ok(self.list(key, T::from_word)?.unwrap_or_default())
    }

    pub fn flag(&self, key: &str) -> Result<bool, LinkError> {
        Ok(self.number(key, 0..=1)? == Some(1))
    }

    pub fn number<T: FromStr + PartialOrd>(
        &self,
        key: &str,
        range: impl RangeBounds<T>,
    ) -> Result<Option<T>, LinkError> {
        self.value(key, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    /// A number that counts from 1 in links and from 0 in the document.
    pub fn ordinal(&self, key: &str) -> Result<Option<usize>, LinkError> {
        self.value(key, ordinal)
    }
}

pub fn ordinal(text: &str) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1)
}

fn item<T>(key: &str, raw: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, LinkError> {
    let text = decode(key, raw)?;
    read(&text).ok_or_else(|| bad_value(key, &text))
}
