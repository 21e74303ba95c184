//! Cards, headline numbers and messages.

use super::Shared;
use crate::charts::palette::{self, Colour};
use crate::words;
use leptos::prelude::*;

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn row(children: Vec<AnyView>) -> AnyView {
    group("row", children)
}

pub fn stack(children: Vec<AnyView>) -> AnyView {
    group("stack", children)
}

pub fn card(title: &'static str, tools: Vec<AnyView>, children: Vec<AnyView>) -> AnyView {
    view! {
        <section class="card" aria-label=title>
            <div class="row heading"><h2>{title}</h2> {group("row end", tools)}</div>
            {children}
        </section>
    }
    .into_any()
}

/// Controls that sit one click deeper.
pub fn folded(title: &'static str, open: bool, children: Vec<AnyView>) -> AnyView {
    view! { <details class="folded" open=open><summary>{title}</summary> {stack(children)}</details> }
        .into_any()
}

pub fn text(text: impl Into<String>) -> AnyView {
    paragraph("", text.into())
}

pub fn hint(text: impl Into<String>) -> AnyView {
    paragraph("hint", text.into())
}

fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// A problem with the input, and what can be done about it.
pub fn alert(message: String, remedies: Vec<AnyView>) -> AnyView {
    view! { <div class="message alert" role="alert"><p>{message}</p> {remedies}</div> }.into_any()
}

/// Something worth knowing about a result.
pub fn remark(message: impl Into<String>, remedies: Vec<AnyView>) -> AnyView {
    group("message", vec![text(message), remedies.into_any()])
}

/// A machine-readable name and full-precision value, given only while the number is current.
pub type Readout = Option<(&'static str, String)>;

pub fn readout(name: &'static str, value: f64, is_current: bool) -> Readout {
    is_current
        .then(|| (name, if value == f64::NEG_INFINITY { "-Infinity".into() } else { value.to_string() }))
}

pub fn stat(label: impl Into<String>, value: String, readout: Readout) -> AnyView {
    detailed_stat(label.into(), value, None, readout)
}

pub fn detailed_stat(label: String, shown: String, detail: Option<String>, readout: Readout) -> AnyView {
    let (name, value) = readout.unzip();
    view! {
        <div class="stat">
            <span>{label}</span>
            <p><strong data-readout=name data-value=value>{shown}</strong> " " <small>{detail}</small></p>
        </div>
    }
    .into_any()
}

/// Dims what it holds while a newer answer is on its way.
pub fn pending(is_busy: impl Fn() -> bool + Shared, children: Vec<AnyView>) -> AnyView {
    fn build(is_busy: Memo<bool>, children: Vec<AnyView>) -> AnyView {
        view! { <div class="stack pending" data-label=words::computing() aria-busy=move || is_busy.get().to_string()>{children}</div> }.into_any()
    }
    build(Memo::new(move |_| is_busy()), children)
}

/// A chart's key: each entry's label, colour and shape.
pub fn key(entries: Vec<(String, Colour, &'static str)>) -> AnyView {
    let entry = |(label, colour, shape): (String, Colour, &'static str)| view! { <li class=shape style=palette::tint(colour)>{label}</li> };
    view! { <ul class="key">{entries.into_iter().map(entry).collect_view()}</ul> }.into_any()
}

/// A state's name in its colour.
pub fn chip(state: usize, name: &str) -> AnyView {
    view! { <span class="chip" style=palette::state_tint(state)>{name.to_owned()}</span> }.into_any()
}
