//! The door through which `./dev bench` times the kernels of the shipped program.

use hmm::learn::Rules;
use hmm::{Model, Sequences, Tables};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

pub struct Trial {
    task: String,
    states: usize,
    /// π, A and B, row by row.
    parameters: Vec<f64>,
    observations: Vec<u16>,
    length: usize,
}

/// Runs a task on sequences of one length, and gives its milliseconds and a figure to check.
#[wasm_bindgen(js_name = timeKernel)]
pub async fn time_kernel(
    task: String,
    states: usize,
    parameters: Vec<f64>,
    observations: Vec<u16>,
    length: usize,
) -> Option<Vec<f64>> {
    crate::parts::time_kernel(Trial { task, states, parameters, observations, length }).await.ok()
}

impl Trial {
    const MILLISECONDS: f64 = 30.0;

    pub fn run(self) -> Vec<f64> {
        let symbols = self.parameters.len() / self.states - self.states - 1;
        let mut parameters = self.parameters.iter().copied();
        let model = Model::new(Tables::from_fn(self.states, symbols, |_| parameters.next().unwrap_or(0.0)))
            .expect("a valid model");
        let data: Sequences = self.observations.chunks(self.length).collect();
        let now = || window().performance().map_or(0.0, |clock| clock.now());
        let (begun, mut rounds) = (now(), 0.0);
        loop {
            let figure = self.once(&model, &data).expect("possible data");
            rounds += 1.0;
            if now() - begun > Self::MILLISECONDS {
                return vec![(now() - begun) / rounds, figure];
            }
        }
    }

    fn once(&self, model: &Model, data: &Sequences) -> Result<f64, hmm::Impossible> {
        Ok(match self.task.as_str() {
            "likelihood" => hmm::likelihood(model, data).ln(),
            "viterbi" => hmm::viterbi(model, data)?.log_probability(),
            "posterior" => {
                hmm::smooth(model, data)?[data.values().len() / 2].iter().copied().fold(0.0, f64::max)
            }
            _ => {
                let rules = Rules::default();
                rules.maximise(model, &rules.count(model, data)?.counts).emission[model.states() - 1][0]
            }
        })
    }
}
