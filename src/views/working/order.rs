//! The order in which each algorithm fills its trellis.

use document::{Panel, Spot, View};
use hmm::textbook::Quantity;

#[derive(Clone, Copy, PartialEq)]
pub enum Algorithm {
    Forward,
    Backward,
    Viterbi,
    Gamma,
    Xi,
}

impl Algorithm {
    pub fn of(panel: Panel) -> Option<Self> {
        Some(match panel {
            Panel::Forward => Self::Forward,
            Panel::Backward => Self::Backward,
            Panel::Viterbi => Self::Viterbi,
            Panel::Gamma => Self::Gamma,
            Panel::Xi => Self::Xi,
            _ => return None,
        })
    }
}

/// What one step does.
#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Cell(Spot),
    Total(Quantity),
    /// Follows ψ back to this position.
    Backtrace(usize),
}

/// An algorithm on one sequence, and how far it has been stepped.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub algorithm: Algorithm,
    pub states: usize,
    pub length: usize,
    step: Option<usize>,
    cell: Option<Spot>,
}

impl Order {
    pub fn new(view: &View, states: usize, length: usize) -> Option<Self> {
        let order =
            Self { algorithm: Algorithm::of(view.panel)?, states, length, step: view.step, cell: None };
        let exists = |spot: &Spot| spot.position < order.columns() && spot.state.max(spot.next) < states;
        let cell = view
            .cell
            .filter(exists)
            .map(|spot| Spot { next: if order.algorithm == Algorithm::Xi { spot.next } else { 0 }, ..spot });
        Some(Self { cell: cell.filter(|&spot| order.is_reached(spot)), ..order })
    }

    pub fn columns(self) -> usize {
        self.length - usize::from(self.algorithm == Algorithm::Xi)
    }

    fn per_column(self) -> usize {
        if self.algorithm == Algorithm::Xi { self.states * self.states } else { self.states }
    }

    pub fn cells(self) -> usize {
        self.columns() * self.per_column()
    }

    pub fn total_quantity(self) -> Option<Quantity> {
        match self.algorithm {
            Algorithm::Forward => Some(Quantity::ForwardTotal),
            Algorithm::Backward => Some(Quantity::BackwardTotal),
            Algorithm::Viterbi => Some(Quantity::BestTotal),
            Algorithm::Gamma | Algorithm::Xi => None,
        }
    }

    pub fn total(self) -> usize {
        let backtrace = if self.algorithm == Algorithm::Viterbi { self.length - 1 } else { 0 };
        self.cells() + usize::from(self.total_quantity().is_some()) + backtrace
    }

    pub fn done(self) -> usize {
        self.step.unwrap_or(usize::MAX).min(self.total())
    }

    /// Where stepping goes on from: on a finished trellis, the selected cell.
    pub fn resumes_at(self) -> usize {
        self.cell.filter(|_| self.is_finished()).map_or(self.done(), |spot| self.index(spot) + 1)
    }

    pub fn is_finished(self) -> bool {
        self.done() == self.total()
    }

    pub fn shows_total(self) -> bool {
        self.done() > self.cells() || self.is_finished()
    }

    /// The first position of the best path that the backtrace has reached.
    pub fn traced_from(self) -> usize {
        self.length - (self.done().saturating_sub(self.cells())).min(self.length)
    }

    /// Counts columns in the order that they are filled, and back again.
    fn in_filling_order(self, position: usize) -> usize {
        if self.algorithm == Algorithm::Backward { self.length - 1 - position } else { position }
    }

    pub fn index(self, spot: Spot) -> usize {
        let within =
            if self.algorithm == Algorithm::Xi { spot.state * self.states + spot.next } else { spot.state };
        self.in_filling_order(spot.position) * self.per_column() + within
    }

    pub fn is_reached(self, spot: Spot) -> bool {
        self.index(spot) < self.done()
    }

    fn item(self, index: usize) -> Option<Item> {
        Some(match index.checked_sub(self.cells()) {
            None => {
                let (position, within) =
                    (self.in_filling_order(index / self.per_column()), index % self.per_column());
                let (state, next) = if self.algorithm == Algorithm::Xi {
                    (within / self.states, within % self.states)
                } else {
                    (within, 0)
                };
                Item::Cell(Spot { position, state, next })
            }
            Some(0) => Item::Total(self.total_quantity()?),
            Some(back) => Item::Backtrace(self.length - 1 - back),
        })
    }

    /// What is explained: the selected cell, else the latest step, else the last cell.
    pub fn focus(self) -> Option<Item> {
        let latest = if self.step.is_some() { self.done() } else { self.cells() };
        self.cell.map(Item::Cell).or_else(|| self.item(latest.checked_sub(1)?))
    }

    pub fn focus_position(self) -> usize {
        match self.focus() {
            Some(Item::Cell(Spot { position, .. }) | Item::Backtrace(position)) => position,
            Some(Item::Total(_)) => self.in_filling_order(self.length - 1),
            None => self.in_filling_order(0),
        }
    }

    pub fn quantity(self, Spot { position, state, next }: Spot) -> Quantity {
        match self.algorithm {
            Algorithm::Forward => Quantity::Alpha(position, state),
            Algorithm::Backward => Quantity::Beta(position, state),
            Algorithm::Viterbi => Quantity::Delta(position, state),
            Algorithm::Gamma => Quantity::Gamma(position, state),
            Algorithm::Xi => Quantity::Xi(position, state, next),
        }
    }

    /// One move back and one on, a cell or a column at a time.
    pub fn neighbours(self, done: usize, by_column: bool) -> (usize, usize) {
        let stride = |index: usize| if by_column && index < self.cells() { self.per_column() } else { 1 };
        let before = done.saturating_sub(1);
        (before - before % stride(before), (done - done % stride(done) + stride(done)).min(self.total()))
    }

    pub fn items(self) -> impl Iterator<Item = Item> {
        (0..self.total()).filter_map(move |index| self.item(index))
    }
}
