//! Count tables and their division into π, A and B: the part that all three methods share.

use crate::jobs::Division;
use crate::ui::*;
use crate::views::working::formula::{self, Formula, Math, Math::*};
use crate::views::working::parameter;
use crate::words;
use hmm::learn::Rules;
use hmm::{Cell, Model, Table};
use leptos::prelude::*;

pub struct Ledger<'a> {
    pub division: &'a Division,
    pub old: &'a Model,
    pub rules: &'a Rules,
    pub states: &'a [String],
    pub symbols: &'a [String],
    /// The counts are expectations rather than tallies.
    pub is_expected: bool,
    pub lab: crate::lab::Lab,
}

fn count(value: f64) -> String {
    if value.fract() == 0.0 {
        format::count(value as usize)
    } else {
        format::fixed(value, if value < 100.0 { 3 } else { 1 })
    }
}

impl Ledger<'_> {
    pub fn cell(&self) -> Cell {
        self.lab.view.read().count.filter(|&cell| self.old.contains(cell)).unwrap_or(Cell::transition(0, 0))
    }

    fn tables(&self, heading: &str, text: &dyn Fn(Cell) -> String, fill: &dyn Fn(Cell) -> f64) -> AnyView {
        let (chosen, lab) = (self.cell(), self.lab);
        let entry = |cell| Entry {
            text: text(cell),
            fill: fill(cell),
            is_lit: cell == chosen,
            press: Some(Box::new(move || lab.show(|view| view.count = Some(cell)))),
        };
        tables(heading.into(), self.states, self.symbols, &entry)
    }

    pub fn counts(&self) -> AnyView {
        let counts = &self.division.counts;
        self.tables(
            if self.is_expected { words::expected_counts() } else { words::counts() },
            &|cell| count(counts[cell]),
            &|_| 0.0,
        )
    }

    pub fn ratios(&self) -> AnyView {
        let model = &self.division.model;
        self.tables(words::counts_divided(), &|cell| format::parameter(model[cell]), &|cell| model[cell])
    }

    /// What the selected count is a sum of.
    pub fn count_formula(&self) -> (Formula, String) {
        let cell = self.cell();
        let name = |state: usize| Name(self.states[state].clone());
        let sum = |over: Math, letter, at, of| vec![Letter("Σ").below(over), Letter(letter).below(at).of(of)];
        let terms = match cell.row.table {
            Table::Start => sum(Name(words::sequences().into()), "γ", Digits("1".into()), name(cell.column)),
            Table::Transition => sum(
                Letter("t"),
                "ξ",
                Letter("t"),
                Math::joined([name(cell.row.index), name(cell.column)], ","),
            ),
            Table::Emission => {
                let steps = Row(vec![
                    Letter("o").below(Letter("t")),
                    Sign("="),
                    Name(self.symbols[cell.column].clone()),
                ]);
                sum(steps, "γ", Letter("t"), name(cell.row.index))
            }
        };
        let value = Bold(Math::number(self.division.counts[cell], 6).into());
        let right = if self.is_expected { [terms, vec![Sign("="), value]].concat() } else { vec![value] };
        let left = Name(words::count().into()).of(self.event(cell));
        (
            Formula { left, rights: vec![right] },
            if self.is_expected { words::explain_expected_count() } else { words::explain_count() }.into(),
        )
    }

    fn event(&self, Cell { row, column }: Cell) -> Math {
        Name(match row.table {
            Table::Start => words::event_start(&self.states[column]),
            Table::Transition => words::event_move(&self.states[row.index], &self.states[column]),
            Table::Emission => words::event_emit(&self.states[row.index], &self.symbols[column]),
        })
    }

    /// The selected parameter as a ratio.
    pub fn ratio_formula(&self) -> (Formula, String) {
        let (cell, Division { counts, model, .. }) = (self.cell(), self.division);
        let (left, result) =
            (parameter(cell, self.states, self.symbols), Bold(Math::number(model[cell], 6).into()));
        let Some(ratio) = self.rules.ratio(self.old, counts, cell) else {
            let is_held = !self.rules.free_columns(self.old, cell.row).contains(&cell.column);
            return (
                Formula { left, rights: vec![vec![result]] },
                if is_held { words::explain_held() } else { words::explain_no_count() }.into(),
            );
        };
        let padded = |count: Math, extra: f64| {
            if extra > 0.0 { Row(vec![count, Sign("+"), Math::number(extra, 6)]) } else { count }
        };
        let share = (ratio.share != 1.0).then(|| Row(vec![Math::number(ratio.share, 6), Sign("×")]));
        let line = |top: Math, bottom: Math| {
            share
                .clone()
                .into_iter()
                .chain([padded(top, self.rules.pseudocount).over(padded(bottom, ratio.pseudocounts))])
        };
        let named = line(Name(words::count().into()).of(self.event(cell)), Name(words::row_total().into()));
        let numbers = line(Lit(Math::number(ratio.count, 6).into()), Math::number(ratio.total, 6))
            .chain([Sign("="), result]);
        let sentence = if share.is_some() { words::explain_shared_ratio() } else { words::explain_ratio() };
        (Formula { left, rights: vec![named.collect(), numbers.collect()] }, sentence.into())
    }
}

pub fn formula_card(source: impl Fn() -> Option<(Formula, String)> + Copy + Shared) -> AnyView {
    let copy = copy_button("quiet", words::copy_latex(), words::copied(), move || {
        untrack(source).map(|(formula, _)| formula::latex([formula]))
    });
    card(
        words::where_from(),
        vec![copy],
        vec![maybe(move || source().map(|(formula, sentence)| stack(vec![formula.view(), hint(sentence)])))],
    )
}
