//! A student's own work, set aside while a lesson drives the page.

use super::{State, address};
use document::{Document, Room};
use leptos::prelude::*;
use std::cell::Cell;

/// Where session storage keeps the work's address, so that it outlasts a reload.
const KEY: &str = "hmm-lab-own-work";

thread_local! {
    static SET_ASIDE: Cell<Option<Document>> = const { Cell::new(None) };
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

impl State {
    /// However a lesson begins or ends: by a button, a link, Back or a file.
    pub(super) fn mind_own_work(&'static self, before: &Document, after: &Document) {
        match (&before.view.room.lesson, &after.view.room.lesson) {
            (None, Some(_)) => {
                session().inspect(|session| _ = session.set_item(KEY, &self.fragment(before)));
                SET_ASIDE.set(Some(before.clone()));
            }
            (Some(_), None) => {
                session().inspect(|session| _ = session.remove_item(KEY));
                SET_ASIDE.set(None);
            }
            _ => {}
        }
    }

    pub fn leave_lesson(&'static self) {
        leptos::task::spawn_local(async move {
            let own = match (SET_ASIDE.take(), session().and_then(|session| session.get_item(KEY).ok()?)) {
                (None, Some(fragment)) => address::resolve(&fragment).await.ok(),
                (own, _) => own,
            };
            let mut document = own.unwrap_or_else(|| self.document.get_untracked());
            document.view.room = Room { lesson: None, concealed: Vec::new(), ..self.room.get_untracked() };
            self.take(document);
        });
    }
}
