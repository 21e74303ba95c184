use super::surface::{Point, Scaled, Surface};
use leptos::{html::Div, prelude::*};
use leptos_use::{use_device_pixel_ratio, use_element_size};
use plotters_canvas::CanvasBackend;

/// A canvas as wide as its place and as sharp as the screen, drawn again when anything that
/// `draw` reads changes. `height` is given the width.
pub fn canvas(
    label: String,
    height: impl Fn(f64) -> f64 + 'static,
    draw: impl Fn(&mut dyn Surface) + 'static,
) -> AnyView {
    boxed_canvas(label, Box::new(height), Box::new(draw))
}

type Draw = Box<dyn Fn(&mut dyn Surface)>;

fn boxed_canvas(label: String, height: Box<dyn Fn(f64) -> f64>, draw: Draw) -> AnyView {
    let (place, node) = (NodeRef::<Div>::new(), NodeRef::<leptos::html::Canvas>::new());
    let (measured, scale) = (use_element_size(place).width, use_device_pixel_ratio());
    let width = Memo::new(move |_| measured.get().floor());
    Effect::new(move || {
        let (Some(canvas), width, scale) = (node.get(), width.get(), scale.get()) else { return };
        if width < 60.0 {
            return;
        }
        let height = height(width);
        let pixels = [width, height].map(|side| (side * scale).round() as u32);
        // Resizing, even to the same size, makes the browser start the canvas afresh.
        if pixels != [canvas.width(), canvas.height()] || !canvas.has_attribute("style") {
            canvas.set_width(pixels[0]);
            canvas.set_height(pixels[1]);
            _ = canvas.set_attribute("style", &format!("width:{width}px;height:{height}px"));
        }
        if let Some(backend) = CanvasBackend::with_canvas_object(canvas) {
            let mut surface = Scaled { backend, scale };
            surface.rectangle((0.0, 0.0), (width, height), super::palette::PAPER);
            draw(&mut surface);
        }
    });
    view! { <div class="canvas" node_ref=place><canvas node_ref=node role="img" aria-label=label></canvas></div> }.into_any()
}

/// Where a pointer is within the element that listens for it, and that element's size.
pub fn locate(event: &web_sys::MouseEvent) -> (Point, Point) {
    use wasm_bindgen::JsCast;
    let element: web_sys::Element =
        event.current_target().expect("the event is being handled").unchecked_into();
    let bounds = element.get_bounding_client_rect();
    let at = (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
    (at, (bounds.width().floor(), bounds.height()))
}

/// Sends the rest of a drag to the element on which it began.
pub fn capture(event: &web_sys::PointerEvent) {
    _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
}
