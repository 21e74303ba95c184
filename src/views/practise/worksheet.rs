//! The exercise on paper, in a variant for each seed, and its key.

use super::set_paper;
use crate::data_bar::whole_field;
use crate::lab::Lab;
use crate::ui::{button, folded, group, hint, keyed, nothing, on_window, row};
use crate::words;
use leptos::{ev, prelude::*};

const MOST_VARIANTS: u64 = 100;

pub fn worksheet(lab: Lab) -> AnyView {
    // Whether the sheets that are being printed are the key.
    let (count, printing) = (RwSignal::new(1), RwSignal::new(None::<bool>));
    on_window(ev::afterprint, move |_| printing.set(None));
    let print = move |is_key| {
        printing.set(Some(is_key));
        request_animation_frame(|| _ = window().print());
    };
    let sheets = move |is_key: bool| {
        let (task, first) = (lab.view.read().task, lab.document.read().practice.seed);
        let sheet = |paper: super::Paper| {
            let blank =
                |_, slot| view! { <div class="box">{is_key.then(|| paper.written(slot))}</div> }.into_any();
            let note = if is_key { words::answer_key() } else { words::name_line() };
            view! { <section class="stack"><h2>{words::task(task)} " · " {words::variant_number(paper.seed)} " · " {note}</h2> {paper.view(&blank)}</section> }.into_any()
        };
        group(
            "sheets",
            (0..count.get())
                .filter_map(|later| set_paper(lab, task, first.wrapping_add(later)).ok())
                .map(sheet)
                .collect(),
        )
    };
    let controls = row(vec![
        whole_field(
            lab,
            words::variants(),
            1,
            move || count.get(),
            move |wanted| count.set(wanted.min(MOST_VARIANTS)),
        ),
        button(words::print_worksheet(), move || print(false)),
        button(words::print_key(), move || print(true)),
    ]);
    let folded = folded(words::worksheets(), false, vec![controls, hint(words::worksheet_hint())]);
    vec![
        group("no-print", vec![folded]),
        keyed(move || printing.get(), move |printing| printing.map_or_else(nothing, sheets)),
    ]
    .into_any()
}
