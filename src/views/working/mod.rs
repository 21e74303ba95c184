//! Showing the working: a trellis to step through, and the formula for any number in it.

mod cards;
mod explain;
pub mod formula;
pub mod numbers;
mod order;
mod trellis;

pub use cards::cards;
pub use explain::parameter;

use crate::charts::Interaction;
use crate::lab::Lab;
use document::Spot;
use leptos::prelude::*;
use order::{Item, Order};
use std::ops::Range;

/// Where stepping stands, which the rest of a tab follows.
#[derive(Clone, Copy)]
pub struct Working {
    lab: Lab,
    order: Memo<Option<Order>>,
    /// The columns in sight.
    pub window: RwSignal<Option<Range<usize>>>,
}

impl Working {
    pub fn new(lab: Lab) -> Self {
        let order = Memo::new(move |_| {
            let scene = lab.scene.get()?;
            Order::new(
                &lab.view.read(),
                scene.model.states(),
                scene.data.observations[lab.sequence.get()].len(),
            )
        });
        Self { lab, order, window: RwSignal::new(None) }
    }

    /// Whether stepping has reached the total, or the whole of the result.
    pub fn shows_total(self) -> bool {
        self.order.get().is_none_or(Order::shows_total)
    }

    pub fn is_finished(self) -> bool {
        self.order.get().is_none_or(Order::is_finished)
    }

    /// Explains a cell, stepping up to it if it has not been reached.
    fn select(self, spot: Spot) {
        let Some(order) = self.order.get_untracked().filter(|order| order.columns() > 0) else { return };
        let spot = Spot { position: spot.position.min(order.columns() - 1), ..spot };
        self.lab.show(|view| match order.is_reached(spot) {
            true => view.cell = Some(spot),
            false => (view.step, view.cell) = (Some(order.index(spot) + 1), None),
        });
    }

    fn focused_spot(self) -> Option<Spot> {
        let order = self.order.get_untracked()?;
        Some(if let Some(Item::Cell(spot)) = order.focus() {
            spot
        } else {
            Spot { position: order.focus_position(), state: 0, next: 0 }
        })
    }

    /// Opens the trellis at a position.
    fn go_to(self, position: usize) {
        self.focused_spot().into_iter().for_each(|spot| self.select(Spot { position, ..spot }));
    }

    /// Ties a timeline to the trellis: it frames the window, and a click moves there.
    pub fn cursor(self) -> Interaction {
        Interaction {
            cursor: self.window.into(),
            click: Some(Callback::new(move |position| self.go_to(position))),
            paint: None,
        }
    }
}
