//! Tracks along one sequence, with zoom, pan and hover.

mod controls;
mod draw;
mod viewport;

use super::canvas::{Chart, canvas, table_toggle};
use crate::jobs::track::{Body, Kind, Track};
use crate::ui::{format, hint, icon_button, key, maybe};
use crate::words;
use controls::Controls;
use document::Names;
use draw::Layout;
use leptos::prelude::*;
use std::{ops::Range, sync::Arc};
use viewport::Viewport;

#[derive(Clone)]
pub struct Timeline {
    pub tracks: Vec<Arc<Track>>,
    pub length: usize,
    pub states: Names,
    pub symbols: Names,
    /// What the observations are called.
    pub noun: &'static str,
    pub revealed: Revealed,
}

#[derive(Clone, Copy, Default)]
pub enum Revealed {
    #[default]
    All,
    Steps(usize),
    /// The observations and the truth, but nothing that is worked out from them.
    Data,
}

#[derive(Clone, Copy, Default)]
pub struct Interaction {
    /// Steps to frame.
    pub cursor: Signal<Option<Range<usize>>>,
    pub click: Option<Callback<usize>>,
    /// Given the steps that a drag along the painted track covers.
    pub paint: Option<Callback<Range<usize>>>,
}

impl Timeline {
    /// How many steps of a track are shown.
    fn shown(&self, track: &Track) -> usize {
        let (look, is_worked_out) =
            (super::look(), !matches!(track.kind, Kind::Truth | Kind::Observations | Kind::Painted));
        match self.revealed {
            _ if look.conceals_truth && matches!(track.kind, Kind::Truth | Kind::Wrong | Kind::Counted) => 0,
            _ if look.conceals_answers && is_worked_out => 0,
            Revealed::Steps(steps) => steps,
            Revealed::Data if is_worked_out => 0,
            _ => self.length,
        }
    }

    fn label(&self, track: &Track) -> String {
        let of = match &track.body {
            Body::Shares(shares) if shares.states == 2 => &self.states[1],
            _ => words::state_lower(),
        };
        words::track(track.kind, of, self.noun)
    }

    /// What each track holds at a step, in words.
    fn describe(&self, step: usize) -> Vec<(String, String)> {
        let entry = |track: &Arc<Track>| match &track.body {
            Body::States(band) => {
                vec![(self.label(track), self.states[usize::from(band.states[step])].clone())]
            }
            Body::Marks(_) => Vec::new(),
            Body::Symbols(symbols) => {
                vec![(
                    self.label(track),
                    self.symbols.get(usize::from(symbols.values()[step])).map_or("?".into(), String::clone),
                )]
            }
            Body::Shares(shares) => {
                let mut shares: Vec<_> = self.states.iter().zip(shares.mean(step..step + 1)).collect();
                shares.sort_by(|a, b| b.1.total_cmp(&a.1));
                let line = |(name, share): (&String, f64)| {
                    (words::track(track.kind, name, self.noun), format::fixed(share, 2))
                };
                shares.into_iter().take(3).map(line).collect()
            }
        };
        let position = (words::position().to_owned(), format::count(step + 1));
        std::iter::once(position)
            .chain(self.tracks.iter().filter(|track| step < self.shown(track)).flat_map(entry))
            .collect()
    }

    fn summary(&self) -> String {
        let labels = self.tracks.iter().filter(|track| self.shown(track) > 0).map(|track| self.label(track));
        words::timeline_summary(format::count(self.length), format::list(labels, 8))
    }

    /// The first steps in sight.
    fn rows(&self, viewport: Viewport) -> Vec<Vec<String>> {
        let steps = (viewport.step_at(0.0)..=viewport.step_at(1.0)).take(200);
        let line = |step| {
            let mut described = self.describe(step).into_iter();
            let position = described.next().unwrap_or_default().1;
            vec![
                position,
                Vec::from_iter(described.map(|(label, value)| format!("{label}: {value}"))).join(" · "),
            ]
        };
        [vec![words::position().into(), words::timeline().into()]]
            .into_iter()
            .chain(steps.map(line))
            .collect()
    }
}

pub fn timeline(
    source: impl Fn() -> Option<Timeline> + Send + Sync + 'static,
    interaction: Interaction,
) -> AnyView {
    figure(Memo::new_with_compare(move |_| source(), |_, _| true), interaction)
}

fn figure(timeline: Memo<Option<Timeline>>, interaction: Interaction) -> AnyView {
    let length = Memo::new(move |_| timeline.read().as_ref().map_or(1, |timeline| timeline.length));
    let moved = RwSignal::new(None::<(usize, Viewport)>);
    let viewport = Memo::new(move |_| {
        moved
            .get()
            .filter(|(of, _)| *of == length.get())
            .map_or(Viewport::whole(length.get()), |(_, viewport)| viewport)
    });
    let controls = Controls {
        timeline,
        viewport,
        moved,
        length,
        hover: RwSignal::new(None),
        touches: StoredValue::default(),
        interaction,
    };

    let height =
        move |width| timeline.read().as_ref().map_or(200.0, |timeline| Layout::new(timeline, width).height);
    let entries = Memo::new(move |_| {
        let states = timeline.read().as_ref().map(|timeline| timeline.states.clone()).unwrap_or_default();
        super::canvas::state_key(&states)
    });
    let picture = canvas(Chart {
        title: words::timeline().into(),
        height: Box::new(height),
        draw: Box::new(move |surface| {
            timeline
                .read()
                .iter()
                .for_each(|timeline| draw::draw(surface, timeline, viewport.get(), interaction.cursor.get()))
        }),
        summary: Box::new(move || timeline.read().as_ref().map(Timeline::summary).unwrap_or_default()),
        key: Box::new(move || entries.get()),
    });
    let (toggle, table) = table_toggle(move || {
        timeline.read().as_ref().map(|timeline| timeline.rows(viewport.get())).unwrap_or_default()
    });
    let zoom = move |factor| controls.shift(|viewport| viewport.zoomed(factor, 0.5));
    view! {
        <figure class="timeline">
            <div
                class="pointable" tabindex="0" role="group" aria-label=words::timeline_keys()
                on:pointerdown=move |event| controls.press(&event)
                on:pointermove=move |event| controls.drag(&event)
                on:pointerup=move |event| controls.release(&event, true)
                on:pointercancel=move |event| controls.release(&event, false)
                on:pointerleave=move |_| _ = controls.hover.try_set(None)
                on:wheel=move |event| controls.wheel(&event)
                on:keydown=move |event| controls.key(&event)
            >
                {picture}
                {move || controls.tooltip()}
            </div>
            <div class="row">
                {move || key(entries.get())}
                {maybe(move || timeline.read().as_ref().filter(|_| viewport.get().span > 24.0).map(bar_key))}
                {toggle}
                <div class="row compact" hidden=move || !Viewport::whole(length.get()).can_zoom_in()>
                    {icon_button("M3 8h10", words::zoom_out(), move || viewport.get().can_zoom_out(), move || zoom(0.5))}
                    {icon_button("M3 8h10M8 3v10", words::zoom_in(), move || viewport.get().can_zoom_in(), move || zoom(2.0))}
                    {icon_button("M2 4v8M14 4v8M4.5 8h7", words::zoom_all(), move || viewport.get().can_zoom_out(), move || moved.set(None))}
                </div>
            </div>
            {table}
        </figure>
    }
    .into_any()
}

fn bar_key(Timeline { symbols, .. }: &Timeline) -> AnyView {
    hint(words::bar_key(&symbols[0], &symbols[symbols.len() - 1]))
}
