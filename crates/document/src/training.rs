use crate::{Draft, Steps};
use hmm::learn::{Freedom, Guess, Method, Rules, Stop};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approach {
    Iterate(Method),
    /// Count along the true states.
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Init {
    Model,
    Guess,
    Random,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    pub approach: Approach,
    pub init: Init,
    /// The start for [`Init::Guess`]. Without one, that is the model.
    pub guess: Option<Draft>,
    pub restarts: usize,
    /// The kinds of random start, taken in turn. Never empty.
    pub kinds: Vec<Guess>,
    pub seed: u64,
    /// How many states random starts have, if not as many as the model.
    pub states: Option<usize>,
    pub stop: Stop,
    pub freedom: Freedom,
    pub pseudocount: f64,
    /// Counting takes π from all steps rather than from first steps.
    pub start_from_all_steps: bool,
    /// Train again after every edit.
    pub live: bool,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            approach: Approach::Iterate(Method::BaumWelch),
            init: Init::Model,
            guess: None,
            restarts: 10,
            kinds: Guess::VARIED.to_vec(),
            seed: 1,
            states: None,
            stop: Stop::PATIENT,
            freedom: Freedom::default(),
            pseudocount: 0.0,
            start_from_all_steps: false,
            live: false,
        }
    }
}

impl Training {
    pub const LARGEST_PSEUDOCOUNT: f64 = 1e9;

    /// Whether the starts take any numbers from the model on screen.
    pub fn reads_model(&self) -> bool {
        match self.init {
            Init::Model => true,
            Init::Guess => self.guess.is_none(),
            Init::Random => self.freedom != Freedom::default(),
        }
    }

    pub fn stop_for(&self, steps: Steps) -> Stop {
        if let Steps::Exactly(updates) = steps { Stop::after(updates) } else { self.stop }
    }

    pub fn rules(&self) -> Rules {
        let method = if let Approach::Iterate(method) = self.approach { method } else { Method::default() };
        Rules { method, freedom: self.freedom.clone(), pseudocount: self.pseudocount }
    }
}
