//! The controls for how a file is read. Each shows the guess until the user changes it.

use super::Opening;
use crate::ui::*;
use crate::words;
use document::{Text, number};
use exchange::import::{Bins, Choices, Columns, Encoding, Format, Grouping, Outline};
use leptos::prelude::*;

impl Opening {
    fn shown(self) -> Choices {
        self.shown.get()
    }

    fn outline(self) -> Outline {
        self.reading.read().as_ref().map(|reading| reading.outline.clone()).unwrap_or_default()
    }

    fn change(self, change: impl FnOnce(&mut Choices)) {
        let mut choices = untrack(|| self.shown());
        change(&mut choices);
        self.shown.set(choices.clone());
        self.choices.set(choices);
    }

    /// For a choice on which the others' guesses depend.
    fn restart(self, change: impl FnOnce(&mut Choices)) {
        self.change(|choices| {
            let Choices { encoding, skipped_lines, most, .. } = *choices;
            *choices = Choices { encoding, skipped_lines, most, ..Choices::default() };
            change(choices);
        });
    }
}

/// A field for a count, which may be left empty.
pub fn count_field(
    label: &'static str,
    get: impl Fn() -> Option<usize> + Shared,
    set: impl Fn(Option<usize>) + Shared,
) -> AnyView {
    let commit = move |text: &str| match number::whole(text) {
        None if !text.trim().is_empty() => {}
        count => set(count.map(crate::data_bar::size)),
    };
    field(
        label,
        text_input(
            "number",
            label.into(),
            move || get().map(|count| count.to_string()).unwrap_or_default(),
            commit,
        ),
    )
}

pub fn choices(opening: Opening) -> AnyView {
    let texts = [Text::Letters, Text::Characters, Text::Words, Text::Segmented].map(Format::Text);
    let formats = [
        &[Format::Symbols, Format::Names, Format::Table, Format::Fasta][..],
        &texts,
        &[Format::Tagged, Format::Conllu],
    ]
    .concat();
    let format = move || opening.shown().format.unwrap_or(Format::Symbols);
    let kind = keyed(
        move || opening.outline().sheets,
        move |sheets| match sheets.is_empty() {
            true => select(words::read_as(), options(&formats, words::file_format), format, move |format| {
                opening.restart(|choices| choices.format = Some(format))
            }),
            false => select(
                words::sheet(),
                sheets.into_iter().enumerate().collect(),
                move || opening.shown().sheet.unwrap_or(0),
                move |sheet| opening.restart(|choices| choices.sheet = Some(sheet)),
            ),
        },
    );
    let flag = move |label: &'static str, part: fn(&mut Choices) -> &mut Option<bool>| {
        when(
            move || part(&mut opening.shown()).is_some(),
            move || {
                checkbox(
                    label,
                    move || *part(&mut opening.shown()) == Some(true),
                    move |is_set| opening.change(|choices| *part(choices) = Some(is_set)),
                )
            },
        )
    };
    let encodings = options(&[Encoding::Unicode, Encoding::Gb18030, Encoding::Windows1252], words::encoding);
    let more = row(vec![
        select(
            words::text_encoding(),
            encodings,
            move || opening.shown().encoding,
            move |encoding| opening.restart(|choices| choices.encoding = encoding),
        ),
        count_field(
            words::skip_lines(),
            move || Some(opening.shown().skipped_lines),
            move |count| opening.restart(|choices| choices.skipped_lines = count.unwrap_or(0).min(1 << 30)),
        ),
        count_field(
            words::keep_first(),
            move || opening.shown().most,
            move |most| opening.change(|choices| choices.most = most),
        ),
    ]);
    let has_failed =
        opening.reading.read_untracked().as_ref().is_some_and(|reading| reading.dataset.is_err());
    stack(vec![
        row(vec![
            kind,
            flag(words::lines_apart(), |choices| &mut choices.lines_apart),
            flag(words::has_header(), |choices| &mut choices.has_header),
        ]),
        keyed(
            move || {
                let outline = opening.outline();
                (outline.headings, outline.first_rows)
            },
            move |(headings, rows)| {
                if headings.is_empty() { nothing() } else { table(opening, &headings, rows) }
            },
        ),
        folded(words::more_settings(), has_failed, vec![more]),
    ])
}

fn table(opening: Opening, headings: &[String], rows: Vec<Vec<String>>) -> AnyView {
    let name = |(column, heading): (usize, &String)| {
        (column, if heading.is_empty() { words::column_number(column + 1) } else { heading.clone() })
    };
    let names = Vec::from_iter(headings.iter().take(1000).enumerate().map(name));
    let columns = move || {
        opening.shown().columns.unwrap_or(Columns { observation: 0, state: None, grouping: Grouping::Whole })
    };
    let set = move |columns: Columns| {
        opening.change(|choices| {
            choices
                .bins
                .take_if(|_| choices.columns.is_some_and(|before| before.observation != columns.observation));
            choices.columns = Some(columns);
        })
    };
    let states = [(None, words::no_column().into())]
        .into_iter()
        .chain(names.iter().map(|(column, name)| (Some(*column), name.clone())));
    let plain = options(&[Grouping::Whole, Grouping::BetweenEmptyRows, Grouping::EachRow], words::grouping);
    let groupings = plain
        .into_iter()
        .chain(names.iter().map(|(column, name)| (Grouping::Column(*column), words::one_for_each(name))));
    let heads = names.iter().take(50).map(|(_, name)| name.clone().into_any()).collect();
    stack(vec![
        data_table(
            heads,
            rows.into_iter().map(|row| (false, row.into_iter().map(IntoAny::into_any).collect())).collect(),
        ),
        row(vec![
            select(
                words::observation_column(),
                names.clone(),
                move || columns().observation,
                move |observation| set(Columns { observation, ..untrack(columns) }),
            ),
            select(
                words::true_states(),
                states.collect(),
                move || columns().state,
                move |state| set(Columns { state, ..untrack(columns) }),
            ),
            select(
                words::grouped_as(),
                groupings.collect(),
                move || columns().grouping,
                move |grouping| set(Columns { grouping, ..untrack(columns) }),
            ),
        ]),
        when(move || opening.outline().is_numeric, move || bins(opening)),
    ])
}

fn bins(opening: Opening) -> AnyView {
    let kinds = || [Bins::None, Bins::EqualCounts(3), Bins::EqualWidths(3), Bins::At("0".into())];
    let bins = move || opening.shown().bins.unwrap_or(Bins::None);
    let kind = move || {
        kinds()
            .iter()
            .position(|kind| std::mem::discriminant(kind) == std::mem::discriminant(&bins()))
            .unwrap_or(0)
    };
    let set = move |bins| opening.change(|choices| choices.bins = Some(bins));
    let detail = keyed(kind, move |_| {
        let count = move || {
            if let Bins::EqualCounts(count) | Bins::EqualWidths(count) = bins() { Some(count) } else { None }
        };
        let counted = |make: fn(usize) -> Bins| {
            count_field(words::bin_count(), count, move |count| {
                set(make(count.unwrap_or(3).clamp(2, Bins::MOST)))
            })
        };
        let cuts = move || if let Bins::At(cuts) = bins() { cuts } else { String::new() };
        match bins() {
            Bins::None => nothing(),
            Bins::EqualCounts(_) => counted(Bins::EqualCounts),
            Bins::EqualWidths(_) => counted(Bins::EqualWidths),
            Bins::At(_) => field(
                words::cut_points(),
                text_input("", words::cut_points().into(), cuts, move |cuts| set(Bins::At(cuts.into()))),
            ),
        }
    });
    let labels = kinds().iter().map(|kind| words::binning(kind).into()).enumerate().collect();
    row(vec![select(words::numbers_become(), labels, kind, move |kind| set(kinds()[kind].clone())), detail])
}
