//! Lines and points on two labelled axes.

use super::axes::{Axes, labelled_ticks, span};
use super::canvas::{Chart, canvas, capture, locate, table_toggle};
use super::palette::{self, Colour, accent, muted, paper, rule};
use super::surface::{Point, Surface, text_width};
use crate::ui::{format, key};
use crate::words;
use hmm::Matrix;
use leptos::prelude::*;
use plotters::style::text_anchor::HPos;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Thin,
    Line,
    Dashed,
    /// A line with a dot at each point.
    Marked,
    Dots,
    /// A dashed line across the plot, at the height of the one point.
    Level,
}

#[derive(Clone, PartialEq)]
pub struct Series {
    /// Empty to leave it out of the key.
    pub label: String,
    pub colour: Colour,
    pub style: Style,
    pub points: Vec<Point>,
}

impl Series {
    /// Points at infinity are left out.
    pub fn new(
        label: impl Into<String>,
        colour: Colour,
        style: Style,
        points: impl IntoIterator<Item = Point>,
    ) -> Self {
        let points = points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite()).collect();
        Self { label: label.into(), colour, style, points }
    }

    pub fn level(label: impl Into<String>, colour: Colour, height: f64) -> Self {
        Self::new(label, colour, Style::Level, [(0.0, height)])
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Plot {
    pub x_label: String,
    pub y_label: String,
    pub series: Vec<Series>,
    /// Ranges that are not given fit the points.
    pub x_range: Option<Range<f64>>,
    pub y_range: Option<Range<f64>>,
    /// Ticks fall on whole numbers.
    pub x_counts: bool,
    /// The axis holds powers of ten.
    pub x_powers: bool,
    pub y_powers: bool,
    pub cursor: Option<f64>,
    /// Shades from 0 to 1 behind the lines, with the first row at the bottom.
    pub shades: Option<Matrix>,
}

impl Plot {
    pub fn new(x_label: impl Into<String>, y_label: impl Into<String>, series: Vec<Series>) -> Self {
        Self { x_label: x_label.into(), y_label: y_label.into(), series, ..Self::default() }
    }

    /// The heights that the points from `x` on reach, with a margin.
    pub fn heights_from(&self, x: f64) -> Range<f64> {
        let points = |series: &'_ Series| {
            Vec::from_iter(
                series
                    .points
                    .iter()
                    .filter(|point| series.style == Style::Level || point.0 >= x)
                    .map(|point| point.1),
            )
        };
        span(self.series.iter().flat_map(points), 0.06)
    }

    fn axes(&self, size: Point) -> Axes {
        let sloping = self.series.iter().filter(|series| series.style != Style::Level);
        let x = self
            .x_range
            .clone()
            .unwrap_or_else(|| span(sloping.flat_map(|series| &series.points).map(|point| point.0), 0.0));
        let y = self.y_range.clone().unwrap_or_else(|| self.heights_from(f64::NEG_INFINITY));
        let y_ticks = labelled_ticks(&y, size.1 / 38.0, false, self.y_powers);
        let left = 14.0 + y_ticks.iter().map(|(_, label)| text_width(label)).fold(16.0, f64::max);
        Axes { x, y, y_ticks, left, size }
    }

    fn draw(&self, surface: &mut dyn Surface) {
        let axes = self.axes(surface.size());
        let ((left, bottom), (right, top)) =
            (axes.place((axes.x.start, axes.y.start)), axes.place((axes.x.end, axes.y.end)));
        let height_of = |y| axes.place((axes.x.start, y)).1;
        for (y, _) in &axes.y_ticks {
            surface.line(&[(left, height_of(*y)), (right, height_of(*y))], 1.0, rule());
        }
        if let Some(shades) = &self.shades {
            let corner = |up: usize, across: usize| {
                (
                    left + (right - left) * across as f64 / shades.width() as f64,
                    bottom + (top - bottom) * up as f64 / shades.height() as f64,
                )
            };
            for (index, &shade) in shades.values().iter().enumerate() {
                let (up, across) = (index / shades.width(), index % shades.width());
                surface.rectangle(corner(up + 1, across), corner(up, across + 1), Self::shade(shade));
            }
        }
        for Series { colour, style, points, .. } in
            self.series.iter().filter(|_| !super::look().conceals_answers)
        {
            let mut places: Vec<_> = points.iter().map(|&point| axes.place(point)).collect();
            // Backends take whole pixels, so closer points would only add a staircase.
            let last = places.last().copied();
            places
                .dedup_by(|next, kept| (next.0 - kept.0).hypot(next.1 - kept.1) < 4.0 && Some(*next) != last);
            match style {
                Style::Thin => surface.line(&places, 1.0, *colour),
                Style::Line | Style::Marked => surface.line(&places, 2.0, *colour),
                Style::Dashed => surface.dashed(&places, 1.5, *colour),
                Style::Level => {
                    places.iter().for_each(|&(_, y)| surface.dashed(&[(left, y), (right, y)], 1.5, *colour))
                }
                Style::Dots => {}
            }
            if matches!(style, Style::Marked | Style::Dots) || (places.len() == 1 && *style != Style::Level) {
                let radius = if *style == Style::Dots { 5.0 } else { 3.0 };
                places.iter().for_each(|&place| surface.dot(place, radius, *colour));
            }
        }
        if let Some((x, _)) = self.cursor.map(|x| axes.place((x, axes.y.start))) {
            surface.line(&[(x, top), (x, bottom)], 1.5, accent());
        }

        // Covering the margins clips the lines that leave the plot.
        surface.rectangle((0.0, bottom + 5.0), axes.size, paper());
        surface.rectangle((0.0, 0.0), (axes.size.0, top - 5.0), paper());
        surface.rectangle((right + 5.0, 0.0), axes.size, paper());
        for (y, label) in &axes.y_ticks {
            surface.text(label, (left - 8.0, height_of(*y)), HPos::Right, muted());
        }
        for (x, label) in labelled_ticks(&axes.x, (right - left) / 60.0, self.x_counts, self.x_powers) {
            surface.text(&label, (axes.place((x, 0.0)).0, bottom + 14.0), HPos::Center, muted());
        }
        surface.text(&self.y_label, (0.0, 8.0), HPos::Left, muted());
        surface.text(&self.x_label, ((left + right) / 2.0, bottom + 32.0), HPos::Center, muted());
    }

    fn summary(&self) -> String {
        let ends = |series: &Series| {
            let [first, last] =
                [series.points.first()?, series.points.last()?].map(|&point| self.written(point)[1].clone());
            (!series.label.is_empty()).then(|| words::series_summary(&series.label, first, last))
        };
        words::plot_summary(
            &self.y_label,
            &self.x_label,
            Vec::from_iter(self.series.iter().filter_map(ends).take(8)).join(" "),
        )
    }

    fn written(&self, (x, y): Point) -> [String; 2] {
        [(x, self.x_powers), (y, self.y_powers)]
            .map(|(value, is_power)| format::decimal(if is_power { 10f64.powf(value) } else { value }, 6))
    }

    /// A spread of each series' points.
    fn rows(&self) -> Vec<Vec<String>> {
        let mut rows = vec![vec![words::series().into(), self.x_label.clone(), self.y_label.clone()]];
        for (number, Series { label, style, points, .. }) in (1..).zip(&self.series) {
            let spread = points
                .iter()
                .rev()
                .step_by(points.len().div_ceil(400 / self.series.len().min(200)).max(1))
                .rev();
            rows.extend(spread.map(|&point| {
                let [x, y] = self.written(point);
                vec![
                    if label.is_empty() { format!("#{number}") } else { label.clone() },
                    if *style == Style::Level { "–".into() } else { x },
                    y,
                ]
            }));
        }
        rows
    }

    pub fn shade(height: f64) -> Colour {
        palette::mix(plotters::style::RGBColor(70, 90, 130), plotters::style::RGBColor(255, 250, 225), height)
    }
}

pub fn plot(title: &str, height: f64, source: impl Fn() -> Option<Plot> + Send + Sync + 'static) -> AnyView {
    figure(title, height, Memo::new(move |_| source()), None)
}

/// Tells `point` the values under the pointer, and whether it is pressed.
pub fn interactive_plot(
    title: &str,
    height: f64,
    source: impl Fn() -> Option<Plot> + Send + Sync + 'static,
    point: impl Fn(Point, bool) + Send + Sync + 'static,
) -> AnyView {
    figure(
        title,
        height,
        Memo::new(move |_| source()),
        Some(Callback::new(move |(at, pressed)| point(at, pressed))),
    )
}

fn figure(
    title: &str,
    height: f64,
    plot: Memo<Option<Plot>>,
    point: Option<Callback<(Point, bool)>>,
) -> AnyView {
    let report = move |event: web_sys::PointerEvent| {
        let (at, size) = locate(&event);
        let value = plot.with_untracked(|plot| Some(plot.as_ref()?.axes(size).value(at)));
        if let Some((point, value)) = point.zip(value) {
            point.run((value, event.buttons() == 1));
        }
    };
    let entries = Memo::new(move |_| {
        let plot = plot.read();
        let labelled = plot.iter().flat_map(|plot| &plot.series).filter(|series| !series.label.is_empty());
        Vec::from_iter(labelled.map(|series| {
            let shape = match series.style {
                Style::Dashed | Style::Level => "dashed",
                Style::Dots => "dot",
                _ => "line",
            };
            (series.label.clone(), series.colour, shape)
        }))
    });
    let picture = canvas(Chart {
        title: title.into(),
        height: Box::new(move |_| height),
        draw: Box::new(move |surface| plot.read().iter().for_each(|plot| plot.draw(surface))),
        summary: Box::new(move || plot.read().as_ref().map(Plot::summary).unwrap_or_default()),
        key: Box::new(move || entries.get()),
    });
    let (toggle, table) = table_toggle(move || plot.read().as_ref().map(Plot::rows).unwrap_or_default());
    view! {
        <figure>
            <div class:pointable=point.is_some() on:pointermove=report on:pointerdown=move |event| { capture(&event); report(event) }>
                {picture}
            </div>
            <div class="row">{move || key(entries.get())} {toggle}</div>
            {table}
        </figure>
    }
    .into_any()
}
