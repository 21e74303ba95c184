//! Learning π, A and B. Every method counts, and then divides: counting reads the true states,
//! Viterbi training the best path, and Baum-Welch all paths weighted by their probability.
//!
//! ```
//! use hmm::learn::{Guess, Rules, Run, Stop};
//!
//! let casino = hmm::Model::from_rows(
//!     &[0.5, 0.5],
//!     &[[0.99, 0.01], [0.02, 0.98]],
//!     &[[1.0 / 6.0; 6], [0.1, 0.1, 0.1, 0.1, 0.1, 0.5]],
//! )?;
//! let rolls = hmm::simulate(&casino, 1, 800, 10).observations;
//!
//! let mut run = Run::new(Guess::Sticky.draw(2, 6, 1, 0));
//! run.finish(&rolls, &Rules::default(), Stop::PATIENT).unwrap();
//! assert!(run.score().unwrap().log_likelihood > hmm::likelihood(&casino, &rolls).ln());
//! # Ok::<(), hmm::ModelError>(())
//! ```

mod bound;
mod counts;
mod diagnosis;
mod guess;
mod matching;
mod rules;
mod run;
mod selection;
mod stop;

pub use bound::{BoundPoint, lower_bound};
pub use counts::{Evidence, expected_counts, labelled_counts, state_frequencies};
pub use diagnosis::{Finding, beats_one_state, diagnose, single_state_log_likelihood};
pub use guess::Guess;
pub use matching::{largest_difference, matched, matching_order, reordered};
pub use rules::{Freedom, Method, Ratio, Rules, with_cell};
pub use run::{Run, Score};
pub use selection::{Criteria, criteria};
pub use stop::{Ending, Stop, StopRule};
