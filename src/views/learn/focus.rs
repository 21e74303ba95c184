//! The run and update that Learn's panels look at.

use super::Trainer;
use super::progress::Progress;
use crate::jobs::{Replay, Score};
use crate::lab::{Lab, Scene};
use crate::words;
use crate::work::{Computed, Question, computed};
use document::Names;
use hmm::Model;
use hmm::learn::{self, Freedom, Stop};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone)]
pub struct Focus {
    /// Before any training, runs that have not begun.
    pub progress: Arc<Progress>,
    pub run: usize,
    pub update: usize,
    pub reference: Reference,
    /// The order that matches this run's states to the reference's, the same at every update.
    order: Vec<usize>,
    pub states: Names,
    pub symbols: Names,
}

/// What learned models are set beside: the true model if there is one, else the one on screen.
#[derive(Clone)]
pub struct Reference {
    pub model: Arc<Model>,
    pub states: Names,
    pub is_true: bool,
}

impl Reference {
    pub fn of(scene: &Scene) -> Self {
        let (model, states) =
            scene.true_model.clone().unwrap_or((scene.model.clone(), scene.draft.states.clone()));
        Self { model, states, is_true: scene.true_model.is_some() }
    }
}

impl Focus {
    pub fn new(
        progress: Arc<Progress>,
        scene: &Scene,
        run: Option<usize>,
        update: Option<usize>,
    ) -> Option<Self> {
        let (states, symbols) = progress.plan.starts.shape();
        if symbols != scene.model.symbols() {
            return None;
        }
        let run = run.filter(|&run| run < progress.logs.len()).unwrap_or(progress.best());
        let (log, reference) = (&progress.logs[run], Reference::of(scene));
        // Held cells, and a start without a truth to match, give the states their identity.
        let is_anonymous = progress.plan.rules.freedom == Freedom::default()
            && (reference.is_true || progress.plan.starts.kind(run).is_some());
        let matched = log
            .run
            .as_ref()
            .filter(|_| is_anonymous)
            .map(|run| learn::matching_order(run.model(), &reference.model));
        let known = if matched.is_some() { &reference.states } else { &scene.draft.states };
        let mut names: Vec<_> =
            known.iter().take(if states < known.len() { 0 } else { states }).cloned().collect();
        let spare = (names.len() + 1..).map(words::numbered_state).filter(|name| !known.contains(name));
        names.extend(Vec::from_iter(spare.take(states - names.len())));
        Some(Self {
            update: update.unwrap_or(usize::MAX).min(log.updates()),
            order: matched.unwrap_or((0..states).collect()),
            states: Arc::new(names),
            symbols: scene.draft.symbols.clone(),
            progress,
            run,
            reference,
        })
    }

    pub fn log(&self) -> &super::progress::Log {
        &self.progress.logs[self.run]
    }

    pub fn arranged(&self, model: &Model) -> Arc<Model> {
        Arc::new(learn::reordered(model, &self.order))
    }

    pub fn ask<J>(&self, job: J) -> Question<J> {
        Question {
            job,
            data: self.progress.plan.data.clone(),
            states: self.states.clone(),
            symbols: self.symbols.clone(),
        }
    }

    /// The job that gives this run's model at an update, with its states in the order shown.
    pub fn replay(&self, update: usize) -> Question<Replay> {
        let replay = self.progress.replay(self.run, update);
        self.ask(Replay { from: self.arranged(&replay.from), ..replay })
    }
}

/// What Learn's panels share.
#[derive(Clone, Copy)]
pub struct Bench {
    pub lab: Lab,
    pub trainer: Trainer,
    pub focus: Memo<Option<Focus>>,
    /// Whether the focus is still, so that slower work on it is worth starting.
    pub is_still: Memo<bool>,
    pub model: Computed<Replay>,
    /// ln P of the data under the model that simulated it.
    pub true_score: Memo<Option<f64>>,
}

impl Bench {
    pub fn new(lab: Lab, trainer: Trainer) -> Self {
        let place = Memo::new(move |_| lab.view.with(|view| (view.run, view.update)));
        let unstarted = move || Some(Arc::new(Progress::new(trainer.plan.get()?, Stop::after(0))));
        let focus = Memo::new_with_compare(
            move |_| {
                Focus::new(
                    trainer.progress.get().or_else(unstarted)?,
                    &lab.scene.get()?,
                    place.get().0,
                    place.get().1,
                )
            },
            |_, _| true,
        );
        let is_still = Memo::new(move |_| !trainer.is_running() || place.get().1.is_some());
        let model = computed(move || focus.read().as_ref().map(|focus| focus.replay(focus.update)));
        let truth = computed(move || {
            lab.scene.get().and_then(|scene| Some(scene.ask(Score(scene.true_model.clone()?.0))))
        });
        let true_score = Memo::new(move |_| Some(truth.current()?.output.as_ref().ok()?.ln()));
        Self { lab, trainer, focus, is_still, model, true_score }
    }

    /// The model in focus, with its states' and symbols' names.
    pub fn shown_model(self) -> Option<(Arc<Model>, Names, Names)> {
        let answer = self.model.latest()?;
        Some((answer.output.clone().ok()?, answer.states.clone(), answer.symbols.clone()))
    }

    /// A job on the model that `replayed` gives, once that is there and the focus is still.
    pub fn ask_about<J>(
        self,
        replayed: Computed<Replay>,
        job: impl FnOnce(Arc<Model>, learn::Rules) -> J,
    ) -> Option<Question<J>> {
        let answer = replayed.current().filter(|_| self.is_still.get())?;
        let job = job(answer.output.clone().ok()?, answer.job.rules.clone());
        Some(Question {
            job,
            data: answer.data.clone(),
            states: answer.states.clone(),
            symbols: answer.symbols.clone(),
        })
    }

    pub fn has_run(self) -> bool {
        self.trainer.progress.read().as_ref().is_some_and(|progress| progress.impossible.is_none())
    }

    /// A pause holds the run and update on screen, so that the link gives them.
    pub fn toggle_pause(self) {
        let pausing = !self.trainer.is_paused.get_untracked();
        let place = self.focus.get_untracked().filter(|_| pausing).map(|focus| (focus.run, focus.update));
        self.trainer.is_paused.set(pausing);
        self.lab.show(|view| (view.run, view.update) = place.unzip());
    }

    /// Shows an update of a run.
    pub fn look_at(self, run: usize, update: Option<usize>) {
        self.lab.show(|view| (view.run, view.update) = (Some(run), update));
    }
}
