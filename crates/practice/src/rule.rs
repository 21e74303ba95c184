//! How each blank is worked out, rightly and in the usual wrong ways.

use crate::Exercise;
use document::Task;
use hmm::textbook::{Combine, Derivation, Quantity};
use hmm::{Cell, Table};

/// A number in an exercise, given or asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Trellis(Quantity),
    /// The probability of the given path, up to a position.
    Prefix(usize),
    /// The Viterbi path's state at a position.
    BestState(usize),
    Count(Cell),
    Estimate(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    MaxForSum,
    SumForMax,
    Transposed,
    EmissionForgotten,
    /// The emission of the state that is left, not of the one that is entered.
    EmissionOfPrevious,
    StartForgotten,
    NotDivided,
    /// The largest δ of the column, not the back-pointer.
    LargestDelta,
}

impl Mistake {
    pub const ALL: [Self; 8] = [
        Self::MaxForSum,
        Self::SumForMax,
        Self::Transposed,
        Self::EmissionForgotten,
        Self::EmissionOfPrevious,
        Self::StartForgotten,
        Self::NotDivided,
        Self::LargestDelta,
    ];
}

/// combine(the product of each term) · the factors / the sum of the divisors
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub combine: Combine,
    pub terms: Vec<Vec<Slot>>,
    pub factors: Vec<Slot>,
    pub divisors: Option<Vec<Slot>>,
}

fn parameter(cell: Cell) -> Slot {
    Slot::Trellis(Quantity::Parameter(cell))
}

fn is_of(table: Table, slot: &Slot) -> bool {
    matches!(slot, Slot::Trellis(Quantity::Parameter(cell)) if cell.row.table == table)
}

impl Rule {
    fn sum(terms: Vec<Vec<Slot>>) -> Self {
        Self { combine: Combine::Sum, terms, factors: Vec::new(), divisors: None }
    }

    pub fn products(&self, value: &dyn Fn(Slot) -> f64) -> Vec<f64> {
        self.terms.iter().map(|term| term.iter().copied().map(value).product()).collect()
    }

    /// `None` where it would divide by zero.
    pub fn apply(&self, value: &dyn Fn(Slot) -> f64) -> Option<f64> {
        let combine = if self.combine == Combine::Max { f64::max } else { |a, b| a + b };
        let divisor = self.divisors.as_ref().map_or(1.0, |parts| parts.iter().copied().map(value).sum());
        let factor: f64 = self.factors.iter().copied().map(value).product();
        (divisor > 0.0).then(|| self.products(value).into_iter().fold(0.0, combine) * factor / divisor)
    }

    pub fn inputs(&self) -> impl Iterator<Item = Slot> {
        self.terms.iter().flatten().chain(&self.factors).chain(self.divisors.iter().flatten()).copied()
    }

    /// The rule that a student who makes a mistake follows, if that is another.
    pub(crate) fn mistaken(&self, mistake: Mistake) -> Option<Self> {
        let mut rule = self.clone();
        let mut forget = |table| {
            rule.terms
                .iter_mut()
                .chain([&mut rule.factors])
                .for_each(|slots| slots.retain(|slot| !is_of(table, slot)))
        };
        match mistake {
            Mistake::EmissionForgotten => forget(Table::Emission),
            Mistake::StartForgotten => forget(Table::Start),
            Mistake::MaxForSum => rule.combine = Combine::Max,
            Mistake::SumForMax => rule.combine = Combine::Sum,
            Mistake::NotDivided => rule.divisors = None,
            Mistake::Transposed => {
                for slot in rule.terms.iter_mut().flatten() {
                    if let Slot::Trellis(Quantity::Parameter(cell)) | Slot::Count(cell) = slot
                        && cell.row.table == Table::Transition
                    {
                        *cell = Cell::transition(cell.column, cell.row.index);
                    }
                }
            }
            Mistake::EmissionOfPrevious => {
                let cell = |table, slot: &Slot| {
                    if let Slot::Trellis(Quantity::Parameter(cell)) = slot {
                        Some(*cell).filter(|cell| cell.row.table == table)
                    } else {
                        None
                    }
                };
                let symbol = self.inputs().find_map(|slot| cell(Table::Emission, &slot))?.column;
                forget(Table::Emission);
                for term in &mut rule.terms {
                    let from = term.iter().find_map(|slot| cell(Table::Transition, slot))?.row.index;
                    term.push(parameter(Cell::emission(from, symbol)));
                }
            }
            Mistake::LargestDelta => {}
        }
        (rule != *self).then_some(rule)
    }
}

impl Exercise {
    /// A count is its own rule. For a state of the best path, see [`Self::candidates`].
    pub fn rule(&self, slot: Slot) -> Rule {
        let path = |t: usize| usize::from(self.path[t]);
        match slot {
            Slot::Trellis(quantity) => {
                let Derivation { combine, terms, factor, divisor } =
                    quantity.derivation(self.model.states(), &self.observations, false);
                Rule {
                    combine,
                    terms: terms
                        .into_iter()
                        .map(|term| term.into_iter().map(Slot::Trellis).collect())
                        .collect(),
                    factors: factor.into_iter().map(Slot::Trellis).collect(),
                    divisors: divisor.map(|divisor| vec![Slot::Trellis(divisor)]),
                }
            }
            Slot::Prefix(t) => {
                let before = if t == 1 { parameter(Cell::start(path(0))) } else { Slot::Prefix(t - 1) };
                Rule::sum(vec![vec![before, parameter(Cell::transition(path(t - 1), path(t)))]])
            }
            Slot::BestState(_) | Slot::Count(_) => Rule::sum(vec![vec![slot]]),
            Slot::Estimate(cell) => {
                let (counted, total) = if self.task == Task::Counting {
                    (
                        vec![Slot::Count(cell)],
                        Some(
                            (0..self.model[cell.row].len()).map(|k| Slot::Count(cell.row.cell(k))).collect(),
                        ),
                    )
                } else {
                    self.expected(cell)
                };
                Rule { divisors: total, ..Rule::sum(counted.into_iter().map(|slot| vec![slot]).collect()) }
            }
        }
    }

    /// The posteriors that make a cell's expected count, and those that make its row's.
    fn expected(&self, Cell { row, column }: Cell) -> (Vec<Slot>, Option<Vec<Slot>>) {
        let (steps, gamma) = (self.observations.len(), |t| Slot::Trellis(Quantity::Gamma(t, row.index)));
        match row.table {
            Table::Start => (vec![Slot::Trellis(Quantity::Gamma(0, column))], None),
            Table::Transition => {
                let xi = |t| Slot::Trellis(Quantity::Xi(t, row.index, column));
                ((0..steps - 1).map(xi).collect(), Some((0..steps - 1).map(gamma).collect()))
            }
            Table::Emission => {
                let seen = (0..steps).filter(|&t| usize::from(self.observations[t]) == column);
                (seen.map(gamma).collect(), Some((0..steps).map(gamma).collect()))
            }
        }
    }

    /// One term for each state that the path could be in at `t`, given its next state. The largest wins.
    pub fn candidates(&self, t: usize, next: Option<usize>) -> Rule {
        let term = |i| {
            [Slot::Trellis(Quantity::Delta(t, i))]
                .into_iter()
                .chain(next.map(|j| parameter(Cell::transition(i, j))))
                .collect()
        };
        Rule { combine: Combine::Max, ..Rule::sum((0..self.model.states()).map(term).collect()) }
    }
}
