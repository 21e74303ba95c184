//! A document as keys and values. Links, files and browser storage all spell out this one list.

use super::keywords::Keyword;
use crate::{Corpus, Data, Dataset, Document, Draft, Labelled, Practice, Room, Spot, Steps, Training, View};
use hmm::{Cell, Table, learn::Freedom};
use std::fmt::Display;

pub enum Value<'a> {
    One(String),
    List(Vec<String>),
    Rows(Vec<&'a [String]>),
    Sequences(&'a Labelled),
}

#[derive(Default)]
pub struct Entries<'a>(pub Vec<(String, Value<'a>)>);

fn cell(Cell { row, column }: &Cell) -> String {
    format!("{}.{}.{}", row.table.word(), row.index + 1, column + 1)
}

impl<'a> Entries<'a> {
    pub fn of(document: &'a Document) -> Self {
        let Document { model, rivals, data, corpus, training, practice, story, view } = document;
        let mut entries = Self::default();
        entries.list("states", model.states.iter());
        entries.list("symbols", model.symbols.iter());
        entries.tables("", model);
        for (rival, number) in rivals.iter().zip(2..) {
            entries.list(&format!("m{number}_states"), rival.states.iter());
            entries.tables(&format!("m{number}_"), rival);
        }
        entries.data(data, model);
        entries.corpus(corpus);
        entries.training(training);
        entries.practice(practice);
        entries.some("story", story.as_ref());
        entries.view(view);
        entries
    }

    pub(super) fn put(&mut self, key: &str, value: &dyn Display) {
        self.0.push((key.into(), Value::One(value.to_string())));
    }

    fn some(&mut self, key: &str, value: Option<impl Display>) {
        value.inspect(|value| self.put(key, value));
    }

    fn flag(&mut self, key: &str, is_set: bool) {
        self.some(key, is_set.then_some(1));
    }

    /// Leaves out an empty list.
    fn list(&mut self, key: &str, items: impl Iterator<Item = impl Into<String>>) {
        let items = Vec::from_iter(items.map(Into::into));
        self.0.extend((!items.is_empty()).then(|| (key.into(), Value::List(items))));
    }

    fn keywords(&mut self, key: &str, choices: &[impl Keyword]) {
        self.list(key, choices.iter().map(|choice| choice.word()));
    }

    fn tables(&mut self, prefix: &str, draft: &'a Draft) {
        self.list(&format!("{prefix}pi"), draft.row(Table::Start.row(0)).iter());
        for table in [Table::Transition, Table::Emission] {
            let rows = table.rows(draft.states.len()).map(|row| draft.row(row)).collect();
            self.0.push((format!("{prefix}{}", table.word()), Value::Rows(rows)));
        }
        self.some(&format!("{prefix}name"), Some(&draft.name).filter(|name| !name.is_empty()));
    }

    fn dataset(&mut self, prefix: &str, Dataset { observations, truth }: &'a Dataset) {
        self.0.push((format!("{prefix}obs"), Value::Sequences(observations)));
        self.0.extend(
            (!truth.sequences.is_empty()).then(|| (format!("{prefix}truth"), Value::Sequences(truth))),
        );
    }

    fn data(&mut self, data: &'a Data, model: &Draft) {
        match data {
            Data::Given(dataset) => self.dataset("", dataset),
            Data::Simulated { recipe, kept } => {
                self.put("seed", &recipe.seed);
                self.put("len", &recipe.length);
                self.put("seqs", &recipe.count);
                if let Some(kept) = kept {
                    if kept.states != model.states {
                        self.list("true_states", kept.states.iter());
                    }
                    if kept.symbols != model.symbols {
                        self.list("true_symbols", kept.symbols.iter());
                    }
                    self.tables("true_", kept);
                }
            }
        }
    }

    fn corpus(&mut self, Corpus { file, text, held_out, unseen }: &'a Corpus) {
        self.some("file", file.as_ref());
        self.some("text", text.map(Keyword::word));
        self.some("unseen", unseen.as_ref());
        held_out.iter().for_each(|dataset| self.dataset("held_", dataset));
    }

    fn training(&mut self, training: &'a Training) {
        self.put("method", &training.approach.word());
        self.put("init", &training.init.word());
        self.put("restarts", &training.restarts);
        self.keywords("starts", &training.kinds);
        self.put("train_seed", &training.seed);
        self.some("train_states", training.states);
        self.put("stop", &training.stop.rule.word());
        self.put("cap", &training.stop.cap);
        match &training.freedom {
            Freedom::Only(cells) => self.list("only", cells.iter().map(cell)),
            Freedom::Except { tables, cells } => {
                self.keywords("hold", tables);
                self.list("hold_cells", cells.iter().map(cell));
            }
        }
        self.some("pseudo", Some(training.pseudocount).filter(|&count| count > 0.0));
        self.flag("pi_all", training.start_from_all_steps);
        self.flag("live", training.live);
        training.guess.iter().for_each(|guess| self.tables("guess_", guess));
    }

    fn practice(&mut self, Practice { seed, on_own_model, answers }: &Practice) {
        self.some("variant", (*seed != Practice::default().seed).then_some(seed));
        self.flag("own_model", *on_own_model);
        for ((task, seed, is_own), answers) in answers {
            self.list(
                &format!("ans_{}_{seed}{}", task.word(), if *is_own { "_own" } else { "" }),
                answers.iter(),
            );
        }
    }

    pub(super) fn view(&mut self, view: &View) {
        let spot = |Spot { position, state, next }| match next {
            0 => format!("{}.{}", position + 1, state + 1),
            _ => format!("{}.{}.{}", position + 1, state + 1, next + 1),
        };
        let steps = |steps| if let Steps::Exactly(count) = steps { count.to_string() } else { "auto".into() };
        self.put("view", &view.tab.word());
        self.some("panel", (view.panel != view.tab.panels()[0]).then(|| view.panel.word()));
        self.some("task", (view.task != View::default().task).then(|| view.task.word()));
        self.some("seq", (view.sequence > 0).then_some(view.sequence + 1));
        self.some("step", view.step);
        self.some("cell", view.cell.map(spot));
        self.some("count", view.count.as_ref().map(cell));
        self.some("numbers", view.notation.map(Keyword::word));
        self.some("digits", (view.digits != View::default().digits).then_some(view.digits));
        self.some("steps", view.steps.map(steps));
        self.some("run", view.run.map(|run| run + 1));
        self.some("at", view.update);
        self.room(&view.room);
        self.some("lang", view.language.map(Keyword::word));
    }

    fn room(&mut self, Room { is_presenting, concealed, hidden, locked, lesson }: &Room) {
        self.flag("present", *is_presenting);
        self.keywords("conceal", concealed);
        self.keywords("hide", hidden);
        self.keywords("lock", locked);
        if let Some(bookmark) = lesson {
            self.put("lesson", &bookmark.lesson);
            self.some("lesson_step", bookmark.step.map(|step| step + 1));
            self.flag("revealed", bookmark.is_revealed);
        }
    }
}
