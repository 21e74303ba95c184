//! Buttons and keys that step through something, or play it.

use super::{LEFT, RIGHT, group, icon_button, on_window, select, target_matches};
use crate::words;
use leptos::{ev, prelude::*};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Stepper {
    /// How many steps are done.
    pub done: Signal<usize>,
    pub total: Signal<usize>,
    /// Where one move back and one move on lead from a place.
    pub neighbours: Callback<usize, (usize, usize)>,
    pub go: Callback<usize>,
}

pub fn stepper(Stepper { done, total, neighbours, go }: Stepper) -> AnyView {
    let (is_playing, speed) = (RwSignal::new(false), RwSignal::new(1u32));
    let is_finished = move || done.get() >= total.get();
    // From the end, moving on begins again, so that a clicker needs only its one button.
    let advance = move || untrack(|| go.run(neighbours.run(if is_finished() { 0 } else { done.get() }).1));
    let jump = move |place| {
        is_playing.set(false);
        go.run(place);
    };
    let back = move || jump(neighbours.run(done.get_untracked()).0);
    let forward = move || {
        is_playing.set(false);
        advance();
    };
    let toggle = move || {
        is_playing.set(!is_playing.get_untracked());
        if is_playing.get_untracked() {
            advance();
        }
    };
    Effect::new(move || {
        let tick = move || if untrack(is_finished) { is_playing.set(false) } else { advance() };
        let timer = is_playing
            .get()
            .then(|| set_interval_with_handle(tick, Duration::from_secs(1) / speed.get()).ok());
        on_cleanup(move || timer.flatten().into_iter().for_each(|timer| timer.clear()));
    });
    on_window(ev::keydown, move |event| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key());
        let is_typing = target_matches(&event, "input, textarea, select");
        match event.key().as_str() {
            _ if !is_plain => return,
            "PageDown" => forward(),
            "PageUp" => back(),
            _ if is_typing => return,
            "ArrowRight" => forward(),
            "ArrowLeft" => back(),
            " " if !target_matches(
                &event,
                "button:not([aria-pressed=true], [aria-current=true]), summary",
            ) =>
            {
                toggle()
            }
            _ => return,
        }
        event.prevent_default();
    });

    let speeds = [1, 3, 10, 30].map(|speed| (speed, words::per_second(speed))).into();
    let play = view! { <button class="primary play" on:click=move |_| toggle()>{move || if is_playing.get() { words::pause() } else { words::play() }}</button> };
    let buttons = vec![
        icon_button("M4 3v10M12 3 7 8l5 5", words::to_start(), move || done.get() > 0, move || jump(0)),
        icon_button(LEFT, words::step_back(), move || done.get() > 0, back),
        play.into_any(),
        icon_button(RIGHT, words::step_on(), || true, forward),
        icon_button(
            "M12 3v10M4 3l5 5-5 5",
            words::to_end(),
            move || !is_finished(),
            move || jump(total.get_untracked()),
        ),
    ];
    group(
        "row",
        vec![
            select(words::speed(), speeds, move || speed.get(), move |chosen| speed.set(chosen)),
            group("row compact", buttons),
        ],
    )
}
