//! The keys and the notation.

use super::section;
use crate::ui::{group, text};
use crate::words::{self, Text};
use leptos::prelude::*;

pub fn help() -> AnyView {
    let list = |entries: &[(&'static str, Text)]| {
        let entry =
            |(term, meaning): &(&'static str, Text)| view! { <dt>{*term}</dt> <dd>{meaning.get()}</dd> };
        vec![view! { <dl class="glossary">{entries.iter().map(entry).collect_view()}</dl> }.into_any()]
    };
    let columns = vec![
        section(words::notation_title(), list(words::NOTATION)),
        section(words::keys_title(), list(words::KEYS)),
    ];
    vec![text(words::about()), group("halves", columns)].into_any()
}
