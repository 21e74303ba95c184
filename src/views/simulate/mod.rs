//! How is data made?

mod chain;
mod process;

use crate::lab::Lab;
use crate::ui::keyed;
use document::{Panel, Tab};
use leptos::prelude::*;

pub fn simulate(lab: Lab) -> AnyView {
    let body = keyed(super::panel(lab), move |panel| {
        if panel == Panel::Chain { chain::chain(lab) } else { process::process(lab) }
    });
    vec![super::panel_choice(lab, Tab::Simulate), body].into_any()
}
