//! Training cannot know which state is which, so models are compared after matching.

use crate::{Model, Table, Tables};
use pathfinding::{kuhn_munkres::kuhn_munkres_min, matrix::Matrix};

/// `model` with its states in the [`matching_order`].
pub fn matched(model: &Model, reference: &Model) -> Model {
    reordered(model, &matching_order(model, reference))
}

/// The order that puts each state of `model` beside the most similar state of `reference`.
/// States beyond the reference's come last; a smaller model follows the order of its matches.
pub fn matching_order(model: &Model, reference: &Model) -> Vec<usize> {
    let size = model.states().max(reference.states());
    let cost = |(wanted, own): (usize, usize)| {
        if wanted >= reference.states() || own >= model.states() {
            return 0;
        }
        let emissions = reference.emission[wanted].iter().zip(&model.emission[own]);
        let distance = emissions.map(|(a, b)| (a - b).abs()).sum::<f64>()
            + (reference.transition[wanted][wanted] - model.transition[own][own]).abs() / 4.0;
        // Between equals, keep the order.
        (distance * 1e9) as i64 + i64::from(wanted != own)
    };
    let (_, mut order) = kuhn_munkres_min(&Matrix::from_fn(size, size, cost));
    order.retain(|&own| own < model.states());
    order
}

/// # Panics
/// Unless `order` holds each state once.
pub fn reordered(model: &Model, order: &[usize]) -> Model {
    assert!(order.len() == model.states() && (0..order.len()).all(|state| order.contains(&state)));
    Model::assume_valid(Tables::from_fn(model.states(), model.symbols(), |cell| match cell.row.table {
        Table::Start => model.start[order[cell.column]],
        Table::Transition => model.transition[order[cell.row.index]][order[cell.column]],
        Table::Emission => model.emission[order[cell.row.index]][cell.column],
    }))
}

/// The largest gap between two models' entries of A and B, if they have the same shape. π is left
/// out, because each sequence gives only one draw from it.
pub fn largest_difference(model: &Model, other: &Model) -> Option<f64> {
    let cells = model.cells().filter(|cell| cell.row.table != Table::Start);
    (model.states() == other.states() && model.symbols() == other.symbols())
        .then(|| cells.map(|cell| (model[cell] - other[cell]).abs()).fold(0.0, f64::max))
}
