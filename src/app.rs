use crate::lab::{self, Lab, Notice};
use crate::ui::{alert, small_button};
use crate::{data_bar::data_bar, editor, header::header, parts, views, words};
use leptos::prelude::*;

pub fn app() -> impl IntoView {
    let lab = lab::start();
    let rest = load_rest(lab);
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
                    <main>{move || lab.notice.get().map(|notice| notice_bar(lab, &notice))} {views::story(lab)} {data_bar(lab)} {views::tabs(lab, rest)}</main>
                </div>
            }
        })
    }
}

/// The rest of the page is fetched once the first picture is drawn.
fn load_rest(lab: Lab) -> ReadSignal<Option<parts::Rest>> {
    let ((rest, set_rest), owner) = (signal(None), StoredValue::new(Owner::new()));
    let load = async move {
        match parts::rest(lab, owner.get_value()).await {
            Ok(loaded) => set_rest.set(Some(loaded)),
            Err(_) => lab.notice.set(Some(Notice::LoadFailed)),
        }
    };
    set_timeout(move || leptos::task::spawn_local(load), std::time::Duration::from_millis(20));
    rest
}

fn notice_bar(lab: Lab, notice: &Notice) -> AnyView {
    let dismiss = small_button(words::dismiss(), move || lab.notice.set(None));
    view! { <div class="notice">{alert(words::notice(notice), vec![dismiss])}</div> }.into_any()
}
