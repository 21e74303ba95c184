//! Which model fits?

mod bound;
mod convergence;
mod counting;
mod division;
mod findings;
mod focus;
mod landscape;
mod learned;
mod progress;
mod replay;
mod settings;
mod steps;
mod studies;
mod trainer;

pub use trainer::{Trainer, starts};

use super::{impossible_message, more_data_button, on_request, panel};
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use document::{Approach, Draft, Names, Panel, Steps};
use focus::Bench;
use hmm::{Model, learn::Method};
use leptos::prelude::*;

pub fn learn(lab: Lab, trainer: Trainer) -> AnyView {
    trainer.warm_up();
    let approach = move || lab.training.read().approach;
    let approaches = options(
        &[Approach::Iterate(Method::BaumWelch), Approach::Count, Approach::Iterate(Method::Viterbi)],
        words::approach,
    );
    let methods = move || {
        choice("row compact", approaches.clone(), approach, move |approach| {
            lab.edit(|document| document.training.approach = approach)
        })
    };
    keyed(
        move || approach() == Approach::Count,
        move |is_counting| match is_counting {
            true => vec![methods(), counting::counting(lab)].into_any(),
            false => iterating(Bench::new(lab, trainer), methods()),
        },
    )
}

fn iterating(bench: Bench, methods: AnyView) -> AnyView {
    let Bench { lab, trainer, .. } = bench;
    let is_running = move || trainer.is_running();
    let actions = keyed(is_running, move |is_running| match is_running {
        true => row(vec![
            live(move || {
                button(if trainer.is_paused.get() { words::resume() } else { words::pause() }, move || {
                    bench.toggle_pause()
                })
            }),
            button(words::cancel(), move || trainer.cancel()),
        ]),
        false => group(
            "row compact",
            vec![
                button(words::e_step(), move || steps::expect(bench)),
                button(words::m_step(), move || steps::maximise(bench)),
                primary_button(words::train(), move || {
                    let asked = untrack(|| trainer.estimate_over_patience().and(lab.view.get().steps));
                    trainer.train(asked.unwrap_or(Steps::UntilStopped), None);
                }),
            ],
        ),
    });
    let problem = move || {
        let focus = bench.focus.get()?;
        let message =
            impossible_message(lab, focus.progress.impossible.as_ref()?, &focus.states, &focus.symbols);
        Some(stack(vec![message, row(vec![findings::try_random(bench)])]))
    };
    let tab = move || if panel(lab)() == Panel::Maximise { Panel::Expect } else { panel(lab)() };
    let is_impossible =
        move || trainer.progress.read().as_ref().is_some_and(|progress| progress.impossible.is_some());
    let tabs: Vec<_> =
        document::Tab::Learn.panels().iter().copied().filter(|&panel| panel != Panel::Maximise).collect();
    vec![
        row(vec![methods, group("row end", vec![settings::start_from(lab), actions])]),
        settings::settings(lab),
        maybe(move || {
            trainer
                .estimate_over_patience()
                .map(|seconds| remark(words::long_job(seconds.round()), Vec::new()))
        }),
        maybe(problem),
        convergence::convergence(bench),
        choice("row subtabs", options(&tabs, words::panel), tab, move |panel| {
            lab.show(|view| view.open(panel))
        }),
        keyed(
            move || if is_impossible() { Panel::Learned } else { tab() },
            move |panel| match panel {
                Panel::Expect => steps::steps(bench),
                Panel::Replay => replay::replay(bench),
                Panel::Bound => bound::bound(bench),
                Panel::Landscape => landscape::landscape(bench),
                Panel::StateCount => studies::state_count(lab),
                Panel::Methods => studies::methods(bench),
                _ => learned::learned(bench),
            },
        ),
    ]
    .into_any()
}

/// Training never changes the user's model until this is pressed.
fn use_as_model_button(
    lab: Lab,
    learned: impl Fn() -> Option<(std::sync::Arc<Model>, Names, Names)> + Shared,
) -> AnyView {
    button(words::use_as_model(), move || {
        let Some((model, states, symbols)) =
            untrack(&learned).filter(|(.., symbols)| *symbols == lab.draft.read_untracked().symbols)
        else {
            return;
        };
        lab.edit(|document| {
            let mut draft = Draft::of(&model, states, symbols);
            draft.name = document.model.name.clone();
            document.replace_model(draft);
        });
    })
}

fn more_data(lab: Lab) -> AnyView {
    maybe(move || more_data_button(lab))
}
