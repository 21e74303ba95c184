//! A plot's ranges, ticks and margins.

use super::surface::{Point, ticks};
use crate::ui::format;
use std::ops::Range;

const TOP: f64 = 26.0;
const BOTTOM: f64 = 44.0;
const RIGHT: f64 = 18.0;

/// Converts between values and places.
pub struct Axes {
    pub x: Range<f64>,
    pub y: Range<f64>,
    pub y_ticks: Vec<(f64, String)>,
    pub left: f64,
    pub size: Point,
}

impl Axes {
    pub fn place(&self, (x, y): Point) -> Point {
        let share = |value: f64, range: &Range<f64>| (value - range.start) / (range.end - range.start);
        let height = self.size.1 - TOP - BOTTOM;
        (
            self.left + share(x, &self.x) * (self.size.0 - self.left - RIGHT),
            TOP + (1.0 - share(y, &self.y).clamp(-50.0, 50.0)) * height,
        )
    }

    pub fn value(&self, (x, y): Point) -> Point {
        let within =
            |share: f64, range: &Range<f64>| range.start + share.clamp(0.0, 1.0) * (range.end - range.start);
        let (across, down) =
            ((x - self.left) / (self.size.0 - self.left - RIGHT), (y - TOP) / (self.size.1 - TOP - BOTTOM));
        (within(across, &self.x), within(1.0 - down, &self.y))
    }
}

pub fn span(values: impl Iterator<Item = f64>, margin: f64) -> Range<f64> {
    let (low, high) =
        values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), v| (low.min(v), high.max(v)));
    match high - low {
        _ if low > high => 0.0..1.0,
        width if width <= 1e-9 * high.abs().max(1e-3) => {
            low - 10.0 * margin..high + (10.0 * margin).max(1.0 - 10.0 * margin)
        }
        width => low - margin * width..high + margin * width,
    }
}

pub fn labelled_ticks(range: &Range<f64>, most: f64, whole: bool, powers: bool) -> Vec<(f64, String)> {
    let mut values = ticks(range.clone(), most as usize);
    values.retain(|value| !(whole || powers) || (value - value.round()).abs() < 1e-6);
    let step = values.windows(2).next().map_or(1.0, |pair| pair[1] - pair[0]);
    let places = (-(step * 1.001).log10().floor()).max(0.0) as usize;
    let label = |value: f64| {
        if powers { format::power_of_ten(value.round() as i64) } else { format::fixed(value, places) }
    };
    values.into_iter().map(|value| (value, label(value))).collect()
}
