//! A table's rows, from separated text or a workbook.

use super::{Choices, ImportError, Outline, guess};
use calamine::{Data, Reader, Xlsx};
use document::limits::Limit;
use std::{borrow::Cow, collections::BTreeMap, io::Cursor};

/// A row with at least one filled cell.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// Empty rows stand between it and the last.
    pub follows_gap: bool,
    pub cells: Vec<String>,
    /// A quotation mark has swallowed the rest of the file.
    pub has_open_quote: bool,
    /// How much of the file lies before it.
    pub share: f64,
}

pub type Rows<'a> = Box<dyn Iterator<Item = Row> + 'a>;

/// Bounds what a small workbook can unpack into, and the width of a line of text.
const MOST_CELLS: usize = 10_000_000;

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Without the empty cells at its end.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

fn without_gaps<'a>(rows: impl Iterator<Item = Row> + 'a) -> Rows<'a> {
    let mut in_gap = false;
    Box::new(rows.filter_map(move |row| {
        let follows_gap = std::mem::replace(&mut in_gap, row.width() == 0) || row.follows_gap;
        (!in_gap).then_some(Row { follows_gap, ..row })
    }))
}

fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    // Quotes are still there after a tab or a stray space.
    let unquoted =
        cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map(|cell| cell.replace("\"\"", "\""));
    let cell = unquoted.as_deref().unwrap_or(cell).trim();
    cell.strip_prefix('\'').filter(|name| crate::needs_apostrophe(name)).unwrap_or(cell).into()
}

pub fn of_text(text: &str, separator: u8, first_line: usize) -> Rows<'_> {
    // In a word-and-tag file, a quotation mark is a word.
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator).quoting(!separator.is_ascii_whitespace());
    without_gaps(reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |record| {
        let (byte, line) = record.position().map(|place| (place.byte() as usize, place.line() as usize))?;
        let blank_lines = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        let cells = record
            .iter()
            .filter(|cell| separator != b' ' || !cell.is_empty())
            .take(MOST_CELLS)
            .map(tidy)
            .collect();
        let share = byte as f64 / text.len() as f64;
        let has_open_quote =
            record.iter().next_back().is_some_and(|cell| cell.contains('\n') && text.ends_with(cell));
        Some(Row {
            has_open_quote,
            line: first_line + line - 1 + blank_lines,
            follows_gap: blank_lines > 0,
            cells,
            share,
        })
    }))
}

/// The most usual of some numbers, and the share that have it. Ties go to the larger.
pub fn mode(numbers: impl Iterator<Item = usize>) -> (usize, f64) {
    let mut counts = BTreeMap::new();
    numbers.for_each(|number| *counts.entry(number).or_insert(0) += 1);
    let all: u32 = counts.values().sum();
    counts
        .into_iter()
        .max_by_key(|(_, count)| *count)
        .map_or((0, 0.0), |(number, count)| (number, f64::from(count) / f64::from(all)))
}

/// The separator that gives the most rows of one width, with that width and their share.
fn best_separator(sample: &str) -> (char, usize, f64) {
    let judge = |separator: char| {
        let text = sample
            .replace(separator, if separator.is_ascii() { separator } else { ',' }.encode_utf8(&mut [0; 4]));
        let (width, share) = mode(
            of_text(&text, u8::try_from(separator).unwrap_or(b','), 1).take(500).map(|row| row.cells.len()),
        );
        (separator, width, share)
    };
    let present =
        ['\t', ';', ',', '|', '，', '；'].into_iter().filter(|&separator| sample.contains(separator));
    let dividing = present.map(judge).filter(|(_, width, _)| *width > 1);
    let spaced = || Some(judge(' ')).filter(|(_, width, share)| (2..=4).contains(width) && *share > 0.9);
    dividing
        .reduce(|best, next| if next.2 > best.2 { next } else { best })
        .or_else(spaced)
        .unwrap_or((',', 1, 0.0))
}

pub fn is_tabular(sample: &str) -> bool {
    let rows = sample.lines().filter(|line| !line.trim().is_empty()).count() as f64;
    // A title of a line or two does not count against a short table.
    rows >= 3.0 && best_separator(sample).2 >= (1.0 - 2.0 / rows).clamp(0.7, 0.9)
}

pub fn separated(text: &str) -> (Cow<'_, str>, u8) {
    let (separator, ..) = best_separator(guess::sample(text));
    u8::try_from(separator)
        .map_or_else(|_| (text.replace(separator, ",").into(), b','), |separator| (text.into(), separator))
}

/// Without a choice, the sheet with the most rows.
pub fn workbook(bytes: &[u8], choices: &mut Choices, outline: &mut Outline) -> Result<Vec<Row>, ImportError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| ImportError::Workbook)?;
    outline.sheets = book.sheet_names();
    let (mut best, mut budget, wanted) = (Vec::new(), MOST_CELLS, choices.sheet);
    for (index, name) in
        outline.sheets.iter().enumerate().filter(|(index, _)| wanted.is_none_or(|wanted| wanted == *index))
    {
        // A sheet that holds only a chart has no cells.
        let Ok(mut cells) = book.worksheet_cells_reader(name) else { continue };
        let mut rows = Vec::<Row>::new();
        while let Some(cell) = cells.next_cell().map_err(|_| ImportError::Workbook)? {
            let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            let text = tidy(&super::composed(Data::from(cell.get_value().clone()).to_string()));
            let last_line = rows.last().map_or(0, |row| row.line);
            if text.is_empty() {
                continue;
            } else if line != last_line {
                rows.push(Row {
                    line,
                    follows_gap: line > last_line + 1,
                    cells: Vec::new(),
                    has_open_quote: false,
                    share: 0.0,
                });
            }
            let Some(Row { cells, .. }) = rows.last_mut() else { continue };
            budget = budget
                .checked_sub((column + 1).saturating_sub(cells.len()))
                .ok_or(ImportError::OverLimit(Limit::Observations))?;
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        outline.is_ambiguous |= rows.len().min(best.len()) > 3;
        if rows.len() > best.len() {
            (best, choices.sheet) = (rows, Some(index));
        }
    }
    // A sheet's rows have no ends of their own, and a table need not begin in column A.
    let width = best.iter().map(Row::width).max().unwrap_or(0);
    if best.len().saturating_mul(width) <= MOST_CELLS {
        best.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
    }
    Ok(best)
}
