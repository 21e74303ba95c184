//! Decodes data into the tracks of a timeline. Its loops visit every observation, so it is a crate
//! of its own, built for speed where the page is built for size.

pub mod track;

use document::Observed;
use hmm::{Impossible, Matrix, Model, Sequences, State};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use track::{Body, Kind, Track};

/// Decodes all the data for the totals, and keeps one sequence's tracks.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Decode {
    pub model: Arc<Model>,
    pub sequence: usize,
    pub side_by_side: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Decoding {
    pub totals: Result<Totals, Impossible>,
    pub tracks: Vec<Arc<Track>>,
    /// The last position of the shown sequence at which Viterbi met a tie.
    pub tie: Option<usize>,
    /// The first move that the most probable states make and A forbids: position, from and to.
    pub forbidden: Option<(usize, State, State)>,
    /// P(state | the shown sequence) at its last step, from which forecasts start.
    pub last_state: Option<Vec<f64>>,
}

#[derive(Serialize, Deserialize)]
pub struct Totals {
    pub log_likelihood: f64,
    pub viterbi_log_probability: f64,
    /// For each decoder, how often each true state (row) was decoded as each state (column).
    pub agreement: Vec<(Kind, Matrix<u32>)>,
}

impl Totals {
    /// How many steps a decoder gets right, and of how many.
    pub fn accuracy(&self, decoder: Kind) -> Option<(usize, usize)> {
        let (_, table) = self.agreement.iter().find(|(kind, _)| *kind == decoder)?;
        let right: u32 = (0..table.width().min(table.height())).map(|state| table[state][state]).sum();
        Some((right as usize, table.values().iter().sum::<u32>() as usize))
    }
}

impl Decoding {
    pub fn viterbi_path(&self) -> Option<&[State]> {
        self.tracks.iter().find_map(|track| match &track.body {
            Body::States(band) if track.kind == Kind::Viterbi => Some(band.states.as_slice()),
            _ => None,
        })
    }
}

impl Decode {
    pub fn on(&self, data: &Observed) -> Decoding {
        self.decode(data, self.sequence).unwrap_or_else(|impossible| {
            // One impossible sequence leaves no totals, but need not hide the others.
            let observations = &data.observations[self.sequence];
            let truth = data.truth().map(|truth| document::Truth {
                names: truth.names.clone(),
                states: Sequences::from_iter([&truth.states[self.sequence]]),
            });
            let alone = Observed { observations: Sequences::from_iter([observations]), truth: Ok(truth) };
            let totals = Err(impossible);
            match self.decode(&alone, 0) {
                Ok(decoding) => Decoding { totals, ..decoding },
                Err(_) => {
                    let tracks = vec![Arc::new(Track::symbols(observations))];
                    Decoding { totals, tracks, tie: None, forbidden: None, last_state: None }
                }
            }
        })
    }

    fn decode(&self, data: &Observed, sequence: usize) -> Result<Decoding, Impossible> {
        let (model, all, states) = (&*self.model, &data.observations, self.model.states());
        let first: usize = all.iter().take(sequence).map(<[_]>::len).sum();
        let shown = first..first + all[sequence].len();
        // Each table of probabilities is reduced before the next is made, to bound the memory.
        let reduce = |kind, table: Matrix| {
            let shares =
                Track::shares(kind, states, &table.values()[shown.start * states..shown.end * states]);
            (
                Vec::from_iter(table.rows().map(hmm::most_probable_state)),
                shares,
                table[shown.end - 1].to_vec(),
            )
        };
        let best = hmm::viterbi(model, all)?;
        let (stepwise, smoothed, last_state) = reduce(Kind::Smoothed, hmm::smooth(model, all)?);
        let filtered = self.side_by_side.then(|| hmm::filter(model, all)).transpose()?;
        let (past_only, filtered) =
            filtered.map(|table| reduce(Kind::Filtered, table)).map(|(a, b, _)| (a, b)).unzip();
        let mut decoders = vec![(Kind::Viterbi, best.paths.values()), (Kind::Stepwise, &stepwise)];
        decoders.extend(past_only.as_deref().map(|path| (Kind::FilteredState, path)));

        let truth = data.truth().map(|truth| &truth.states[sequence]);
        let mut tracks = Vec::from_iter(truth.map(|truth| Track::states(Kind::Truth, truth.to_vec())));
        for (kind, path) in &decoders[..if self.side_by_side { 3 } else { 1 }] {
            let path = &path[shown.clone()];
            tracks.push(Track::states(*kind, path.to_vec()));
            tracks.extend(
                truth.map(|truth| Track::marks(Kind::Wrong, truth.iter().zip(path).map(|(a, b)| a != b))),
            );
            if *kind != Kind::Viterbi && forbidden_moves(model, path).any(|is_forbidden| is_forbidden) {
                tracks.push(Track::marks(Kind::Forbidden, forbidden_moves(model, path)));
            }
        }
        tracks.extend([Some(smoothed), filtered, Some(Track::symbols(&all[sequence]))].into_iter().flatten());

        let agreement = data.truth().into_iter().flat_map(|truth| {
            decoders.iter().map(|(kind, path)| {
                let mut table = Matrix::from_fn(truth.names.len(), states, |_, _| 0);
                for (&real, &decoded) in truth.states.values().iter().zip(*path) {
                    table[real.into()][usize::from(decoded)] += 1;
                }
                (*kind, table)
            })
        });
        let path = &stepwise[shown.clone()];
        Ok(Decoding {
            totals: Ok(Totals {
                log_likelihood: hmm::likelihood(model, all).ln(),
                viterbi_log_probability: best.log_probability(),
                agreement: agreement.collect(),
            }),
            tracks: tracks.into_iter().map(Arc::new).collect(),
            tie: best.ties[sequence],
            forbidden: forbidden_moves(model, path).position(|is| is).map(|t| (t, path[t - 1], path[t])),
            last_state: Some(last_state),
        })
    }
}

/// For each step, whether A forbids the move into it.
fn forbidden_moves(model: &Model, path: &[State]) -> impl Iterator<Item = bool> {
    let is_forbidden = |pair: &[State]| model.transition[pair[0].into()][usize::from(pair[1])] == 0.0;
    std::iter::once(false).chain(path.windows(2).map(is_forbidden))
}
