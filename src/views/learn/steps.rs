//! The E and M steps, one at a time.

use super::division::{Ledger, formula_card};
use super::focus::Bench;
use super::replay::decoding;
use crate::jobs::Update;
use crate::lab::Lab;
use crate::ui::*;
use crate::views::panel;
use crate::words;
use crate::work::{Answer, computed};
use document::{Panel, Steps, limits::Limit};
use hmm::learn::Method;
use leptos::prelude::*;

/// Shows the counts under the model in focus.
pub fn expect(bench: Bench) {
    if !untrack(|| bench.has_run()) {
        bench.trainer.train(Steps::Exactly(0), Some(0));
    }
    bench.lab.show(|view| view.open(Panel::Expect));
}

/// Moves on by one update, and shows how it was made.
pub fn maximise(bench: Bench) {
    let Some(focus) = bench.focus.get_untracked() else { return };
    if focus.update < focus.log().updates() {
        bench.look_at(focus.run, Some(focus.update + 1));
    } else {
        bench.trainer.train(Steps::Exactly((focus.update + 1).min(Limit::Updates.most())), Some(focus.run));
    }
    bench.lab.show(|view| view.open(Panel::Maximise));
}

fn next_step(bench: Bench, is_maximising: bool) -> AnyView {
    if is_maximising {
        primary_button(words::e_step(), move || expect(bench))
    } else {
        primary_button(words::m_step(), move || maximise(bench))
    }
}

fn ledger(answer: &Answer<Update>, lab: Lab) -> Option<Ledger<'_>> {
    let Update { model, rules } = &answer.job;
    let is_expected = rules.method == Method::BaumWelch;
    Some(Ledger {
        division: answer.output.as_ref().ok()?,
        old: model,
        rules,
        states: &answer.states,
        symbols: &answer.symbols,
        is_expected,
        lab,
    })
}

pub fn steps(bench: Bench) -> AnyView {
    let update = Memo::new(move |_| bench.focus.read().as_ref().map_or(0, |focus| focus.update));
    // An M step is shown once it is made, so its counts are those of the update before.
    let is_maximising = Memo::new(move |_| panel(bench.lab)() == Panel::Maximise && update.get() > 0);
    let counted_at = move || update.get() - usize::from(is_maximising.get());
    let before = computed(move || {
        bench.focus.read().as_ref().map(|focus| focus.replay(counted_at().min(focus.update)))
    });
    let step = computed(move || bench.ask_about(before, |model, rules| Update { model, rules }));
    let tables = move || {
        let answer = step.latest()?;
        let ledger = ledger(&answer, bench.lab)?;
        let (story, tables) = match is_maximising.get() {
            true => (words::m_step_story(update.get()), vec![ledger.counts(), ledger.ratios()]),
            false => (
                words::e_step_story(ledger.rules.method, update.get()),
                vec![
                    model_tables(words::present_model().into(), ledger.old, ledger.states, ledger.symbols),
                    ledger.counts(),
                ],
            ),
        };
        Some(stack(vec![text(story), group("halves", tables)]))
    };
    let formula = move || {
        let answer = step.latest()?;
        ledger(&answer, bench.lab)
            .map(|ledger| if is_maximising.get() { ledger.ratio_formula() } else { ledger.count_formula() })
    };
    pending(
        move || step.is_busy() || !bench.is_still.get(),
        vec![
            keyed(
                move || is_maximising.get(),
                move |is_maximising| {
                    card(
                        if is_maximising { words::m_step_title() } else { words::e_step_title() },
                        vec![next_step(bench, is_maximising)],
                        vec![maybe(tables)],
                    )
                },
            ),
            formula_card(formula),
            decoding(bench, before),
        ],
    )
}
