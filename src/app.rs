use crate::lab::{self, Dialog, Lab, Notice, Opening};
use crate::ui::{alert, keyed, maybe, nothing, remark, small_button, when};
use crate::{data_bar::data_bar, editor, header::header, parts, rescue, room, shortcuts, views, words};
use leptos::prelude::*;

pub fn app(opening: Opening) -> impl IntoView {
    let lab = lab::start(opening);
    rescue::watch(lab);
    room::follow(lab);
    shortcuts::listen(lab);
    let rest = load_rest(lab);
    // Words are plain strings, so a change of language builds the page anew around the same state.
    move || {
        words::speak(lab.language.get());
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("lang", words::language_tag());
        }
        let dialog =
            move |dialog| parts::later(lab, parts::tools(), move |tools| (tools.dialog)(lab, dialog, rest));
        let lesson = move || parts::later(lab, parts::tools(), move |tools| (tools.lesson)(lab));
        untrack(|| {
            view! {
                <div class=move || room::classes(lab)>
                    {header(lab)}
                    {keyed(move || lab.dialog.get(), move |open| open.map_or_else(nothing, dialog))}
                    <div class="workbench">
                        {editor::sidebar(lab)}
                        <main>
                            {when(move || lab.room.read().lesson.is_some(), lesson)}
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

fn notice_bar(lab: Lab, notice: &Notice) -> AnyView {
    let opener = |label, dialog| small_button(label, move || lab.dialog.set(Some(dialog)));
    let mut buttons = match notice {
        Notice::Welcome => vec![opener(words::take_a_lesson(), Dialog::Lessons)],
        Notice::StorageFailed => vec![opener(words::save_a_file(), Dialog::Export)],
        Notice::Opened { ended_lesson: true, .. } if lab.has_work_set_aside() => {
            vec![small_button(words::back_to_own_work(), move || lab.leave_lesson())]
        }
        _ => Vec::new(),
    };
    buttons.push(small_button(words::dismiss(), move || lab.notice.set(None)));
    match notice {
        Notice::Welcome | Notice::Opened { .. } => remark(words::notice(notice), buttons),
        _ => view! { <div class="notice">{alert(words::notice(notice), buttons)}</div> }.into_any(),
    }
}
