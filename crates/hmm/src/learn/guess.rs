//! Random starting points. No one kind suits all data, so restarts take the kinds in turn.

use crate::random::{Purpose, Stream};
use crate::{Model, Row, Table, Tables};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Guess {
    /// A = 0.8 · I + 0.2 · random. Finds states that last, such as a loaded die.
    Sticky,
    /// The diagonal of A is damped to a tenth. Finds states that alternate, such as vowels.
    Switching,
    /// Every row is random.
    Random,
    /// Every row is within 5% of uniform. Often begins on a plateau.
    NearUniform,
}

impl Guess {
    /// A cycle of kinds that suits data of unknown habits.
    pub const VARIED: [Self; 3] = [Self::Sticky, Self::Switching, Self::Random];

    /// Links depend on the order of draws: one for each cell of π, A and B, row by row.
    pub fn draw(self, states: usize, symbols: usize, seed: u64, restart: usize) -> Model {
        let mut stream = Stream::new(seed, Purpose::Restart, restart);
        let mut tables = Tables::from_fn(states, symbols, |cell| {
            let weight = 1.0 - stream.uniform();
            let stays = cell.row.table == Table::Transition && cell.row.index == cell.column;
            match self {
                Self::NearUniform => 0.95 + 0.1 * weight,
                Self::Switching if stays => 0.1 * weight,
                // Sharp random emissions would outweigh the habit that A is meant to try.
                Self::Sticky | Self::Switching => 0.5 + weight,
                Self::Random => weight,
            }
        });
        for row in Row::all(states) {
            let sum: f64 = tables[row].iter().sum();
            let stay = if self == Self::Sticky && row.table == Table::Transition { 0.8 } else { 0.0 };
            for (column, value) in tables[row].iter_mut().enumerate() {
                *value = (1.0 - stay) * (*value / sum) + if column == row.index { stay } else { 0.0 };
            }
        }
        Model::assume_valid(tables)
    }
}
