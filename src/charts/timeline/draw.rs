//! The timeline's picture.

use super::{Timeline, Viewport};
use crate::charts::palette::{self, Colour, accent, faint, ink, muted, paper, rule};
use crate::charts::surface::{Point, Surface, fitted, text_width, ticks};
use crate::jobs::track::{Band, Body, Shares, Track};
use crate::{ui::format, words};
use hmm::Symbol;
use plotters::style::text_anchor::HPos;
use std::ops::Range;

const GUTTER: f64 = 158.0;
const AXIS: f64 = 38.0;

/// Labels stand left of the tracks where there is room, and above them on a phone.
pub struct Layout {
    pub across: Range<f64>,
    pub rows: Vec<Range<f64>>,
    pub height: f64,
    has_gutter: bool,
}

impl Layout {
    pub fn new(timeline: &Timeline, width: f64) -> Self {
        let has_gutter = width > 600.0;
        let mut y = 2.0;
        let row = |track: &std::sync::Arc<Track>| {
            let height = match track.body {
                Body::States(_) => 24.0,
                Body::Marks(_) => 8.0,
                Body::Shares(_) => 84.0,
                Body::Symbols(_) => 40.0,
            };
            let top = y + if has_gutter { 7.0 } else { 20.0 };
            y = top + height;
            top..y
        };
        let rows = timeline.tracks.iter().map(row).collect();
        Self {
            across: if has_gutter { GUTTER } else { 2.0 }..width - 2.0,
            rows,
            height: y + AXIS,
            has_gutter,
        }
    }
}

/// A strip of the picture, and the steps that it shows: one step if zoomed in, many if out.
struct Strip {
    across: Range<f64>,
    steps: Range<usize>,
}

fn strips(viewport: Viewport, length: usize, across: &Range<f64>, pixel: f64) -> Vec<Strip> {
    let count = ((across.end - across.start) / pixel).round();
    if viewport.span <= count {
        let place = |step: usize| viewport.place(step as f64, across).clamp(across.start, across.end);
        let steps = viewport.start as usize..((viewport.start + viewport.span).ceil() as usize).min(length);
        return steps
            .map(|step| Strip { across: place(step)..place(step + 1), steps: step..step + 1 })
            .collect();
    }
    let step =
        |strip: usize| ((viewport.start + viewport.span * strip as f64 / count).round() as usize).min(length);
    let place = |strip: usize| across.start + strip as f64 * pixel;
    (0..count as usize)
        .map(|strip| Strip { across: place(strip)..place(strip + 1), steps: step(strip)..step(strip + 1) })
        .collect()
}

pub fn draw(
    surface: &mut dyn Surface,
    timeline: &Timeline,
    viewport: Viewport,
    cursor: Option<Range<usize>>,
) {
    let layout = Layout::new(timeline, surface.size().0);
    let Range { start: left, end: right } = layout.across;
    let strips = strips(viewport, timeline.length, &layout.across, surface.pixel());
    for (track, down) in timeline.tracks.iter().zip(&layout.rows) {
        match &track.body {
            Body::States(band) => draw_states(surface, band, &strips, down, &timeline.states),
            Body::Marks(band) => draw_marks(surface, band, &strips, down),
            Body::Shares(shares) => draw_shares(surface, shares, &strips, down),
            Body::Symbols(symbols) => {
                draw_symbols(surface, symbols.values(), &strips, down, &timeline.symbols)
            }
        }
        let (label, middle) = (timeline.label(track), (down.start + down.end) / 2.0);
        if !layout.has_gutter {
            surface.text(&fitted(&label, right), (left, down.start - 8.0), HPos::Left, ink());
        } else if let Some((event, condition)) =
            label.split_once(" | ").filter(|_| text_width(&label) > GUTTER - 10.0)
        {
            surface.text(
                &fitted(&format!("{event} |"), GUTTER),
                (left - 10.0, middle - 8.0),
                HPos::Right,
                ink(),
            );
            surface.text(condition, (left - 10.0, middle + 8.0), HPos::Right, ink());
        } else {
            surface.text(&label, (left - 10.0, middle), HPos::Right, ink());
        }
    }

    let bottom = layout.height - AXIS;
    let place = |step: f64| viewport.place(step, &layout.across).clamp(left, right);
    for (track, down) in
        timeline.tracks.iter().zip(&layout.rows).filter(|(track, _)| timeline.shown(track) < timeline.length)
    {
        let edge = place(timeline.shown(track) as f64);
        surface.rectangle(
            (edge, down.start - 1.0),
            (right + 1.0, down.end + 1.0),
            palette::mix(rule(), paper(), 0.6),
        );
    }
    let numbers = viewport.start + 0.5..viewport.start + viewport.span + 0.5;
    for number in
        ticks(numbers, ((right - left) / 64.0) as usize).into_iter().filter(|n| (n - n.round()).abs() < 1e-6)
    {
        let (label, x) = (format::count(number.round() as usize), place(number - 0.5));
        surface.line(&[(x, bottom + 2.0), (x, bottom + 6.0)], 1.0, faint());
        surface.text(&label, (x.min(right - text_width(&label) / 2.0), bottom + 15.0), HPos::Center, muted());
    }
    surface.text(words::position(), ((left + right) / 2.0, bottom + 31.0), HPos::Center, muted());
    let in_sight = |cursor: &Range<usize>| {
        cursor.len() < timeline.length
            && cursor.end as f64 > viewport.start
            && (cursor.start as f64) < viewport.start + viewport.span
    };
    if let Some((cursor, first)) =
        cursor.filter(in_sight).filter(|_| surface.is_on_screen()).zip(layout.rows.first())
    {
        surface.frame(
            (place(cursor.start as f64) - 1.0, first.start - 2.0),
            (place(cursor.end as f64) + 1.0, bottom + 2.0),
            2.0,
            accent(),
        );
    }
}

/// Neighbouring strips with the same states, joined.
fn runs(band: &Band, strips: &[Strip]) -> Vec<(Range<f64>, u128)> {
    let mut runs: Vec<_> =
        strips.iter().map(|strip| (strip.across.clone(), band.present(strip.steps.clone()))).collect();
    runs.dedup_by(|next, kept| {
        let same = next.1 == kept.1;
        if same {
            kept.0.end = next.0.end;
        }
        same
    });
    runs
}

/// A strip that holds several states is divided among them, so that no short run vanishes.
fn draw_states(
    surface: &mut dyn Surface,
    band: &Band,
    strips: &[Strip],
    down: &Range<f64>,
    names: &[String],
) {
    let runs = runs(band, strips);
    for (state, name) in names.iter().enumerate() {
        let own = || runs.iter().filter(|(_, present)| present >> state & 1 == 1);
        let lane = |(across, present): &(Range<f64>, u128)| {
            let height = (down.end - down.start) / f64::from(present.count_ones());
            let top = down.start + height * f64::from((present & ((1 << state) - 1)).count_ones());
            ((across.start, top), (across.end, top + height))
        };
        let colour = palette::state(state);
        surface.rectangles(&Vec::from_iter(own().map(lane)), colour);

        let initial: String = name.chars().take(1).collect();
        let is_telling = names.iter().filter(|name| name.starts_with(&initial)).count() == 1;
        for (across, _) in
            own().filter(|(across, present)| present.count_ones() == 1 && across.end - across.start > 12.0)
        {
            let fits = |label: &&String| text_width(label) <= across.end - across.start - 6.0;
            if let Some(label) = [Some(name), is_telling.then_some(&initial)].into_iter().flatten().find(fits)
            {
                let middle = ((across.start + across.end) / 2.0, (down.start + down.end) / 2.0 + 1.0);
                surface.text(label, middle, HPos::Center, palette::text_on(colour));
            }
        }
    }
}

fn draw_marks(surface: &mut dyn Surface, band: &Band, strips: &[Strip], down: &Range<f64>) {
    let marked = runs(band, strips).into_iter().filter(|(_, present)| present & 2 != 0);
    surface.rectangles(
        &Vec::from_iter(marked.map(|(across, _)| ((across.start, down.start), (across.end, down.end)))),
        ink(),
    );
}

/// The area under a staircase of heights from 0 to 1.
fn skyline(
    surface: &mut dyn Surface,
    strips: &[Strip],
    heights: impl Iterator<Item = f64>,
    down: &Range<f64>,
    colour: Colour,
) {
    let mut outline: Vec<Point> = vec![(strips[0].across.start, down.end)];
    for (strip, height) in strips.iter().zip(heights) {
        let y = ((down.end - height * (down.end - down.start)) / surface.pixel()).round() * surface.pixel();
        match outline.as_mut_slice() {
            [_, .., last] if last.1 == y => last.0 = strip.across.end,
            _ => outline.extend([(strip.across.start, y), (strip.across.end, y)]),
        }
    }
    outline.push((strips[strips.len() - 1].across.end, down.end));
    surface.polygon(&outline, colour);
}

/// States are stacked, the first on top. Of two, the first is pale, so the eye reads the second.
fn draw_shares(surface: &mut dyn Surface, shares: &Shares, strips: &[Strip], down: &Range<f64>) {
    let means: Vec<_> = strips.iter().map(|strip| shares.mean(strip.steps.clone())).collect();
    let mut heights = vec![1.0; strips.len()];
    for state in 0..shares.states {
        let paleness = if shares.states == 2 && state == 0 { 0.85 } else { 0.15 };
        skyline(
            surface,
            strips,
            heights.iter().copied(),
            down,
            palette::mix(palette::state(state), paper(), paleness),
        );
        heights
            .iter_mut()
            .zip(&means)
            .for_each(|(height, mean)| *height = (*height - mean[state] / mean.iter().sum::<f64>()).max(0.0));
    }
    if shares.states == 2 {
        let (left, middle) = (strips[0].across.start, (down.start + down.end) / 2.0);
        surface.dashed(&[(left, middle), (strips[strips.len() - 1].across.end, middle)], 1.0, muted());
        for (label, y) in [("1", down.start + 8.0), ("0.5", middle - 7.0), ("0", down.end - 7.0)] {
            surface.text(label, (left + 3.0, y), HPos::Left, ink());
        }
    }
}

/// Names where they fit. Otherwise a bar as high as the symbol's place in the alphabet, and
/// darker for the last symbol; a strip of many steps shows its first.
fn draw_symbols(
    surface: &mut dyn Surface,
    symbols: &[Symbol],
    strips: &[Strip],
    down: &Range<f64>,
    names: &[String],
) {
    let symbol = |strip: &Strip| usize::from(symbols[strip.steps.start]);
    let name = |strip| names.get(symbol(strip)).map_or("?", String::as_str);
    let room = strips.iter().map(|strip| strip.across.end - strip.across.start).fold(0.0, f64::max) - 2.0;
    if room >= 40.0 || strips.iter().all(|strip| text_width(name(strip)) <= room) {
        for strip in strips.iter().filter(|strip| strip.across.end - strip.across.start > room * 0.8) {
            let Range { start, end } = strip.across;
            surface.rectangle(
                (start + 0.5, down.start + 6.0),
                (end - 0.5, down.end - 6.0),
                palette::mix(rule(), paper(), 0.3),
            );
            surface.text(
                &fitted(name(strip), room),
                ((start + end) / 2.0, (down.start + down.end) / 2.0 + 1.0),
                HPos::Center,
                ink(),
            );
        }
        return;
    }
    let height = |strip| {
        Some(symbol(strip) + 1)
            .filter(|&rank| rank <= names.len())
            .map_or(0.0, |rank| rank as f64 / names.len() as f64)
    };
    skyline(surface, strips, strips.iter().map(height), down, palette::mix(faint(), paper(), 0.3));
    skyline(surface, strips, strips.iter().map(height).map(f64::floor), down, muted());
}
