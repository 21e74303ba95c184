//! The recurrences as they are taught, in any arithmetic. This form explains each number, is the
//! safe path where the tuned kernels give up, and is the oracle that they are tested against.

pub mod backward;
mod derivation;
pub mod forward;
pub mod paths;
pub mod posterior;
mod trellis;
pub mod viterbi;

pub use derivation::{Combine, Derivation, Quantity};
pub use trellis::Trellis;
