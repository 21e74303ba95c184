//! Opening a file: how it is read, what that gives, and what it is for.

mod choices;
mod purpose;

use crate::lab::{Lab, Notice};
use crate::ui::*;
use crate::words;
use crate::work::reader::{self, News};
use document::{Dataset, Document, Labelled};
use exchange::import::{Choices, Mapping, Opened, Reading, Request, Use, has_open_vocabulary, matches};
use leptos::prelude::*;
use std::{cell::RefCell, sync::Arc};

#[derive(Clone, Copy)]
struct Opening {
    lab: Lab,
    /// What the reader is asked for, and the same with its guesses filled in.
    choices: RwSignal<Choices>,
    shown: RwSignal<Choices>,
    reading: RwSignal<Option<Arc<Reading>>>,
    /// The share read so far, while the worker reads.
    progress: RwSignal<Option<f64>>,
    problem: RwSignal<Option<String>>,
}

thread_local! {
    /// How the file in use was read, which is where reading it another way begins.
    static IN_USE: RefCell<Choices> = RefCell::default();
}

pub fn open(lab: Lab, must_ask: bool) -> AnyView {
    let opening = Opening {
        lab,
        choices: RwSignal::new(if must_ask {
            IN_USE.with_borrow(Choices::clone)
        } else {
            Choices::default()
        }),
        shown: RwSignal::default(),
        reading: RwSignal::default(),
        progress: RwSignal::default(),
        problem: RwSignal::default(),
    };
    let Opening { reading, progress, problem, .. } = opening;
    let worker = StoredValue::new_local(None);
    Effect::new(move |first: Option<()>| {
        let draft = lab.draft.get_untracked();
        let request = Request {
            file_name: opening.name(),
            choices: opening.choices.get(),
            states: draft.states,
            symbols: draft.symbols,
        };
        let may_finish = first.is_none() && !must_ask;
        progress.set(Some(0.0));
        problem.set(None);
        let started = lab
            .file
            .get_untracked()
            .and_then(|file| reader::read(&file, &request, move |news| opening.hear(news, may_finish)));
        started.is_none().then(|| opening.hear(News::Failed, false));
        worker.set_value(started);
    });
    let status = move || {
        view! { <progress aria-label=words::reading_file() value=progress.get() hidden=progress.read().is_none()></progress> }.into_any()
    };
    let result = move || {
        let reading = reading.get()?;
        Some(match &reading.dataset {
            Err(error) => alert(words::not_opened(words::import_error(error)), Vec::new()),
            Ok(dataset) => untrack(|| {
                stack(vec![
                    preview(&reading, dataset),
                    purpose::purpose(opening, dataset.clone(), reading.outline.text),
                ])
            }),
        })
    };
    stack(vec![
        view! { <b class="file">{opening.name()}</b> }.into_any(),
        live(status),
        when(move || reading.read().is_some(), move || choices::choices(opening)),
        maybe(move || problem.get().map(|problem| alert(words::not_opened(problem), Vec::new()))),
        pending(move || progress.read().is_some(), vec![maybe(result)]),
    ])
}

impl Opening {
    fn name(self) -> String {
        self.lab.file.get_untracked().map(|file| file.name()).unwrap_or_default()
    }

    fn hear(self, news: News, may_finish: bool) {
        let lab = self.lab;
        if self.progress.try_set(if let News::Progress(share) = news { Some(share) } else { None }).is_some()
        {
            return;
        }
        match news {
            News::Progress(_) => {}
            News::Failed => self.problem.set(Some(words::unreadable_file().into())),
            News::Done(Opened::Document(parts)) => {
                let parts = parts.map_err(|error| words::import_error(&error));
                match parts.and_then(|parts| parts.assemble().map_err(|error| words::link_error(&error))) {
                    Ok(document) => self.conclude(String::new(), || lab.take(document)),
                    Err(problem) => self.problem.set(Some(problem)),
                }
            }
            News::Done(Opened::Data(reading)) => {
                let is_clear = may_finish && reading.is_clear(&lab.draft.read_untracked().symbols);
                self.shown.set(reading.choices.clone());
                self.reading.set(Some(Arc::from(reading)));
                if is_clear {
                    self.finish(&Use::Mapped(Mapping::default()));
                }
            }
        }
    }

    fn finish(self, purpose: &Use) {
        let (lab, reading) = (
            self.lab,
            self.reading.get_untracked().filter(|reading| {
                reading.choices == self.shown.get_untracked() && self.progress.get_untracked().is_none()
            }),
        );
        let Some(Reading { dataset: Ok(dataset), outline, .. }) = reading.as_deref() else { return };
        let mut document = lab.document.get_untracked();
        if let Err(limit) = purpose.apply(&mut document, dataset, &self.name(), outline.text) {
            return self.problem.set(Some(words::limit(limit)));
        }
        let lone_heading =
            outline.headings.first().filter(|heading| outline.headings.len() == 1 && !heading.is_empty());
        let assumed = [
            (matches!(purpose, Use::Mapped(_))
                || (*purpose == Use::HeldOut && !has_open_vocabulary(outline.text)))
            .then(|| respelled(dataset, &document))
            .flatten(),
            (outline.title_lines > 0).then(|| words::title_skipped(outline.title_lines)),
            lone_heading.map(words::heading_skipped),
            outline.has_skipped_gaps.then(|| words::gaps_skipped().into()),
        ];
        let assumed = Vec::from_iter(assumed.into_iter().flatten()).join(" ");
        if *purpose != Use::HeldOut {
            IN_USE.set(self.shown.get_untracked());
            lab.file_in_use.set(lab.file.get_untracked());
        }
        self.conclude(assumed, || {
            if document.view.room.lesson.take().is_some() {
                document.view.room.concealed.clear();
            }
            lab.edit(|present| *present = document);
        });
    }

    /// A lesson's next step would replace the user's own file, so opening one ends the lesson.
    fn conclude(self, assumed: String, open: impl FnOnce()) {
        let (lab, in_lesson) = (self.lab, || self.lab.room.read_untracked().lesson.is_some());
        let was_in_lesson = in_lesson();
        open();
        let ended_lesson = was_in_lesson && !in_lesson();
        if ended_lesson || !assumed.is_empty() {
            lab.notice.update(|notice| _ = notice.get_or_insert(Notice::Opened { assumed, ended_lesson }));
        }
        lab.dialog.set(None);
    }
}

fn respelled(dataset: &Dataset, document: &Document) -> Option<String> {
    let pairs = |data: &Labelled, own: &[String]| {
        let matched = data.names.iter().zip(matches(&data.names, own));
        Vec::from_iter(
            matched
                .filter_map(|(name, place)| Some((name.clone(), own[place?].clone())))
                .filter(|(name, own)| name != own),
        )
    };
    let all = [
        pairs(&dataset.observations, &document.model.symbols),
        pairs(&dataset.truth, &document.model.states),
    ]
    .concat();
    all.first().map(|(name, own)| words::respelled(all.len(), name, own))
}

fn preview(reading: &Reading, Dataset { observations, truth }: &Dataset) -> AnyView {
    let beginning = |line: &mut dyn Iterator<Item = Option<&str>>| {
        Vec::from_iter(line.take(80).map(|item| item.unwrap_or("?"))).join(" ")
    };
    let mut states = truth.lines();
    let line = |mut line| {
        let states = states.next().map(|mut states| view! { <small>{beginning(&mut states)}</small> });
        view! { <li><span>{beginning(&mut line)}</span> {states}</li> }
    };
    let lines = observations.lines().take(3).map(line).collect_view();
    let mut facts = vec![
        words::data_size(observations),
        words::symbols_found(
            format::count(observations.names.len()),
            format::list(observations.names.iter(), 10),
        ),
    ];
    facts.extend(
        (!truth.names.is_empty())
            .then(|| words::states_found(truth.names.len(), format::list(truth.names.iter(), 6))),
    );
    facts
        .extend((reading.outline.title_lines > 0).then(|| words::title_skipped(reading.outline.title_lines)));
    let warning =
        reading.outline.has_stray_row.then(|| group("message warning", vec![text(words::stray_row())]));
    view! { <ol class="preview" aria-label=words::preview()>{lines}</ol> {hint(facts.join(" "))} {warning} }
        .into_any()
}
