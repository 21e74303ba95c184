//! Beat Viterbi: mark the loaded stretches by eye, and then compare.

use super::paper::Paper;
use crate::charts::{Interaction, Timeline, timeline};
use crate::jobs::track::{Kind, Track};
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use document::Task;
use hmm::State;
use leptos::prelude::*;
use practice::Slot;
use std::sync::Arc;

pub fn beat(lab: Lab, paper: Paper) -> AnyView {
    let (rolls, is_revealed) = (&paper.exercise.observations, RwSignal::new(false));
    let length = rolls.len();
    // The whole guess is one answer: a digit for each roll.
    let marked = Memo::new(move |_| {
        let written = lab.document.read().practice.answers(Task::BeatViterbi).concat();
        Vec::from_iter((0..length).map(|step| State::from(written.as_bytes().get(step) == Some(&b'1'))))
    });
    let mark = move |step: usize, state: State| {
        let digits = marked
            .get_untracked()
            .into_iter()
            .enumerate()
            .map(|(place, old)| char::from(b'0' + if place == step { state } else { old }));
        lab.gesture(|document| {
            document.practice.answer(Task::BeatViterbi, 0, String::from_iter(digits).trim_end_matches('0'))
        });
    };
    // What a drag paints: the opposite of the roll on which it began.
    let brush = StoredValue::new(None);
    on_window(leptos::ev::pointerup, move |_| {
        brush.set_value(None);
        lab.end_gesture();
    });
    let roll = |(step, &symbol): (usize, &u16)| {
        let flip = move || 1 - marked.read_untracked()[step];
        view! {
            <button class:six={symbol == 5} aria-label=words::roll_number(step + 1, symbol + 1) aria-pressed=move || (marked.read()[step] == 1).to_string()
                on:click=move |_| { mark(step, flip()); lab.end_gesture() }
                on:pointerleave=move |event| if is_dragging(&event) { let state = brush.get_value().unwrap_or_else(flip); brush.set_value(Some(state)); mark(step, state) }
                on:pointerenter=move |event| brush.get_value().filter(|_| is_dragging(&event)).into_iter().for_each(|state| mark(step, state))
            >{symbol + 1}</button>
        }
        .into_any()
    };
    let board = group("rolls", rolls.iter().enumerate().map(roll).collect());
    let solution = paper.exercise.solve();
    let best = Vec::from_iter((0..length).map(|t| solution.value(Slot::BestState(t)) as State));
    let result = keyed(
        move || is_revealed.get(),
        move |is_shown| match is_shown {
            false => row(vec![primary_button(words::show_the_truth(), move || is_revealed.set(true))]),
            true => comparison(paper.clone(), best.clone(), marked),
        },
    );
    card(
        words::task(Task::BeatViterbi),
        Vec::new(),
        vec![text(words::instruction(Task::BeatViterbi)), board, result],
    )
}

fn is_dragging(event: &web_sys::PointerEvent) -> bool {
    event.pointer_type() == "mouse" && event.buttons() == 1
}

fn comparison(
    Paper { exercise, states, symbols, .. }: Paper,
    best: Vec<State>,
    marked: Memo<Vec<State>>,
) -> AnyView {
    let (truth, viterbi) = (exercise.path.clone(), best.clone());
    let scores = move || {
        let score = |label: &str, name, path: &[State]| {
            let right = path.iter().zip(&truth).filter(|(guess, real)| guess == real).count();
            let share = format::percent(right as f64 / truth.len() as f64);
            detailed_stat(
                label.into(),
                share,
                Some(words::so_many_of(right, truth.len())),
                readout(name, right as f64, true),
            )
        };
        group(
            "stats",
            vec![
                score(words::you_are_right_on(), "own-right", &marked.read()),
                score(&words::is_right_on(words::decoder(Kind::Viterbi)), "viterbi-right", &viterbi),
            ],
        )
    };
    let picture = move || {
        let paths = [
            (Kind::Truth, exercise.path.clone()),
            (Kind::Painted, marked.get()),
            (Kind::Viterbi, best.clone()),
        ];
        let tracks = paths
            .into_iter()
            .map(|(kind, path)| Track::states(kind, path))
            .chain([Track::symbols(&exercise.observations)]);
        Some(Timeline {
            tracks: tracks.map(Arc::new).collect(),
            length: best.len(),
            states: states.clone(),
            symbols: symbols.clone(),
            noun: words::rolls(),
            revealed: Default::default(),
        })
    };
    stack(vec![live(scores), timeline(picture, Interaction::default()), hint(words::beat_moral())])
}
