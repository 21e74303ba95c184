//! Reading a file. Whatever [`Choices`] leaves open is guessed, and the guesses are handed back
//! for the user to see and change.

mod bins;
mod columns;
mod fit;
mod guess;
mod rows;
mod sink;
mod table;
mod text;

pub use bins::Bins;
pub use columns::{Columns, Grouping};
pub use fit::{Mapping, Use, has_open_vocabulary, matches};
pub use text::items;

use crate::json::{self, JsonError};
use document::{Dataset, Names, Text, limits::Limit, link::Parts};
use serde::{Deserialize, Serialize};
use sink::{Sink, Stop};
use unicode_normalization::{UnicodeNormalization, is_nfc};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Format {
    /// The model's symbols, as they would be typed.
    Symbols,
    /// Any names, between spaces, commas or semicolons.
    Names,
    Text(Text),
    /// `word/TAG word/TAG`
    Tagged,
    Conllu,
    Fasta,
    Table,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Encoding {
    /// UTF-8, or UTF-16 with a byte-order mark.
    #[default]
    Unicode,
    Gb18030,
    Windows1252,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub encoding: Encoding,
    pub format: Option<Format>,
    pub skipped_lines: usize,
    /// Each line of a text is a sequence of its own.
    pub lines_apart: Option<bool>,
    pub sheet: Option<usize>,
    pub has_header: Option<bool>,
    pub columns: Option<Columns>,
    pub bins: Option<Bins>,
    /// Read only so many observations.
    pub most: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub file_name: String,
    pub choices: Choices,
    /// The model's, which tell readings apart.
    pub states: Names,
    pub symbols: Names,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportError {
    Empty,
    NotText,
    Encoding {
        line: usize,
    },
    Workbook,
    Json(JsonError),
    OverLimit(Limit),
    Cells {
        line: usize,
        expected: usize,
        found: usize,
    },
    OpenQuote {
        line: usize,
    },
    NotANumber {
        line: usize,
        text: String,
    },
    /// `1,234` may be a thousand or little over one.
    AmbiguousNumber {
        line: usize,
        text: String,
    },
    BadCuts,
    NoState {
        line: usize,
        text: String,
    },
    NoSequenceId {
        line: usize,
    },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Opened {
    Document(Result<Parts, ImportError>),
    Data(Box<Reading>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub choices: Choices,
    pub outline: Outline,
    pub dataset: Result<Dataset, ImportError>,
}

/// What reading showed of the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub sheets: Vec<String>,
    /// A table's headings, which are empty if it has none, and its first rows.
    pub headings: Vec<String>,
    pub first_rows: Vec<Vec<String>>,
    pub is_numeric: bool,
    /// Lines above a table or the first FASTA record.
    pub title_lines: usize,
    /// The first or last row has no observation, as a row of units or totals would not.
    pub has_stray_row: bool,
    /// A lone column has empty rows, which may have been meant as missing observations.
    pub has_skipped_gaps: bool,
    pub text: Option<Text>,
    /// There is another reading that the user might mean.
    pub is_ambiguous: bool,
}

/// `progress` is told the share that has been read, now and then.
pub fn read(bytes: &[u8], request: &Request, progress: &dyn Fn(f64)) -> Opened {
    let (mut choices, mut outline) = (request.choices.clone(), Outline::default());
    let mut sink = Sink::new(choices.most, progress);
    let outcome = if bytes.starts_with(b"PK\x03\x04") {
        choices.format = Some(Format::Table);
        rows::workbook(bytes, &mut choices, &mut outline).map_err(Stop::Error).and_then(|rows| {
            table::read(&|| Box::new(rows.iter().cloned()), request, &mut choices, &mut outline, &mut sink)
        })
    } else {
        match decode(bytes, choices.encoding) {
            Ok(text)
                if choices.format.is_none()
                    && (text.trim_start().starts_with('{') || request.file_name.ends_with(".json")) =>
            {
                return Opened::Document(json::read(&text).map_err(ImportError::Json));
            }
            Ok(text) => read_text(&text, request, &mut choices, &mut outline, &mut sink),
            Err(error) => Err(error.into()),
        }
    };
    Opened::Data(Box::new(Reading { choices, outline, dataset: sink.finish(outcome) }))
}

fn decode(bytes: &[u8], encoding: Encoding) -> Result<String, ImportError> {
    Limit::FileBytes.check(bytes.len()).map_err(ImportError::OverLimit)?;
    let (text, _, is_damaged) = match encoding {
        Encoding::Unicode => encoding_rs::UTF_8,
        Encoding::Gb18030 => encoding_rs::GB18030,
        Encoding::Windows1252 => encoding_rs::WINDOWS_1252,
    }
    .decode(bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) {
        _ if text.contains('\0') => Err(ImportError::NotText),
        Some(place) => Err(ImportError::Encoding { line: text[..place].matches('\n').count() + 1 }),
        None if text.contains('\r') => Ok(composed(text.replace("\r\n", "\n").replace('\r', "\n"))),
        None => Ok(composed(text.into_owned())),
    }
}

/// An accent that macOS stores apart from its letter is joined to it.
fn composed(text: String) -> String {
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}

fn read_text(
    whole: &str,
    request: &Request,
    choices: &mut Choices,
    outline: &mut Outline,
    sink: &mut Sink,
) -> Result<(), Stop> {
    let skipped: usize = whole.split_inclusive('\n').take(choices.skipped_lines).map(str::len).sum();
    let (text, first_line) = (&whole[skipped..], choices.skipped_lines + 1);
    let (guessed, is_ambiguous) = guess::format(text, request);
    outline.is_ambiguous = is_ambiguous;
    match *choices.format.get_or_insert(guessed) {
        Format::Table => {
            let (text, separator) = rows::separated(text);
            table::read(&|| rows::of_text(&text, separator, first_line), request, choices, outline, sink)
        }
        format => text::read(format, text, first_line, &request.symbols, choices, outline, sink),
    }
}

impl Reading {
    /// Whether the file can be opened without a question.
    pub fn is_clear(&self, symbols: &[String]) -> bool {
        let fits = |dataset: &Dataset| !matches(&dataset.observations.names, symbols).contains(&None);
        !self.outline.is_ambiguous && !self.outline.has_stray_row && self.dataset.as_ref().is_ok_and(fits)
    }
}
