//! Whatever charts, diagrams and trellises are on screen, as SVG and PNG.

use crate::charts::{gallery, palette};
use crate::ui::{download, download_bytes};
use crate::words;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, NodeList, SvgGraphicsElement,
    XmlSerializer,
};

/// What the style sheets decide about a drawing, which a file must carry itself.
const STYLES: [&str; 13] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "opacity",
    "visibility",
    "paint-order",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
    "dominant-baseline",
    "display",
];

pub fn pictures() -> Vec<AnyView> {
    let drawings =
        document().query_selector_all(".diagram > svg, svg.trellis").map(elements).unwrap_or_default();
    let drawn = drawings.into_iter().filter(|svg| svg.get_bounding_client_rect().width() > 0.0).map(|svg| {
        let title = svg.get_attribute("aria-label").unwrap_or_default();
        entry(title, Rc::new(move || unselected(&svg)))
    });
    let charts = gallery::on_screen()
        .into_iter()
        .map(|exhibit| entry(exhibit.chart.title.clone(), Rc::new(move || exhibit.svg())));
    drawn.chain(charts).collect()
}

fn elements(list: NodeList) -> Vec<Element> {
    (0..list.length()).filter_map(|index| list.item(index)?.dyn_into().ok()).collect()
}

fn entry(title: String, svg: Rc<dyn Fn() -> Option<String>>) -> AnyView {
    let name = String::from_iter(
        title.to_lowercase().chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }),
    );
    let save = |extension: &'static str| {
        let (svg, name) = (svg.clone(), format!("{name}.{}", extension.to_lowercase()));
        let press = move |_| match (untrack(&*svg), name.clone()) {
            (Some(svg), name) if extension == "SVG" => download_bytes(&name, svg.as_bytes()),
            (Some(svg), name) => leptos::task::spawn_local(async move {
                png(&svg).await.into_iter().for_each(|image| download(&name, &image))
            }),
            (None, _) => {}
        };
        view! { <button class="small" aria-label=words::save_as(&title, extension) on:click=press>{extension}</button> }
    };
    view! { <div class="row picture"><span>{title.clone()}</span> <div class="row end compact">{save("SVG")} {save("PNG")}</div></div> }.into_any()
}

/// A diagram is saved without what is lit. A trellis keeps its explanation.
fn unselected(svg: &Element) -> Option<String> {
    if !svg.matches(".diagram > svg").ok()? {
        return standalone(svg);
    }
    let copy: Element = svg.clone_node_with_deep(true).ok()?.dyn_into().ok()?;
    elements(copy.query_selector_all(".lit").ok()?)
        .iter()
        .for_each(|lit| _ = lit.class_list().remove_1("lit"));
    // Styles are worked out only for what is in the page.
    svg.after_with_node_1(&copy).ok()?;
    let saved = standalone(&copy);
    copy.remove();
    saved
}

fn standalone(svg: &Element) -> Option<String> {
    let copy: Element = svg.clone_node_with_deep(true).ok()?.dyn_into().ok()?;
    let [originals, copies] =
        [svg, &copy].map(|root| root.query_selector_all("*").map(elements).unwrap_or_default());
    for (original, copy) in originals.iter().zip(copies) {
        let style = window().get_computed_style(original).ok()??;
        _ = (copy.remove_attribute("style"), copy.remove_attribute("class"));
        STYLES.iter().for_each(|name| {
            _ = copy.set_attribute(name, &style.get_property_value(name).unwrap_or_default())
        });
    }
    let bounds = svg.unchecked_ref::<SvgGraphicsElement>().get_b_box().ok()?;
    let (left, top, width, height) =
        (bounds.x() - 8.0, bounds.y() - 8.0, bounds.width() + 16.0, bounds.height() + 16.0);
    let inner = String::from_iter(
        elements(copy.child_nodes())
            .iter()
            .filter_map(|child| XmlSerializer::new().ok()?.serialize_to_string(child).ok()),
    );
    Some(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{left} {top} {width} {height}"><rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{}"/>{inner}</svg>"#,
        width.max(720.0),
        width.max(720.0) * height / width,
        palette::css(palette::paper()),
    ))
}

/// At twice the size, as a data address.
async fn png(svg: &str) -> Option<String> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    wasm_bindgen_futures::JsFuture::from(image.decode()).await.ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(2 * image.natural_width());
    canvas.set_height(2 * image.natural_height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            canvas.width().into(),
            canvas.height().into(),
        )
        .ok()?;
    canvas.to_data_url().ok()
}
