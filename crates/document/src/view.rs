//! What is on screen. It travels in links, but is not undone and adds no history.

use crate::{Room, Task};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
    Chinese,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Simulate,
    Evaluate,
    Decode,
    Learn,
    Practise,
}

/// A part of a tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Process,
    Chain,
    Forward,
    Backward,
    Paths,
    Compare,
    Viterbi,
    Gamma,
    Xi,
    Decoders,
    Learned,
    Expect,
    Maximise,
    Replay,
    Bound,
    Landscape,
    StateCount,
    Methods,
    Exercise,
}

impl Tab {
    pub const ALL: [Self; 5] = [Self::Simulate, Self::Evaluate, Self::Decode, Self::Learn, Self::Practise];

    /// The first is the one that the tab opens on.
    pub fn panels(self) -> &'static [Panel] {
        use Panel::*;
        match self {
            Self::Simulate => &[Process, Chain],
            Self::Evaluate => &[Forward, Backward, Paths, Compare],
            Self::Decode => &[Viterbi, Gamma, Xi, Decoders],
            Self::Learn => &[Learned, Expect, Maximise, Replay, Bound, Landscape, StateCount, Methods],
            Self::Practise => &[Exercise],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Decimal,
    Fraction,
    Scaled,
    Logarithm,
    /// Plain floats, which underflow.
    Float,
}

/// A cell of a trellis. For ξ it is the move from `state` to `next`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub position: usize,
    pub state: usize,
    pub next: usize,
}

/// How far training has been asked to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steps {
    Exactly(usize),
    UntilStopped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub tab: Tab,
    pub panel: Panel,
    pub task: Task,
    pub sequence: usize,
    /// How many steps of the trellis are done, while it is being stepped through.
    pub step: Option<usize>,
    pub cell: Option<Spot>,
    /// The parameter whose count is explained in Learn.
    pub count: Option<hmm::Cell>,
    /// Without a choice, decimals for short sequences and logarithms for long ones.
    pub notation: Option<Notation>,
    /// Significant digits.
    pub digits: usize,
    pub steps: Option<Steps>,
    /// The run on screen, if not the best, and its update, if not the last.
    pub run: Option<usize>,
    pub update: Option<usize>,
    pub room: Room,
    pub language: Option<Language>,
}

impl Default for View {
    fn default() -> Self {
        Self {
            tab: Tab::Decode,
            panel: Panel::Viterbi,
            task: Task::Forward,
            sequence: 0,
            step: None,
            cell: None,
            count: None,
            notation: None,
            digits: 6,
            steps: None,
            run: None,
            update: None,
            room: Room::default(),
            language: None,
        }
    }
}

impl View {
    pub const MOST_DIGITS: usize = 15;

    /// Opens a panel on its finished trellis.
    pub fn open(&mut self, panel: Panel) {
        self.tab = Tab::ALL.into_iter().find(|tab| tab.panels().contains(&panel)).unwrap_or(self.tab);
        (self.panel, self.step, self.cell) = (panel, None, None);
    }
}
