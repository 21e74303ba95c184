//! Where the observations come from: simulated, typed or a file.

mod typing;

use crate::lab::{Lab, Notice};
use crate::ui::*;
use crate::words;
use document::{Axis, Data, Dataset, Document, Labelled, Part, Recipe};
use leptos::prelude::*;
use std::sync::Arc;

/// Longer simulated data is not copied into the text box.
const LONGEST_COPIED: usize = 20_000;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Simulated,
    Typed,
    File,
}

pub fn data_bar(lab: Lab) -> AnyView {
    let source = move || {
        lab.document.with(|document| match document.data {
            Data::Simulated { .. } => Source::Simulated,
            Data::Given(_) if document.corpus.file.is_some() => Source::File,
            Data::Given(_) => Source::Typed,
        })
    };
    let sources = [
        (Source::Simulated, words::simulated()),
        (Source::Typed, words::typed()),
        (Source::File, words::from_a_file()),
    ];
    let choose = move |wanted| match wanted {
        Source::File => crate::header::choose_file(),
        _ if wanted != untrack(source) => switch(lab, wanted),
        _ => {}
    };
    let fields = keyed(source, move |source| match source {
        Source::Simulated => recipe_fields(lab),
        Source::Typed => typing::fields(lab),
        Source::File => live(move || file_fields(lab)),
    });
    view! {
        <section class="card data-bar" aria-label=words::data() hidden=move || !lab.room.read().shows(Part::Data)>
            <fieldset class="row" disabled=move || lab.room.read().locked.contains(&Part::Data)>
                <h2>{words::data()}</h2>
                {choice("row switch", sources.map(|(source, label)| (source, label.into())).into(), source, choose)}
                {fields}
            </fieldset>
        </section>
    }
    .into_any()
}

/// The new source starts from the data on screen.
fn switch(lab: Lab, source: Source) {
    let scene = lab.scene.get_untracked();
    let shown = scene.as_ref().map(|scene| (&scene.data.observations, &scene.draft.symbols));
    let is_short = |observations: &hmm::Sequences| observations.values().len() <= LONGEST_COPIED;
    lab.edit(|document| {
        document.corpus.file = None;
        document.data = match &document.data {
            _ if source == Source::Simulated => {
                let length =
                    shown.map_or(Recipe::default().length, |(observations, _)| observations[0].len());
                Data::Simulated { recipe: Recipe { length, ..Recipe::default() }, kept: None }
            }
            Data::Given(dataset) if is_short(&dataset.observations.sequences) => return,
            _ => {
                let short = shown.filter(|(observations, _)| is_short(observations));
                let copy = short.map(|(observations, names)| Labelled {
                    names: names.clone(),
                    sequences: Arc::new(observations.clone()),
                });
                let observations =
                    copy.and_then(|copy| Labelled::collect(copy.lines()).ok()).unwrap_or_default();
                Data::Given(Dataset { observations, truth: Labelled::default() })
            }
        };
    });
}

fn file_fields(lab: Lab) -> AnyView {
    let name = lab.corpus.read().file.clone().unwrap_or_default();
    let observations = Memo::new(move |_| part(&lab.document.read(), Axis::Symbols));
    let again = lab.file_in_use.read().as_ref().filter(|file| file.name() == name).map(|_| {
        small_button(words::read_again(), move || {
            lab.file_in_use.get_untracked().into_iter().for_each(|file| lab.open_file(file, true))
        })
    });
    view! { <b class="file">{name}</b> {live(move || hint(words::data_size(&observations.read())))} {again} }
        .into_any()
}

pub fn change_recipe(lab: Lab, change: impl FnOnce(&mut Recipe)) {
    lab.edit(|document| {
        if let Data::Simulated { recipe, .. } = &mut document.data {
            change(recipe);
        }
    });
}

/// A field for a whole number from `least` on. Too large a one is left for the limits to refuse.
pub fn whole_field(
    lab: Lab,
    label: &'static str,
    least: u64,
    get: impl Fn() -> u64 + Shared,
    set: impl Fn(u64) + Shared,
) -> AnyView {
    let commit = move |text: &str| match document::number::whole(text).filter(|&number| number >= least) {
        Some(number) => set(number),
        None => lab.notice.set(Some(Notice::NotWhole { field: label, least })),
    };
    field(label, text_input("number", label.into(), move || get().to_string(), commit))
}

pub fn size(number: u64) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

fn recipe_fields(lab: Lab) -> AnyView {
    let state = Memo::new(move |_| match &lab.document.read().data {
        Data::Simulated { recipe, kept } => (*recipe, kept.is_some()),
        Data::Given(_) => (Recipe::default(), false),
    });
    let recipe = move || state.get().0;
    let keep = move |keep: bool| {
        lab.edit(|document| match &mut document.data {
            Data::Simulated { kept, .. } if !keep => *kept = None,
            // A model that waits for a row has made no data: what is on screen is the last that did.
            Data::Simulated { kept: kept @ None, .. } => {
                *kept = lab.scene.get_untracked().map(|scene| scene.draft)
            }
            _ => {}
        });
    };
    let modes = vec![(false, words::data_follows().into()), (true, words::keep_data().into())];
    let fields = vec![
        whole_field(
            lab,
            words::length(),
            1,
            move || recipe().length as u64,
            move |n| change_recipe(lab, |recipe| recipe.length = size(n)),
        ),
        whole_field(
            lab,
            words::sequences(),
            1,
            move || recipe().count as u64,
            move |n| change_recipe(lab, |recipe| recipe.count = size(n)),
        ),
        whole_field(
            lab,
            words::seed(),
            0,
            move || recipe().seed,
            move |n| change_recipe(lab, |recipe| recipe.seed = n),
        ),
        button(words::roll_again(), move || {
            change_recipe(lab, |recipe| recipe.seed = fresh_seed(recipe.seed))
        }),
    ];
    vec![row(fields), choice("row end switch", modes, move || state.get().1, keep)].into_any()
}

fn part(document: &Document, axis: Axis) -> Labelled {
    match (&document.data, axis) {
        (Data::Given(dataset), Axis::Symbols) => dataset.observations.clone(),
        (Data::Given(dataset), Axis::States) => dataset.truth.clone(),
        (Data::Simulated { .. }, _) => Labelled::default(),
    }
}

pub fn set_part(document: &mut Document, axis: Axis, sequences: Labelled) {
    match (&mut document.data, axis) {
        (Data::Given(dataset), Axis::Symbols) => dataset.observations = sequences,
        (Data::Given(dataset), Axis::States) => dataset.truth = sequences,
        (Data::Simulated { .. }, _) => {}
    }
}
