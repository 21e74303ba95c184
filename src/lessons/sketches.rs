//! The two ideas that the workbench has no picture of.

use crate::words;
use leptos::prelude::*;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sketch {
    /// States and observations along time, with the factor on each arrow.
    Unrolled,
    /// The logarithm above its chord.
    Jensen,
}

pub fn sketch(sketch: Sketch) -> AnyView {
    match sketch {
        Sketch::Unrolled => unrolled(),
        Sketch::Jensen => jensen(),
    }
}

fn unrolled() -> AnyView {
    let column = |(t, index): (usize, char)| {
        let x = 66.0 + 92.0 * t as f64;
        view! {
            <path d=format!("M{} 26H{}m-6-4 6 4-6 4M{x} 43V73m-4-6 4 6 4-6", (x - 75.0).max(10.0), x - 19.0) />
            <text class="factor" x={if t == 0 { 28.0 } else { x - 47.0 }} y="14">{if t == 0 { "π" } else { "a" }}</text>
            <text class="factor" x={x + 11.0} y="57">"b"</text>
            <circle cx=x cy="26" r="17" /> <text x=x y="26">{format!("s{index}")}</text>
            <circle class="seen" cx=x cy="92" r="17" /> <text x=x y="92">{format!("o{index}")}</text>
        }
    };
    view! { <svg class="sketch" viewBox="0 0 280 112" role="img" aria-label=words::unrolled_sketch()>{"₁₂₃".chars().enumerate().map(column).collect_view()}</svg> }.into_any()
}

fn jensen() -> AnyView {
    let place = |x: f64| (10.0 + 26.0 * x, 80.0 - 29.0 * x.ln());
    let curve = Vec::from_iter(
        (4..=100).map(|tenths| place(f64::from(tenths) / 10.0)).map(|(x, y)| format!("{x:.1} {y:.1}")),
    )
    .join("L");
    let (left, right, mean) = (place(0.5), place(9.0), place(4.75));
    let below = (left.1 + right.1) / 2.0;
    view! {
        <svg class="sketch" viewBox="0 0 280 112" role="img" aria-label=words::jensen_sketch()>
            <path d=format!("M{curve}") />
            <path class="factor" d=format!("M{} {}L{} {}", left.0, left.1, right.0, right.1) />
            {[left, right, mean, (mean.0, below)].map(|(x, y)| view! { <circle class="seen" cx=x cy=y r="3.5" /> })}
            <text x={mean.0 - 34.0} y={mean.1 - 15.0}>{words::ln_of_mean()}</text>
            <text class="factor" x={mean.0 + 40.0} y={below + 15.0}>{words::mean_of_ln()}</text>
        </svg>
    }
    .into_any()
}
