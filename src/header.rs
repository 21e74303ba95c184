//! The top bar: examples, undo, language and sharing.

use crate::examples::{self, Group};
use crate::lab::Lab;
use crate::ui::{button, copy_button, icon_button, menu};
use crate::words;
use document::Language;
use leptos::{ev, prelude::*};

pub fn header(lab: Lab) -> AnyView {
    listen_for_undo(lab);
    let (other, other_name) = match lab.language.get() {
        Language::English => (Language::Chinese, "中文"),
        Language::Chinese => (Language::English, "English"),
    };
    view! {
        <header>
            <h1>"HMM Lab"</h1>
            {example_menu(lab)}
            <div class="row end">
                {icon_button("M6 3 2 7l4 4M2 7h8a3.5 3.5 0 0 1 0 7H8", words::undo(), move || lab.history.with(|history| history.can_undo()), move || lab.undo())}
                {icon_button("M10 3l4 4-4 4M14 7H6a3.5 3.5 0 0 0 0 7h2", words::redo(), move || lab.history.with(|history| history.can_redo()), move || lab.redo())}
                {button(other_name, move || lab.show(|view| view.language = Some(other)))}
                {copy_button("primary", words::share(), words::link_copied(), move || lab.link())}
            </div>
        </header>
    }
    .into_any()
}

fn example_menu(lab: Lab) -> AnyView {
    let title = move || lab.example.get().map_or(words::examples(), |example| example.title.get()).to_owned();
    let group = |group: &'static Group| {
        let item = |example: &'static examples::Example| {
            view! {
                <button on:click=move |_| lab.open_example(example)>
                    {example.title.get()} <small>{example.credit.get()}</small>
                </button>
            }
        };
        view! { <section><h2>{group.title.get()}</h2> {group.examples.iter().map(item).collect_view()}</section> }
    };
    menu("examples", title, examples::GROUPS.iter().map(group).collect_view().into_any())
}

fn listen_for_undo(lab: Lab) {
    crate::ui::on_window(ev::keydown, move |event| {
        // Text that is being typed has the browser's own undo.
        if !(event.ctrl_key() || event.meta_key())
            || crate::ui::target_matches(&event, "textarea, input[data-dirty]")
        {
            return;
        }
        match (event.key().to_lowercase().as_str(), event.shift_key()) {
            ("z", false) => lab.undo(),
            ("z", true) | ("y", false) => lab.redo(),
            _ => return,
        }
        event.prevent_default();
    });
}
