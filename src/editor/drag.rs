//! Dragging a cell or an arrow. Up or right raises it, and one drag is one step of undo.

use super::Target;
use crate::lab::Lab;
use document::{number, row};
use hmm::Cell;
use leptos::{ev, prelude::*};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, PointerEvent};

/// How far the pointer goes from 0 to 1.
const FULL_RANGE: f64 = 200.0;
const DEAD_ZONE: i32 = 5;

/// Follows a press. The listeners are the window's, since what was pressed may be drawn anew.
/// Sideways movement does not start a drag where it selects text.
pub fn begin(
    lab: Lab,
    target: Target,
    cell: Cell,
    press: &PointerEvent,
    selects_text: bool,
    click: impl Fn() + 'static,
) {
    if press.button() != 0 {
        return;
    }
    let origin = (press.client_x(), press.client_y());
    let row_at_start = Rc::new(RefCell::new(None::<Vec<String>>));
    let listeners = Rc::new(RefCell::new(Vec::<WindowListenerHandle>::new()));

    let started = row_at_start.clone();
    let follow = move |event: PointerEvent| {
        let (right, up) = (event.client_x() - origin.0, origin.1 - event.client_y());
        if started.borrow().is_none() && up.abs() <= DEAD_ZONE && (selects_text || right.abs() <= DEAD_ZONE) {
            return;
        }
        let mut started = started.borrow_mut();
        let cells = started.get_or_insert_with(|| {
            // Leaving a field commits what was typed in it.
            document().active_element().and_then(|field| field.dyn_into::<HtmlElement>().ok()?.blur().ok());
            lab.end_gesture();
            lab.just_typed.set(None);
            lab.is_dragging.set(true);
            lab.document.with_untracked(|document| target.of(document).row(cell.row).to_vec())
        });
        let moved = shifted(cells, cell.column, f64::from(right + up) / FULL_RANGE);
        lab.gesture(|document| target.change_row(document, cell.row, |_| moved));
    };
    let all = listeners.clone();
    let finish = Rc::new(move |may_click: bool| {
        all.take().into_iter().for_each(WindowListenerHandle::remove);
        lab.is_dragging.set(false);
        lab.end_gesture();
        if may_click && row_at_start.borrow().is_none() {
            click();
        }
    });
    let cancel = finish.clone();
    listeners.replace(vec![
        window_event_listener(ev::pointermove, follow),
        window_event_listener(ev::pointerup, move |_| finish(true)),
        window_event_listener(ev::pointercancel, move |_| cancel(false)),
    ]);
}

/// The row with one cell moved by `amount`, to the nearest hundredth.
pub fn shifted(cells: &[String], column: usize, amount: f64) -> Option<Vec<String>> {
    let value = number::float(cells.get(column)?).unwrap_or(0.0) + amount;
    row::dragged(cells, column, (value.clamp(0.0, 1.0) * 100.0).round() / 100.0)
}
