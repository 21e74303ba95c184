//! The likelihood over two cells, and the path that training takes across it.

use super::focus::{Bench, Focus};
use crate::charts::{Plot, Series, Style, interactive_plot, palette};
use crate::jobs::Landscape;
use crate::lab::Scene;
use crate::ui::*;
use crate::words;
use crate::work::{Answer, Job, computed};
use document::{Axis, Draft, Init, Steps};
use hmm::learn::Freedom;
use hmm::{Cell, Matrix, Table};
use leptos::prelude::*;

const MOST_OPTIONS: usize = 400;
const SHADES: f64 = 14.0;

fn name(cell: Cell, draft: &Draft) -> String {
    words::cell_name(cell, &draft.states, draft.names(Axis::across(cell.row.table)))
}

pub fn landscape(bench: Bench) -> AnyView {
    let lab = bench.lab;
    let trained = if let Freedom::Only(cells) = lab.training.get_untracked().freedom {
        cells.try_into().ok()
    } else {
        None
    };
    let chosen = RwSignal::<Option<[Cell; 2]>>::new(trained);
    let usual = |scene: &Scene| {
        let (last_state, last_symbol) = (scene.model.states() - 1, scene.model.symbols() - 1);
        let pair = if last_symbol > 0 {
            [0, last_state].map(|i| Cell::emission(i, last_symbol))
        } else {
            [0, last_state].map(|i| Cell::transition(i, i))
        };
        Some(pair).filter(|_| last_state > 0)
    };
    let cells = Memo::new(move |_| {
        let scene = lab.scene.get()?;
        chosen
            .get()
            .filter(|cells| cells.iter().all(|&cell| scene.model.contains(cell)))
            .or_else(|| usual(&scene))
    });
    let question = move || {
        let (scene, cells) = (lab.scene.get()?, cells.get().filter(|cells| cells[0].row != cells[1].row)?);
        Some(scene.ask(Landscape { model: scene.model.clone(), cells }))
    };
    let axis = move |side: usize, label| {
        keyed(
            move || lab.scene.get().map(|scene| (scene.draft.states, scene.draft.symbols)),
            move |_| {
                let Some(Scene { model, draft, .. }) = lab.scene.get() else { return nothing() };
                let movable = |table: Table| {
                    model
                        .cells()
                        .filter(move |cell| cell.row.table == table)
                        .filter(|cell| model[cell.row].len() > 1)
                        .take(MOST_OPTIONS)
                };
                let choices = Table::ALL.into_iter().flat_map(movable).chain(
                    cells
                        .get()
                        .map(|cells| cells[side])
                        .filter(|cell| model[cell.row].len() * model.states() > MOST_OPTIONS),
                );
                let pick = move |cell: Option<Cell>| {
                    chosen.set(cells.get_untracked().zip(cell).map(|(mut cells, cell)| {
                        cells[side] = cell;
                        cells
                    }))
                };
                select(
                    label,
                    choices.map(|cell| (Some(cell), name(cell, &draft))).collect(),
                    move || cells.get().map(|cells| cells[side]),
                    pick,
                )
            },
        )
    };
    let seconds = move || question().map_or(0.0, |question| question.job.effort(&question.data).seconds);
    let body = super::on_request(seconds, move || {
        let heights = computed(question);
        let pointed = RwSignal::new(None);
        let was_pressed = StoredValue::new(false);
        let point = move |(x, y): (f64, f64), is_pressed: bool| {
            let square =
                [x, y].map(|value| ((value * Landscape::SIDE as f64) as usize).min(Landscape::SIDE - 1));
            pointed.set(Some(square));
            if is_pressed && !was_pressed.get_value() {
                untrack(|| heights.current()).into_iter().for_each(|answer| start_at(bench, &answer, square));
            }
            was_pressed.set_value(is_pressed);
        };
        let reading = move || {
            let (answer, [across, up]) = (heights.current()?, pointed.get()?);
            let (height, [x, y]) = (answer.output[up][across], [across, up].map(Landscape::centre));
            Some(stat(
                words::landscape_at(x, y),
                format::logarithm(height),
                readout("landscape-log-likelihood", height, lab.waiting.read().is_none()),
            ))
        };
        let picture =
            move || Some(chart(&*heights.latest()?, &lab.scene.get()?.draft, bench.focus.read().as_ref()));
        pending(
            move || heights.is_busy(),
            vec![group(
                "stage square",
                vec![
                    interactive_plot(words::landscape_title(), 380.0, picture, point),
                    stack(vec![
                        text(words::landscape_story()),
                        when(
                            move || question().is_none(),
                            || alert(words::landscape_needs_two_rows().into(), Vec::new()),
                        ),
                        maybe(reading),
                    ]),
                ],
            )],
        )
    });
    card(words::landscape_title(), vec![axis(0, words::across()), axis(1, words::up())], vec![body])
}

fn start_at(bench: Bench, answer: &Answer<Landscape>, square: [usize; 2]) {
    let [x, y] = square.map(Landscape::centre);
    let guess = Draft::of(&answer.job.model_at(x, y), answer.states.clone(), answer.symbols.clone());
    super::settings::change(bench.lab, |training| {
        (training.init, training.guess, training.freedom) =
            (Init::Guess, Some(guess), Freedom::Only(answer.job.cells.into()));
    });
    bench.trainer.train(Steps::UntilStopped, None);
}

fn chart(answer: &Answer<Landscape>, draft: &Draft, focus: Option<&Focus>) -> Plot {
    let (Landscape { model, cells: [across, up] }, heights) = (&answer.job, &answer.output);
    // Shading by rank gives contours near the top as well as on the steep sides.
    let mut sorted = heights.values().to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |height: f64| {
        sorted.partition_point(|&other| other < height - 1e-10 * height.abs()) as f64 / sorted.len() as f64
    };
    let shades = Matrix::from_fn(heights.height(), heights.width(), |row, column| {
        (rank(heights[row][column]).powi(3) * SHADES).floor() / (SHADES - 1.0)
    });

    let place = |model: &hmm::Model| (model[*across], model[*up]);
    let mut series = vec![Series::new(words::your_model(), palette::truth(), Style::Dots, [place(model)])];
    if let Some(focus) = focus.filter(|focus| {
        focus.progress.plan.rules.freedom == Freedom::Only(vec![*across, *up])
            && focus.states.len() == model.states()
    }) {
        let log = focus.log();
        series.push(Series::new(
            words::training_path(),
            palette::ink(),
            Style::Marked,
            log.snapshots.iter().map(|(_, model)| place(model)),
        ));
        series.push(Series::new(
            words::where_it_ended(),
            palette::accent(),
            Style::Dots,
            log.run.iter().map(|run| place(run.model())),
        ));
    }
    series.extend(
        [(words::lower_score(), 0.0), (words::higher_score(), 0.9)]
            .map(|(label, height)| Series::new(label, Plot::shade(height), Style::Dots, [])),
    );
    let label = |cell: Cell| if draft.cell(cell).is_some() { name(cell, draft) } else { String::new() };
    Plot {
        x_range: Some(0.0..1.0),
        y_range: Some(0.0..1.0),
        shades: Some(shades),
        ..Plot::new(label(*across), label(*up), series)
    }
}
