//! Matrices as spreadsheets, NumPy, MATLAB, R and LaTeX write them.

use super::Block;
use crate::excerpt;
use document::{limits::Limit, number};

#[derive(Clone, Debug, PartialEq)]
pub enum MatrixError {
    NoNumbers,
    /// The program left out the middle, or took out a common factor.
    Abridged,
    Several,
    EmptyCell {
        row: usize,
    },
    Ragged {
        row: usize,
        expected: usize,
        found: usize,
    },
    NotANumber {
        row: usize,
        text: String,
    },
    OverLimit(Limit),
}

type Lines = Vec<Vec<String>>;

/// Commas and semicolons can be read in several ways. One that gives distributions wins.
pub fn read(pasted: &str) -> Result<Block, MatrixError> {
    Limit::FileBytes.check(pasted.len().saturating_mul(4)).map_err(MatrixError::OverLimit)?;
    let narrowed = pasted.chars().map(number::narrow).filter(|&character| character != '\u{feff}');
    let text = String::from_iter(narrowed).replace("\r\n", "\n").replace('\r', "\n");
    if text.contains("\\\\") || text.contains("\\begin") || (text.contains('&') && !text.contains('\t')) {
        let matrices: usize =
            ["matrix}", "array}", "tabular}"].iter().map(|name| text.matches(name).count()).sum();
        // Each is named where it begins and where it ends.
        return if matrices > 2 { Err(MatrixError::Several) } else { block(latex(&text)) };
    }
    if text.contains("...,")
        || text.contains(" ... ")
        || text.lines().any(|line| line.trim_end().ends_with(" *"))
    {
        return Err(MatrixError::Abridged);
    }
    if let Some(row) = row_with_a_hole(&text) {
        return Err(MatrixError::EmptyCell { row });
    }
    let text = without_code(&text);
    let divided = |rows: &[char], cells: &dyn Fn(&str) -> Vec<&str>| {
        let tidy = |cell: &str| cell.trim().trim_end_matches(',').trim_matches(['"', '\'']).to_owned();
        block(text.split(rows).map(|line| cells(line).into_iter().map(tidy).collect()).collect())
    };
    let by = |separator: char| {
        text.contains(separator).then(|| divided(&['\n'], &|line| line.split(separator).collect()))
    };
    let readings = [
        by('\t'),
        by(';'),
        Some(divided(&['\n', ';'], &|line| line.split_whitespace().collect())),
        by(','),
        Some(divided(&['\n', ';'], &|line| {
            line.split([' ', '\t', ',']).filter(|cell| !cell.is_empty()).collect()
        })),
    ];
    let merit = |reading: &Result<Block, _>| {
        reading.as_ref().map_or(0, |block| {
            1 + u8::from(block.is_by_rows() || block.transposed().is_by_rows())
                * (1 + u8::from(block.shape().1 > 1))
        })
    };
    readings.into_iter().flatten().rev().max_by_key(merit).unwrap_or(Err(MatrixError::NoNumbers))
}

/// A spreadsheet's empty cell, in a row and a column that hold numbers. The corner may be empty.
fn row_with_a_hole(text: &str) -> Option<usize> {
    let rows = Vec::from_iter(
        text.lines()
            .map(|line| Vec::from_iter(line.split('\t').map(str::trim)))
            .filter(|cells| cells.iter().any(|cell| is_number(cell))),
    );
    let filled = std::collections::HashSet::<_>::from_iter(
        rows.iter().flat_map(|cells| (0..cells.len()).filter(|&k| is_number(cells[k]))),
    );
    (0..rows.len()).find(|&row| {
        (0..rows[row].len()).any(|k| rows[row][k].is_empty() && filled.contains(&k) && row + k > 0)
    })
}

/// Leaves a row to a line, without names of variables, brackets and R's indices.
fn without_code(text: &str) -> String {
    let text = text.replace("np.float64", "").replace("...\n", " ");
    let text = text
        .split_once("<-")
        .or(text.split_once('='))
        .filter(|(name, _)| !name.contains(['\t', ',']) && !name.trim().is_empty())
        .map_or(&*text, |(_, value)| value);
    let is_index = |item: &str| {
        item.strip_prefix('[')
            .and_then(|item| item.strip_suffix(']'))
            .is_some_and(|index| index.trim_matches(',').parse::<u32>().is_ok())
    };
    if text.split_whitespace().next().is_some_and(is_index) {
        // A heading of indices becomes a line without numbers, which is how wrapped blocks are told apart.
        let line =
            |line: &str| Vec::from_iter(line.split_whitespace().filter(|item| !is_index(item))).join(" ");
        let line = |text: &str| if text.contains("[,") { "Columns".into() } else { line(text) };
        return Vec::from_iter(text.lines().map(line)).join(if text.contains(",]") { "\n" } else { " " });
    }
    let bracketed = [('[', ']'), ('(', ')')]
        .into_iter()
        .find_map(|(open, close)| text.get(text.find(open)? + 1..text.rfind(close)?));
    match bracketed.filter(|_| text.trim_end().ends_with([']', ')', ';'])) {
        Some(inner) if inner.contains('[') => {
            inner.replace('\n', " ").replace("],", "]").replace(']', "\n").replace(['[', '(', ')'], "")
        }
        Some(inner) => inner.replace(['(', ')'], ""),
        None => text.into(),
    }
}

fn latex(text: &str) -> Lines {
    let mut body = text.split("\\end{").next().unwrap_or(text);
    if let Some((_, opened)) = body.rsplit_once("\\begin{") {
        let (environment, rest) = opened.split_once('}').unwrap_or(("", opened));
        let has_layout = ["array", "tabular", "blockarray"].contains(&environment);
        body = rest.split_once('}').filter(|_| has_layout).map_or(rest, |(_, rest)| rest);
    }
    let cell = |cell: &str| {
        let (mut plain, mut rest) =
            (String::new(), cell.replace("}{", "/").replace("\\times 10^", "e").replace("\\times10^", "e"));
        while let Some((before, command)) = rest.split_once('\\') {
            plain += before;
            rest = command.trim_start_matches(|letter: char| letter.is_ascii_alphabetic()).into();
        }
        let plain = (plain + &rest).replace(['{', '}', '$'], "");
        Some(plain.replace(char::is_whitespace, ""))
            .filter(|number| is_number(number))
            .unwrap_or(plain.trim().into())
    };
    body.split("\\\\")
        .map(|line| line.split('&').take(100_000).filter(|text| text.len() < 1000).map(cell).collect())
        .collect()
}

fn is_number(cell: &str) -> bool {
    !matches!(number::float(cell), Err(number::NumberError::NotANumber | number::NumberError::Empty))
}

fn block(mut lines: Lines) -> Result<Block, MatrixError> {
    lines.iter_mut().for_each(|line| while line.pop_if(|cell| cell.is_empty()).is_some() {});
    lines.retain(|line| !line.is_empty());
    // Programs wrap a wide matrix into blocks, each under headings of its own.
    let is_heading = |line: &Vec<String>| {
        line[0].starts_with("Column") || !line.last().is_some_and(|cell| is_number(cell))
    };
    let mut pieces = lines.chunk_by(|above, below| is_heading(above) || !is_heading(below));
    let mut whole = piece(pieces.next().ok_or(MatrixError::NoNumbers)?, is_heading)?;
    for lines in pieces {
        let (row, text) = (whole.rows.len(), excerpt(&lines[0][lines[0].len() - 1]));
        let more = piece(lines, is_heading)
            .ok()
            .filter(|more| more.rows.len() == row)
            .ok_or(MatrixError::NotANumber { row, text })?;
        whole.rows.iter_mut().zip(more.rows).for_each(|(row, more)| row.extend(more));
        whole.column_names.extend(more.column_names);
    }
    if whole.column_names.len() != whole.shape().1 {
        whole.column_names.clear();
    }
    Ok(whole)
}

fn piece(lines: &[Vec<String>], is_heading: impl Fn(&Vec<String>) -> bool) -> Result<Block, MatrixError> {
    let mut headings = lines.iter().take_while(|line| is_heading(line)).count();
    let exceeds_one = |cell: &String| number::float(cell).is_ok_and(|value| value > 1.0);
    // Labels that are numbers show by an empty corner, or by being too large for probabilities.
    if let [first, second, ..] = &lines[headings..] {
        let is_larger = first.iter().skip(1).any(exceeds_one) && !second.iter().skip(1).any(exceeds_one);
        let is_whole = first.iter().all(|cell| cell.parse::<u32>().is_ok() || !is_number(cell));
        headings +=
            usize::from(is_whole && (is_larger || first[0].is_empty() || first.len() + 1 == second.len()));
    }
    let (heading, body) = (
        headings.checked_sub(1).map(|last| &lines[last]).filter(|line| !line[0].starts_with("Column")),
        &lines[headings..],
    );
    let named = heading.map(|line| line.iter().filter(|cell| !cell.is_empty()).count());
    let is_numbered = body
        .iter()
        .all(|line| line.len() > 1 && line[0].parse::<u32>().is_ok() && !line[1..].iter().any(exceeds_one))
        && (named.is_some_and(|named| body.iter().all(|line| line.len() > named))
            || body.iter().any(|line| exceeds_one(&line[0])));

    let (mut rows, mut row_names) = (Lines::new(), Vec::new());
    for (row, line) in body.iter().enumerate() {
        let (label, cells) =
            line.split_at(line.iter().take_while(|cell| !is_number(cell)).count().max(is_numbered.into()));
        if let Some(text) = cells.iter().find(|cell| !is_number(cell)) {
            return Err(MatrixError::NotANumber { row, text: excerpt(text) });
        }
        match rows.first().map_or(cells.len(), Vec::len) {
            0 => return Err(MatrixError::NoNumbers),
            expected if expected != cells.len() => {
                return Err(MatrixError::Ragged { row, expected, found: cells.len() });
            }
            _ => rows.push(cells.to_vec()),
        }
        row_names.push(label.join(" ").trim().to_owned());
    }
    let width = rows.first().ok_or(MatrixError::NoNumbers)?.len();
    let column_names =
        heading.and_then(|line| line.get(line.len().checked_sub(width)?..)).unwrap_or_default().to_vec();
    let complete = |names: Vec<String>| if names.contains(&String::new()) { Vec::new() } else { names };
    Ok(Block { rows, row_names: complete(row_names), column_names: complete(column_names) })
}
