//! Drawing in CSS pixels. Plotters takes whole device pixels, and this is the one place that scales.

use super::palette::Colour;
use plotters::coord::{ranged1d::Ranged, types::RangedCoordf64};
use plotters::prelude::{Color, DrawingBackend, IntoFont};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::ops::Range;

pub type Point = (f64, f64);

pub const FONT_SIZE: f64 = 12.0;

pub trait Surface {
    fn size(&self) -> Point;
    /// The width of one device pixel.
    fn pixel(&self) -> f64;
    /// A saved picture leaves out what is selected at the moment.
    fn is_on_screen(&self) -> bool;
    fn rectangle(&mut self, from: Point, to: Point, colour: Colour);
    fn line(&mut self, points: &[Point], width: f64, colour: Colour);
    fn polygon(&mut self, points: &[Point], colour: Colour);
    fn dot(&mut self, centre: Point, radius: f64, colour: Colour);
    /// Centred vertically on `at`.
    fn text(&mut self, text: &str, at: Point, align: HPos, colour: Colour);

    fn dashed(&mut self, points: &[Point], width: f64, colour: Colour) {
        const DASH: f64 = 5.0;
        let mut travelled = 0.0;
        for pair in points.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let at = |distance: f64| {
                let share = (distance - travelled).clamp(0.0, length) / length.max(f64::EPSILON);
                (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
            };
            for dash in (travelled / DASH / 2.0) as usize..=((travelled + length) / DASH / 2.0) as usize {
                let start = dash as f64 * 2.0 * DASH;
                self.line(&[at(start), at(start + DASH)], width, colour);
            }
            travelled += length;
        }
    }

    /// One polygon, joined along the top by lines of no width, is far quicker than many calls.
    fn rectangles(&mut self, rectangles: &[(Point, Point)], colour: Colour) {
        let top = rectangles.iter().map(|(from, _)| from.1).fold(f64::INFINITY, f64::min);
        let outline = |&(from, to): &(Point, Point)| {
            [(from.0, top), (from.0, to.1), to, (to.0, from.1), from, (from.0, top)]
        };
        self.polygon(&Vec::from_iter(rectangles.iter().flat_map(outline)), colour);
    }

    fn frame(&mut self, from: Point, to: Point, width: f64, colour: Colour) {
        self.line(&[from, (to.0, from.1), to, (from.0, to.1), from, (to.0, from.1)], width, colour);
    }
}

pub struct Scaled<B> {
    pub backend: B,
    pub scale: f64,
    pub is_on_screen: bool,
}

impl<B: DrawingBackend> Scaled<B> {
    fn place(&self, (x, y): Point) -> (i32, i32) {
        ((x * self.scale).round() as i32, (y * self.scale).round() as i32)
    }

    fn places(&self, points: &[Point]) -> Vec<(i32, i32)> {
        points.iter().map(|&point| self.place(point)).collect()
    }
}

// A backend's errors are dropped: a canvas that has gone cannot be told about them.
impl<B: DrawingBackend> Surface for Scaled<B> {
    fn size(&self) -> Point {
        let (width, height) = self.backend.get_size();
        (f64::from(width) / self.scale, f64::from(height) / self.scale)
    }

    fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    fn pixel(&self) -> f64 {
        1.0 / self.scale
    }

    fn rectangle(&mut self, from: Point, to: Point, colour: Colour) {
        _ = self.backend.draw_rect(self.place(from), self.place(to), &colour.filled(), true);
    }

    fn line(&mut self, points: &[Point], width: f64, colour: Colour) {
        let weight = if super::look().is_presenting { 1.4 } else { 1.0 };
        let style = colour.stroke_width((width * weight * self.scale).round().max(1.0) as u32);
        _ = match self.places(points)[..] {
            [from, to] if from == to => return,
            [from, to] => self.backend.draw_line(from, to, &style),
            ref path => self.backend.draw_path(path.iter().copied(), &style),
        };
    }

    fn polygon(&mut self, points: &[Point], colour: Colour) {
        _ = self.backend.fill_polygon(self.places(points), &colour.filled());
    }

    fn dot(&mut self, centre: Point, radius: f64, colour: Colour) {
        _ = self.backend.draw_circle(
            self.place(centre),
            (radius * self.scale) as u32,
            &colour.filled(),
            true,
        );
    }

    fn text(&mut self, text: &str, at: Point, align: HPos, colour: Colour) {
        let font = ("Inter, system-ui, sans-serif", FONT_SIZE * self.scale).into_font();
        _ = self.backend.draw_text(
            text,
            &font.color(&colour).pos(Pos::new(align, VPos::Center)),
            self.place(at),
        );
    }
}

/// Round values within a range.
pub fn ticks(range: Range<f64>, most: usize) -> Vec<f64> {
    RangedCoordf64::from(range).key_points(most.max(2))
}

/// An estimate, since measuring text would touch the DOM.
pub fn text_width(text: &str) -> f64 {
    text.chars().map(|character| if character > '\u{2e80}' { 1.0 } else { 0.58 }).sum::<f64>() * FONT_SIZE
}

/// The text, cut short with an ellipsis if it is wider than `room`.
pub fn fitted(text: &str, room: f64) -> String {
    if text_width(text) <= room {
        return text.into();
    }
    let ends = text.char_indices().map(|(end, _)| &text[..end]);
    format!("{}…", ends.take_while(|head| text_width(head) + 8.0 <= room).last().unwrap_or_default())
}
