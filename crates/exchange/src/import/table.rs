//! From a table's rows to sequences.

use super::columns::{self, Columns, Grouping};
use super::rows::{Row, Rows};
use super::sink::{Sink, Stop};
use super::{Bins, Choices, ImportError, Outline, Request, bins, matches};
use crate::excerpt;
use document::{Collector, Text};
use std::collections::HashMap;

const SAMPLE_ROWS: usize = 2000;
const ROWS_SHOWN: usize = 5;

pub fn read<'a>(
    rows: &dyn Fn() -> Rows<'a>,
    request: &Request,
    choices: &mut Choices,
    outline: &mut Outline,
    sink: &mut Sink,
) -> Result<(), Stop> {
    let mut sample = Vec::from_iter(rows().take(SAMPLE_ROWS));
    outline.title_lines = sample.drain(..columns::title_rows(&sample, request)).len();
    let width = sample.first().ok_or(ImportError::Empty)?.cells.len();
    let has_header = *choices.has_header.get_or_insert_with(|| columns::has_header(&sample, request));
    outline.headings = if has_header { sample.remove(0).cells } else { vec![String::new(); width] };
    outline.first_rows = sample
        .iter()
        .take(ROWS_SHOWN)
        .map(|row| row.cells.iter().take(50).map(|cell| excerpt(cell)).collect())
        .collect();

    let (guessed, is_ambiguous) = columns::guess(&outline.headings, &sample, request);
    let columns = *choices.columns.get_or_insert(guessed);
    let values = columns::values(&sample, columns.observation);
    outline.is_ambiguous |= is_ambiguous;
    outline.is_numeric = columns.grouping != Grouping::EachRow && bins::are_numbers(&values);
    outline.text =
        (columns.state.is_some() && columns.grouping == Grouping::BetweenEmptyRows).then_some(Text::Words);
    let needs_bins =
        outline.is_numeric && values.len() > 20 && matches(&values, &request.symbols).contains(&None);
    let bins = choices.bins.get_or_insert(if needs_bins { Bins::EqualCounts(3) } else { Bins::None });

    // In a text, `?` and `NA` are words.
    let is_name = |cell: &&str| {
        !columns::is_missing(cell)
            || request.symbols.iter().any(|name| name == cell)
            || (outline.text.is_some() && !cell.is_empty())
    };
    let body = rows().skip(outline.title_lines + usize::from(has_header));
    if columns.grouping == Grouping::EachRow {
        return body.into_iter().try_for_each(|row| {
            row.cells[..row.width()]
                .iter()
                .try_for_each(|cell| sink.push(Some(cell.as_str()).filter(is_name), None))?;
            sink.end_sequence();
            Ok(())
        });
    }
    let is_binned = outline.is_numeric && *bins != Bins::None;
    let (mut numbers, mut names, mut states) =
        (bins::Numbers::default(), Collector::default(), Collector::default());
    let mut groups = Groups::default();
    let mut edges = None;
    for row in body.take(choices.most.unwrap_or(usize::MAX)) {
        check(&row, width, columns, &request.states)?;
        outline.has_skipped_gaps |=
            width == 1 && edges.is_some() && row.follows_gap && columns.grouping == Grouping::Whole;
        let is_blank = row.cell(columns.observation).is_empty();
        edges.get_or_insert([is_blank; 2])[1] = is_blank;
        let cell = Some(row.cell(columns.observation)).filter(is_name);
        if is_binned {
            numbers.push(cell, row.line)?
        } else {
            names.push(cell)?
        }
        columns.state.map_or(Ok(()), |column| states.push(Some(row.cell(column))))?;
        groups.push(&row, columns.grouping);
        sink.reached(0.8 * row.share);
    }
    outline.has_stray_row = edges.is_some_and(|edges| edges.contains(&true));
    let (observations, states) =
        (if is_binned { numbers.cut(bins)? } else { names.finish() }, states.finish());
    for sequence in groups.sequences() {
        for step in sequence {
            let [observation, state] = [&observations, &states].map(|all| {
                all.sequences
                    .values()
                    .get(step as usize)
                    .and_then(|&item| all.names.get(usize::from(item)))
                    .map(String::as_str)
            });
            sink.push(observation, state)?;
        }
        sink.end_sequence();
    }
    Ok(())
}

fn check(
    row: &Row,
    width: usize,
    Columns { observation, state, grouping }: Columns,
    states: &[String],
) -> Result<(), ImportError> {
    let line = row.line;
    let is_no_state = |cell: &str| columns::is_missing(cell) && !states.iter().any(|name| name == cell);
    match grouping {
        _ if row.has_open_quote || row.cell(observation).contains('\n') => {
            Err(ImportError::OpenQuote { line })
        }
        _ if row.width() > width || row.cells.len() <= observation => {
            Err(ImportError::Cells { line, expected: width, found: row.width() })
        }
        _ if state.is_some_and(|column| is_no_state(row.cell(column))) => {
            Err(ImportError::NoState { line, text: excerpt(row.cell(observation)) })
        }
        Grouping::Column(column) if row.cell(column).is_empty() => Err(ImportError::NoSequenceId { line }),
        _ => Ok(()),
    }
}

/// Each row's sequence. Rows with one id need not stand together.
#[derive(Default)]
struct Groups {
    of_row: Vec<u32>,
    of_id: HashMap<String, u32>,
}

impl Groups {
    fn push(&mut self, row: &Row, grouping: Grouping) {
        let (last, fresh) = (self.of_row.last().copied().unwrap_or(0), self.of_id.len() as u32);
        self.of_row.push(match grouping {
            Grouping::Column(column) => *self.of_id.entry(row.cell(column).into()).or_insert(fresh),
            Grouping::BetweenEmptyRows => last + u32::from(row.follows_gap),
            _ => 0,
        });
    }

    /// Row numbers, in order of each sequence's first appearance.
    fn sequences(self) -> Vec<Vec<u32>> {
        let mut sequences = vec![Vec::new(); self.of_row.iter().max().map_or(0, |last| *last as usize + 1)];
        (0..).zip(self.of_row).for_each(|(row, group)| sequences[group as usize].push(row));
        sequences
    }
}
