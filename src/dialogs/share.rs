//! The link, as text, as a QR code and for a course page, with what students may see and change.

use super::export::save_button;
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use document::{Corpus, Data, Document, Part, Recipe, Room, Secret, Tab, include};
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// Chat programs cut links near this length.
const LONGEST_SENT: usize = 2000;
/// A projected code can be read up to about this length.
const LONGEST_PROJECTED: usize = 600;

pub fn share(lab: Lab) -> AnyView {
    let room = RwSignal::new(lab.room.get_untracked());
    let document = Memo::new(move |_| {
        let mut document = lab.document.get();
        document.view.room = room.get();
        let is_shown = |tab: &Tab| document.view.room.shows(Part::Tab(*tab));
        let first_shown = Tab::ALL.into_iter().find(is_shown).filter(|_| !is_shown(&document.view.tab));
        first_shown.into_iter().for_each(|tab| document.view.open(tab.panels()[0]));
        document
    });
    let link = Memo::new(move |_| lab.link(&document.read()));
    let status = move || match lab.is_link_copied.get().filter(|_| room.get() == lab.room.get())? {
        true => Some(view! { <p class="hint" role="status">{words::link_copied()}</p> }.into_any()),
        false => Some(alert(words::clipboard_refused().into(), Vec::new())),
    };
    let (problem, is_long) =
        (RwSignal::new(None), move || link.read().as_ref().is_none_or(|link| link.len() > LONGEST_SENT));
    let lighter = when(is_long, move || {
        let message = link
            .read()
            .as_ref()
            .map_or(words::data_does_not_fit().into(), |link| words::long_link(format::count(link.len())));
        let model =
            lab.link(&model_only(document.get())).filter(|_| matches!(document.read().data, Data::Given(_)));
        let copy = model.map(|link| {
            copy_button("", words::copy_model_link(), words::copied(), move || Some(link.clone()))
        });
        remark(message, copy.into_iter().chain([save_button(lab, problem)]).collect())
    });
    let embed = move || {
        link.get().map(|link| {
        format!(r#"<iframe src="{}" title="HMM Lab" width="100%" height="720" allow="clipboard-write"></iframe>"#, html_escape::encode_double_quoted_attribute(&link))
    })
    };
    let ways = when(
        move || link.read().is_some(),
        move || {
            stack(vec![
                maybe(move || {
                    link.get()
                        .filter(|link| link.len() < 50 * LONGEST_SENT)
                        .map(|link| selectable(words::link(), link))
                }),
                group(
                    "row compact",
                    vec![
                        copy_button("primary", words::copy_link(), words::copied(), move || {
                            link.get_untracked()
                        }),
                        copy_button("", words::copy_iframe(), words::copied(), move || untrack(embed)),
                    ],
                ),
                maybe(move || {
                    link.get().filter(|link| link.len() <= LONGEST_SENT).and_then(|link| qr_code(&link))
                }),
                folded(words::for_students(), false, for_students(room)),
            ])
        },
    );
    vec![maybe(status), lighter, maybe(move || problem.get().map(|problem| alert(problem, Vec::new()))), ways]
        .into_any()
}

fn model_only(document: Document) -> Document {
    let data = Data::Simulated { recipe: Recipe::default(), kept: None };
    Document { data, corpus: Corpus { file: None, held_out: None, ..document.corpus }, ..document }
}

fn qr_code(link: &str) -> Option<AnyView> {
    let (code, is_large) = (QrCode::encode_text(link, QrCodeEcc::Low).ok()?, RwSignal::new(false));
    let modules = (0..code.size())
        .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
        .filter(|&(x, y)| code.get_module(x, y));
    let path = String::from_iter(modules.map(|(x, y)| format!("M{x} {y}h1v1h-1z")));
    let picture = view! {
        <button class="qr" aria-label=words::enlarge_qr() aria-pressed=move || is_large.get().to_string() on:click=move |_| is_large.set(!is_large.get_untracked())>
            <svg viewBox=format!("-4 -4 {0} {0}", code.size() + 8) aria-hidden="true" shape-rendering="crispEdges"><path d=path /></svg>
        </button>
    };
    Some(stack(vec![
        picture.into_any(),
        hint(if link.len() > LONGEST_PROJECTED { words::dense_qr() } else { words::qr_hint() }),
    ]))
}

fn for_students(room: RwSignal<Room>) -> Vec<AnyView> {
    fn boxes<T: Copy + PartialEq + Shared>(
        room: RwSignal<Room>,
        title: &'static str,
        items: &[T],
        label: fn(T) -> &'static str,
        list: fn(&mut Room) -> &mut Vec<T>,
    ) -> AnyView {
        let each = |&item: &T| {
            checkbox(
                label(item),
                move || list(&mut room.get()).contains(&item),
                move |is_wanted| include(list(&mut room.write()), item, is_wanted),
            )
        };
        view! { <div role="group" aria-label=title><h3>{title}</h3> {row(items.iter().map(each).collect())}</div> }.into_any()
    }
    let hideable = [&[Part::Model, Part::Data, Part::Menus][..], &Tab::ALL.map(Part::Tab)].concat();
    vec![
        boxes(room, words::hide(), &hideable, words::part, |room| &mut room.hidden),
        boxes(room, words::lock(), &[Part::Model, Part::Data], words::part, |room| &mut room.locked),
        boxes(room, words::until_revealed(), &[Secret::Truth, Secret::Answers], words::conceal, |room| {
            &mut room.concealed
        }),
        hint(words::not_a_safeguard()),
    ]
}
