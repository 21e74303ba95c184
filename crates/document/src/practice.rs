//! Which exercises are set, and what the student has written in them.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    Chain,
    Forward,
    Backward,
    Viterbi,
    Counting,
    /// One Baum-Welch update.
    Update,
    BeatViterbi,
}

impl Task {
    pub const ALL: [Self; 7] = [
        Self::Chain,
        Self::Forward,
        Self::Backward,
        Self::Viterbi,
        Self::Counting,
        Self::Update,
        Self::BeatViterbi,
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub seed: u64,
    /// The exercises use the document's model rather than one made from the seed.
    pub on_own_model: bool,
    /// As typed, in the order of the blanks, for each task, seed and choice of model.
    pub answers: BTreeMap<(Task, u64, bool), Vec<String>>,
}

impl Default for Practice {
    fn default() -> Self {
        Self { seed: 1, on_own_model: false, answers: BTreeMap::new() }
    }
}

impl Practice {
    pub fn key(&self, task: Task) -> (Task, u64, bool) {
        (task, self.seed, self.on_own_model && task != Task::BeatViterbi)
    }

    pub fn answers(&self, task: Task) -> &[String] {
        self.answers.get(&self.key(task)).map_or(&[], Vec::as_slice)
    }

    pub fn answer(&mut self, task: Task, blank: usize, text: &str) {
        let answers = self.answers.entry(self.key(task)).or_default();
        answers.resize(answers.len().max(blank + 1), String::new());
        answers[blank] = text.trim().into();
        while answers.pop_if(|last| last.is_empty()).is_some() {}
        self.answers.retain(|_, answers| !answers.is_empty());
    }
}
