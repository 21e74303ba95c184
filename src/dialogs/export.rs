//! The document, its numbers, its pictures, and code that repeats them.

use super::{pictures::pictures, section};
use crate::jobs::{Export, Form};
use crate::lab::Lab;
use crate::parts::Rest;
use crate::ui::*;
use crate::words;
use crate::work::{Ticket, submit};
use exchange::export::csv::{self, ExportError, Steps};
use exchange::export::script::{Library, Run};
use exchange::{export::latex, json};
use hmm::learn::Rules;
use leptos::prelude::*;
use std::sync::Arc;

pub fn save_button(lab: Lab, problem: RwSignal<Option<String>>) -> AnyView {
    button(words::save_document(), move || match json::write(&lab.document.get_untracked()) {
        Ok(file) => download_bytes("hmm-lab.json", file.as_bytes()),
        Err(limit) => problem.set(Some(words::limit(limit))),
    })
}

pub fn export(lab: Lab, rest: ReadSignal<Option<Rest>>) -> AnyView {
    let (problem, ticket) = (RwSignal::new(None::<String>), RwSignal::new(None::<Ticket>));
    let progress = move || rest.get()?.trainer.current().filter(|progress| progress.impossible.is_none());
    // The libraries know nothing of held cells or of this app's pseudocounts.
    let run = move || {
        let progress = progress()
            .filter(|progress| progress.is_finished() && progress.plan.rules == Rules::default())?;
        let best = progress.best();
        Some(Run {
            start: Arc::new(progress.plan.starts.model(best, &progress.plan.rules)),
            updates: progress.logs[best].updates(),
        })
    };
    let make = move |name: &'static str, form: Form| {
        let Some(scene) = lab.scene.get_untracked() else { return };
        let job =
            Export { form, model: scene.model, states: scene.draft.states, symbols: scene.draft.symbols };
        problem.set(None);
        ticket.set(Some(submit(&job, &scene.data, move |file| {
            ticket.try_set(None);
            match file {
                Ok(bytes) => download_bytes(name, &bytes),
                Err(ExportError::OverLimit(limit)) => problem.set(Some(words::limit(limit))),
                Err(ExportError::Impossible(at)) => {
                    problem.set(Some(words::nothing_to_decode(at.position + 1, at.sequence + 1)))
                }
            }
        })));
    };
    let table =
        move |(what, name)| button(words::exported_steps(what), move || make(name, Form::Table(what)));
    let script = move |(library, label, name): (_, &str, _)| {
        button(label, move || make(name, Form::Script(library, untrack(run))))
    };
    let history = when(
        move || progress().is_some(),
        move || {
            button(words::training_history(), move || {
                let Some(progress) = untrack(progress) else { return };
                match csv::history(progress.logs.iter().map(|log| &log.scores[..])) {
                    Ok(bytes) => download_bytes("training.csv", &bytes),
                    Err(limit) => problem.set(Some(words::limit(limit))),
                }
            })
        },
    );
    let tables = [
        (Steps::Sequences, "sequences.csv"),
        (Steps::Paths, "paths.csv"),
        (Steps::Posteriors, "posteriors.csv"),
    ];
    let scripts = [
        (Library::Hmmlearn, "Python (hmmlearn)", "hmm_lab.py"),
        (Library::R, "R (HMM)", "hmm_lab.R"),
        (Library::Matlab, "MATLAB", "hmm_lab.m"),
    ];
    let has_missing =
        move || lab.scene.read().as_ref().is_some_and(|scene| scene.data.observations.missing() > 0);
    let script_note = live(move || {
        hint(match (progress().is_some(), run().is_some() && !has_missing()) {
            (false, _) => words::script_decodes(),
            (true, true) => words::script_trains(),
            (true, false) => words::script_cannot_train(),
        })
    });
    let results = vec![
        section(
            words::tables_as_csv(),
            vec![group("row compact", tables.map(table).into_iter().chain([history]).collect())],
        ),
        section(words::scripts(), vec![group("row compact", scripts.map(script).into()), script_note]),
    ];
    let matrices = move || latex::matrices(&lab.draft.get_untracked());
    let latex = vec![
        copy_button("", words::copy_latex(), words::copied(), move || Some(matrices())),
        button(words::save_latex(), move || download_bytes("model.tex", matrices().as_bytes())),
    ];
    view! {
        {maybe(move || problem.get().map(|problem| alert(problem, Vec::new())))}
        {section(words::everything(), vec![row(vec![save_button(lab, problem), hint(words::reopens())])])}
        {when(move || lab.waiting.read().is_some(), || hint(words::export_waits()))}
        <fieldset disabled=move || lab.waiting.read().is_some()>{pending(move || ticket.read().is_some(), results)}</fieldset>
        {section(words::matrices(), vec![group("row compact", latex)])}
        {section(words::pictures(), pictures())}
    }
    .into_any()
}
