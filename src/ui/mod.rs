//! Small pieces that every view is built from.

mod controls;
pub mod format;
mod handover;
mod layout;
mod stepper;
mod tables;

pub use controls::*;
pub use handover::{copy, download, download_bytes, selectable};
pub use layout::*;
pub use stepper::{Stepper, stepper};
pub use tables::{Entry, data_table, favourites, grid, model_tables, tables};

use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::JsCast;

/// Listens for as long as the caller is on screen.
pub fn on_window<E: EventDescriptor + 'static>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handle);
    on_cleanup(move || listener.remove());
}

pub fn target_matches(event: &web_sys::Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    element.and_then(|element| element.closest(selector).ok()?).is_some()
}

/// Builds a part of the page anew when `key` changes, and for no other reason.
pub fn keyed<K: Clone + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    build: impl Fn(K) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased<K: Clone + PartialEq + Shared>(
        key: Memo<K>,
        build: Box<dyn Fn(K) -> AnyView + Send + Sync>,
    ) -> AnyView {
        live(move || {
            let key = key.get();
            untrack(|| build(key))
        })
    }
    erased(Memo::new(move |_| key()), Box::new(build))
}

/// Shows a part of the page while `condition` holds.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(condition, move |holds| if holds { build() } else { nothing() })
}

/// A part of the page that follows whatever it reads. Boxing compiles the machinery only once.
pub fn live(build: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let build: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(build);
    build.into_any()
}

/// As [`live`], for a part that may have nothing to show.
pub fn maybe(build: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    live(move || build().unwrap_or_else(nothing))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A seed short enough to read out in class, and other than the present one.
pub fn fresh_seed(present: u64) -> u64 {
    (present % 10_000 + 1 + getrandom::u64().unwrap_or(0) % 9_999) % 10_000
}
