//! The views, each of which answers one question about the model and the data.

pub mod decode;
pub mod evaluate;
pub mod learn;
pub mod practise;
pub mod simulate;
pub mod text;
pub mod working;

use crate::data_bar::{self, whole_field};
use crate::editor::{Target, row_remedies};
use crate::examples::Example;
use crate::lab::{Lab, Wait};
use crate::parts::Rest;
use crate::ui::*;
use crate::words;
use document::{Axis, Data, Labelled, Panel, Part, Recipe, Tab};
use leptos::prelude::*;

pub fn story(lab: Lab) -> AnyView {
    let tell = move |example: &'static Example| {
        let close = icon_button(
            CROSS,
            words::hide_story(),
            || true,
            move || lab.edit(|document| document.story = None),
        );
        view! {
            <div class="story">
                <p>{example.story.get()} " " <b>{words::try_this()}</b> " " {example.to_try.get()}</p>
                {close}
            </div>
        }
        .into_any()
    };
    maybe(move || lab.example.get().map(tell))
}

pub fn tabs(lab: Lab, rest: ReadSignal<Option<Rest>>) -> AnyView {
    let present = Memo::new(move |_| lab.view.read().tab);
    let tab = |tab: Tab| {
        view! {
            <button hidden=move || !lab.room.read().shows(Part::Tab(tab)) aria-current=move || (present.get() == tab).to_string() on:click=move |_| lab.show(|view| view.open(tab.panels()[0]))>
                {words::tab(tab)} <small>{words::tab_question(tab)}</small>
            </button>
        }
    };
    // Simulate and Practise have something to show without data.
    let shown = move || {
        let has_content = |&tab: &Tab| {
            matches!(tab, Tab::Simulate | Tab::Practise)
                || (lab.scene.read().is_some() && *lab.waiting.read() != Some(Wait::NoData))
        };
        Some(present.get()).filter(has_content).filter(|&tab| tab == Tab::Decode || rest.read().is_some())
    };
    let body = keyed(shown, move |tab| match (tab, rest.get()) {
        (Some(Tab::Decode), _) => decode::decode(lab, rest),
        (Some(Tab::Simulate), Some(rest)) => (rest.simulate)(lab),
        (Some(Tab::Evaluate), Some(rest)) => (rest.evaluate)(lab),
        (Some(Tab::Learn), Some(rest)) => (rest.learn)(lab, rest.trainer),
        (Some(Tab::Practise), Some(rest)) => (rest.practise)(lab),
        _ => nothing(),
    });
    let is_waiting = move || match lab.waiting.get() {
        _ if present.get() == Tab::Practise => false,
        Some(Wait::NoData | Wait::UnknownSymbol(_)) => present.get() != Tab::Simulate,
        other => other.is_some(),
    };
    view! {
        <nav class="row tabs">{Tab::ALL.map(tab)} {sequence_picker(lab)}</nav>
        {maybe(move || lab.waiting.get().filter(|_| present.get() != Tab::Practise).map(|wait| waiting_message(lab, wait)))}
        {truth_problem(lab)}
        <div class="stack results" class:waiting=is_waiting>{body}</div>
    }
    .into_any()
}

fn waiting_message(lab: Lab, wait: Wait) -> AnyView {
    match wait {
        Wait::Row(row, error) => alert(
            words::results_wait(words::row_error(row, error, &lab.draft.read())),
            row_remedies(lab, Target::Model, row),
        ),
        Wait::TrueRow(row, error) => {
            let problem = lab
                .document
                .with(|document| document.true_model().map(|model| words::row_error(row, error, model)));
            alert(words::true_model_waits(problem.unwrap_or_default()), Vec::new())
        }
        Wait::UnknownSymbol(unknown) => {
            let known = format::list(lab.draft.read().symbols.iter(), 12);
            let message =
                words::unknown_symbol(&unknown.name, unknown.position + 1, unknown.sequence + 1, known);
            let add = words::add_as_symbol(&unknown.name);
            alert(
                message,
                vec![small_button(add, move || {
                    lab.edit(|document| document.add_named(Axis::Symbols, &unknown.name))
                })],
            )
        }
        Wait::NoData => remark(words::no_data(), Vec::new()),
        Wait::Simulating => group("progress", vec![hint(words::simulating())]),
    }
}

fn truth_problem(lab: Lab) -> AnyView {
    maybe(move || {
        let mismatch = lab.scene.read().as_ref()?.data.truth.clone().err()?;
        let remove =
            move || lab.edit(|document| data_bar::set_part(document, Axis::States, Labelled::default()));
        Some(alert(words::truth_mismatch(&mismatch), vec![small_button(words::remove_true_states(), remove)]))
    })
}

fn sequence_picker(lab: Lab) -> AnyView {
    let count =
        Memo::new(move |_| lab.scene.read().as_ref().map_or(1, |scene| scene.data.observations.len()));
    let go = move |sequence: usize| {
        lab.show(|view| {
            (view.sequence, view.step, view.cell) = (sequence.min(count.get_untracked() - 1), None, None)
        });
    };
    let shown = move || lab.sequence.get();
    when(
        move || count.get() > 1 && lab.view.read().tab != Tab::Practise,
        move || {
            group(
                "row end compact picker",
                vec![
                    whole_field(
                        lab,
                        words::sequence(),
                        1,
                        move || shown() as u64 + 1,
                        move |number| go(data_bar::size(number) - 1),
                    ),
                    live(move || hint(words::of_count(format::count(count.get())))),
                    icon_button(
                        LEFT,
                        words::previous_sequence(),
                        move || shown() > 0,
                        move || go(shown() - 1),
                    ),
                    icon_button(
                        RIGHT,
                        words::next_sequence(),
                        move || shown() + 1 < count.get(),
                        move || go(shown() + 1),
                    ),
                ],
            )
        },
    )
}

fn panel(lab: Lab) -> impl Fn() -> Panel + Copy + Send + Sync {
    move || lab.view.read().panel
}

/// Buttons for the panels of a tab.
fn panel_choice(lab: Lab, tab: Tab) -> AnyView {
    choice("row compact", options(tab.panels(), words::panel), panel(lab), move |panel| {
        lab.show(|view| view.open(panel))
    })
}

/// Whether a result may be given as that of the document on screen.
fn is_current<J: crate::work::Job>(lab: Lab, result: crate::work::Computed<J>) -> bool {
    lab.waiting.read().is_none() && !result.is_busy()
}

/// Offers the example's size of data for training, unless there is that much already.
fn more_data_button(lab: Lab) -> Option<AnyView> {
    let (count, length) = lab.example.get().map_or((100, 200), |example| example.training_size);
    let has_enough = lab.scene.read().as_ref()?.data.observations.values().len() >= count * length;
    let simulate = move || {
        lab.edit(|document| match &mut document.data {
            Data::Simulated { recipe, .. } => *recipe = Recipe { count, length, ..*recipe },
            given => {
                *given = Data::Simulated { recipe: Recipe { count, length, ..Recipe::default() }, kept: None }
            }
        });
    };
    (!has_enough).then(|| small_button(words::simulate_size(count, length), simulate))
}

/// Why the data has probability zero.
fn impossible_message(
    lab: Lab,
    impossible: &hmm::Impossible,
    states: &[String],
    symbols: &[String],
) -> AnyView {
    let hmm::Impossible { sequence, position, observation, reachable } = impossible;
    let (symbol, sequence) = (format::symbol(symbols, *observation), *sequence);
    let reachable = format::list(reachable.iter().filter_map(|&state| states.get(state)), 8);
    let smooth = move || {
        lab.edit(|document| {
            document.training.pseudocount = 1.0;
            document.view.open(Panel::Learned);
        });
    };
    let mut remedies = Vec::new();
    remedies.extend((lab.sequence.get() != sequence).then(|| {
        small_button(words::show_sequence(sequence + 1), move || lab.show(|view| view.sequence = sequence))
    }));
    remedies.extend(
        (lab.training.read().pseudocount == 0.0 && lab.view.read().tab != Tab::Learn)
            .then(|| small_button(words::learn_with_pseudocounts(), smooth)),
    );
    alert(words::impossible(position + 1, sequence + 1, symbol, reachable), remedies)
}

/// Holds back work that would take long until the user asks for it.
fn on_request(seconds: impl Fn() -> f64 + Shared, build: impl Fn() -> AnyView + Shared) -> AnyView {
    let is_asked = RwSignal::new(false);
    let waits = move || {
        Some(seconds().round() as u64)
            .filter(|&seconds| seconds as f64 > crate::work::Effort::PATIENCE && !is_asked.get())
    };
    keyed(waits, move |waits| match waits {
        Some(seconds) => remark(
            words::long_study(seconds),
            vec![small_button(words::work_it_out(), move || is_asked.set(true))],
        ),
        None => build(),
    })
}
