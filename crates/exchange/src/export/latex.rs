//! LaTeX that needs only amsmath.

use document::{Axis, Draft, number};
use hmm::Table;

/// No page is wide enough for more.
const MOST_COLUMNS: usize = 64;

/// A name, for use in a formula.
pub fn text(name: &str) -> String {
    let escape = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{character}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '"' => r"\texttt{\char34}".into(),
        '≤' => r"$\le$".into(),
        control if control.is_control() => " ".into(),
        plain => plain.into(),
    };
    format!(r"\text{{{}}}", String::from_iter(name.chars().map(escape)))
}

/// A fraction stays one, and anything else has up to six digits.
fn cell(typed: &str) -> String {
    let fraction = typed.split_once('/').and_then(|(top, bottom)| {
        Some((top.trim().parse::<u64>().ok()?, bottom.trim().parse::<u64>().ok()?))
    });
    let rounded = number::float(typed)
        .ok()
        .and_then(|value| format!("{value:.5e}").parse().ok())
        .map(number::write_float);
    match (fraction, rounded) {
        (Some((top, bottom)), _) => format!(r"\tfrac{{{top}}}{{{bottom}}}"),
        (_, Some(rounded)) => rounded
            .split_once('e')
            .map_or(rounded.clone(), |(digits, power)| format!(r"{digits} \times 10^{{{power}}}")),
        _ => text(typed),
    }
}

pub fn matrices(draft: &Draft) -> String {
    let matrix = |(table, letter): (Table, &str)| {
        let columns = draft.names(Axis::across(table));
        let line = |head: String, cells: &[String], write: fn(&str) -> String| {
            let cut = (cells.len() > MOST_COLUMNS).then(|| r"\cdots".to_owned());
            Vec::from_iter(
                [head].into_iter().chain(cells.iter().take(MOST_COLUMNS).map(|cell| write(cell))).chain(cut),
            )
            .join(" & ")
        };
        let head =
            |index: usize| if table == Table::Start { String::new() } else { text(&draft.states[index]) };
        let rows = table.rows(draft.states.len()).map(|row| line(head(row.index), draft.row(row), cell));
        format!(
            "\\[\n\\begin{{array}}{{l|{}}}\n  {} \\\\ \\hline\n  {}\n\\end{{array}}\n\\]\n",
            "c".repeat(columns.len().min(MOST_COLUMNS + 1)),
            line(letter.into(), columns, text),
            Vec::from_iter(rows).join(" \\\\\n  "),
        )
    };
    Table::ALL.into_iter().zip([r"\pi", "A", "B"]).map(matrix).collect()
}
