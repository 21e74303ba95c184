//! The open document, what is derived from it, and the only ways to change it.

mod address;
mod history;
mod notice;
mod own_work;
mod scene;
pub mod storage;

pub use address::{Opening, current};
pub use notice::Notice;
pub use scene::{Scene, Wait};

use crate::examples::{self, Example};
use crate::words;
use document::{Corpus, Document, Draft, Language, Room, Training, View, limits::Limit};
use history::History;
use hmm::{Cell, Row};
use leptos::prelude::*;

/// It lives as long as the page, so handlers and closures can simply copy it.
pub type Lab = &'static State;

pub struct State {
    pub document: ReadSignal<Document>,
    pub draft: Memo<Draft>,
    pub view: Memo<View>,
    pub room: Memo<Room>,
    pub corpus: Memo<Corpus>,
    pub training: Memo<Training>,
    pub language: Memo<Language>,
    pub example: Memo<Option<&'static Example>>,
    /// The last model and data that were both complete.
    pub scene: Memo<Option<Scene>>,
    /// Why the scene is not that of the document, if it is not.
    pub waiting: Memo<Option<Wait>>,
    /// The sequence on screen.
    pub sequence: Memo<usize>,
    pub history: RwSignal<History>,
    /// How many documents have been opened from links and examples.
    pub openings: RwSignal<u32>,
    pub notice: RwSignal<Option<Notice>>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// Whether pressing Share copied the link, once the browser has said.
    pub is_link_copied: RwSignal<Option<bool>>,
    /// The file last chosen, and the last that became the data, which can be read again in another way.
    pub file: RwSignal<Option<web_sys::File>, LocalStorage>,
    pub file_in_use: RwSignal<Option<web_sys::File>, LocalStorage>,
    /// The parameters that are being talked about.
    pub lit: RwSignal<Vec<Cell>>,
    /// The row last typed in, and the columns typed there since.
    pub just_typed: RwSignal<Option<(Row, Vec<usize>)>>,
    pub is_dragging: RwSignal<bool>,
    set_document: WriteSignal<Document>,
    address: address::Address,
}

/// A panel that opens over the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    /// For the chosen file. Unless `must_ask`, a clear reading opens at once.
    Open {
        serial: u32,
        must_ask: bool,
    },
    Export,
    Share,
    Lessons,
    Help,
}

pub fn start(opening: Opening) -> Lab {
    let browser = window().navigator().language().unwrap_or_default();
    let fallback = if browser.starts_with("zh") { Language::Chinese } else { Language::English };
    words::speak(fallback);
    let (opened, damage) = match opening {
        Ok(Some(document)) => (document, None),
        Ok(None) => (examples::DEFAULT.document(), Some(Notice::Welcome)),
        Err(notice) => (examples::DEFAULT.document(), Some(notice)),
    };
    let (document, set_document) = signal(opened);
    let view = Memo::new(move |_| document.with(|document| document.view.clone()));
    let (scene, waiting) = scene::derive(document);
    let sequences =
        move || scene.with(|scene| scene.as_ref().map_or(1, |scene| scene.data.observations.len()));
    let lab: Lab = Box::leak(Box::new(State {
        document,
        draft: Memo::new(move |_| document.with(|document| document.model.clone())),
        view,
        room: Memo::new(move |_| view.read().room.clone()),
        corpus: Memo::new(move |_| document.read().corpus.clone()),
        dialog: RwSignal::new(None),
        is_link_copied: RwSignal::new(None),
        file: RwSignal::new_local(None),
        file_in_use: RwSignal::new_local(None),
        training: Memo::new(move |_| document.with(|document| document.training.clone())),
        language: Memo::new(move |_| view.with(|view| view.language.unwrap_or(fallback))),
        example: Memo::new(move |_| document.with(|document| examples::find(document.story.as_deref()?))),
        scene,
        waiting,
        sequence: Memo::new(move |_| view.with(|view| view.sequence.min(sequences() - 1))),
        history: RwSignal::default(),
        openings: RwSignal::new(0),
        notice: RwSignal::new(damage),
        lit: RwSignal::default(),
        just_typed: RwSignal::default(),
        is_dragging: RwSignal::new(false),
        set_document,
        address: address::Address::default(),
    }));
    crate::work::on_failure(move || lab.notice.set(Some(Notice::WorkerFailed)));
    lab.follow_address();
    lab
}

impl State {
    /// Changes the model, data or settings, as one step of undo.
    pub fn edit(&'static self, change: impl FnOnce(&mut Document)) {
        self.end_gesture();
        self.gesture(change);
        self.end_gesture();
    }

    /// As [`Self::edit`], but all calls until [`Self::end_gesture`] make one step.
    pub fn gesture(&'static self, change: impl FnOnce(&mut Document)) {
        let mut document = self.document.get_untracked();
        change(&mut document);
        self.commit(document);
    }

    pub fn end_gesture(&'static self) {
        if self.history.read_untracked().in_gesture() {
            self.history.write().end_gesture();
            self.flush_address();
        }
    }

    /// Changes what is on screen, without adding a step.
    pub fn show(&'static self, change: impl FnOnce(&mut View)) {
        self.set_document.update(|document| change(&mut document.view));
        self.replace_address();
    }

    pub fn undo(&'static self) {
        self.travel(History::undo);
    }

    pub fn redo(&'static self) {
        self.travel(History::redo);
    }

    pub fn open_example(&'static self, example: &Example) {
        let mut document = example.document();
        document.view.room = self.room.get_untracked();
        self.take(document);
    }

    /// Opens a document that did not come through the address bar, in the language on screen.
    pub fn take(&'static self, mut document: Document) {
        self.flush_address();
        document.view.language = self.view.get_untracked().language;
        self.open(document);
        self.push_address();
    }

    pub fn open_file(&self, file: web_sys::File, must_ask: bool) {
        if let Err(limit) = Limit::FileBytes.check(file.size() as usize) {
            return self.notice.set(Some(Notice::Limit(limit)));
        }
        let serial =
            if let Some(Dialog::Open { serial, .. }) = self.dialog.get_untracked() { serial + 1 } else { 0 };
        self.file.set(Some(file));
        self.dialog.set(Some(Dialog::Open { serial, must_ask }));
    }

    /// What the observations are called, as in "all rolls".
    pub fn noun(&self) -> &'static str {
        self.example.get().and_then(|example| example.noun).map_or(words::observations(), |noun| noun.get())
    }

    /// Lights up cells for as long as the caller is on screen.
    pub fn light(&'static self, cells: impl Fn() -> Vec<Cell> + 'static) {
        Effect::new(move || self.lit.set(cells()));
        on_cleanup(|| self.lit.set(Vec::new()));
    }

    fn commit(&'static self, document: Document) {
        let before = self.document.get_untracked();
        if let Err(limit) = document.check_limits() {
            return self.notice.set(Some(Notice::Limit(limit)));
        }
        if before.lock_against(&document).is_some() {
            return self.notice.set(Some(Notice::Locked));
        }
        if document.same_work(&before) {
            return self.show(|view| *view = document.view);
        }
        let is_new_step = self.history.write().record(before);
        self.replace(document);
        if is_new_step { self.push_address() } else { self.replace_address() }
    }

    fn travel(&'static self, step: fn(&mut History, Document) -> Option<Document>) {
        let Some(document) = step(&mut self.history.write(), self.document.get_untracked()) else { return };
        self.just_typed.set(None);
        self.replace(Document { view: self.view.get_untracked(), ..document });
        self.push_address();
    }

    /// Training that no longer answers the document ends, unless it is to follow edits.
    fn replace(&self, mut document: Document) {
        if !self.document.with_untracked(|before| before.trains_alike(&document)) {
            let view = &mut document.view;
            (view.run, view.update) = (None, None);
            view.steps = view.steps.filter(|_| document.training.live);
        }
        self.notice.update(|notice| _ = notice.take_if(|notice| *notice != Notice::StorageFailed));
        self.set_document.set(document);
    }

    /// Takes a document whole, view included. Undo leads back to the work that it replaces.
    fn open(&'static self, document: Document) {
        let before = self.document.get_untracked();
        self.mind_own_work(&before, &document);
        self.history.update(|history| {
            history.end_gesture();
            if !document.same_work(&before) {
                history.record(before);
                history.end_gesture();
            }
        });
        self.just_typed.set(None);
        self.notice.set(None);
        *self.openings.write() += 1;
        self.set_document.set(document);
    }
}
