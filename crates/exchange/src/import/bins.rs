//! Numbers cut into named ranges. A range includes its upper end, so that a cut at 0 parts dry days from wet.

use super::sink::Stop;
use super::{ImportError, guess::share};
use crate::excerpt;
use document::{Labelled, limits::Limit, number::narrow};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bins {
    /// Each value is a symbol.
    None,
    EqualCounts(usize),
    EqualWidths(usize),
    /// Cut points as typed, between spaces or semicolons.
    At(String),
}

impl Bins {
    pub const MOST: usize = 1000;
}

pub fn number(cell: &str) -> Option<f64> {
    let text: String = cell.chars().take(400).map(narrow).collect();
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A few that are not are then reported by line.
pub fn are_numbers(values: &[String]) -> bool {
    share(values.iter(), |value| number(value).is_some()) > 0.7
}

#[derive(Default)]
pub struct Numbers {
    /// NaN where one is missing.
    values: Vec<f64>,
    doubtful: Option<ImportError>,
    has_decimal_commas: bool,
}

impl Numbers {
    pub fn push(&mut self, cell: Option<&str>, line: usize) -> Result<(), Stop> {
        Limit::Observations.check(self.values.len() + 1)?;
        let read = |cell| number(cell).ok_or_else(|| ImportError::NotANumber { line, text: excerpt(cell) });
        self.values.push(cell.map_or(Ok(f64::NAN), read)?);
        if let Some((cell, (whole, rest))) = cell.and_then(|cell| Some((cell, cell.split_once(',')?))) {
            self.has_decimal_commas |= rest.len() != 3 || whole.trim_start_matches('-') == "0";
            self.doubtful.get_or_insert_with(|| ImportError::AmbiguousNumber { line, text: excerpt(cell) });
        }
        Ok(())
    }

    pub fn cut(self, bins: &Bins) -> Result<Labelled, Stop> {
        if let Some(error) = self.doubtful.clone().filter(|_| !self.has_decimal_commas) {
            return Err(error.into());
        }
        let cuts = self.cuts(bins)?;
        let name = |bin: usize| match (bin.checked_sub(1).map(|lower| cuts[lower]), cuts.get(bin)) {
            (Some(lower), Some(upper)) => format!("({lower}…{upper}]"),
            (Some(lower), None) => format!(">{lower}"),
            (None, upper) => format!("≤{}", upper.unwrap_or(&f64::INFINITY)),
        };
        let names = Vec::from_iter((0..=cuts.len()).map(name));
        let bin = |value: &f64| (!value.is_nan()).then(|| &names[cuts.partition_point(|cut| cut < value)]);
        Ok(Labelled::collect([self.values.iter().map(bin)])?)
    }

    fn cuts(&self, bins: &Bins) -> Result<Vec<f64>, ImportError> {
        let mut sorted = Vec::from_iter(self.values.iter().copied().filter(|value| !value.is_nan()));
        sorted.sort_unstable_by(f64::total_cmp);
        let (&least, &most) = sorted.first().zip(sorted.last()).ok_or(ImportError::Empty)?;
        let evenly = |count: usize, at: &dyn Fn(f64) -> f64| {
            let count = count.clamp(2, Bins::MOST);
            (1..count).map(|cut| at(cut as f64 / count as f64)).collect()
        };
        let rounded = |cut: f64| format!("{cut:.5e}").parse().unwrap_or(cut);
        let mut cuts: Vec<f64> = match bins {
            Bins::None => Vec::new(),
            Bins::EqualCounts(count) => {
                evenly(*count, &|share| sorted[(share * (sorted.len() - 1) as f64) as usize])
            }
            Bins::EqualWidths(count) => {
                evenly(*count, &|share| rounded(least * (1.0 - share) + most * share))
            }
            Bins::At(text) => {
                let items = text
                    .split([' ', ';', '；', '，'])
                    .map(|item| item.trim_end_matches(','))
                    .filter(|item| !item.is_empty());
                Option::<Vec<_>>::from_iter(items.map(number))
                    .filter(|cuts| !cuts.is_empty())
                    .ok_or(ImportError::BadCuts)?
            }
        };
        cuts.sort_by(f64::total_cmp);
        cuts.dedup();
        Ok(cuts)
    }
}
