//! What a step points at.

use leptos::prelude::*;
use serde::Deserialize;
use wasm_bindgen::JsCast;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Diagram,
    Transitions,
    Emissions,
    Data,
    Numbers,
    Timeline,
    Trellis,
    Chart,
    Bound,
    Table,
    Tables,
    /// B, among tables of counts or of learned values.
    Learned,
    Text,
}

impl Target {
    pub fn selector(self) -> &'static str {
        match self {
            Self::Diagram => "aside .diagram",
            Self::Transitions => "aside [data-table=A]",
            Self::Emissions => "aside [data-table=B]",
            Self::Data => ".data-bar",
            Self::Numbers => ".results :is(.stats, .card > .stat)",
            Self::Timeline => ".timeline",
            Self::Trellis => ".trellis-frame",
            Self::Chart => ".results figure:not(.timeline)",
            Self::Bound => ".subtabs ~ * figure",
            Self::Table => ".results .scroll:has(> .data)",
            Self::Tables => ".results .halves:has(.tables)",
            Self::Learned => ".results .halves .tables .scroll:last-child",
            Self::Text => ".passage",
        }
    }
}

/// Scrolls a target to just under the header, or under the lesson where that lies across the top.
pub fn bring_into_view(selector: &str) -> Option<()> {
    let find = |selector| document().query_selector(selector).ok()?;
    let (target, lesson) = (find(selector)?, find(".lesson")?);
    let is_in_model = target.closest("aside").ok()?.is_some();
    // On a phone the model is a sheet, which is raised only while it is pointed at.
    let handle = find(if is_in_model { "aside:not(.raised) .handle" } else { "aside.raised .handle" });
    handle
        .filter(|handle| handle.client_width() > 0)
        .inspect(|handle| handle.unchecked_ref::<web_sys::HtmlElement>().click());
    if is_in_model {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        target.scroll_into_view_with_scroll_into_view_options(&options);
        return Some(());
    }
    let (place, cover) = (target.get_bounding_client_rect(), lesson.get_bounding_client_rect());
    let header = find("header")?.get_bounding_client_rect().bottom().max(0.0);
    let top = 12.0 + header + if cover.left() < place.right() { cover.height() } else { 0.0 };
    let hidden_below = place.bottom() + 60.0 - window().inner_height().ok()?.as_f64()?;
    window().scroll_by_with_x_and_y(0.0, hidden_below.max(0.0).min(place.top() - top));
    Some(())
}
