//! The charts on screen, for saving as pictures.

use super::canvas::Chart;
use super::palette;
use super::surface::{Scaled, Surface, text_width};
use leptos::prelude::*;
use plotters::style::text_anchor::HPos;
use plotters_svg::SVGBackend;
use std::{cell::RefCell, rc::Rc};

#[derive(Clone)]
pub struct Exhibit {
    pub chart: Rc<Chart>,
    width: Memo<f64>,
}

thread_local! {
    static ON_SCREEN: RefCell<Vec<Exhibit>> = RefCell::default();
}

/// Lists a chart for as long as the caller is on screen.
pub(super) fn exhibit(chart: Rc<Chart>, width: Memo<f64>) {
    ON_SCREEN.with_borrow_mut(|all| all.push(Exhibit { chart, width }));
    on_cleanup(move || ON_SCREEN.with_borrow_mut(|all| all.retain(|exhibit| exhibit.width != width)));
}

pub fn on_screen() -> Vec<Exhibit> {
    ON_SCREEN.with_borrow(|all| {
        all.iter().filter(|exhibit| exhibit.width.get_untracked() > 0.0).cloned().collect()
    })
}

impl Exhibit {
    /// With its title above and its key below, and wide enough for a slide. `None` once it has gone.
    pub fn svg(&self) -> Option<String> {
        /// Plotters takes whole pixels, so the picture is drawn finer than it is shown.
        const SCALE: f64 = 3.0;
        const LINE: f64 = 24.0;
        const MARGIN: f64 = 8.0;
        let width = self.width.try_get_untracked()?.max(720.0);
        let layer = |height: f64, top: f64, draw: &dyn Fn(&mut dyn Surface)| {
            let mut text = String::new();
            let size = ((width * SCALE) as u32, (height * SCALE) as u32);
            draw(&mut Scaled {
                backend: SVGBackend::with_string(&mut text, size),
                scale: SCALE,
                is_on_screen: false,
            });
            text.replacen(
                "<svg ",
                &format!("<svg x=\"{}\" y=\"{}\" ", MARGIN * SCALE, (MARGIN + top) * SCALE),
                1,
            )
        };
        let mut end = (4.0, LINE / 2.0);
        let place = |entry: (String, _, _)| {
            let room = text_width(&entry.0) + 40.0;
            let start = if end.0 + room > width { (4.0, end.1 + LINE) } else { end };
            end = (start.0 + room, start.1);
            (start, entry)
        };
        let key = Vec::from_iter((self.chart.key)().into_iter().map(place));
        let draw_key = |surface: &mut dyn Surface| {
            for ((x, y), (label, colour, shape)) in key.iter().cloned() {
                match shape {
                    "dashed" => surface.dashed(&[(x, y), (x + 16.0, y)], 2.0, colour),
                    _ => surface.line(
                        &[(x, y), (x + 16.0, y)],
                        if shape == "line" { 2.0 } else { 10.0 },
                        colour,
                    ),
                }
                surface.text(&label, (x + 22.0, y), HPos::Left, palette::muted());
            }
        };
        let (height, key_height) = ((self.chart.height)(width), end.1 + LINE / 2.0);
        let layers = [
            layer(LINE, 0.0, &|surface| {
                surface.text(&self.chart.title, (width / 2.0, LINE / 2.0), HPos::Center, palette::ink())
            }),
            layer(height, LINE, &self.chart.draw),
            layer(key_height, LINE + height, &draw_key),
        ];
        let (width, height) = (width + 2.0 * MARGIN, LINE + height + key_height + 2.0 * MARGIN);
        Some(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {} {}"><rect width="100%" height="100%" fill="{}"/>{}</svg>"#,
            width * SCALE,
            height * SCALE,
            palette::css(palette::paper()),
            layers.concat(),
        ))
    }
}
