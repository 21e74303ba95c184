//! Code that the first picture does not need. With the `split` feature, whatever is reached only
//! through these functions is fetched when they are first called.

use crate::lab::Lab;
use crate::views::learn::{self, Trainer};
use crate::views::{decode, evaluate, simulate, working::Working};
use crate::{benchmark, jobs, jobs::Decode, work, work::Computed};
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

/// An async function that is a part of its own in a split build.
macro_rules! part {
    (pub async fn $name:ident($($argument:ident: $kind:ty),*) -> $output:ty $body:block) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        pub fn $name($($argument: $kind),*) -> $output $body

        #[cfg(not(feature = "split"))]
        pub async fn $name($($argument: $kind),*) -> $output $body
    };
}

/// The page, beyond the top of Decode.
#[derive(Clone, Copy)]
pub struct Rest {
    pub simulate: fn(Lab) -> AnyView,
    pub evaluate: fn(Lab) -> AnyView,
    pub decode_panels: fn(Lab, Working, Computed<Decode>) -> AnyView,
    pub learn: fn(Lab, Trainer) -> AnyView,
    pub trainer: Trainer,
}

part! {
    pub async fn rest(lab: Lab, owner: Owner) -> Result<Rest, SplitLoaderError> {
        Ok(Rest {
            simulate: simulate::simulate,
            evaluate: evaluate::evaluate,
            decode_panels: decode::panels,
            learn: learn::learn,
            trainer: owner.with(|| Trainer::start(lab)),
        })
    }
}

part! {
    pub async fn serve_jobs() -> Result<(), SplitLoaderError> {
        work::serve(jobs::ALL);
        Ok(())
    }
}

part! {
    pub async fn time_kernel(trial: benchmark::Trial) -> Result<Vec<f64>, SplitLoaderError> {
        Ok(trial.run())
    }
}
