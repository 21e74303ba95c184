//! The record of a set of runs, in bounded memory.

use crate::jobs::{Advance, Replay, Slice, Starts};
use document::Observed;
use hmm::learn::{Ending, Rules, Run, Score, Stop};
use hmm::{Impossible, Model};
use std::sync::Arc;

/// How many parameters all snapshots together may hold.
const SNAPSHOT_BUDGET: usize = 2_000_000;
const MOST_SNAPSHOTS: usize = 256;

/// Everything that decides where the runs go, apart from when they stop.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub data: Arc<Observed>,
    pub starts: Starts,
    pub rules: Rules,
}

#[derive(Clone)]
pub struct Log {
    /// The score at the start and after each update.
    pub scores: Vec<Score>,
    /// The model at every so many updates. The others are worked out again when wanted.
    pub snapshots: Vec<(usize, Arc<Model>)>,
    snapshot_every: usize,
    pub run: Option<Arc<Run>>,
    pub ending: Option<Ending>,
}

impl Log {
    pub fn updates(&self) -> usize {
        self.scores.len().saturating_sub(1)
    }

    pub fn objective(&self) -> f64 {
        self.scores.last().map_or(f64::NEG_INFINITY, |score| score.objective)
    }
}

#[derive(Clone)]
pub struct Progress {
    pub plan: Plan,
    pub stop: Stop,
    pub logs: Vec<Arc<Log>>,
    pub impossible: Option<Impossible>,
}

impl Progress {
    pub fn new(plan: Plan, stop: Stop) -> Self {
        let log = Arc::new(Log {
            scores: Vec::new(),
            snapshots: Vec::new(),
            snapshot_every: 1,
            run: None,
            ending: None,
        });
        Self { logs: vec![log; plan.starts.count()], plan, stop, impossible: None }
    }

    /// Snapshots for each run. With none, models are so large that only the best run's is kept.
    fn capacity(&self) -> usize {
        let (states, symbols) = self.plan.starts.shape();
        (SNAPSHOT_BUDGET / self.logs.len() / (states * (1 + states + symbols))).min(MOST_SNAPSHOTS)
    }

    /// Takes up the same runs under a new goal, if none of them has gone past it.
    pub fn extend(&mut self, stop: Stop) -> bool {
        let can = stop == Stop::after(stop.cap)
            && self.capacity() > 0
            && self.logs.iter().all(|log| log.updates() <= stop.cap);
        if can {
            self.stop = stop;
            self.logs.iter_mut().for_each(|log| Arc::make_mut(log).ending = None);
        }
        can
    }

    pub fn is_finished(&self) -> bool {
        self.impossible.is_some() || self.logs.iter().all(|log| log.ending.is_some())
    }

    /// The first run with the highest objective.
    pub fn best(&self) -> usize {
        (0..self.logs.len()).fold(0, |best, run| {
            if self.logs[run].objective() > self.logs[best].objective() { run } else { best }
        })
    }

    /// The run to advance next: the one furthest behind, so that all the curves grow together.
    pub fn next(&self, is_busy: impl Fn(usize) -> bool) -> Option<(usize, Advance)> {
        let (Plan { starts, rules, .. }, keeps_all) = (&self.plan, self.capacity() > 0);
        let open = (0..self.logs.len())
            .filter(|&run| self.impossible.is_none() && self.logs[run].ending.is_none() && !is_busy(run));
        let index = open.min_by_key(|&run| if keeps_all { self.logs[run].scores.len() } else { run })?;
        let log = &self.logs[index];
        let run = log.run.clone().unwrap_or_else(|| Arc::new(Run::new(starts.model(index, rules))));
        Some((
            index,
            Advance {
                run,
                rules: rules.clone(),
                stop: self.stop,
                snapshot_every: keeps_all.then_some(log.snapshot_every),
            },
        ))
    }

    pub fn record(&mut self, run: usize, slice: Slice) {
        let capacity = self.capacity();
        let log = Arc::make_mut(&mut self.logs[run]);
        log.scores.extend(slice.scores);
        log.snapshots.extend(slice.snapshots);
        (log.run, log.ending) = (Some(slice.run), slice.ending);
        while log.snapshots.len() > capacity {
            log.snapshot_every *= 2;
            log.snapshots.retain(|(update, _)| update.is_multiple_of(log.snapshot_every));
        }
        if capacity == 0 {
            let ended = || (0..self.logs.len()).filter(|&run| self.logs[run].ending.is_some());
            let kept = ended().reduce(|best, run| {
                if self.logs[run].objective() > self.logs[best].objective() { run } else { best }
            });
            for run in Vec::from_iter(ended().filter(|&run| Some(run) != kept)) {
                Arc::make_mut(&mut self.logs[run]).run = None;
            }
        }
    }

    /// The job that gives a run's model at an update, from the nearest one that is kept.
    pub fn replay(&self, run: usize, update: usize) -> Replay {
        let (log, Plan { starts, rules, .. }) = (&self.logs[run], &self.plan);
        let latest = log
            .run
            .as_ref()
            .filter(|run| run.updates() == update)
            .map(|run| (update, Arc::new(run.model().clone())));
        let snapshot = || log.snapshots.iter().rev().find(|(at, _)| *at <= update).cloned();
        let (at, from) = latest.or_else(snapshot).unwrap_or_else(|| (0, Arc::new(starts.model(run, rules))));
        Replay { from, updates: update - at, rules: rules.clone() }
    }

    /// The runs, grouped by the optimum that they reached, best first.
    pub fn optima(&self) -> Vec<Vec<usize>> {
        let tolerance = (2e-5 * self.plan.data.observations.values().len() as f64).max(1e-3);
        let objective = |run: usize| self.logs[run].objective();
        let mut runs: Vec<_> = (0..self.logs.len()).collect();
        runs.sort_by(|&a, &b| objective(b).total_cmp(&objective(a)));
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for run in runs {
            match groups.last_mut().filter(|group| objective(group[0]) <= objective(run) + tolerance) {
                Some(group) => group.push(run),
                None => groups.push(vec![run]),
            }
        }
        groups
    }
}
