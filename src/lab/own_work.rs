//! A student's own work, set aside while a lesson drives the page.

use super::{State, address};
use document::{Document, Room};
use leptos::prelude::*;
use std::cell::RefCell;

/// Where session storage keeps the work's address, so that it outlasts a reload.
const KEY: &str = "hmm-lab-own-work";

thread_local! {
    static SET_ASIDE: RefCell<Option<Document>> = const { RefCell::new(None) };
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn kept_address() -> Option<String> {
    session()?.get_item(KEY).ok()?
}

impl State {
    /// However a lesson begins: by a button, a link or Back.
    pub(super) fn mind_own_work(&'static self, before: &Document, after: &Document) {
        if before.view.room.lesson.is_none() && after.view.room.lesson.is_some() {
            session().inspect(|session| _ = session.set_item(KEY, &self.fragment(before)));
            SET_ASIDE.set(Some(before.clone()));
        }
    }

    pub fn has_work_set_aside(&self) -> bool {
        SET_ASIDE.with_borrow(Option::is_some) || kept_address().is_some()
    }

    pub fn leave_lesson(&'static self) {
        leptos::task::spawn_local(async move {
            let own = match (SET_ASIDE.take(), kept_address()) {
                (None, Some(fragment)) => address::resolve(&fragment).await.ok(),
                (own, _) => own,
            };
            session().inspect(|session| _ = session.remove_item(KEY));
            let mut document = own.unwrap_or_else(|| self.document.get_untracked());
            document.view.room = Room { lesson: None, concealed: Vec::new(), ..self.room.get_untracked() };
            self.take(document);
        });
    }
}
