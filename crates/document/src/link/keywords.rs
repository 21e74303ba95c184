//! How choices are spelled in links. A released spelling never changes.

use crate::{Approach, Init, Language, Notation, Panel, Part, Secret, Tab, Task, Text};
use hmm::Table;
use hmm::learn::{Guess, Method, StopRule};

pub trait Keyword: Copy + 'static {
    const ALL: &[Self];

    fn word(self) -> &'static str;

    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.word() == word)
    }
}

macro_rules! keywords {
    ($($kind:ident { $($variant:ident $(($inner:path))? => $word:literal),* $(,)? })*) => {
        $(impl Keyword for $kind {
            const ALL: &[Self] = &[$(Self::$variant $(($inner))?),*];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant $(($inner))? => $word),*
                }
            }
        })*
    };
}

keywords! {
    Tab { Simulate => "simulate", Evaluate => "evaluate", Decode => "decode", Learn => "learn", Practise => "practise" }
    Panel {
        Process => "process", Chain => "chain",
        Forward => "forward", Backward => "backward", Paths => "paths", Compare => "compare",
        Viterbi => "viterbi", Gamma => "gamma", Xi => "xi", Decoders => "decoders",
        Learned => "learned", Expect => "e", Maximise => "m", Replay => "replay", Bound => "bound",
        Landscape => "landscape", StateCount => "states", Methods => "methods", Exercise => "exercise",
    }
    Notation {
        Decimal => "decimal", Fraction => "fraction", Scaled => "scaled", Logarithm => "log", Float => "float",
    }
    Task {
        Chain => "chain", Forward => "forward", Backward => "backward", Viterbi => "viterbi",
        Counting => "counting", Update => "em", BeatViterbi => "beat",
    }
    Part {
        Model => "model", Data => "data", Menus => "menus", Tab(Tab::Simulate) => "simulate",
        Tab(Tab::Evaluate) => "evaluate", Tab(Tab::Decode) => "decode", Tab(Tab::Learn) => "learn",
        Tab(Tab::Practise) => "practise",
    }
    Secret { Truth => "truth", Answers => "answers" }
    Text { Letters => "letters", Characters => "characters", Words => "words", Segmented => "segmented" }
    Language { English => "en", Chinese => "zh" }
    Approach {
        Iterate(Method::BaumWelch) => "baum-welch", Iterate(Method::Viterbi) => "viterbi", Count => "count",
    }
    Init { Model => "model", Guess => "guess", Random => "random" }
    Guess { Sticky => "sticky", Switching => "switching", Random => "random", NearUniform => "flat" }
    StopRule { Patient => "patient", Classic => "classic", Never => "never" }
    Table { Start => "pi", Transition => "A", Emission => "B" }
}
