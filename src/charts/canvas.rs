use super::surface::{Point, Scaled, Surface};
use crate::ui::{Shared, data_table, group, maybe, toggle_button};
use crate::words;
use leptos::{html::Div, prelude::*};
use leptos_use::{use_device_pixel_ratio, use_element_size};
use plotters_canvas::CanvasBackend;
use std::rc::Rc;

/// Everything about a chart, each part of which follows whatever it reads.
pub struct Chart {
    pub title: String,
    /// Given the width.
    pub height: Box<dyn Fn(f64) -> f64>,
    pub draw: Box<Draw>,
    /// What it shows, for those who cannot see it.
    pub summary: Box<dyn Fn() -> String>,
    pub key: Box<dyn Fn() -> Key>,
}

type Draw = dyn Fn(&mut dyn Surface);
pub type Key = Vec<(String, super::palette::Colour, &'static str)>;

pub fn state_key(states: &[String]) -> Key {
    states
        .iter()
        .enumerate()
        .map(|(state, name)| (name.clone(), super::palette::state(state), "block"))
        .collect()
}

/// A button, and the table that it opens: a chart's numbers, with the headings in the first row.
pub fn table_toggle(rows: impl Fn() -> Vec<Vec<String>> + Shared) -> (AnyView, AnyView) {
    let is_open = RwSignal::new(false);
    let toggle = toggle_button(
        words::as_table().into(),
        move || is_open.get(),
        move || is_open.update(|open| *open = !*open),
    );
    let table = maybe(move || {
        let mut rows = is_open
            .get()
            .then(&rows)?
            .into_iter()
            .map(|row| Vec::from_iter(row.into_iter().map(IntoAny::into_any)));
        Some(group("chart-table", vec![data_table(rows.next()?, rows.map(|row| (false, row)).collect())]))
    });
    (group("subtle chart-tools", vec![toggle]), table)
}

/// A canvas as wide as its place and as sharp as the screen, drawn again when anything that the
/// chart reads changes.
pub fn canvas(chart: Chart) -> AnyView {
    let (label, chart) = (chart.title.clone(), Rc::new(chart));
    let (place, node) = (NodeRef::<Div>::new(), NodeRef::<leptos::html::Canvas>::new());
    let (measured, scale) = (use_element_size(place).width, use_device_pixel_ratio());
    let width = Memo::new(move |_| measured.get().floor());
    super::gallery::exhibit(chart.clone(), width);
    Effect::new(move || {
        // Present mode zooms the page, by up to this much.
        let boost = if super::look().is_presenting { 1.5 } else { 1.0 };
        let (Some(canvas), width, scale) = (node.get(), width.get(), scale.get() * boost) else { return };
        if width < 60.0 {
            return;
        }
        let height = (chart.height)(width);
        _ = canvas.set_attribute("aria-description", &(chart.summary)());
        let pixels = [width, height].map(|side| (side * scale).round() as u32);
        // Resizing, even to the same size, makes the browser start the canvas afresh.
        if pixels != [canvas.width(), canvas.height()] || !canvas.has_attribute("style") {
            canvas.set_width(pixels[0]);
            canvas.set_height(pixels[1]);
            _ = canvas.set_attribute("style", &format!("width:{width}px;height:{height}px"));
        }
        if let Some(backend) = CanvasBackend::with_canvas_object(canvas) {
            let mut surface = Scaled { backend, scale, is_on_screen: true };
            surface.rectangle((0.0, 0.0), (width, height), super::palette::paper());
            (chart.draw)(&mut surface);
        }
    });
    view! { <div class="canvas" node_ref=place><canvas node_ref=node role="img" aria-label=label></canvas></div> }.into_any()
}

/// Where a pointer is within the element that listens for it, and that element's size.
pub fn locate(event: &web_sys::MouseEvent) -> (Point, Point) {
    use wasm_bindgen::JsCast;
    let element: web_sys::HtmlElement =
        event.current_target().expect("the event is being handled").unchecked_into();
    let bounds = element.get_bounding_client_rect();
    let at = (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
    let zoom =
        if super::look().is_presenting { bounds.width() / f64::from(element.offset_width()) } else { 1.0 };
    ((at.0 / zoom, at.1 / zoom), ((bounds.width() / zoom).floor(), bounds.height() / zoom))
}

/// Sends the rest of a drag to the element on which it began.
pub fn capture(event: &web_sys::PointerEvent) {
    _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
}
