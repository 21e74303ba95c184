//! Keeps the document and the address bar the same.

use super::{Notice, State};
use crate::{examples, parts};
use document::{Document, link, link::LinkError};
use leptos::{ev, prelude::*, task::spawn_local};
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
    /// The last work that was too large for a link, and its id in storage.
    stored: Option<(Document, String)>,
    /// An id under which nothing is stored yet, so that leaving the page would lose work.
    unsaved: Option<String>,
    /// What the present history entry should come to hold.
    unwritten: Option<Document>,
}

/// The document in an address, if it has one.
pub type Opening = Result<Option<Document>, Notice>;

pub async fn current() -> Opening {
    match location().hash().unwrap_or_default().strip_prefix('#') {
        Some(fragment) => resolve(fragment).await.map(Some),
        None => Ok(None),
    }
}

pub async fn resolve(fragment: &str) -> Result<Document, Notice> {
    let Some((id, view)) = link::read_stored(fragment) else {
        return link::read(fragment, examples::keys).map_err(Notice::Link);
    };
    let work = parts::storage().await.map_err(|_| Notice::LoadFailed)?;
    Ok(Document { view, ..(work.load)(id).await.ok_or(Notice::Link(LinkError::Stored))? })
}

impl State {
    /// The whole address of a document, unless it is too large for one.
    pub fn link(&self, document: &Document) -> Option<String> {
        Some(format!("{}#{}", location().href().ok()?.split('#').next()?, link::write(document).ok()?))
    }

    pub(super) fn follow_address(&'static self) {
        self.address.0.write_value().known = location().hash().unwrap_or_default();
        // A damaged link stays in the bar, where it can be mended, until there is work to keep.
        if matches!(self.notice.get_untracked(), None | Some(Notice::Welcome)) {
            self.adopt_stored();
            self.replace_address();
        }
        window_event_listener(ev::hashchange, move |_| {
            self.address.0.update_value(|queue| {
                (queue.unwritten, queue.known) = (None, location().hash().unwrap_or_default())
            });
            spawn_local(self.follow_change());
        });
        window_event_listener(ev::beforeunload, move |event| {
            self.flush_address();
            if self
                .address
                .0
                .with_value(|queue| queue.unsaved.as_ref().is_some_and(|id| queue.known.contains(id)))
            {
                event.prevent_default();
            }
        });
    }

    async fn follow_change(&'static self) {
        let (asked, opening) = (location().hash(), current().await);
        if asked != location().hash() {
            return;
        }
        match opening {
            Ok(document) => {
                let mut document = document.unwrap_or_else(|| examples::DEFAULT.document());
                let chosen = self.view.get_untracked().language;
                let is_our_entry = window()
                    .history()
                    .and_then(|history| history.state())
                    .is_ok_and(|state| state.is_truthy());
                document.view.language =
                    if is_our_entry { chosen } else { document.view.language.or(chosen) };
                self.open(document);
                self.adopt_stored();
            }
            Err(notice) => self.notice.set(Some(notice)),
        }
        self.replace_address();
    }

    /// Work that came from storage need not be stored again.
    fn adopt_stored(&self) {
        let mut queue = self.address.0.write_value();
        let id = link::read_stored(queue.known.trim_start_matches('#'));
        queue.stored = id.map(|(id, _)| (self.document.get_untracked(), id));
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
    pub(super) fn flush_address(&'static self) {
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
        &'static self,
        document: &Document,
        write: fn(&web_sys::History, &JsValue, &str, Option<&str>) -> Result<(), JsValue>,
    ) -> bool {
        let write = |fragment: String| write(&window().history()?, &JsValue::TRUE, "", Some(&fragment));
        let is_written = write(format!("#{}", self.fragment(document))).is_ok();
        self.address.0.write_value().known = location().hash().unwrap_or_default();
        is_written
    }

    /// Without its `#`. A document too large for a link is put in browser storage.
    pub fn fragment(&'static self, document: &Document) -> String {
        link::write(document).unwrap_or_else(|_| link::write_stored(&self.store(document), &document.view))
    }

    /// Each version gets an id of its own, so that Back works and no tab overwrites another's.
    fn store(&'static self, document: &Document) -> String {
        let mut queue = self.address.0.write_value();
        if let Some((_, id)) = queue.stored.as_ref().filter(|(stored, _)| stored.same_work(document)) {
            return id.clone();
        }
        let (id, document) =
            (format!("{:016x}", getrandom::u64().unwrap_or(js_sys::Date::now() as u64)), document.clone());
        (queue.stored, queue.unsaved) = (Some((document.clone(), id.clone())), Some(id.clone()));
        let saved_as = id.clone();
        let save = async move {
            let saving = async { (parts::storage().await.ok()?.save)(saved_as.clone(), document).await };
            match saving.await {
                Some(()) => {
                    self.address.0.update_value(|queue| _ = queue.unsaved.take_if(|id| *id == saved_as))
                }
                None => self.notice.set(Some(Notice::StorageFailed)),
            }
        };
        // The edit is drawn first.
        set_timeout(move || spawn_local(save), Duration::from_millis(50));
        id
    }
}
