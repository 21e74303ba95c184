//! The formats that are read line by line.

use super::sink::{Sink, Stop};
use super::{Choices, Format, ImportError, Outline, guess};
use crate::excerpt;
use document::corpus::{characters, segmented};
use document::{Text, number::narrow, typed};
use std::borrow::Cow;
use unicode_segmentation::UnicodeSegmentation;

/// A line's symbols, for a file or a typed sentence.
pub fn items(text: Text, line: &str) -> Box<dyn Iterator<Item = Cow<'_, str>> + '_> {
    let is_visible = |item: &&str| !item.trim().is_empty();
    match text {
        Text::Words => Box::new(line.split_word_bounds().filter(is_visible).map(Cow::from)),
        Text::Segmented => Box::new(characters(line).filter(is_visible).map(Cow::from)),
        Text::Characters => Box::new(
            characters(line.trim())
                .map(move |item| if is_visible(&item) { item } else { Text::SPACE }.into()),
        ),
        Text::Letters => {
            let mut in_gap = false;
            Box::new(characters(line).filter_map(move |item| {
                let is_letter = item.starts_with(char::is_alphabetic);
                match (std::mem::replace(&mut in_gap, !is_letter), is_letter) {
                    (_, true) if item.starts_with(char::is_lowercase) => Some(item.into()),
                    (_, true) => Some(item.to_lowercase().into()),
                    (was_in_gap, false) => (!was_in_gap).then_some(Text::SPACE.into()),
                }
            }))
        }
    }
}

pub fn names(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| character.is_whitespace() || ",;、".contains(narrow(character)))
        .filter(|name| !name.is_empty())
}

pub fn word_and_tag(item: &str) -> Option<(&str, &str)> {
    item.rsplit_once('/').filter(|(word, tag)| !word.is_empty() && !tag.is_empty())
}

pub fn read(
    format: Format,
    text: &str,
    first_line: usize,
    symbols: &[String],
    choices: &mut Choices,
    outline: &mut Outline,
    sink: &mut Sink,
) -> Result<(), Stop> {
    outline.text = match format {
        Format::Text(text) => Some(text),
        Format::Tagged | Format::Conllu => Some(Text::Words),
        _ => None,
    };
    let is_flowing = matches!(format, Format::Text(Text::Letters | Text::Characters));
    let lines_apart =
        !matches!(format, Format::Fasta | Format::Conllu) && *choices.lines_apart.get_or_insert(!is_flowing);
    if format == Format::Text(Text::Letters) && !lines_apart {
        // A line end is part of the gap between two words.
        return items(Text::Letters, text.trim()).try_for_each(|item| sink.push(Some(&item), None));
    }
    if format == Format::Symbols {
        return typed::read(text, symbols)?.lines().try_for_each(|mut line| {
            line.try_for_each(|item| sink.push(item, None))?;
            lines_apart.then(|| sink.end_sequence());
            Ok(())
        });
    }
    if format == Format::Fasta {
        outline.title_lines = text.lines().position(|line| line.trim_start().starts_with('>')).unwrap_or(0);
    }
    let is_nucleotide = format == Format::Fasta && is_nucleotide(text);

    let (mut bytes_read, mut is_in_prose) = (0, false);
    for (line, number) in text.lines().zip(first_line..).skip(outline.title_lines) {
        match format {
            Format::Fasta => fasta_line(line.trim(), is_nucleotide, sink)?,
            Format::Conllu => conllu_line(line.trim(), number, sink)?,
            Format::Tagged => line.split_whitespace().try_for_each(|item| {
                let untagged = || ImportError::NoState { line: number, text: excerpt(item) };
                let (word, tag) = word_and_tag(item).ok_or_else(untagged)?;
                sink.push(Some(word), Some(tag))
            })?,
            Format::Text(Text::Segmented) => {
                segmented(line).try_for_each(|(item, tag)| sink.push(Some(item), Some(tag)))?
            }
            Format::Text(text) => {
                // In wrapped prose a line end stands for a space.
                let gap = (text == Text::Characters
                    && !lines_apart
                    && std::mem::replace(&mut is_in_prose, line.trim().contains(' ')))
                .then_some(Text::SPACE.into());
                gap.into_iter().chain(items(text, line)).try_for_each(|item| sink.push(Some(&item), None))?
            }
            _ => names(line).try_for_each(|name| sink.push((name != "?").then_some(name), None))?,
        }
        lines_apart.then(|| sink.end_sequence());
        bytes_read += line.len() + 1;
        sink.reached(bytes_read as f64 / text.len() as f64);
    }
    Ok(())
}

/// In a protein, N is asparagine and X the unknown.
fn is_nucleotide(text: &str) -> bool {
    let residues = guess::sample(text)
        .lines()
        .filter(|line| !line.trim_start().starts_with(['>', ';']))
        .flat_map(str::bytes);
    guess::share(residues.filter(u8::is_ascii_alphabetic), |letter| {
        b"ACGTUN".contains(&letter.to_ascii_uppercase())
    }) > 0.8
}

fn fasta_line(line: &str, is_nucleotide: bool, sink: &mut Sink) -> Result<(), Stop> {
    if line.starts_with(['>', ';']) {
        line.starts_with('>').then(|| sink.end_sequence());
        return Ok(());
    }
    let unknown = if is_nucleotide { 'N' } else { 'X' };
    // Digits are the positions that GenBank prints beside the bases.
    let mut residues =
        line.chars().filter(|character| !character.is_whitespace() && !character.is_ascii_digit());
    residues.try_for_each(|residue| {
        let (residue, buffer) = (residue.to_ascii_uppercase(), &mut [0; 4]);
        sink.push((residue != unknown).then_some(residue.encode_utf8(buffer)), None)
    })
}

fn conllu_line(line: &str, number: usize, sink: &mut Sink) -> Result<(), Stop> {
    line.is_empty().then(|| sink.end_sequence());
    match Vec::from_iter(line.split('\t').map(str::trim).take(11))[..] {
        _ if line.is_empty() || line.starts_with('#') => Ok(()),
        // Ranges repeat the words that follow, and decimals are words that were left out.
        [id, _, ..] if id.contains(['-', '.']) => Ok(()),
        [_, word, _, tag, ..] if !word.is_empty() && !tag.is_empty() => sink.push(Some(word), Some(tag)),
        ref cells => Err(ImportError::Cells { line: number, expected: 10, found: cells.len() }.into()),
    }
}
