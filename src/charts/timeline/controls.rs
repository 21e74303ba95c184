//! What the pointer, the wheel and the keys do to a timeline.

use super::{Interaction, Timeline, Viewport, draw::Layout};
use crate::charts::canvas::{capture, locate};
use crate::jobs::track::Kind;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

/// Pointers that are down, with where each was last, as a share of the way across.
#[derive(Default)]
pub struct Touches {
    pointers: Vec<(i32, f64)>,
    travelled: f64,
    is_painting: bool,
}

#[derive(Clone, Copy)]
pub struct Controls {
    pub timeline: Memo<Option<Timeline>>,
    pub viewport: Memo<Viewport>,
    pub moved: RwSignal<Option<(usize, Viewport)>>,
    pub length: Memo<usize>,
    /// The step under the pointer, and how far across that is.
    pub hover: RwSignal<Option<(usize, f64)>>,
    pub touches: StoredValue<Touches>,
    pub interaction: Interaction,
}

impl Controls {
    pub fn shift(self, change: impl FnOnce(Viewport) -> Viewport) {
        self.moved.set(Some((self.length.get_untracked(), change(self.viewport.get_untracked()))));
    }

    /// How far across the tracks a pointer is, and the track that it is on.
    fn aim(self, event: &MouseEvent) -> Option<(f64, Option<Kind>)> {
        let ((x, y), (width, _)) = locate(event);
        let timeline = self.timeline.get_untracked()?;
        let Layout { across, rows, .. } = Layout::new(&timeline, width);
        let track = rows.iter().position(|row| (row.start - 4.0..row.end + 4.0).contains(&y));
        Some((
            (x - across.start) / (across.end - across.start),
            track.map(|track| timeline.tracks[track].kind),
        ))
    }

    pub fn press(self, event: &PointerEvent) {
        let Some((share, track)) = self.aim(event).filter(|(share, _)| *share >= 0.0) else { return };
        capture(event);
        self.touches.update_value(|touches| {
            touches.pointers.push((event.pointer_id(), share));
            (touches.travelled, touches.is_painting) = (0.0, track == Some(Kind::Painted));
        });
        self.drag(event);
    }

    pub fn drag(self, event: &PointerEvent) {
        let Some((share, _)) = self.aim(event) else { return };
        let mut touches = self.touches.write_value();
        let step_at = |share| self.viewport.get_untracked().step_at(share);
        if let Some(index) = touches.pointers.iter().position(|(id, _)| *id == event.pointer_id()) {
            let before = std::mem::replace(&mut touches.pointers[index].1, share);
            touches.travelled += (share - before).abs();
            match (
                self.interaction.paint.filter(|_| touches.is_painting),
                touches.pointers.get(usize::from(index == 0)),
            ) {
                (Some(paint), _) => paint.run(step_at(share.min(before))..step_at(share.max(before)) + 1),
                (_, Some(&(_, anchor))) => {
                    let gap = |from: f64| (from - anchor).abs().max(0.02);
                    self.shift(|viewport| viewport.zoomed(gap(share) / gap(before), anchor));
                }
                _ => self.shift(|viewport| viewport.panned(before - share)),
            }
        }
        self.hover.set((0.0..=1.0).contains(&share).then(|| (step_at(share), share)));
    }

    pub fn release(self, event: &PointerEvent, may_click: bool) {
        let mut touches = self.touches.write_value();
        let Some(index) = touches.pointers.iter().position(|(id, _)| *id == event.pointer_id()) else {
            return;
        };
        let (_, share) = touches.pointers.remove(index);
        if let Some(click) = self.interaction.click.filter(|_| may_click && touches.travelled < 0.008) {
            click.run(self.viewport.get_untracked().step_at(share));
        }
    }

    /// The plain wheel is left to scroll the page. A pinch on a touchpad arrives with Ctrl.
    pub fn wheel(self, event: &WheelEvent) {
        if let Some((share, _)) = self.aim(event).filter(|_| event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            let factor = (-event.delta_y().clamp(-60.0, 60.0) / 120.0).exp();
            self.shift(|viewport| viewport.zoomed(factor, share.clamp(0.0, 1.0)));
            self.hover.set(None);
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        match (event.key().as_str(), event.shift_key()) {
            _ if event.ctrl_key() || event.meta_key() => return,
            ("+" | "=", _) => self.shift(|viewport| viewport.zoomed(2.0, 0.5)),
            ("-", _) => self.shift(|viewport| viewport.zoomed(0.5, 0.5)),
            ("ArrowLeft", true) => self.shift(|viewport| viewport.panned(-0.25)),
            ("ArrowRight", true) => self.shift(|viewport| viewport.panned(0.25)),
            _ => return,
        }
        event.prevent_default();
    }

    pub fn tooltip(self) -> Option<AnyView> {
        let (step, share) = self.hover.get()?;
        let timeline = self.timeline.get().filter(|timeline| step < timeline.length)?;
        let line = |(label, value): (String, String)| view! { <dt>{label}</dt> <dd>{value}</dd> };
        let lines = timeline.describe(step).into_iter().map(line).collect_view();
        Some(view! { <dl class="tooltip" role="tooltip" class:left={share > 0.5} style=format!("--share:{share}")>{lines}</dl> }.into_any())
    }
}
