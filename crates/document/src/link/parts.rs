//! A document of any size, for files and browser storage: a link's keys with the sequences apart.

use super::write::{Entries, Value};
use super::{Fields, LinkError, envelope, read};
use crate::{Document, Labelled, View};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parts {
    pub keys: String,
    pub sequences: Vec<(String, Labelled)>,
}

impl Parts {
    pub fn of(document: &Document) -> Self {
        let (mut entries, mut sequences) = (Entries::of(document), Vec::new());
        entries.0.retain(|(key, value)| {
            let Value::Sequences(data) = value else { return true };
            sequences.push((key.clone(), Labelled::clone(data)));
            false
        });
        Self { keys: entries.spelled(), sequences }
    }

    pub fn assemble(self) -> Result<Document, LinkError> {
        read::document(&Fields { sequences: self.sequences, ..Fields::parse(&self.keys)? })
    }
}

/// The fragment for work that is in browser storage under `id`.
pub fn write_stored(id: &str, view: &View) -> String {
    let mut entries = Entries::default();
    entries.put("stored", &id);
    entries.view(view);
    format!("{}&v={}", entries.spelled(), super::VERSION)
}

/// The storage id and the view, if the fragment is of that kind.
pub fn read_stored(fragment: &str) -> Option<(String, View)> {
    let fields = envelope::open(fragment.starts_with("stored=").then_some(fragment)?).ok()?;
    Some((fields.text("stored").ok()??, read::view(&fields).ok()?))
}
