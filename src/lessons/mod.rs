//! Guided lessons, which drive the workbench from a panel beside it.

mod course;
mod figures;
mod pointing;
mod sketches;

use crate::lab::Lab;
use crate::ui::*;
use crate::{room, words};
use course::{Lesson, Step};
use document::Bookmark;
use leptos::{ev, prelude::*};
use std::time::Duration;

pub fn contents(lab: Lab) -> AnyView {
    let entry = |(number, lesson): (usize, &'static Lesson)| {
        let start = move |_| {
            go(lab, lesson, 0, false);
            lab.dialog.set(None);
        };
        view! {
            <li><button on:click=start>
                <span>{format!("{number}. {}", lesson.title.get())}</span>
                <small>{words::minutes(lesson.minutes)} {lesson.in_class.then_some(" ★")}</small>
            </button></li>
        }
    };
    let class = || (1..).zip(course::all()).filter(|(_, lesson)| lesson.in_class);
    let taught: usize = class().map(|(_, lesson)| lesson.minutes).sum();
    let plan = words::class_plan(
        format::list(class().map(|(number, _): (usize, _)| number.to_string()), 10),
        taught,
        course::CLASS_MINUTES - taught,
    );
    view! { <ol class="contents">{(1..).zip(course::all()).map(entry).collect_view()}</ol> {hint(plan)} }
        .into_any()
}

fn go(lab: Lab, lesson: &Lesson, step: usize, is_revealed: bool) {
    let mut document = lesson.steps[step].document(is_revealed);
    let mut room = lab.room.get_untracked();
    room.lesson = Some(Bookmark { lesson: lesson.id.clone(), step: Some(step), is_revealed });
    room.concealed.clone_from(&document.view.room.concealed);
    room.concealed.retain(|_| !is_revealed);
    document.view.room = room;
    lab.take(document);
}

pub fn panel(lab: Lab) -> AnyView {
    let place = Memo::new(move |_| {
        let Bookmark { lesson, step, .. } = lab.room.get().lesson?;
        let number = course::all().iter().position(|known| known.id == lesson)?;
        Some((number, step.filter(|&step| step < course::all()[number].steps.len())))
    });
    Effect::new(move || match place.get() {
        Some((number, None)) => go(lab, &course::all()[number], 0, false),
        None => lab.room.get_untracked().lesson.iter().for_each(|_| lab.show(|view| view.room.lesson = None)),
        _ => {}
    });
    let at = move || place.get().and_then(|(number, step)| Some((number, step?)));
    let is_revealed =
        Memo::new(move |_| lab.room.read().lesson.as_ref().is_some_and(|bookmark| bookmark.is_revealed));
    let is_last = move || at().is_some_and(|(number, step)| step + 1 == course::all()[number].steps.len());
    let next_lesson = move || at().and_then(|(number, _)| course::all().get(number + 1));
    let advance = move || {
        let Some((lesson, step)) = untrack(at).map(|(number, step)| (&course::all()[number], step)) else {
            return;
        };
        match (is_revealed.get_untracked(), untrack(is_last), untrack(next_lesson)) {
            (false, ..) => go(lab, lesson, step, true),
            (true, false, _) => go(lab, lesson, step + 1, false),
            (true, true, Some(next)) => go(lab, next, 0, false),
            (true, true, None) => lab.leave_lesson(),
        }
    };
    let back = move || {
        untrack(at)
            .into_iter()
            .for_each(|(number, step)| go(lab, &course::all()[number], step.saturating_sub(1), false))
    };
    on_window(ev::keydown, move |event| match room::presenter_key(lab, &event).as_deref() {
        Some("n") => advance(),
        Some("b") => back(),
        _ => {}
    });
    let label = move || match (is_revealed.get(), is_last(), next_lesson()) {
        (false, ..) => words::reveal(),
        (true, false, _) => words::next_step(),
        (true, true, Some(_)) => words::next_lesson(),
        (true, true, None) => words::finish(),
    };
    let heading =
        move || at().map(|(number, _)| format!("{}. {}", number + 1, course::all()[number].title.get()));
    let count =
        move || at().map(|(number, step)| words::so_many_of(step + 1, course::all()[number].steps.len()));
    let body = keyed(
        move || at().zip(Some(is_revealed.get())),
        move |place| {
            place.map_or_else(nothing, |((number, step), is_revealed)| {
                step_view(lab, &course::all()[number], step, is_revealed)
            })
        },
    );
    view! {
        <section class="lesson card" aria-label=words::lesson()>
            <div class="row heading"><h2>{heading}</h2> <small>{count}</small></div>
            <div class="lesson-text" tabindex="0" aria-live="polite">{body}</div>
            <div class="row compact">
                {quiet_button(words::leave_lesson(), move || lab.leave_lesson())}
                <div class="row end compact">
                    {icon_button(LEFT, words::previous_step(), move || at().is_some_and(|(_, step)| step > 0), back)}
                    <button class="primary" on:click=move |_| advance()>{label}</button>
                </div>
            </div>
        </section>
    }
    .into_any()
}

fn step_view(lab: Lab, lesson: &'static Lesson, number: usize, is_revealed: bool) -> AnyView {
    let step: &Step = &lesson.steps[number];
    let (asked, shown) = (step.document(false), step.document(is_revealed));
    let answer =
        is_revealed.then(|| view! { <p class="answer">{figures::filled(step.answer.get(), &shown)}</p> });
    let has_wandered = move || {
        lab.document.with(|document| !document.same_work(&shown) || document.view.panel != shown.view.panel)
    };
    let come_back = when(has_wandered, move || {
        row(vec![small_button(words::back_to_step(), move || go(lab, lesson, number, is_revealed))])
    });
    let selector = step.point.selector();
    let is_presenting = Memo::new(move |_| lab.room.read().is_presenting);
    Effect::new(move || {
        is_presenting.track();
        // What is pointed at may take a moment to be worked out.
        for delay in [100, 500] {
            set_timeout(move || _ = pointing::bring_into_view(selector), Duration::from_millis(delay));
        }
    });
    view! {
        <style inner_html=format!("{selector} {{ outline: 3px solid var(--accent); outline-offset: 3px; border-radius: 6px; }}")></style>
        <p class="telling">{figures::filled(step.text.get(), &asked)}</p>
        {step.sketch.map(sketches::sketch)}
        <p class="question"><b>{words::predict()}</b> " " {figures::filled(step.question.get(), &asked)}</p>
        {answer} {come_back}
    }
    .into_any()
}
