//! Keeps the document and the address bar the same.

use super::{Notice, State};
use crate::examples;
use document::{Document, link, link::LinkError};
use leptos::{ev, prelude::*};
use std::time::Duration;
use wasm_bindgen::JsValue;

/// Safari throws after 100 history writes in 30 seconds. A few are made at once, so that a reload
/// straight after typing loses nothing, and then one for each pause.
const PAUSE: Duration = Duration::from_millis(350);
const BURST: usize = 10;
/// A longer link is slow enough to write that it uses up the whole burst.
const LONGEST_QUICK: usize = 20_000;

#[derive(Default)]
pub struct Address(StoredValue<Queue>);

#[derive(Default)]
struct Queue {
    /// Writes that no pause has yet made up for.
    owed: usize,
    /// The fragment that was last written or read.
    known: String,
    /// The document is too large for a link, so leaving the page would lose it.
    is_behind: bool,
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
        self.address.0.write_value().known = location().hash().unwrap_or_default();
        // A damaged link stays in the bar, where it can be mended, until there is work to keep.
        if self.notice.with_untracked(Option::is_none) {
            self.replace_address();
        }
        window_event_listener(ev::hashchange, move |_| {
            self.address.0.update_value(|queue| {
                (queue.unwritten, queue.known) = (None, location().hash().unwrap_or_default())
            });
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
        window_event_listener(ev::beforeunload, move |event| {
            self.flush_address();
            if self.address.0.read_value().is_behind {
                event.prevent_default();
            }
        });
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
        // A write takes several milliseconds, so a drag is written when it ends.
        if self.is_dragging.get_untracked()
            || self.address.0.with_value(|queue| queue.owed >= BURST || queue.unwritten.is_none())
        {
            return;
        }
        self.flush_address();
        let mut queue = self.address.0.write_value();
        let cost = if queue.known.len() > LONGEST_QUICK { BURST } else { 1 };
        queue.owed += cost;
        let repay = move || {
            self.address.0.write_value().owed -= cost;
            self.write_when_rested();
        };
        set_timeout(repay, PAUSE * (queue.owed / cost) as u32);
    }

    /// A write that the browser refuses stays in the queue.
    pub(super) fn flush_address(&self) {
        // After Back or a pasted link, the entry is no longer ours, though no event has said so yet.
        let is_ours = |queue: &Queue| location().hash().is_ok_and(|hash| hash == queue.known);
        let unwritten =
            self.address.0.try_update_value(|queue| queue.unwritten.take().filter(|_| is_ours(queue)));
        let refused = unwritten
            .flatten()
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
        let is_written = self.fragment(document).is_none_or(|fragment| write(fragment).is_ok());
        self.address.0.write_value().known = location().hash().unwrap_or_default();
        is_written
    }

    fn fragment(&self, document: &Document) -> Option<String> {
        let fragment = link::write(document).map_err(|_| self.notice.set(Some(Notice::TooLargeForLink)));
        self.address.0.write_value().is_behind = fragment.is_err();
        fragment.ok().map(|fragment| format!("#{fragment}"))
    }
}
