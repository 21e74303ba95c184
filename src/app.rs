use crate::lab::{self, Dialog, Lab, Notice, Opening};
use crate::ui::{alert, keyed, maybe, nothing, remark, small_button};
use crate::{data_bar::data_bar, editor, header::header, parts, rescue, room, views, words};
use leptos::prelude::*;

pub fn app(opening: Opening) -> impl IntoView {
    let lab = lab::start(opening);
    rescue::watch(lab);
    room::follow(lab);
    let (rest, tools) = (load_rest(lab), load_tools(lab));
    // Words are plain strings, so a change of language builds the page anew around the same state.
    move || {
        words::speak(lab.language.get());
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("lang", words::language_tag());
        }
        let dialog = move || lab.dialog.get().filter(|_| tools.read().is_some());
        let in_lesson = move || lab.room.read().lesson.is_some() && tools.read().is_some();
        untrack(|| {
            view! {
                <div class=move || room::classes(lab)>
                    {header(lab)}
                    {keyed(dialog, move |dialog| dialog.zip(tools.get()).map_or_else(nothing, |(dialog, tools)| (tools.dialog)(lab, dialog, rest)))}
                    <div class="workbench">
                        {editor::sidebar(lab)}
                        <main>
                            {keyed(in_lesson, move |is_in| tools.get().filter(|_| is_in).map_or_else(nothing, |tools| (tools.lesson)(lab)))}
                            {maybe(move || lab.notice.get().map(|notice| notice_bar(lab, &notice)))}
                            {room::reveal_bar(lab)} {views::story(lab)} {data_bar(lab)} {views::tabs(lab, rest)}
                        </main>
                    </div>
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

/// Dialogs and lessons are fetched when the first is asked for.
fn load_tools(lab: Lab) -> ReadSignal<Option<parts::Tools>> {
    let (tools, set_tools) = signal(None);
    Effect::new(move || {
        if tools.read().is_none() && (lab.dialog.read().is_some() || lab.room.read().lesson.is_some()) {
            leptos::task::spawn_local(async move {
                match parts::tools().await {
                    Ok(loaded) => set_tools.set(Some(loaded)),
                    Err(_) => lab.notice.set(Some(Notice::LoadFailed)),
                }
            });
        }
    });
    tools
}

fn notice_bar(lab: Lab, notice: &Notice) -> AnyView {
    let opener = |label, dialog| small_button(label, move || lab.dialog.set(Some(dialog)));
    let mut buttons = match notice {
        Notice::Welcome => vec![opener(words::take_a_lesson(), Dialog::Lessons)],
        Notice::StorageFailed => vec![opener(words::save_a_file(), Dialog::Export)],
        _ => Vec::new(),
    };
    buttons.push(small_button(words::dismiss(), move || lab.notice.set(None)));
    match notice {
        Notice::Welcome | Notice::Respelled(..) => remark(words::notice(notice), buttons),
        _ => view! { <div class="notice">{alert(words::notice(notice), buttons)}</div> }.into_any(),
    }
}
