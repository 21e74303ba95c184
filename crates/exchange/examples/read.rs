//! Prints how a file is read: `cargo run -p exchange --example read FILE [STATES SYMBOLS]`, with
//! commas between the model's names.

use exchange::import::{self, Choices, Opened, Request};
use std::sync::Arc;

fn main() -> Result<(), String> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let names = |place: usize| {
        Arc::new(arguments.get(place).iter().flat_map(|list| list.split(',')).map(String::from).collect())
    };
    let file_name = arguments.first().ok_or("name a file")?.clone();
    let bytes = std::fs::read(&file_name).map_err(|error| error.to_string())?;
    let request = Request { file_name, choices: Choices::default(), states: names(1), symbols: names(2) };
    match import::read(&bytes, &request, &drop) {
        Opened::Document(parts) => {
            println!(
                "{:?}",
                parts
                    .map_err(|error| format!("{error:?}"))?
                    .assemble()
                    .map_err(|error| format!("{error:?}"))?
            );
        }
        Opened::Data(reading) => {
            let dataset = reading.dataset.map_err(|error| format!("{error:?}"))?;
            dataset
                .observations
                .lines()
                .chain(dataset.truth.lines())
                .for_each(|line| println!("{:?}", Vec::from_iter(line)));
        }
    }
    Ok(())
}
