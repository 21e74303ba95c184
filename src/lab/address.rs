//! Keeps the document and the address bar the same.

use super::{Notice, State};
use crate::examples;
use document::{Document, link, link::LinkError};
use leptos::{ev, prelude::*};
use std::time::Duration;
use wasm_bindgen::JsValue;

/// Safari throws after 100 history writes in 30 seconds.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Default)]
pub struct Address(StoredValue<Queue>);

#[derive(Default)]
struct Queue {
    is_resting: bool,
    /// What the present history entry should come to hold.
    unwritten: Option<Document>,
}

pub fn current() -> Result<Document, LinkError> {
    match location().hash().unwrap_or_default().strip_prefix('#') {
        Some(fragment) => link::read(fragment, examples::keys),
        None => Ok(examples::DEFAULT.document()),
    }
}

impl State {
    /// The whole address of the document, or nothing if it is too large for one.
    pub fn link(&self) -> Option<String> {
        let page = location().href().ok()?;
        let fragment = self.fragment(&self.document.get_untracked())?;
        Some(format!("{}{fragment}", page.split('#').next()?))
    }

    pub(super) fn follow_address(&'static self) {
        // A damaged link stays in the bar, where it can be mended, until there is work to keep.
        if self.notice.with_untracked(Option::is_none) {
            self.replace_address();
        }
        window_event_listener(ev::hashchange, move |_| {
            self.address.0.write_value().unwritten = None;
            match current() {
                Ok(mut document) => {
                    let chosen = self.view.get_untracked().language;
                    let is_our_entry = window()
                        .history()
                        .and_then(|history| history.state())
                        .is_ok_and(|state| state.is_truthy());
                    document.view.language =
                        if is_our_entry { chosen } else { document.view.language.or(chosen) };
                    self.open(document);
                }
                Err(error) => self.notice.set(Some(Notice::Link(error))),
            }
            self.replace_address();
        });
        // Reloading must not lose the last third of a second.
        window_event_listener(ev::beforeunload, move |_| self.flush_address());
    }

    pub(super) fn push_address(&'static self) {
        self.flush_address();
        if !self.write_address(&self.document.get_untracked(), web_sys::History::push_state_with_url) {
            self.replace_address();
        }
    }

    pub(super) fn replace_address(&'static self) {
        self.address.0.write_value().unwritten = Some(self.document.get_untracked());
        self.write_when_rested();
    }

    fn write_when_rested(&'static self) {
        if self.address.0.with_value(|queue| queue.is_resting || queue.unwritten.is_none()) {
            return;
        }
        self.flush_address();
        self.address.0.write_value().is_resting = true;
        let wake = move || {
            self.address.0.write_value().is_resting = false;
            self.write_when_rested();
        };
        set_timeout(wake, PAUSE);
    }

    /// A write that the browser refuses stays in the queue.
    fn flush_address(&self) {
        let unwritten = self.address.0.write_value().unwritten.take();
        let refused = unwritten
            .filter(|document| !self.write_address(document, web_sys::History::replace_state_with_url));
        self.address.0.write_value().unwritten = refused;
    }

    /// Returns false if the browser refused.
    fn write_address(
        &self,
        document: &Document,
        write: fn(&web_sys::History, &JsValue, &str, Option<&str>) -> Result<(), JsValue>,
    ) -> bool {
        let write = |fragment: String| write(&window().history()?, &JsValue::TRUE, "", Some(&fragment));
        self.fragment(document).is_none_or(|fragment| write(fragment).is_ok())
    }

    fn fragment(&self, document: &Document) -> Option<String> {
        let fragment = link::write(document).map_err(|limit| self.notice.set(Some(Notice::Limit(limit))));
        fragment.ok().map(|fragment| format!("#{fragment}"))
    }
}
