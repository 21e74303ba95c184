//! One cell to type in.

use super::{Target, drag};
use crate::charts::palette;
use crate::lab::Lab;
use crate::ui::{format, mark_dirty};
use document::{Draft, number, row};
use hmm::{Cell, Table};
use leptos::{html::Input, prelude::*};
use web_sys::{HtmlInputElement, KeyboardEvent};

#[derive(Clone, Copy)]
pub enum Move {
    Next,
    Previous,
    Up,
    Down,
}

/// What the cells of one editor share.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub lab: Lab,
    pub target: Target,
    pub draft: Memo<Draft>,
    /// Moves the focus, and says whether there was a cell to go to.
    pub go: Callback<(Cell, Move), bool>,
    pub pasted: RwSignal<Option<super::paste::Outcome>>,
}

/// Long numbers, such as learned ones, are shown rounded until the cell is entered.
pub fn abbreviated(text: &str) -> Option<String> {
    number::float(text).ok().filter(|_| text.len() > 6).map(format::parameter)
}

pub fn cell(sheet: Sheet, cell: Cell, id: String, label: String) -> AnyView {
    let Sheet { lab, target, draft, .. } = sheet;
    let text = Memo::new(move |_| draft.read().cell(cell).unwrap_or_default().to_owned());
    let value = move || number::float(&text.read());
    let is_lit = Memo::new(move |_| target == Target::Model && lab.lit.read().contains(&cell));
    let node = NodeRef::<Input>::new();
    Effect::new(move || {
        if let Some(input) = node.get() {
            input.set_value(&text.get());
            if has_focus(&input) {
                input.select();
            }
        }
    });

    let press = move |event: web_sys::PointerEvent| {
        let input: HtmlInputElement = event_target(&event);
        drag::begin(lab, target, cell, &event, has_focus(&input), move || drop(input.focus()));
    };
    let paste = move |event: web_sys::ClipboardEvent| {
        let text =
            event.clipboard_data().and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        let numbers =
            text.split(|character: char| !character.is_numeric()).filter(|digits| !digits.is_empty());
        if numbers.count() > 1 && number::float(&text).is_err() {
            event.prevent_default();
            _ = event_target::<HtmlInputElement>(&event).remove_attribute("data-dirty");
            leptos::task::spawn_local(async move {
                crate::parts::paste(sheet, cell, text)
                    .await
                    .unwrap_or_else(|_| lab.notice.set(Some(crate::lab::Notice::LoadFailed)));
            });
        }
    };
    let tint = palette::state_tint(if cell.row.table == Table::Start { cell.column } else { cell.row.index });
    view! {
        <td
            class="cell" class:lit=move || is_lit.get() data-short=move || abbreviated(&text.read())
            style=move || format!("{tint}--fill:{:.1}%", 100.0 * value().unwrap_or(0.0).min(1.0))
        >
            <input
                id=id aria-label=label node_ref=node autocomplete="off" spellcheck="false"
                aria-invalid=move || value().is_err().to_string()
                on:input=mark_dirty
                on:paste=paste
                on:focus={|event| event_target::<HtmlInputElement>(&event).select()}
                on:blur=move |event| commit(sheet, cell, &event_target(&event))
                on:keydown=move |event| key(sheet, cell, &event)
                on:pointerdown=press
                on:mousedown=delay_focus
            />
        </td>
    }
    .into_any()
}

/// Focus waits for the release, which tells a click from a drag.
fn delay_focus(event: web_sys::MouseEvent) {
    if !has_focus(&event_target(&event)) {
        event.prevent_default();
    }
}

fn has_focus(input: &HtmlInputElement) -> bool {
    input.matches(":focus").unwrap_or(false)
}

fn commit(Sheet { lab, target, .. }: Sheet, cell: Cell, input: &HtmlInputElement) {
    if !input.has_attribute("data-dirty") {
        return;
    }
    _ = input.remove_attribute("data-dirty");
    let mut columns = super::problems::just_typed(lab, cell.row);
    let typed = |cells: &[String]| {
        (cell.column < cells.len()).then(|| row::typed(cells, cell.column, &input.value(), &columns))
    };
    lab.edit(|document| target.change_row(document, cell.row, typed));
    columns.push(cell.column);
    lab.just_typed.set(Some((cell.row, columns)));
}

fn key(sheet: Sheet, cell: Cell, event: &KeyboardEvent) {
    let input: HtmlInputElement = event_target(event);
    let reaches_start = input.selection_start() == Ok(Some(0));
    let reaches_end = input.selection_end() == Ok(Some(input.value().encode_utf16().count() as u32));
    let direction = match (event.key().as_str(), event.shift_key()) {
        _ if event.is_composing() => return,
        ("Escape", _) => {
            _ = input.remove_attribute("data-dirty");
            input.set_value(sheet.draft.read_untracked().cell(cell).unwrap_or_default());
            return input.select();
        }
        (arrow @ ("ArrowUp" | "ArrowDown"), true) => {
            commit(sheet, cell, &input);
            let nudged = |cells: &[String]| {
                drag::shifted(cells, cell.column, if arrow == "ArrowUp" { 0.01 } else { -0.01 })
            };
            sheet.lab.edit(|document| sheet.target.change_row(document, cell.row, nudged));
            return event.prevent_default();
        }
        ("Enter" | "Tab", false) => Move::Next,
        ("Enter" | "Tab", true) => Move::Previous,
        ("ArrowRight", false) if reaches_end => Move::Next,
        ("ArrowLeft", false) if reaches_start => Move::Previous,
        ("ArrowUp", _) => Move::Up,
        ("ArrowDown", _) => Move::Down,
        _ => return,
    };
    commit(sheet, cell, &input);
    if sheet.go.run((cell, direction)) {
        event.prevent_default();
    }
}
