//! A job's output as a reactive value.

use super::{Job, Ticket, submit};
use document::{Names, Observed};
use leptos::prelude::*;
use std::{ops::Deref, sync::Arc};

/// Work up to this long is done on the page's own thread, and is on screen in the same frame.
const INSTANT: f64 = 0.012;

#[derive(Clone, PartialEq)]
pub struct Question<J> {
    pub job: J,
    pub data: Arc<Observed>,
    pub states: Names,
    pub symbols: Names,
}

/// An output with its question, so that an old answer is never shown with new names or data.
pub struct Answer<J: Job> {
    question: Arc<Question<J>>,
    pub output: J::Output,
}

impl<J: Job> Deref for Answer<J> {
    type Target = Question<J>;

    fn deref(&self) -> &Question<J> {
        &self.question
    }
}

impl<J: Job> PartialEq for Answer<J> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.question, &other.question)
    }
}

pub struct Computed<J: Job> {
    question: Memo<Option<Arc<Question<J>>>>,
    latest: Memo<Option<Arc<Answer<J>>>>,
}

impl<J: Job> Clone for Computed<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J: Job> Copy for Computed<J> {}

impl<J: Job> Computed<J> {
    /// The newest answer, which may be to an earlier question.
    pub fn latest(self) -> Option<Arc<Answer<J>>> {
        self.latest.get()
    }

    pub fn current(self) -> Option<Arc<Answer<J>>> {
        let question = self.question.get()?;
        self.latest().filter(|answer| Arc::ptr_eq(&answer.question, &question) || answer.question == question)
    }

    pub fn is_busy(self) -> bool {
        self.question.with(Option::is_some) && self.current().is_none()
    }
}

/// Answers whatever `ask` asks. A job is cancelled when its question changes or its view goes.
pub fn computed<J: Job>(ask: impl Fn() -> Option<Question<J>> + Send + Sync + 'static) -> Computed<J> {
    let question = Memo::new(move |_| ask().map(Arc::new));
    let is_instant = |question: &Arc<Question<J>>| question.job.effort(&question.data).seconds < INSTANT;
    let arrived = RwSignal::new(None::<Arc<Answer<J>>>);

    let ticket = StoredValue::new(None::<Ticket>);
    Effect::new(move || {
        ticket.set_value(None);
        if let Some(question) = question.get().filter(|question| !is_instant(question)) {
            let asked = question.clone();
            let deliver =
                move |output| drop(arrived.try_set(Some(Arc::new(Answer { question: asked, output }))));
            ticket.set_value(Some(submit(&question.job, &question.data, deliver)));
        }
    });

    let latest = Memo::new(move |last: Option<&Option<Arc<Answer<J>>>>| {
        let question = question.get()?;
        if is_instant(&question) {
            return Some(Arc::new(Answer { output: question.job.run(&question.data), question }));
        }
        arrived.get().filter(|answer| answer.question == question).or_else(|| last?.clone())
    });
    Computed { question, latest }
}
