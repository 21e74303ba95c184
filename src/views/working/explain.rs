//! A number's formula and sentence. Every value in them comes from the core's trellis.

use super::formula::{Formula, Math, Math::*};
use super::numbers::Style;
use super::order::{Item, Order};
use crate::jobs::{Number, WorkOut};
use crate::work::Answer;
use crate::{ui::format, words};
use document::Notation;
use hmm::textbook::{Combine, Derivation, Quantity};
use hmm::{Cell, Symbol, Table, Weight};
use std::sync::Arc;

/// A worked-out window with all that is needed to show it.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub answer: Arc<Answer<WorkOut>>,
    pub order: Order,
    pub style: Style,
    pub noun: &'static str,
}

pub fn parameter(Cell { row, column }: Cell, states: &[String], symbols: &[String]) -> Math {
    let state = |index: usize| Name(states[index].clone());
    match row.table {
        Table::Start => Letter("π").below(state(column)),
        Table::Transition => Letter("a").below(Math::joined([state(row.index), state(column)], ",")),
        Table::Emission => Letter("b").below(state(row.index)).of(Name(symbols[column].clone())),
    }
}

impl Page {
    pub fn observations(&self) -> &[Symbol] {
        &self.answer.data.observations[self.answer.job.sequence]
    }

    fn is_log(&self) -> bool {
        self.style.notation == Notation::Logarithm
    }

    /// Totals are what scaling divides out, so they are worked from the plain values.
    fn scales(&self, quantity: Quantity) -> bool {
        self.style.notation == Notation::Scaled && Some(quantity) != self.order.total_quantity()
    }

    pub fn value(&self, quantity: Quantity) -> Option<Number> {
        self.answer.output.product(&[quantity], self.scales(quantity))
    }

    pub fn derivation(&self, quantity: Quantity) -> Derivation {
        quantity.derivation(self.order.states, self.observations(), self.scales(quantity))
    }

    /// The number behind a step. A step of the backtrace reads the ψ of the δ after it.
    pub fn subject(&self, item: Item) -> Option<Quantity> {
        match item {
            Item::Cell(spot) => Some(self.order.quantity(spot)),
            Item::Total(total) => Some(total),
            Item::Backtrace(position) => {
                Some(Quantity::Delta(position + 1, self.answer.output.on_best_path(position + 1)?))
            }
        }
    }

    fn state(&self, index: usize) -> &str {
        &self.answer.states[index]
    }

    fn symbol(&self, quantity: Quantity, scaled: bool) -> Math {
        let name = |state| Name(self.state(state).into());
        let at = |letter: Math, position: usize| letter.below(Digits((position + 1).to_string()));
        let hatted = |letter| if scaled { Hat(Letter(letter).into()) } else { Letter(letter) };
        let plain = match quantity {
            Quantity::Parameter(cell) => {
                Lit(parameter(cell, &self.answer.states, &self.answer.symbols).into())
            }
            Quantity::Alpha(t, i) => at(hatted("α"), t).of(name(i)),
            Quantity::Beta(t, i) => at(hatted("β"), t).of(name(i)),
            Quantity::Delta(t, i) => at(hatted("δ"), t).of(name(i)),
            Quantity::Gamma(t, i) => at(Letter("γ"), t).of(name(i)),
            Quantity::Xi(t, i, j) => at(Letter("ξ"), t).of(Math::joined([name(i), name(j)], ",")),
            Quantity::Scale(t) => at(Letter("c"), t),
            Quantity::ForwardTotal | Quantity::BackwardTotal => Letter("P").of(Name(self.noun.into())),
            Quantity::BestTotal => Letter("P")
                .of(Math::joined([words::best_path(), self.noun].map(|part| Name(part.into())), ",")),
        };
        if self.is_log() { Row(vec![Letter("ln"), Name("\u{a0}".into()), plain]) } else { plain }
    }

    fn numeral(&self, factors: &[Quantity], scaled: bool) -> Math {
        let value = self
            .answer
            .output
            .product(factors, scaled)
            .map_or(Name("–".into()), |number| self.style.math(&number));
        if let [Quantity::Parameter(_)] = factors { Lit(value.into()) } else { value }
    }

    /// The shape of a derivation, with `term` writing each product and `single` the other parts.
    fn arrange(
        &self,
        derivation: &Derivation,
        times: &'static str,
        term: &dyn Fn(&[Quantity]) -> Math,
        single: &dyn Fn(Quantity) -> Math,
    ) -> Vec<Math> {
        let Derivation { combine, terms, factor, divisor } = derivation;
        let (is_many, has_more) = (terms.len() > 1, factor.or(*divisor).is_some());
        let sums_logs = is_many && self.is_log() && *combine == Combine::Sum;
        let (opening, between) = match combine {
            Combine::Max if is_many => (Some(Row(vec![Letter("max"), Sign("[")])), ","),
            _ if sums_logs => (Some(Row(vec![Letter("ln"), Sign("[")])), "+"),
            _ => ((is_many && has_more).then_some(Sign("[")), "+"),
        };
        let closing = opening.as_ref().map(|_| Sign("]"));
        let piece = |(index, factors): (usize, &Vec<Quantity>)| {
            let product = if sums_logs { Letter("exp").of(term(factors)) } else { term(factors) };
            Row([product].into_iter().chain((index + 1 < terms.len()).then_some(Sign(between))).collect())
        };
        let factor = factor.map(|factor| self.applied(times, "+", single(factor)));
        let divisor = divisor.map(|divisor| self.applied("÷", "−", single(divisor)));
        opening
            .into_iter()
            .chain(terms.iter().enumerate().map(piece))
            .chain(closing)
            .chain(factor)
            .chain(divisor)
            .collect()
    }

    /// An operand after its sign, in brackets where the sign would otherwise be misread.
    fn applied(&self, sign: &'static str, log_sign: &'static str, operand: Math) -> Math {
        let inner = if let Lit(inner) = &operand { inner } else { &operand };
        let needs_brackets = match inner {
            Digits(digits) => digits.starts_with('−'),
            Row(parts) => sign == "÷" && matches!(parts.get(1), Some(Sign("×"))),
            _ => false,
        };
        let sign = Sign(if self.is_log() { log_sign } else { sign });
        if needs_brackets { sign.of(operand) } else { Row(vec![sign, operand]) }
    }

    pub fn formula(&self, item: Item) -> Option<Formula> {
        let quantity = self.subject(item)?;
        if let (Item::Backtrace(position), Quantity::Delta(t, later)) = (item, quantity) {
            let earlier = Name(self.state(self.answer.output.on_best_path(position)?).into());
            let pointer = Letter("ψ").below(Digits((t + 1).to_string())).of(Name(self.state(later).into()));
            let left = Letter("q").below(Digits(t.to_string()));
            return Some(Formula { left, rights: vec![vec![pointer, Sign("="), Bold(earlier.into())]] });
        }
        let (derivation, scaled) = (self.derivation(quantity), self.scales(quantity));
        let line = |times, write: &dyn Fn(Quantity) -> Math| {
            let term = |factors: &[Quantity]| {
                let rest = factors.iter().skip(1).map(|&factor| self.applied(times, "+", write(factor)));
                Row(factors.first().map(|&first| write(first)).into_iter().chain(rest).collect())
            };
            self.arrange(&derivation, times, &term, write)
        };
        let numeral = |factor| self.numeral(&[factor], scaled);
        let mut rights = match derivation.inputs().next() {
            Some(_) => vec![line("·", &|factor| self.symbol(factor, scaled)), line("×", &numeral)],
            None => vec![Vec::new()],
        };
        if matches!(quantity, Quantity::Delta(1.., _)) && self.order.states > 1 {
            rights.push(self.arrange(&derivation, "×", &|factors| self.numeral(factors, scaled), &numeral));
        }
        let last = rights.last_mut()?;
        let result = Bold(self.style.math(&self.value(quantity)?).into());
        last.push(if last.is_empty() { result } else { Row(vec![Sign("="), result]) });
        Some(Formula { left: self.symbol(quantity, scaled), rights })
    }

    pub fn sentence(&self, item: Item) -> String {
        let Some(quantity) = self.subject(item).filter(|&quantity| self.value(quantity).is_some()) else {
            return words::undefined_for_zero().into();
        };
        let seen = |t: usize| format::symbol(&self.answer.symbols, self.observations()[t]);
        let choice = self.answer.output.choice(quantity).filter(|choice| !choice.is_empty());
        let winner = choice.map(|choice| self.state(choice.winner().into()));
        let is_missing = |t: usize| self.observations()[t] == hmm::MISSING;
        let emits = |t, j| {
            if is_missing(t) {
                words::nothing_observed().into()
            } else {
                words::then_emits(self.state(j), seen(t))
            }
        };
        let mut sentence = match (item, quantity, winner) {
            (Item::Backtrace(t), Quantity::Delta(_, j), Some(winner)) => {
                words::explain_backtrace(t + 2, self.state(j), t + 1, winner)
            }
            (_, Quantity::Alpha(0, j) | Quantity::Delta(0, j), _) => {
                words::explain_first(self.state(j)) + &emits(0, j)
            }
            (_, Quantity::Alpha(t, j), _) => words::explain_alpha(t + 1, self.state(j)) + &emits(t, j),
            (_, Quantity::Delta(t, j), Some(winner)) => {
                words::explain_delta(t + 1, self.state(j), winner) + &emits(t, j)
            }
            (_, Quantity::Beta(t, _), _) if t + 1 == self.order.length => words::explain_last_beta().into(),
            (_, Quantity::Beta(t, i), _) => words::explain_beta(t + 1, self.state(i), seen(t + 1)),
            (_, Quantity::Gamma(t, i), _) => words::explain_gamma(t + 1, self.state(i), self.noun),
            (_, Quantity::Xi(t, i, j), _) => {
                words::explain_xi(t + 1, self.state(i), self.state(j), self.noun)
            }
            (_, Quantity::ForwardTotal, _) => words::explain_forward_total().into(),
            (_, Quantity::BackwardTotal, _) => words::explain_backward_total().into(),
            (_, Quantity::BestTotal, Some(winner)) => words::explain_best_total(winner),
            _ => words::no_path_arrives().into(),
        };
        if let Some(choice) = choice.filter(|choice| choice.is_tie()) {
            sentence += &words::tie_between(format::list(
                (0..self.order.states).filter(|&i| choice.includes(i)).map(|i| self.state(i)),
                6,
            ));
        }
        if self.scales(quantity) {
            sentence += words::explain_scaled();
        }
        sentence
    }

    /// Whether plain floats have lost this sequence's probability.
    pub fn has_underflowed(&self) -> bool {
        let total = self.order.total_quantity().unwrap_or(Quantity::ForwardTotal);
        self.style.notation == Notation::Float
            && self.value(total).is_some_and(|total| total.size.to_f64() < f64::MIN_POSITIVE)
    }
}
