//! Keeps the workers busy on whatever training the document asks for.

use super::progress::{Plan, Progress};
use crate::editor::Target;
use crate::jobs::{Replay, Starts};
use crate::lab::{Lab, Scene};
use crate::work::{Effort, Job, Ticket, submit, workers_for};
use document::{Approach, Document, Init, Steps, Tab};
use hmm::learn::{Freedom, Stop};
use leptos::prelude::*;
use std::sync::Arc;

/// Drawing more often would take a core from the workers.
const REDRAW: std::time::Duration = std::time::Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Trainer {
    lab: Lab,
    pub plan: Memo<Option<Plan>>,
    /// Where the runs are to stop, once training has been asked for.
    goal: Memo<Option<Stop>>,
    /// Published at intervals. While a new plan gets going it is still the last one's.
    pub progress: RwSignal<Option<Arc<Progress>>>,
    pub is_paused: RwSignal<bool>,
    /// The opened document in which the user last pressed a button to train.
    permitted: RwSignal<Option<u32>>,
    engine: StoredValue<Engine>,
}

#[derive(Default)]
struct Engine {
    progress: Option<Progress>,
    tickets: Vec<(usize, Ticket)>,
    will_publish: bool,
}

pub fn starts(document: &Document, scene: &Scene) -> Option<Starts> {
    let training = &document.training;
    let (own, symbols) = (scene.model.states(), scene.model.symbols());
    let states = training.states.unwrap_or(own);
    Some(match training.init {
        Init::Model => Starts::Given(scene.model.clone()),
        Init::Guess => Starts::Given(Arc::new(
            Target::Guess.of(document).model().ok().filter(|guess| guess.symbols() == symbols)?,
        )),
        Init::Random => {
            let held = (training.freedom != Freedom::default() && states == own).then(|| scene.model.clone());
            Starts::Random {
                states,
                symbols,
                seed: training.seed,
                kinds: training.kinds.clone(),
                count: training.restarts,
                held,
            }
        }
    })
}

impl Trainer {
    pub fn start(lab: Lab) -> Self {
        let plan = Memo::new(move |_| {
            let (scene, document) = (lab.scene.get()?, lab.document.read());
            let (starts, mut rules) = (starts(&document, &scene)?, document.training.rules());
            // Held cells are cells of the model, and mean nothing in a guess of another size.
            if let Starts::Random { held: None, .. } = starts {
                rules.freedom = Freedom::default();
            }
            Some(Plan { data: scene.data, starts, rules })
        });
        let goal = Memo::new(move |_| {
            let document = lab.document.read();
            let steps = document.view.steps.filter(|_| document.training.approach != Approach::Count)?;
            Some(document.training.stop_for(steps))
        });
        let trainer = Self {
            lab,
            plan,
            goal,
            progress: RwSignal::new(None),
            is_paused: RwSignal::new(false),
            permitted: RwSignal::new(None),
            engine: StoredValue::default(),
        };
        let is_watched = Memo::new(move |_| lab.view.read().tab == Tab::Learn);
        Effect::new(move || {
            let wanted = plan.get().zip(goal.get()).filter(|_| trainer.estimate_over_patience().is_none());
            trainer.steer(wanted, lab.waiting.read().is_none() && is_watched.get());
            trainer.is_paused.track();
            untrack(|| trainer.dispatch());
        });
        trainer
    }

    /// A few updates ahead of the click start the workers, give them the data, and get the browser
    /// to optimise the kernel.
    pub fn warm_up(self) {
        let Some(Plan { data, starts, rules }) = self.plan.get_untracked() else { return };
        let job = Replay { from: Arc::new(starts.model(0, &rules)), updates: 8, rules };
        let effort = job.effort(&data);
        if effort.seconds < 0.05 && self.goal.get_untracked().is_none() {
            StoredValue::new(Vec::from_iter((0..workers_for(effort)).map(|_| submit(&job, &data, drop))));
        }
    }

    /// Seconds, if the link asks for a long job that the user has not yet started.
    pub fn estimate_over_patience(self) -> Option<f64> {
        let (plan, goal) = self.plan.get().zip(self.goal.get())?;
        let effort = plan.starts.effort(goal, &plan.data);
        let seconds = effort.seconds / workers_for(effort).min(plan.starts.count()) as f64;
        (seconds > Effort::PATIENCE && self.permitted.get() != Some(self.lab.openings.get()))
            .then_some(seconds)
    }

    /// The progress, if it is that of the document on screen.
    pub fn current(self) -> Option<Arc<Progress>> {
        self.progress.get().filter(|progress| {
            Some(&progress.plan) == self.plan.read().as_ref() && Some(progress.stop) == self.goal.get()
        })
    }

    pub fn is_running(self) -> bool {
        let is_wanted = self.goal.read().is_some()
            && self.plan.read().is_some()
            && self.estimate_over_patience().is_none();
        is_wanted && !self.current().is_some_and(|progress| progress.is_finished())
    }

    /// Trains so far, and shows the given run, or else the best.
    pub fn train(self, steps: Steps, run: Option<usize>) {
        self.permitted.set(Some(self.lab.openings.get_untracked()));
        self.is_paused.set(false);
        self.lab.show(|view| (view.steps, view.run, view.update) = (Some(steps), run, None));
    }

    pub fn cancel(self) {
        self.is_paused.set(false);
        self.lab.show(|view| (view.steps, view.run, view.update) = (None, None, None));
    }

    fn steer(self, wanted: Option<(Plan, Stop)>, may_begin: bool) {
        let mut engine = self.engine.write_value();
        let Engine { progress, tickets, .. } = &mut *engine;
        if wanted.as_ref().map(|(plan, stop)| (plan, *stop))
            == progress.as_ref().map(|progress| (&progress.plan, progress.stop))
        {
            return;
        }
        tickets.clear();
        let Some((plan, stop)) = wanted.filter(|_| may_begin) else {
            *progress = None;
            return self.progress.set(None);
        };
        if !progress.as_mut().is_some_and(|progress| progress.plan == plan && progress.extend(stop)) {
            *progress = Some(Progress::new(plan, stop));
        }
    }

    fn dispatch(self) {
        let mut engine = self.engine.write_value();
        let Engine { progress: Some(progress), tickets, .. } = &mut *engine else { return };
        while let Some((run, job)) = progress.next(|run| tickets.iter().any(|(busy, _)| *busy == run)) {
            if self.is_paused.get_untracked() || tickets.len() >= workers_for(job.effort(&progress.plan.data))
            {
                return;
            }
            tickets.push((run, submit(&job, &progress.plan.data, move |output| self.receive(run, output))));
        }
    }

    fn receive(self, run: usize, output: <crate::jobs::Advance as Job>::Output) {
        self.engine.update_value(|Engine { progress, tickets, will_publish }| {
            tickets.retain(|(busy, _)| *busy != run);
            let Some(progress) = progress else { return };
            match output {
                Ok(slice) => progress.record(run, slice),
                Err(impossible) => progress.impossible = Some(impossible),
            }
            if progress.is_finished() {
                self.progress.set(Some(Arc::new(progress.clone())));
            } else if !std::mem::replace(will_publish, true) {
                set_timeout(move || self.publish(), REDRAW);
            }
        });
        self.dispatch();
    }

    fn publish(self) {
        let mut engine = self.engine.write_value();
        engine.will_publish = false;
        if let Some(progress) =
            engine.progress.as_ref().filter(|progress| progress.logs.iter().any(|log| !log.scores.is_empty()))
        {
            self.progress.set(Some(Arc::new(progress.clone())));
        }
    }
}
