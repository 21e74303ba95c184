//! What every chart follows besides its own data.

use leptos::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub is_dark: bool,
    pub is_presenting: bool,
    pub conceals_truth: bool,
    pub conceals_answers: bool,
}

thread_local! {
    static LOOK: ArcRwSignal<Look> = ArcRwSignal::default();
}

pub fn look() -> Look {
    LOOK.with(Get::get)
}

pub fn set_look(wanted: Look) {
    LOOK.with(|look| look.maybe_update(|present| std::mem::replace(present, wanted) != wanted));
}
