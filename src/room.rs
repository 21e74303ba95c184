//! The page in a classroom: the theme, present mode, and what is concealed until a reveal.

use crate::charts::{Look, set_look};
use crate::lab::Lab;
use crate::ui::{group, on_window, target_matches, toggle_button, when};
use crate::words;
use document::{Part, Secret, Tab, include};
use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::{Closure, JsCast};

pub fn follow(lab: Lab) {
    let query = window().match_media("screen and (prefers-color-scheme: dark)").ok().flatten();
    let is_dark = RwSignal::new(query.as_ref().is_some_and(|query| query.matches()));
    let follow = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
        is_dark.set(event_target::<web_sys::MediaQueryList>(&event).matches())
    });
    query.inspect(|query| query.set_onchange(Some(follow.into_js_value().unchecked_ref())));
    Effect::new(move || {
        let room = lab.room.read();
        set_look(Look {
            is_dark: is_dark.get(),
            is_presenting: room.is_presenting,
            conceals_truth: room.conceals(Secret::Truth),
            conceals_answers: room.conceals(Secret::Answers),
        });
    });
    on_window(ev::keydown, move |event| {
        if let Some(key) = presenter_key(lab, &event) {
            act_on(lab, &key);
        }
    });
}

/// Single keys act only in present mode, so that they never surprise anyone who dictates.
pub fn presenter_key(lab: Lab, event: &web_sys::KeyboardEvent) -> Option<String> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
    let is_elsewhere = target_matches(event, "input, textarea, select, .dialog, .menu[open]");
    (lab.room.read_untracked().is_presenting && is_plain && !is_elsewhere).then(|| event.key().to_lowercase())
}

fn act_on(lab: Lab, key: &str) {
    let room = lab.room.get_untracked();
    let tab = key.parse::<usize>().ok().and_then(|number| Tab::ALL.get(number.checked_sub(1)?));
    match (key, tab) {
        ("escape", _) => lab.show(|view| view.room.is_presenting = false),
        ("a", _) => toggle(lab, Secret::Answers),
        ("t", _) => toggle(lab, Secret::Truth),
        ("m", _) => toggle_model(lab),
        (_, Some(&tab)) if room.shows(Part::Tab(tab)) => lab.show(|view| view.open(tab.panels()[0])),
        _ => {}
    }
}

fn toggle(lab: Lab, secret: Secret) {
    lab.show(|view| {
        let was_concealed = view.room.conceals(secret);
        include(&mut view.room.concealed, secret, !was_concealed);
    });
}

fn toggle_model(lab: Lab) {
    lab.show(|view| {
        let was_shown = view.room.shows(Part::Model);
        include(&mut view.room.hidden, Part::Model, was_shown);
    });
}

/// What the style sheets need to know.
pub fn classes(lab: Lab) -> String {
    let (room, is_practising) = (lab.room.read(), lab.view.read().tab == Tab::Practise);
    let is_apart = is_practising && !lab.document.read().practice.on_own_model;
    let classes = [
        ("page", true),
        ("presenting", room.is_presenting),
        ("in-lesson", room.lesson.is_some()),
        ("conceals-truth", room.conceals(Secret::Truth)),
        ("conceals-answers", room.conceals(Secret::Answers) && !is_practising),
        ("no-model", !room.shows(Part::Model) || is_apart),
        ("no-data", is_apart),
        ("practising", is_practising),
    ];
    Vec::from_iter(classes.into_iter().filter_map(|(class, applies)| applies.then_some(class))).join(" ")
}

pub fn reveal_bar(lab: Lab) -> AnyView {
    let wanted = move || {
        lab.room.with(|room| room.lesson.is_none() && (room.is_presenting || !room.concealed.is_empty()))
    };
    when(wanted, move || {
        let secret = |secret| {
            toggle_button(
                words::conceal(secret).into(),
                move || lab.room.read().conceals(secret),
                move || toggle(lab, secret),
            )
        };
        let presenter = when(
            move || lab.room.read().is_presenting,
            move || {
                toggle_button(
                    words::hide_model().into(),
                    move || !lab.room.read().shows(Part::Model),
                    move || toggle_model(lab),
                )
            },
        );
        group("row compact reveal-bar", vec![secret(Secret::Truth), secret(Secret::Answers), presenter])
    })
}
