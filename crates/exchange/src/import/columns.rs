//! What a table's first rows say of its title, its header and its columns.

use super::rows::{Row, mode};
use super::{Request, bins, guess::share, matches};
use document::typed::fold;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    pub observation: usize,
    pub state: Option<usize>,
    pub grouping: Grouping,
}

/// What makes a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Grouping {
    Whole,
    BetweenEmptyRows,
    Column(usize),
    /// Every cell is an observation.
    EachRow,
}

const WORD: &[&str] = &["word", "token", "form", "词", "单词"];
const OBSERVATION: &[&str] = &["observation", "observations", "obs", "symbol", "emission", "观测", "符号"];
const STATE: &[&str] = &[
    "truestate",
    "state",
    "truth",
    "hiddenstate",
    "tag",
    "label",
    "upos",
    "真实状态",
    "状态",
    "标签",
    "词性",
];
const SEQUENCE: &[&str] = &[
    "sequence",
    "sequenceid",
    "seq",
    "seqid",
    "sentence",
    "sentenceid",
    "subject",
    "patient",
    "session",
    "user",
    "id",
    "序列",
    "编号",
];
const MAY_NUMBER_ROWS: &[&str] = &["id", "seq", "编号"];

fn is_called(heading: &str, names: &[&str]) -> bool {
    names.contains(&fold(heading).replace([' ', '_', '-'], "").as_str())
}

pub fn is_missing(cell: &str) -> bool {
    ["", "?", "？", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL"].contains(&cell)
}

fn fits(values: &[String], names: &[String]) -> bool {
    !values.is_empty() && !matches(values, names).contains(&None)
}

/// How many rows stand above the table proper.
pub fn title_rows(rows: &[Row], request: &Request) -> usize {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let (usual, _) = mode(rows.iter().map(filled));
    let is_title = |&(place, row): &(usize, &Row)| match usual {
        _ if row.cell(0).starts_with("sep=") || row.cell(0).starts_with("# ") => true,
        // Above a single column, a title is whatever precedes the heading.
        ..=1 => rows
            .get(place + 1)
            .is_some_and(|next| is_stray(row, rows, request) && is_stray(next, rows, request)),
        _ => {
            filled(row) <= 1
                || (filled(row) < usual && rows.get(place + 1).is_some_and(|next| next.follows_gap))
        }
    };
    Some(rows.iter().enumerate().take_while(is_title).count())
        .filter(|&count| count < rows.len().min(20))
        .unwrap_or(0)
}

/// Whether nothing in a row is like the data: a number, a name of the model's, or a repeat.
fn is_stray(row: &Row, rows: &[Row], request: &Request) -> bool {
    row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).all(|(column, cell)| {
        let is_repeated = rows.iter().filter(|other| other.cell(column) == cell).count() > 1;
        let is_known =
            [&request.symbols, &request.states].iter().any(|names| fits(std::slice::from_ref(cell), names));
        !is_repeated && !is_known && bins::number(cell).is_none()
    })
}

pub fn has_header(rows: &[Row], request: &Request) -> bool {
    let is_heading =
        |cell: &String| [OBSERVATION, STATE, SEQUENCE].iter().any(|names| is_called(cell, names));
    rows.len() > 1 && (rows[0].cells.iter().any(is_heading) || is_stray(&rows[0], rows, request))
}

/// A column's different values.
pub fn values(rows: &[Row], column: usize) -> Vec<String> {
    let mut seen = HashSet::new();
    rows.iter()
        .map(|row| row.cell(column))
        .filter(|cell| !is_missing(cell) && seen.insert(*cell))
        .map(String::from)
        .collect()
}

/// The likeliest columns, and whether others are likely too.
pub fn guess(headings: &[String], rows: &[Row], request: &Request) -> (Columns, bool) {
    /// Columns beyond these can be chosen, but are not guessed.
    const MOST_COLUMNS: usize = 200;
    let values = Vec::from_iter((0..headings.len().min(MOST_COLUMNS)).map(|column| values(rows, column)));
    let among = |holds: &dyn Fn(usize) -> bool| {
        Vec::from_iter((0..values.len()).filter(|&k| !values[k].is_empty() && holds(k)))
    };
    let called = |names| among(&|k| is_called(&headings[k], names));
    let (used, has_header) = (among(&|_| true), headings.iter().any(|heading| !heading.is_empty()));
    if !has_header
        && used.len() > 4
        && used.iter().all(|&k| values[k].len() <= 40)
        && rows.len() < 10 * used.len()
    {
        return (Columns { observation: 0, state: None, grouping: Grouping::EachRow }, false);
    }

    let (named, named_state) = ([called(OBSERVATION), called(WORD)].concat(), called(STATE));
    let named_id = called(SEQUENCE)
        .into_iter()
        .find(|&k| values[k].len() < rows.len() || !is_called(&headings[k], MAY_NUMBER_ROWS));
    let is_free = |k: usize| Some(k) != named_id && !named_state.contains(&k);
    let fitting = among(&|k| is_free(k) && fits(&values[k], &request.symbols));
    // Of two columns without headings, the tags are the one with fewer values.
    let pair = <[_; 2]>::try_from(&used[..])
        .ok()
        .filter(|_| !has_header)
        .map(|[a, b]| if values[b].len() > 2 * values[a].len() { [b, a] } else { [a, b] });
    let pair = pair.as_ref();
    let categories =
        among(&|k| is_free(k) && 2 * values[k].len() <= rows.len() && bins::number(&values[k][0]).is_none());
    let observation = *named
        .first()
        .or(fitting.first())
        .or(pair.map(|pair| &pair[0]))
        .or(categories.last())
        .or(used.last())
        .unwrap_or(&0);

    let like_states = among(&|k| {
        k != observation
            && Some(k) != named_id
            && headings[k] != "viterbi"
            && fits(&values[k], &request.states)
    });
    let state = named_state
        .first()
        .or(like_states.first())
        .or(pair.map(|pair| &pair[1]).filter(|&&k| k != observation))
        .copied();
    let runs = |k: usize| rows.chunk_by(|a, b| a.cell(k) == b.cell(k)).count();
    let takes_turns =
        |k: usize| share(rows.iter().zip(&rows[values[k].len()..]), |(a, b)| a.cell(k) == b.cell(k)) > 0.9;
    let like_ids = among(&|k| {
        k != observation
            && Some(k) != state
            && (2..=rows.len() / 2).contains(&values[k].len())
            && (runs(k) == values[k].len() || takes_turns(k))
    });
    let has_gaps = share(rows.iter().skip(1), |row| row.follows_gap) > 0.0;
    let is_tagged = state.is_some() && (!has_header || !called(WORD).is_empty());
    let grouping = match named_id {
        Some(column) => Grouping::Column(column),
        None if has_gaps && is_tagged => Grouping::BetweenEmptyRows,
        None => Grouping::Whole,
    };
    let is_ambiguous = (named.is_empty() && fitting.len() != 1)
        || (has_header && state.is_some() && named_state.is_empty())
        || (grouping == Grouping::Whole && (!like_ids.is_empty() || (has_gaps && !has_header)));
    (Columns { observation, state, grouping }, is_ambiguous)
}
