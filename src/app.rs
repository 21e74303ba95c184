use crate::lab::{self, Lab, Notice};
use crate::ui::{alert, small_button};
use crate::{data_bar::data_bar, editor, header::header, views, words};
use leptos::prelude::*;

pub fn app() -> impl IntoView {
    let lab = lab::start();
    let trainer = views::learn::Trainer::start(lab);
    // Words are plain strings, so a change of language builds the page anew around the same state.
    move || {
        words::speak(lab.language.get());
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("lang", words::language_tag());
        }
        untrack(|| {
            view! {
                {header(lab)}
                <div class="workbench">
                    {editor::sidebar(lab)}
                    <main>{move || lab.notice.get().map(|notice| notice_bar(lab, &notice))} {views::story(lab)} {data_bar(lab)} {views::tabs(lab, trainer)}</main>
                </div>
            }
        })
    }
}

fn notice_bar(lab: Lab, notice: &Notice) -> AnyView {
    let dismiss = small_button(words::dismiss(), move || lab.notice.set(None));
    view! { <div class="notice">{alert(words::notice(notice), vec![dismiss])}</div> }.into_any()
}
