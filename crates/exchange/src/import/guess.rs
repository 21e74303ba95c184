//! Which format a text is in, from its beginning.

use super::{Format, Request, rows, text};
use document::{Text, typed};
use std::collections::HashSet;

const SAMPLE_BYTES: usize = 100_000;

/// The beginning of a text, in whole lines where it has several.
pub fn sample(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    head.rsplit_once('\n')
        .filter(|(lines, _)| head.len() < text.len() && lines.len() > SAMPLE_BYTES / 2)
        .map_or(head, |(lines, _)| lines)
}

/// The share of the items for which something holds.
pub fn share<T>(items: impl Iterator<Item = T>, holds: impl Fn(T) -> bool) -> f64 {
    let (all, some) = items.fold((0u32, 0u32), |(all, some), item| (all + 1, some + u32::from(holds(item))));
    f64::from(some) / f64::from(all.max(1))
}

/// The likeliest format, and whether another is likely too.
pub fn format(whole: &str, Request { file_name, symbols, .. }: &Request) -> (Format, bool) {
    let text = sample(whole);
    let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    let extension = file_name.rsplit('.').next().unwrap_or_default().to_lowercase();
    let is_token = |line: &&str| line.starts_with("1\t") && line.split('\t').count() == 10;
    if ["fa", "fasta", "fna", "faa"].contains(&&*extension)
        || lines.iter().take(3).any(|line| line.starts_with('>'))
    {
        return (Format::Fasta, false);
    }
    if extension == "conllu"
        || (lines.iter().any(is_token) && lines[0].starts_with('#') && text.contains("\t_\t"))
    {
        return (Format::Conllu, false);
    }

    let names = Vec::from_iter(lines.iter().flat_map(|line| text::names(line)));
    let is_prose =
        names.len() > 3 * lines.len() && share(names.iter(), |name| name.chars().count() > 1) > 0.5;
    if is_prose && symbols.iter().any(|symbol| symbol == Text::SPACE) && typed::is_packed(symbols) {
        return (Format::Text(Text::Letters), false);
    }
    let as_typed = typed::read(text, symbols).unwrap_or_default();
    let (places, widths) =
        (as_typed.places(symbols), HashSet::<_>::from_iter(as_typed.sequences.iter().map(<[_]>::len)));
    let known =
        share(as_typed.sequences.values().iter(), |&item| places.get(usize::from(item)) != Some(&None));
    let is_column = lines.len() > 2 && widths == [1].into();
    if known == 1.0 && !is_column {
        // Short lines of one length may as well be a table of observations and states.
        return (Format::Symbols, lines.len() > 3 && widths.len() == 1 && as_typed.sequences.longest() <= 3);
    }

    let is_tagged =
        |item| text::word_and_tag(item).is_some_and(|(_, tag)| !tag.contains([',', ';']) || tag.len() == 1);
    if names.len() > lines.len() && !text.contains('\t') && share(text.split_whitespace(), is_tagged) > 0.8 {
        return (Format::Tagged, false);
    }
    let is_list = lines.len() > 2
        && share(lines.iter(), |line| text::names(line).count() == 1 && line.len() < 30) > 0.8;
    if is_list || ["csv", "tsv"].contains(&&*extension) || rows::is_tabular(text) {
        return (Format::Table, false);
    }
    let characters = || text.chars().filter(|character| character.is_alphabetic());
    let distinct = HashSet::<_>::from_iter(&names).len();
    let format = match () {
        () if known > 0.6 => Format::Symbols,
        () if distinct <= 40 && names.len() >= 2 * distinct && names.len() > lines.len() => Format::Names,
        () if share(characters(), |character| character > '\u{2e80}') > 0.5 => {
            Format::Text(if 4 * text.split_whitespace().count() > characters().count() {
                Text::Segmented
            } else {
                Text::Characters
            })
        }
        () if is_prose => Format::Text(Text::Letters),
        () if names.len() > lines.len() => Format::Names,
        () => Format::Text(Text::Characters),
    };
    (format, format != Format::Text(Text::Segmented))
}
