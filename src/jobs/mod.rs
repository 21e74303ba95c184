//! Everything that is computed from a model and data. A new job is listed in [`ALL`].

mod decode;
mod evaluate;
mod export;
mod learn;
mod simulate;
mod studies;
mod working;

pub use decoding::{Decode, Decoding, track};
pub use evaluate::{Compare, SamplePaths, Score};
pub use export::{Export, Form};
pub use learn::{Advance, Count, Diagnose, Division, Replay, Slice, Starts, Update};
pub use simulate::Simulate;
pub use studies::{Bound, Fit, Landscape, Study};
pub use working::{Arithmetic, ListPaths, Number, WorkOut};

use crate::work::{Handler, handler};

pub const ALL: &[Handler] = &[
    handler::<Simulate>(),
    handler::<Score>(),
    handler::<Compare>(),
    handler::<SamplePaths>(),
    handler::<ListPaths>(),
    handler::<WorkOut>(),
    handler::<Decode>(),
    handler::<Count>(),
    handler::<Advance>(),
    handler::<Replay>(),
    handler::<Update>(),
    handler::<Diagnose>(),
    handler::<Bound>(),
    handler::<Landscape>(),
    handler::<Study>(),
    handler::<Export>(),
];

fn steps(data: &document::Observed) -> usize {
    data.observations.values().len()
}
