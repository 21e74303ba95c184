//! Try it by hand.

mod beat;
mod hints;
mod paper;
mod worksheet;

use crate::data_bar::whole_field;
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use document::{Data, Names, Part, Task};
use leptos::prelude::*;
use paper::Paper;
use practice::{Exercise, Mark, Slot, Unsuitable};
use std::sync::Arc;
use wasm_bindgen::JsCast;

pub fn practise(lab: Lab) -> AnyView {
    let task = Memo::new(move |_| lab.view.read().task);
    let setting = Memo::new(move |_| {
        lab.document.with(|document| (document.practice.seed, document.practice.on_own_model))
    });
    let set = move |seed, on_own_model| {
        lab.edit(|document| (document.practice.seed, document.practice.on_own_model) = (seed, on_own_model))
    };
    let (seed, on_own_model) = (move || setting.get().0, move || setting.get().1);
    let has_menus = move || lab.room.read().shows(Part::Menus);
    let sources = vec![(false, words::made_up_model().into()), (true, words::model_on_screen().into())];
    let tools = row(vec![
        when(
            move || task.get() != Task::BeatViterbi && has_menus(),
            move || select(words::model(), sources.clone(), on_own_model, move |own| set(untrack(seed), own)),
        ),
        whole_field(lab, words::variant(), 0, seed, move |seed| set(seed, untrack(on_own_model))),
        button(words::another_variant(), move || set(untrack(seed).wrapping_add(1), untrack(on_own_model))),
    ]);
    let body = keyed(
        move || set_paper(lab, task.get(), seed()),
        move |paper| match paper {
            Ok(paper) if paper.exercise.task == Task::BeatViterbi => beat::beat(lab, paper),
            Ok(paper) => stack(vec![
                exercise(lab, Arc::new(paper)),
                when(has_menus, move || worksheet::worksheet(lab)),
            ]),
            Err(problem) => alert(problem, Vec::new()),
        },
    );
    let tasks = move || {
        choice(
            "row compact",
            options(&Task::ALL, words::task),
            move || task.get(),
            move |task| lab.show(|view| view.task = task),
        )
    };
    vec![group("stack no-print", vec![when(has_menus, tasks), tools]), body].into_any()
}

fn set_paper(lab: Lab, task: Task, seed: u64) -> Result<Paper, String> {
    let names = |names: &[&str]| -> Names { Arc::new(names.iter().map(|&name| name.into()).collect()) };
    let document = lab.document.read();
    let (exercise, states, symbols) = if task == Task::BeatViterbi {
        (
            Exercise::generated(task, seed),
            names(&[words::fair(), words::loaded()]),
            names(&["1", "2", "3", "4", "5", "6"]),
        )
    } else if document.practice.on_own_model {
        let draft = &document.model;
        let model =
            draft.model().map_err(|(row, error)| words::results_wait(words::row_error(row, error, draft)))?;
        let scene = lab
            .scene
            .get()
            .filter(|_| matches!(document.data, Data::Given(_)) && lab.waiting.read().is_none());
        // The first variants take the typed sequences, and later ones simulate their own.
        let typed = scene
            .as_ref()
            .and_then(|scene| scene.data.observations.get(crate::data_bar::size(seed.checked_sub(1)?)));
        let exercise = Exercise::on(task, seed, &model, typed)
            .map_err(|_| words::too_large_by_hand(Unsuitable::MOST_STATES, Unsuitable::MOST_SYMBOLS))?;
        (exercise, draft.states.clone(), draft.symbols.clone())
    } else {
        (Exercise::generated(task, seed), names(&["X", "Y"]), names(&["u", "v", "w"]))
    };
    Ok(Paper { exercise, states, symbols, seed })
}

fn exercise(lab: Lab, paper: Arc<Paper>) -> AnyView {
    let (task, blanks) = (paper.exercise.task, StoredValue::new(paper.exercise.blanks()));
    let answers = Memo::new(move |_| lab.document.read().practice.answers(task).to_vec());
    let (own, focus) = (StoredValue::new(paper.clone()), RwSignal::new(None::<usize>));
    let marks = Memo::new(move |_| own.read_value().exercise.mark(&answers.read()));
    let blank = |place: usize, slot: Slot| {
        let (text, label) =
            (move || answers.read().get(place).cloned().unwrap_or_default(), paper.name(slot));
        let write = move |text: &str| lab.edit(|document| document.practice.answer(task, place, text));
        let field = match slot {
            Slot::BestState(_) => {
                let states =
                    [(0, "?".into())].into_iter().chain((1..).zip(paper.states.iter().cloned())).collect();
                select(
                    label,
                    states,
                    move || text().parse().unwrap_or(0),
                    move |state: usize| write(&if state == 0 { String::new() } else { state.to_string() }),
                )
            }
            // A phone's number pad has no stroke for fractions.
            _ => text_input(if task == Task::Counting { "fraction" } else { "number" }, label, text, write),
        };
        let mark = move || marks.read()[place];
        view! {
            <div class="blank" id=format!("blank-{place}") data-mark=move || hints::sign(mark()).0 on:focusin=move |_| focus.set(Some(place)) on:keydown=move |event| enter_moves_on(&event, place)>
                {field} <span role="img" aria-label=move || words::mark(mark())>{move || hints::sign(mark()).1}</span>
            </div>
        }
        .into_any()
    };
    let feedback = move || {
        let (paper, marks) = (own.get_value(), marks.get());
        let noted = blanks
            .get_value()
            .into_iter()
            .zip(marks)
            .filter(|(_, mark)| !matches!(mark, Mark::Empty | Mark::Right));
        let line = |(slot, mark)| view! { <li data-mark=hints::sign(mark).0><b>{paper.name(slot)}</b> " " {words::mark(mark)}</li> };
        noted.map(line).collect_view().into_any()
    };
    let score = move || {
        let count = |wanted: fn(&Mark) -> bool| marks.read().iter().filter(|mark| wanted(mark)).count();
        let (right, slips) = (
            count(|mark| matches!(mark, Mark::Right | Mark::Carried)),
            count(|mark| matches!(mark, Mark::Wrong(_) | Mark::TooRough)),
        );
        let tally = words::so_many_of(right, marks.read().len());
        group(
            "stats",
            vec![
                stat(words::right_or_carried(), tally, readout("exercise-right", right as f64, true)),
                stat(words::slips(), slips.to_string(), readout("exercise-slips", slips as f64, true)),
            ],
        )
    };
    let open = move || {
        marks.with(|marks| {
            focus
                .get()
                .filter(|&place| marks[place] != Mark::Right)
                .or_else(|| marks.iter().position(|mark| *mark != Mark::Right))
        })
    };
    let hand_in = vec![
        copy_button("", words::copy_answers_link(), words::link_copied(), move || {
            lab.link(&lab.document.get_untracked())
        }),
        button(words::print_answers(), || _ = window().print()),
        quiet_button(words::clear_answers(), move || {
            lab.edit(|document| _ = document.practice.answers.remove(&document.practice.key(task)))
        }),
    ];
    let body = view! {
        {paper.view(&blank)}
        <ul class="feedback" aria-live="polite">{live(feedback)}</ul>
        {keyed(open, move |place| place.map_or_else(|| remark(words::all_right(), Vec::new()), |place| hints::hints(lab, own.get_value(), blanks.read_value()[place])))}
        {live(score)} {group("row no-print", hand_in)}
    };
    group(
        "exercise",
        vec![card(words::task(task), vec![hint(words::variant_number(paper.seed))], vec![body.into_any()])],
    )
}

/// In the order of working, which for a trellis is column by column.
fn enter_moves_on(event: &web_sys::KeyboardEvent, place: usize) {
    let next = document().query_selector(&format!("#blank-{} :is(input, select)", place + 1)).ok().flatten();
    next.filter(|_| event.key() == "Enter")
        .inspect(|next| _ = next.unchecked_ref::<web_sys::HtmlElement>().focus());
}
