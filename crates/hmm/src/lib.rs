//! Discrete hidden Markov models: simulation, evaluation, decoding and learning.
//!
//! The functions at the root are fast, and right at any length and with any zeros. [`textbook`]
//! holds the same recurrences as they are taught, in any [`Weight`] arithmetic. States, symbols
//! and positions count from 0.
//!
//! ```
//! use hmm::{Model, Sequences, Weight};
//!
//! // Li Hang, Statistical Learning Methods, examples 10.2 and 10.3.
//! let boxes = Model::from_rows(
//!     &[0.2, 0.4, 0.4],
//!     &[[0.5, 0.2, 0.3], [0.3, 0.5, 0.2], [0.2, 0.3, 0.5]],
//!     &[[0.5, 0.5], [0.4, 0.6], [0.7, 0.3]],
//! )?;
//! let draws = Sequences::from_iter([[0, 1, 0]]);
//!
//! assert!((hmm::likelihood(&boxes, &draws).to_f64() - 0.130218).abs() < 1e-15);
//! assert_eq!(hmm::viterbi(&boxes, &draws).unwrap().paths[0], [2, 2, 2]);
//! # Ok::<(), hmm::ModelError>(())
//! ```

mod arithmetic;
pub mod chain;
mod inference;
pub mod learn;
mod matrix;
mod model;
mod random;
mod sequences;
mod simulate;
mod tables;
pub mod textbook;
mod tuned;

pub use arithmetic::{Extended, Fraction, TIE_TOLERANCE, Weight};
pub use inference::{
    BestPaths, Impossible, filter, likelihood, likelihoods, most_probable_state, smooth, viterbi,
};
pub use matrix::Matrix;
pub use model::{MAX_STATES, Model, ModelError};
pub use sequences::{MISSING, Sequences, State, Symbol};
pub use simulate::{Simulation, Simulator, simulate};
pub use tables::{Cell, Row, Table, Tables};
