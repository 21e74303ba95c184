//! The top bar.

use crate::examples::{self, Group};
use crate::lab::{Dialog, Lab};
use crate::ui::{button, icon_button, menu};
use crate::words;
use document::{Language, Part};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

pub fn header(lab: Lab) -> AnyView {
    let (other, other_name) = match lab.language.get() {
        Language::English => (Language::Chinese, "中文"),
        Language::Chinese => (Language::English, "English"),
    };
    let opener = move |class: &'static str, label: &'static str, dialog: Dialog| {
        let is_open = move || lab.dialog.get() == Some(dialog);
        let toggle = move |_| {
            let opens = !untrack(is_open);
            // Browsers allow copying only in the click itself, before the dialog has loaded.
            let link =
                (opens && dialog == Dialog::Share).then(|| lab.link(&lab.document.get_untracked())).flatten();
            lab.is_link_copied.set(None);
            link.into_iter().for_each(|link| {
                crate::ui::copy(link, move |is_copied| lab.is_link_copied.set(Some(is_copied)))
            });
            lab.dialog.set(opens.then_some(dialog));
        };
        view! { <button class=class aria-haspopup="dialog" aria-expanded=move || is_open().to_string() on:click=toggle>{label}</button> }.into_any()
    };
    let chosen = move |event: web_sys::Event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).into_iter().for_each(|file| lab.open_file(file, false));
        input.set_value("");
    };
    let is_presenting = move || lab.room.read().is_presenting;
    let no_menus = move || !lab.room.read().shows(Part::Menus);
    view! {
        <header>
            <h1>"HMM Lab"</h1>
            <div class="row choose" hidden=no_menus>{example_menu(lab)} {opener("", words::lessons(), Dialog::Lessons)}</div>
            <div class="row end tools">
                {icon_button("M6 3 2 7l4 4M2 7h8a3.5 3.5 0 0 1 0 7H8", words::undo(), move || lab.history.with(|history| history.can_undo()), move || lab.undo())}
                {icon_button("M10 3l4 4-4 4M14 7H6a3.5 3.5 0 0 0 0 7h2", words::redo(), move || lab.history.with(|history| history.can_redo()), move || lab.redo())}
                <div class="row files" hidden=no_menus>
                    <label class="open">{words::open()} <input type="file" data-open="" on:change=chosen /></label>
                    {opener("", words::export(), Dialog::Export)}
                </div>
                <button class="present" on:click=move |_| lab.show(|view| view.room.is_presenting ^= true)>
                    {move || if is_presenting() { words::stop_presenting() } else { words::present() }}
                </button>
                {opener("", words::help(), Dialog::Help)}
                {button(other_name, move || lab.show(|view| view.language = Some(other)))}
                {opener("primary", words::share(), Dialog::Share)}
            </div>
        </header>
    }
    .into_any()
}

pub fn choose_file() {
    document()
        .query_selector("[data-open]")
        .ok()
        .flatten()
        .inspect(|input| input.unchecked_ref::<HtmlInputElement>().click());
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
