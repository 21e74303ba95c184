use crate::work::{Effort, Job};
use document::{Names, Observed};
use exchange::export::csv::{self, ExportError, Steps};
use exchange::export::script::{self, Library, Run};
use hmm::Model;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::sync::Arc;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Form {
    Table(Steps),
    Script(Library, Option<Run>),
}

/// A file that holds all the data.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Export {
    pub form: Form,
    pub model: Arc<Model>,
    pub states: Names,
    pub symbols: Names,
}

impl Job for Export {
    type Output = Result<ByteBuf, ExportError>;

    fn effort(&self, data: &Observed) -> Effort {
        let (steps, Effort { seconds, bytes }) =
            (super::steps(data) as f64, Effort::tuned(10.0, self.model.states(), super::steps(data)));
        Effort { seconds: seconds + steps * 1e-6, bytes: bytes + steps * 60.0 }
    }

    fn run(&self, data: &Observed) -> Self::Output {
        let Self { form, model, states, symbols } = self;
        Ok(ByteBuf::from(match form {
            Form::Table(what) => csv::steps(*what, model, data, states, symbols)?,
            Form::Script(library, run) => {
                script::write(*library, model, &data.observations, states, symbols, run.as_ref()).into()
            }
        }))
    }
}
