//! Tables for spreadsheets. Their headings are fixed, so that scripts and Open can rely on them.

use document::{Observed, limits::Limit};
use hmm::{Impossible, Model, learn::Score};
use serde::{Deserialize, Serialize};

/// What stands beside each observation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Steps {
    Sequences,
    Paths,
    Posteriors,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExportError {
    Impossible(Impossible),
    OverLimit(Limit),
}

impl From<Limit> for ExportError {
    fn from(limit: Limit) -> Self {
        Self::OverLimit(limit)
    }
}

struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    /// Without a byte-order mark, Excel misreads Chinese names.
    fn new() -> Self {
        Self(csv::Writer::from_writer("\u{feff}".into()))
    }

    fn number(&mut self, number: impl Serialize) {
        _ = self.0.write_field(serde_json::to_string(&number).unwrap_or_default());
    }

    fn name(&mut self, name: &str) {
        _ = if crate::needs_apostrophe(name) {
            self.0.write_field(format!("'{name}"))
        } else {
            self.0.write_field(name)
        };
    }

    fn end_row(&mut self) -> Result<(), Limit> {
        _ = self.0.write_record(None::<&str>);
        Limit::FileBytes.check(self.0.get_ref().len())
    }

    fn finish(self) -> Result<Vec<u8>, Limit> {
        let bytes = self.0.into_inner().unwrap_or_default();
        Limit::FileBytes.check(bytes.len()).map(|()| bytes)
    }
}

pub fn steps(
    what: Steps,
    model: &Model,
    data: &Observed,
    states: &[String],
    symbols: &[String],
) -> Result<Vec<u8>, ExportError> {
    let all = &data.observations;
    if what == Steps::Posteriors {
        const LEAST_BYTES_EACH: usize = 4;
        Limit::FileBytes.check(all.values().len() * states.len() * LEAST_BYTES_EACH)?;
    }
    let path = (what == Steps::Paths)
        .then(|| hmm::viterbi(model, all))
        .transpose()
        .map_err(ExportError::Impossible)?;
    let gamma = (what == Steps::Posteriors)
        .then(|| hmm::smooth(model, all))
        .transpose()
        .map_err(ExportError::Impossible)?;

    let mut sheet = Sheet::new();
    let headings =
        ["sequence", "position", "observation"].into_iter().chain(data.truth().map(|_| "true_state"));
    headings.chain(path.as_ref().map(|_| "viterbi")).for_each(|heading| sheet.name(heading));
    gamma.iter().flat_map(|_| states).for_each(|state| sheet.name(&format!("P({state})")));
    sheet.end_row()?;
    let places = all
        .iter()
        .zip(1..)
        .flat_map(|(sequence, number)| (1..=sequence.len()).map(move |position| (number, position)));
    for (step, (sequence, position)) in places.enumerate() {
        sheet.number(sequence);
        sheet.number(position);
        sheet.name(symbols.get(usize::from(all.values()[step])).map_or("", String::as_str));
        data.truth().inspect(|truth| sheet.name(&truth.names[usize::from(truth.states.values()[step])]));
        path.iter().for_each(|best| sheet.name(&states[usize::from(best.paths.values()[step])]));
        gamma.iter().flat_map(|gamma| &gamma[step]).for_each(|chance| sheet.number(chance));
        sheet.end_row()?;
    }
    Ok(sheet.finish()?)
}

pub fn history<'a>(runs: impl Iterator<Item = &'a [Score]>) -> Result<Vec<u8>, Limit> {
    let mut sheet = Sheet::new();
    ["run", "update", "log_likelihood", "objective"].into_iter().for_each(|heading| sheet.name(heading));
    sheet.end_row()?;
    for (scores, run) in runs.zip(1..) {
        for (update, score) in scores.iter().enumerate() {
            sheet.number(run);
            sheet.number(update);
            sheet.number(score.log_likelihood);
            sheet.number(score.objective);
            sheet.end_row()?;
        }
    }
    sheet.finish()
}
