//! The document as a URL fragment. docs/links.md describes the format.

mod envelope;
mod fields;
mod keywords;
mod parts;
mod read;
mod spell;
mod write;

pub use keywords::Keyword;
pub use parts::{Parts, read_stored, write_stored};
pub use spell::encode;
pub use write::{Entries, Value};

use crate::{Document, limits::Limit};
use fields::Fields;

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    /// The version, which stands last, is not there.
    Cut,
    VersionNotLast,
    NewerVersion(String),
    /// `z` is not base64url of DEFLATE of text.
    Garbled,
    RepeatedKey(String),
    RepeatedName {
        key: String,
        name: String,
    },
    BadValue {
        key: String,
        value: String,
    },
    Rows {
        key: String,
        expected: usize,
        found: usize,
    },
    Cells {
        key: String,
        row: usize,
        expected: usize,
        found: usize,
    },
    UnknownExample(String),
    /// The work is in the storage of the browser that wrote the link.
    Stored,
    OverLimit(Limit),
}

impl From<Limit> for LinkError {
    fn from(limit: Limit) -> Self {
        Self::OverLimit(limit)
    }
}

/// Reads a fragment, without its `#`. `examples` gives the keys of a built-in example by its id,
/// and of the default one for `None`.
pub fn read(
    fragment: &str,
    examples: impl Fn(Option<&str>) -> Option<String>,
) -> Result<Document, LinkError> {
    let mut fields = envelope::open(fragment)?;
    if fields.has("stored") {
        return Err(LinkError::Stored);
    }
    let example = fields.text("example")?;
    if example.is_some() || !read::MODEL_KEYS.iter().any(|key| fields.has(key)) {
        let keys =
            examples(example.as_deref()).ok_or(LinkError::UnknownExample(example.unwrap_or_default()))?;
        read::inherit(&mut fields, Fields::parse(&keys)?);
    }
    read::document(&fields)
}

/// The fragment for a document, without its `#`.
pub fn write(document: &Document) -> Result<String, Limit> {
    let entries = Entries::of(document);
    Limit::LinkBytes.check(entries.least_length())?;
    envelope::seal(entries.spelled())
}
