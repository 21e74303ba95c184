use super::keywords::Keyword;
use crate::{Data, Document, Draft, Labelled, Spot, Steps, Training, View};
use hmm::{Cell, Table, learn::Freedom};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt::Display;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b'/');

fn encode(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn list(items: &[String]) -> String {
    Vec::from_iter(items.iter().map(|item| encode(item))).join(",")
}

#[derive(Default)]
struct Keys(Vec<String>);

pub fn keys(document: &Document) -> String {
    let Document { model, rivals, data, training, story, view } = document;
    let mut keys = Keys::default();
    keys.put("states", &list(&model.states));
    keys.put("symbols", &list(&model.symbols));
    keys.tables("", model);
    for (rival, number) in rivals.iter().zip(2..) {
        keys.put(&format!("m{number}_states"), &list(&rival.states));
        keys.tables(&format!("m{number}_"), rival);
    }
    keys.data(data, model);
    keys.training(training);
    keys.some("story", story.as_deref().map(encode));
    keys.view(view);
    keys.0.join("&")
}

impl Keys {
    fn put(&mut self, key: &str, value: &dyn Display) {
        self.0.push(format!("{key}={value}"));
    }

    fn some(&mut self, key: &str, value: Option<impl Display>) {
        value.inspect(|value| self.put(key, value));
    }

    /// Leaves out an empty list.
    fn items(&mut self, key: &str, items: impl Iterator<Item = String>) {
        self.some(key, Some(Vec::from_iter(items).join(",")).filter(|list| !list.is_empty()));
    }

    fn tables(&mut self, prefix: &str, draft: &Draft) {
        for table in Table::ALL {
            let rows: Vec<_> = table.rows(draft.states.len()).map(|row| list(draft.row(row))).collect();
            self.put(&format!("{prefix}{}", table.word()), &rows.join(";"));
        }
        self.some(&format!("{prefix}name"), (!draft.name.is_empty()).then(|| encode(&draft.name)));
    }

    fn data(&mut self, data: &Data, model: &Draft) {
        match data {
            Data::Given(dataset) => {
                self.put("obs", &sequences(&dataset.observations));
                self.some("truth", (!dataset.truth.sequences.is_empty()).then(|| sequences(&dataset.truth)));
            }
            Data::Simulated { recipe, kept } => {
                self.put("seed", &recipe.seed);
                self.put("len", &recipe.length);
                self.put("seqs", &recipe.count);
                if let Some(kept) = kept {
                    self.some("true_states", (kept.states != model.states).then(|| list(&kept.states)));
                    self.some("true_symbols", (kept.symbols != model.symbols).then(|| list(&kept.symbols)));
                    self.tables("true_", kept);
                }
            }
        }
    }

    fn training(&mut self, training: &Training) {
        let cell =
            |Cell { row, column }: &Cell| format!("{}.{}.{}", row.table.word(), row.index + 1, column + 1);
        self.put("method", &training.approach.word());
        self.put("init", &training.init.word());
        self.put("restarts", &training.restarts);
        self.items("starts", training.kinds.iter().map(|kind| kind.word().into()));
        self.put("train_seed", &training.seed);
        self.some("train_states", training.states);
        self.put("stop", &training.stop.rule.word());
        self.put("cap", &training.stop.cap);
        match &training.freedom {
            Freedom::Only(cells) => self.items("only", cells.iter().map(cell)),
            Freedom::Except { tables, cells } => {
                self.items("hold", tables.iter().map(|table| table.word().into()));
                self.items("hold_cells", cells.iter().map(cell));
            }
        }
        self.some("pseudo", Some(training.pseudocount).filter(|&count| count > 0.0));
        self.some("pi_all", training.start_from_all_steps.then_some(1));
        self.some("live", training.live.then_some(1));
        training.guess.as_ref().inspect(|guess| self.tables("guess_", guess));
    }

    fn view(&mut self, view: &View) {
        let spot = |Spot { position, state, next }| match next {
            0 => format!("{}.{}", position + 1, state + 1),
            _ => format!("{}.{}.{}", position + 1, state + 1, next + 1),
        };
        let steps = |steps| if let Steps::Exactly(count) = steps { count.to_string() } else { "auto".into() };
        self.put("view", &view.tab.word());
        self.some("panel", (view.panel != view.tab.panels()[0]).then(|| view.panel.word()));
        self.some("seq", (view.sequence > 0).then_some(view.sequence + 1));
        self.some("step", view.step);
        self.some("cell", view.cell.map(spot));
        self.some("numbers", view.notation.map(Keyword::word));
        self.some("digits", (view.digits != View::default().digits).then_some(view.digits));
        self.some("steps", view.steps.map(steps));
        self.some("run", view.run.map(|run| run + 1));
        self.some("at", view.update);
        self.some("lang", view.language.map(Keyword::word));
    }
}

fn sequences(data: &Labelled) -> String {
    let names: Vec<_> = data.names.iter().map(|name| encode(name)).collect();
    let name = |&index: &hmm::Symbol| names.get(usize::from(index)).map_or("?", String::as_str);
    Vec::from_iter(data.sequences.iter().map(|line| Vec::from_iter(line.iter().map(name)).join(",")))
        .join(";")
}
