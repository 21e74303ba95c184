//! What a row that is not yet a distribution says and offers.

use super::{Target, cell::Sheet};
use crate::lab::Lab;
use crate::ui::{format, group, hint, keyed, small_button, text};
use crate::words;
use document::row::{self, Reading};
use hmm::{Row, Table};
use leptos::prelude::*;

const MOST_SHOWN: usize = 4;

pub fn just_typed(lab: Lab, row: Row) -> Vec<usize> {
    lab.just_typed
        .get_untracked()
        .filter(|(typed, _)| *typed == row)
        .map(|(_, columns)| columns)
        .unwrap_or_default()
}

pub fn under(sheet: Sheet, table: Table) -> AnyView {
    let unusual = move || {
        let draft = sheet.draft.read();
        let rows = table.rows(draft.states.len()).map(|row| (row, draft.reading(row)));
        let unusual =
            rows.filter(|(_, reading)| !matches!(reading, Ok(Reading { normalised_from: None, .. })));
        let unusual: Vec<_> =
            unusual.take(MOST_SHOWN).map(|(row, reading)| (row, reading.cloned())).collect();
        (!unusual.is_empty()).then(|| (unusual, draft.clone()))
    };
    keyed(unusual, move |unusual| {
        let (rows, draft) = unusual.unzip();
        let message = |((row, reading), draft): ((Row, Result<Reading, _>), &document::Draft)| match reading {
            Ok(Reading { values, normalised_from }) => {
                let used = format::list(values.iter().map(|&value| format::significant(value, 4)), 8);
                hint(words::row_normalised(
                    words::row_name(row, &draft.states),
                    format::decimal(normalised_from.unwrap_or(1.0), 12),
                    used,
                ))
            }
            Err(error) => group(
                "message warning",
                vec![
                    text(words::row_error(row, error, draft)),
                    row_remedies(sheet.lab, sheet.target, row).into_any(),
                ],
            ),
        };
        group("", rows.into_iter().flatten().zip(draft.iter().cycle()).map(message).collect())
    })
}

/// Buttons for the fixes that would work on this row.
pub fn row_remedies(lab: Lab, target: Target, row: Row) -> Vec<AnyView> {
    if let Some(rows) = lab.document.with_untracked(|document| target.of(document).transposed(row.table)) {
        let transpose = move || {
            lab.edit(|document| target.set_rows(document, row.table.rows(rows.len()).zip(rows.clone())))
        };
        return vec![hint(words::columns_sum_to_one()), small_button(words::transpose(), transpose)];
    }
    type Fix = fn(&[String], &[usize]) -> Option<Vec<String>>;
    let fixes: [(_, Fix); 2] =
        [(words::fill_in(), row::filled_in), (words::normalise(), |cells, _| row::normalised(cells))];
    let offer = |(label, fix): (&str, Fix)| {
        let fixed = move |cells: &[String]| fix(cells, &just_typed(lab, row));
        let cells = lab.document.with_untracked(|document| target.of(document).row(row).to_vec());
        Some(cells).filter(|cells| !cells.is_empty()).and_then(|cells| fixed(&cells))?;
        Some(small_button(label, move || lab.edit(|document| target.change_row(document, row, fixed))))
    };
    fixes.into_iter().filter_map(offer).collect()
}
