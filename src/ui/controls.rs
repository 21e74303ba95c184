//! Buttons and fields. Each takes closures and boxes them at once, which keeps the page small.

use super::{live, on_window, target_matches};
use crate::words;
use leptos::{ev, prelude::*};
use std::{sync::Arc, time::Duration};
use web_sys::{HtmlDetailsElement, HtmlInputElement};

type Action = Box<dyn Fn() + Send + Sync>;
type Read<T> = Box<dyn Fn() -> T + Send + Sync>;
type Write<T> = Arc<dyn Fn(T) + Send + Sync>;

/// A closure that a control can keep.
pub trait Shared: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Shared for T {}

fn styled_button(class: &'static str, label: String, press: Action) -> AnyView {
    view! { <button class=class on:click=move |_| press()>{label}</button> }.into_any()
}

pub fn button(label: impl Into<String>, press: impl Fn() + Shared) -> AnyView {
    styled_button("", label.into(), Box::new(press))
}

pub fn primary_button(label: impl Into<String>, press: impl Fn() + Shared) -> AnyView {
    styled_button("primary", label.into(), Box::new(press))
}

pub fn small_button(label: impl Into<String>, press: impl Fn() + Shared) -> AnyView {
    styled_button("small", label.into(), Box::new(press))
}

pub fn quiet_button(label: impl Into<String>, press: impl Fn() + Shared) -> AnyView {
    styled_button("quiet", label.into(), Box::new(press))
}

/// `path` is drawn in a square of 16.
pub fn icon_button(
    path: &'static str,
    label: impl Into<String>,
    enabled: impl Fn() -> bool + Shared,
    press: impl Fn() + Shared,
) -> AnyView {
    fn build(path: &'static str, label: String, enabled: Read<bool>, press: Action) -> AnyView {
        view! {
            <button class="icon" title=label.clone() aria-label=label disabled=move || !enabled() on:click=move |_| press()>
                <svg viewBox="0 0 16 16" aria-hidden="true"><path d=path /></svg>
            </button>
        }
        .into_any()
    }
    build(path, label.into(), Box::new(enabled), Box::new(press))
}

pub const CROSS: &str = "M4 4l8 8M12 4l-8 8";
pub const LEFT: &str = "M10 3 5 8l5 5";
pub const RIGHT: &str = "M6 3l5 5-5 5";

pub fn toggle_button(
    label: String,
    pressed: impl Fn() -> bool + Shared,
    press: impl Fn() + Shared,
) -> AnyView {
    fn build(label: String, pressed: Read<bool>, press: Action) -> AnyView {
        view! { <button aria-pressed=move || pressed().to_string() on:click=move |_| press()>{label}</button> }.into_any()
    }
    build(label, Box::new(pressed), Box::new(press))
}

/// Options as labels, the place of the chosen one, and a way to choose by place.
fn by_place<T: Copy + PartialEq + Shared>(
    options: Vec<(T, String)>,
    chosen: impl Fn() -> T + Shared,
    choose: impl Fn(T) + Shared,
) -> (Vec<String>, Read<Option<usize>>, Write<usize>) {
    let (values, labels): (Vec<T>, _) = options.into_iter().unzip();
    let known = values.clone();
    (
        labels,
        Box::new(move || known.iter().position(|value| *value == chosen())),
        Arc::new(move |place| choose(values[place])),
    )
}

pub fn options<T: Copy>(values: &[T], label: impl Fn(T) -> &'static str) -> Vec<(T, String)> {
    values.iter().map(|&value| (value, label(value).into())).collect()
}

/// A row of buttons of which one is pressed.
pub fn choice<T: Copy + PartialEq + Shared>(
    class: &'static str,
    options: Vec<(T, String)>,
    chosen: impl Fn() -> T + Shared,
    choose: impl Fn(T) + Shared,
) -> AnyView {
    fn build(
        class: &'static str,
        (labels, chosen, choose): (Vec<String>, Read<Option<usize>>, Write<usize>),
    ) -> AnyView {
        let chosen = Memo::new(move |_| chosen());
        let option = |(place, label)| {
            let choose = choose.clone();
            toggle_button(label, move || chosen.get() == Some(place), move || choose(place))
        };
        super::group(class, labels.into_iter().enumerate().map(option).collect())
    }
    build(class, by_place(options, chosen, choose))
}

pub fn select<T: Copy + PartialEq + Shared>(
    label: impl Into<String>,
    options: Vec<(T, String)>,
    chosen: impl Fn() -> T + Shared,
    choose: impl Fn(T) + Shared,
) -> AnyView {
    fn build(
        label: String,
        (labels, chosen, choose): (Vec<String>, Read<Option<usize>>, Write<usize>),
    ) -> AnyView {
        let chosen = Memo::new(move |_| chosen());
        let option = |(place, label): (usize, String)| {
            view! { <option value=place.to_string() prop:selected=move || chosen.get() == Some(place)>{label}</option> }
        };
        let change = move |event| event_target_value(&event).parse().into_iter().for_each(&*choose);
        let options = labels.into_iter().enumerate().map(option).collect_view();
        field(
            label.clone(),
            view! { <select aria-label=label on:change=change>{options}</select> }.into_any(),
        )
    }
    build(label.into(), by_place(options, chosen, choose))
}

pub fn field(label: impl Into<String>, control: AnyView) -> AnyView {
    view! { <label class="field"><span>{label.into()}</span> {control}</label> }.into_any()
}

pub fn checkbox(
    label: impl Into<String>,
    checked: impl Fn() -> bool + Shared,
    set: impl Fn(bool) + Shared,
) -> AnyView {
    fn build(label: String, checked: Read<bool>, set: Write<bool>) -> AnyView {
        let checked = Signal::derive(checked);
        let change = move |event| {
            set(event_target_checked(&event));
            event_target::<HtmlInputElement>(&event).set_checked(checked.get_untracked());
        };
        view! { <label class="check"><input type="checkbox" prop:checked=move || checked.get() on:change=change /> {label}</label> }.into_any()
    }
    build(label.into(), Box::new(checked), Arc::new(set))
}

/// Commits on Enter or on leaving. If `commit` does not take the text, the old value returns.
pub fn text_input(
    class: &'static str,
    label: String,
    value: impl Fn() -> String + Shared,
    commit: impl Fn(&str) + Shared,
) -> AnyView {
    fn build(
        class: &'static str,
        label: String,
        value: Read<String>,
        commit: Box<dyn Fn(&str) + Send + Sync>,
    ) -> AnyView {
        let value = Memo::new(move |_| value());
        let change = move |event| {
            let input: HtmlInputElement = event_target(&event);
            _ = input.remove_attribute("data-dirty");
            // Removing a field that has focus fires one last change.
            if value.try_get_untracked().is_some() {
                commit(&input.value());
                input.set_value(&value.try_get_untracked().unwrap_or_default());
            }
        };
        let mode = (class == "number").then_some("decimal");
        let size = move || {
            value.with(|value: &String| {
                format!("--length:{}", (crate::charts::text_width(value) / 7.0).ceil())
            })
        };
        view! { <input class=class aria-label=label inputmode=mode autocomplete="off" style=size prop:value=move || value.get() on:input=mark_dirty on:change=change /> }.into_any()
    }
    build(class, label, Box::new(value), Box::new(commit))
}

/// Marks a field as holding text that the document does not have yet.
pub fn mark_dirty(event: web_sys::Event) {
    _ = event_target::<web_sys::Element>(&event).set_attribute("data-dirty", "");
}

pub fn copy_button(
    class: &'static str,
    label: &'static str,
    done: &'static str,
    text: impl Fn() -> Option<String> + Shared,
) -> AnyView {
    fn build(
        class: &'static str,
        label: &'static str,
        done: &'static str,
        text: Read<Option<String>>,
    ) -> AnyView {
        let (copied, refused) = (RwSignal::new(false), RwSignal::new(None::<String>));
        let copy = move |_| {
            let Some(text) = text() else { return };
            super::copy(text.clone(), move |is_copied| {
                if is_copied {
                    copied.try_set(true);
                    set_timeout(move || _ = copied.try_set(false), Duration::from_secs(2));
                } else {
                    refused.try_set(Some(text));
                }
            });
        };
        let by_hand = move || {
            let field = super::selectable(label, refused.get()?);
            let close = small_button(words::dismiss(), move || refused.set(None));
            Some(super::group(
                "popover",
                vec![super::alert(words::clipboard_refused().into(), vec![field, close])],
            ))
        };
        view! {
            <button class=class aria-live="polite" on:click=copy>{move || if copied.get() { done } else { label }}</button>
            {super::maybe(by_hand)}
        }
        .into_any()
    }
    build(class, label, done, Box::new(text))
}

/// A button that opens a list, which closes on a choice, a click elsewhere or Escape.
pub fn menu(class: &'static str, title: impl Fn() -> String + Shared, items: AnyView) -> AnyView {
    let node = NodeRef::<leptos::html::Details>::new();
    let close =
        move || node.get_untracked().iter().for_each(|details: &HtmlDetailsElement| details.set_open(false));
    on_window(ev::click, move |event| {
        if !target_matches(&event, ".menu > summary") {
            close();
        }
    });
    on_window(ev::keydown, move |event| {
        if event.key() == "Escape" {
            close();
        }
    });
    view! { <details class=format!("menu {class}") node_ref=node><summary><span>{live(move || title().into_any())}</span></summary><div>{items}</div></details> }.into_any()
}
