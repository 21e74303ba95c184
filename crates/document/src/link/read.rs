use super::fields::{Fields, bad_value, decode, ordinal};
use super::{LinkError, keywords::Keyword};
use crate::limits::{self, Limit};
use crate::{
    Axis, Bookmark, Corpus, Data, Dataset, Document, Draft, Init, Labelled, Names, Panel, Practice, Recipe,
    Room, Spot, Steps, Tab, Task, Training, View,
};
use hmm::learn::{Freedom, Stop};
use hmm::{Cell, Table};
use std::{collections::HashSet, sync::Arc};

/// A link with none of these builds on the default example.
pub const MODEL_KEYS: [&str; 5] = ["states", "symbols", "pi", "A", "B"];

/// Takes an example's keys where the link has none. Its data and its view are replaced whole.
pub fn inherit(fields: &mut Fields, mut example: Fields) {
    if ["obs", "seed", "len", "seqs"].iter().any(|key| fields.has(key)) {
        example
            .values
            .retain(|key, _| !["obs", "truth", "held_obs", "held_truth", "counted"].contains(&key.as_str()));
    }
    if fields.has("view") || fields.has("panel") {
        example.values.retain(|key, _| key != "view" && key != "panel");
    }
    example.values.append(&mut fields.values);
    *fields = example;
}

pub fn document(fields: &Fields) -> Result<Document, LinkError> {
    let given = dataset(fields, "")?;
    let seen = given.as_ref().map(|data| data.observations.names.clone()).filter(|names| !names.is_empty());
    let symbols = names(fields, "symbols")?.or(seen.filter(|_| !fields.has("B")));
    let model = draft(fields, "", names(fields, "states")?, symbols)?;

    let data = match given {
        Some(dataset) => Data::Given(dataset),
        None => {
            let default = Recipe::default();
            let recipe = Recipe {
                seed: fields.number("seed", ..)?.unwrap_or(default.seed),
                length: size(fields, "len")?.unwrap_or(default.length),
                count: size(fields, "seqs")?.unwrap_or(default.count),
            };
            let (states, symbols) = (names(fields, "true_states")?, names(fields, "true_symbols")?);
            Data::Simulated { recipe, kept: variant(fields, "true_", &model, states, symbols)? }
        }
    };

    let mut rivals = Vec::new();
    for prefix in (2..).map(|number| format!("m{number}_")).take_while(|prefix| has_model(fields, prefix)) {
        Limit::Models.check(rivals.len() + 2)?;
        let states = names(fields, &format!("{prefix}states"))?;
        rivals.push(draft(fields, &prefix, states, Some(model.symbols.clone()))?);
    }
    let training = training(fields, &model)?;
    let corpus = Corpus {
        file: fields.text("file")?,
        text: fields.keyword("text")?,
        held_out: dataset(fields, "held_")?,
        unseen: fields.value("unseen", |name| (!name.is_empty()).then(|| name.into()))?,
    };
    let (practice, story, view) = (practice(fields)?, fields.text("story")?, view(fields)?);
    let mut document = Document { model, rivals, data, corpus, training, practice, story, view };
    document.check_limits()?;
    if fields.flag("counted")? {
        document.count_model().ok_or(bad_value("counted", "1"))?;
    }
    Ok(document)
}

fn dataset(fields: &Fields, prefix: &str) -> Result<Option<Dataset>, LinkError> {
    let Some(observations) = sequences(fields, &format!("{prefix}obs"))? else { return Ok(None) };
    Ok(Some(Dataset {
        observations,
        truth: sequences(fields, &format!("{prefix}truth"))?.unwrap_or_default(),
    }))
}

fn practice(fields: &Fields) -> Result<Practice, LinkError> {
    let mut practice = Practice { on_own_model: fields.flag("own_model")?, ..Practice::default() };
    practice.seed = fields.number("variant", ..)?.unwrap_or(practice.seed);
    let exercise = |key: &str| {
        let (task, rest) = key.strip_prefix("ans_")?.split_once('_')?;
        Some((
            Task::from_word(task)?,
            rest.strip_suffix("_own").unwrap_or(rest).parse().ok()?,
            rest.ends_with("_own"),
        ))
    };
    for (key, exercise) in fields.values.keys().filter_map(|key| Some((key, exercise(key)?))) {
        practice
            .answers
            .extend(fields.list(key, |answer| Some(answer.into()))?.map(|answers| (exercise, answers)));
    }
    Ok(practice)
}

/// A count from 1. One too large for a `usize` is left for the limits to refuse by name.
fn size(fields: &Fields, key: &str) -> Result<Option<usize>, LinkError> {
    Ok(fields.number(key, 1u128..)?.map(|size| size.try_into().unwrap_or(usize::MAX)))
}

fn names(fields: &Fields, key: &str) -> Result<Option<Names>, LinkError> {
    let names = fields.list(key, |name| (!name.is_empty()).then(|| name.to_owned()))?;
    let mut seen = HashSet::new();
    match names.iter().flatten().find(|name| !seen.insert(*name)) {
        Some(name) => Err(LinkError::RepeatedName { key: key.into(), name: name.clone() }),
        None => Ok(names.map(Arc::new)),
    }
}

fn has_model(fields: &Fields, prefix: &str) -> bool {
    MODEL_KEYS.iter().any(|key| fields.has(&format!("{prefix}{key}")))
}

/// Names that are not given are numbered, and tables that are not given are uniform.
fn draft(
    fields: &Fields,
    prefix: &str,
    states: Option<Names>,
    symbols: Option<Names>,
) -> Result<Draft, LinkError> {
    let table = |key| fields.raw(&format!("{prefix}{key}"));
    let width = |key| table(key).and_then(|rows| rows.split(';').next()).map(|row| row.split(',').count());
    let height = |key| table(key).map(|rows| rows.split(';').count());
    let count = |names: &Option<Names>| names.as_ref().map(|names| names.len());
    let state_count = count(&states).or(width("pi")).or(height("A")).or(height("B")).unwrap_or(2);
    let symbol_count = count(&symbols).or(width("B")).unwrap_or(2);
    limits::check_size(state_count, symbol_count, 0)?;

    let numbered = |count| Arc::new((1..=count).map(|number: usize| number.to_string()).collect());
    let states = states.unwrap_or_else(|| numbered(state_count));
    fill(fields, prefix, Draft::uniform(states, symbols.unwrap_or_else(|| numbered(symbol_count))))
}

/// A model given by how it differs from `base`.
fn variant(
    fields: &Fields,
    prefix: &str,
    base: &Draft,
    states: Option<Names>,
    symbols: Option<Names>,
) -> Result<Option<Draft>, LinkError> {
    if !has_model(fields, prefix) {
        return Ok(None);
    }
    let (states, symbols) = (states.unwrap_or(base.states.clone()), symbols.unwrap_or(base.symbols.clone()));
    limits::check_size(states.len(), symbols.len(), 0)?;
    let mut draft = Draft::uniform(states, symbols);
    base.rows().for_each(|row| draft.set_row(row, base.row(row).to_vec()));
    fill(fields, prefix, draft).map(Some)
}

fn fill(fields: &Fields, prefix: &str, mut draft: Draft) -> Result<Draft, LinkError> {
    draft.name = fields.text(&format!("{prefix}name"))?.unwrap_or_default();
    for table in Table::ALL {
        let key = format!("{prefix}{}", table.word());
        let Some(raw) = fields.raw(&key) else { continue };
        let (expected, found) = (table.rows(draft.states.len()).count(), raw.split(';').count());
        if found != expected {
            return Err(LinkError::Rows { key, expected, found });
        }
        for (row, raw) in raw.split(';').enumerate() {
            let (expected, found) = (draft.names(Axis::across(table)).len(), raw.split(',').count());
            if found != expected {
                return Err(LinkError::Cells { key, row, expected, found });
            }
            let cells: Result<_, _> =
                raw.split(',').map(|cell| decode(&key, cell).map(String::from)).collect();
            draft.set_row(table.row(row), cells?);
        }
    }
    Ok(draft)
}

fn sequences(fields: &Fields, key: &str) -> Result<Option<Labelled>, LinkError> {
    let Some(raw) = fields.raw(key) else {
        return Ok(fields.sequences.iter().find(|(own, _)| own == key).map(|(_, data)| data.clone()));
    };
    let lines = || raw.split(';').filter(|line| !line.is_empty());
    for item in lines().flat_map(|line| line.split(',')) {
        if decode(key, item)?.is_empty() {
            return Err(bad_value(key, ",,"));
        }
    }
    let name = |item| decode(key, item).ok().filter(|_| item != "?");
    Ok(Some(Labelled::collect(lines().map(|line| line.split(',').map(name)))?))
}

/// `A.1.2` is row 1, column 2 of A.
fn cell(text: &str) -> Option<Cell> {
    let [table, row, column] = Vec::from_iter(text.split('.')).try_into().ok()?;
    Some(Table::from_word(table)?.row(ordinal(row)?).cell(ordinal(column)?))
}

fn training(fields: &Fields, model: &Draft) -> Result<Training, LinkError> {
    let default = Training::default();
    let cells = |key| fields.list(key, |text| cell(text).filter(|&cell| model.cell(cell).is_some()));
    let freedom = match cells("only")? {
        Some(cells) => Freedom::Only(cells),
        None => Freedom::Except {
            tables: fields.keywords("hold")?,
            cells: cells("hold_cells")?.unwrap_or_default(),
        },
    };
    let restarts = size(fields, "restarts")?;
    Ok(Training {
        approach: fields.keyword("method")?.unwrap_or(default.approach),
        init: fields.keyword("init")?.unwrap_or(restarts.map_or(default.init, |_| Init::Random)),
        guess: variant(fields, "guess_", model, None, None)?,
        restarts: restarts.unwrap_or(default.restarts),
        kinds: fields.list("starts", Keyword::from_word)?.unwrap_or(default.kinds),
        seed: fields.number("train_seed", ..)?.unwrap_or(default.seed),
        states: size(fields, "train_states")?,
        stop: Stop {
            rule: fields.keyword("stop")?.unwrap_or(default.stop.rule),
            cap: size(fields, "cap")?.unwrap_or(default.stop.cap),
        },
        freedom,
        pseudocount: fields.number("pseudo", 0.0..=Training::LARGEST_PSEUDOCOUNT)?.unwrap_or(0.0),
        start_from_all_steps: fields.flag("pi_all")?,
        live: fields.flag("live")?,
    })
}

pub fn view(fields: &Fields) -> Result<View, LinkError> {
    let mut view = View::default();
    let tab = fields.keyword::<Tab>("view")?;
    let panel =
        fields.keyword::<Panel>("panel")?.filter(|panel| tab.is_none_or(|tab| tab.panels().contains(panel)));
    view.open(panel.unwrap_or(tab.unwrap_or(view.tab).panels()[0]));

    let steps = fields.value("steps", |text| match text {
        "auto" => Some(Steps::UntilStopped),
        count => count.parse().ok().map(Steps::Exactly),
    })?;
    if let Some(Steps::Exactly(count)) = steps {
        Limit::Updates.check(count)?;
    }
    let spot = |text: &str| match Option::<Vec<_>>::from_iter(text.split('.').map(ordinal))?[..] {
        [position, state] => Some(Spot { position, state, next: 0 }),
        [position, state, next] => Some(Spot { position, state, next }),
        _ => None,
    };
    Ok(View {
        sequence: fields.ordinal("seq")?.unwrap_or(0),
        step: fields.number("step", ..)?,
        cell: fields.value("cell", spot)?,
        count: fields.value("count", cell)?,
        notation: fields.keyword("numbers")?,
        digits: fields.number("digits", 1..=View::MOST_DIGITS)?.unwrap_or(view.digits),
        steps,
        run: fields.ordinal("run")?,
        update: fields.number("at", ..)?,
        task: fields.keyword("task")?.unwrap_or(view.task),
        room: room(fields)?,
        language: fields.keyword("lang")?,
        ..view
    })
}

fn room(fields: &Fields) -> Result<Room, LinkError> {
    let (step, is_revealed) = (fields.ordinal("lesson_step")?, fields.flag("revealed")?);
    Ok(Room {
        is_presenting: fields.flag("present")?,
        concealed: fields.keywords("conceal")?,
        hidden: fields.keywords("hide")?,
        locked: fields.keywords("lock")?,
        lesson: fields.text("lesson")?.map(|lesson| Bookmark { lesson, step, is_revealed }),
    })
}
