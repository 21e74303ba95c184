//! A blank's rule in letters, and then its working in numbers.

use super::paper::Paper;
use crate::ui::{group, live, small_button, text, when};
use crate::words;
use hmm::textbook::Combine;
use leptos::prelude::*;
use practice::{Mark, Rule, Slot};
use std::sync::Arc;

/// A name for the style sheet, and a sign so that colour is not the only cue.
pub fn sign(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Empty => ("empty", ""),
        Mark::Right => ("right", "✓"),
        Mark::Carried => ("carried", "→"),
        Mark::TooRough => ("wrong", "≈"),
        Mark::NotANumber | Mark::Wrong(_) => ("wrong", "✗"),
    }
}

pub fn hints(lab: crate::lab::Lab, paper: Arc<Paper>, slot: Slot) -> AnyView {
    let (name, shown) = (paper.name(slot), RwSignal::new(0));
    let (exercise, answer) = (&paper.exercise, paper.written(slot));
    let lines = match slot {
        Slot::Count(cell) => [words::count_hint(cell.row.table).into(), format!("{name} = {answer}")],
        Slot::BestState(t) => {
            let next = (t + 1 < exercise.observations.len())
                .then(|| exercise.solve().value(Slot::BestState(t + 1)) as usize);
            let rule = exercise.candidates(t, next);
            [
                words::backtrace_hint(next.is_some()).into(),
                format!(
                    "{} = {} → {answer}",
                    spelled(&rule, &|slot| paper.name(slot)),
                    spelled(&rule, &|slot| paper.written(slot))
                ),
            ]
        }
        _ => {
            let rule = exercise.rule(slot);
            [
                format!("{name} = {}", spelled(&rule, &|slot| paper.name(slot))),
                format!("= {} = {answer}", spelled(&rule, &|slot| paper.written(slot))),
            ]
        }
    };
    let more = move |label: String| small_button(label, move || *shown.write() += 1);
    let ask = words::hint_for(name);
    group(
        "row hints no-print",
        vec![
            live(move || group("stack", lines.iter().take(shown.get()).map(text).collect())),
            when(move || shown.get() == 0, move || more(ask.clone())),
            when(
                move || shown.get() == 1 && !lab.room.read().conceals(document::Secret::Answers),
                move || more(words::show_working().into()),
            ),
        ],
    )
}

fn spelled(Rule { combine, terms, factors, divisors }: &Rule, write: &dyn Fn(Slot) -> String) -> String {
    let joined = |slots: &[Slot], sign| Vec::from_iter(slots.iter().copied().map(write)).join(sign);
    let products = Vec::from_iter(
        terms.iter().map(|term| if term.is_empty() { "1".into() } else { joined(term, " × ") }),
    );
    let top = match (products.len(), combine) {
        (0, _) => "0".into(),
        (2.., Combine::Max) => format!("max({})", products.join(", ")),
        (2.., _) if !factors.is_empty() || divisors.is_some() => format!("({})", products.join(" + ")),
        _ => products.join(" + "),
    };
    let bottom = divisors.as_ref().map(|parts| {
        if parts.len() > 1 {
            format!(" ÷ ({})", joined(parts, " + "))
        } else {
            format!(" ÷ {}", joined(parts, ""))
        }
    });
    [
        top,
        String::from_iter(factors.iter().map(|&factor| format!(" × {}", write(factor)))),
        bottom.unwrap_or_default(),
    ]
    .concat()
}
