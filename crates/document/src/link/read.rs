use super::fields::{Fields, bad_value, decode, ordinal};
use super::{LinkError, keywords::Keyword};
use crate::limits::{self, Limit};
use crate::{
    Axis, Data, Dataset, Document, Draft, Init, Labelled, Names, Panel, Recipe, Spot, Steps, Tab, Training,
    View,
};
use hmm::learn::{Freedom, Stop};
use hmm::{Cell, Table};
use std::{collections::HashSet, sync::Arc};

/// A link with none of these builds on the default example.
pub const MODEL_KEYS: [&str; 5] = ["states", "symbols", "pi", "A", "B"];

/// Takes an example's keys where the link has none. Its data and its view are replaced whole.
pub fn inherit(fields: &mut Fields, mut example: Fields) {
    if ["obs", "seed", "len", "seqs"].iter().any(|key| fields.has(key)) {
        example.0.retain(|key, _| key != "obs" && key != "truth");
    }
    if fields.has("view") || fields.has("panel") {
        example.0.retain(|key, _| key != "view" && key != "panel");
    }
    example.0.append(&mut fields.0);
    *fields = example;
}

pub fn document(fields: &Fields) -> Result<Document, LinkError> {
    let observations = sequences(fields, "obs")?;
    let seen = observations.as_ref().map(|data| data.names.clone()).filter(|names| !names.is_empty());
    let symbols = names(fields, "symbols")?.or(seen.filter(|_| !fields.has("B")));
    let model = draft(fields, "", names(fields, "states")?, symbols)?;

    let data = match observations {
        Some(observations) => {
            Data::Given(Dataset { observations, truth: sequences(fields, "truth")?.unwrap_or_default() })
        }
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
    Ok(Document { model, rivals, data, training, story: fields.text("story")?, view: view(fields)? })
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
    let Some(raw) = fields.raw(key) else { return Ok(None) };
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
            tables: fields.list("hold", Table::from_word)?.unwrap_or_default(),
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
        start_from_all_steps: fields.number("pi_all", 0..=1)? == Some(1),
        live: fields.number("live", 0..=1)? == Some(1),
    })
}

fn view(fields: &Fields) -> Result<View, LinkError> {
    let mut view = View::default();
    // The format reserves `practise`, which has no tab of its own yet.
    let tab = fields
        .value("view", |word| Tab::from_word(word).or((word == "practise").then_some(Tab::Evaluate)))?;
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
        notation: fields.keyword("numbers")?,
        digits: fields.number("digits", 1..=View::MOST_DIGITS)?.unwrap_or(view.digits),
        steps,
        run: fields.ordinal("run")?,
        update: fields.number("at", ..)?,
        language: fields.keyword("lang")?,
        ..view
    })
}
