//! Every run's curve. Dragging along it picks a run and an update.

use super::focus::{Bench, Focus};
use super::progress::Log;
use crate::charts::{Plot, Series, Style, interactive_plot, palette};
use crate::ui::*;
use crate::words;
use document::Panel;
use hmm::learn::{self, Method};
use leptos::prelude::*;
use std::sync::Arc;

pub fn convergence(bench: Bench) -> AnyView {
    let data = Memo::new(move |_| bench.lab.scene.get().map(|scene| (scene.data, scene.model.symbols())));
    let single_state = Memo::new(move |_| {
        data.get().map(|(data, symbols)| learn::single_state_log_likelihood(symbols, &data.observations))
    });
    let source = move || {
        let truth = bench.true_score.get();
        Some(chart(
            bench.focus.read().as_ref()?,
            truth,
            single_state.get()?,
            bench.lab.view.read().update.is_some(),
        ))
    };
    // The run is chosen where the drag begins, so that it does not jump where curves cross.
    let dragged = StoredValue::new(None);
    let scrub = move |(x, y): (f64, f64), is_pressed: bool| {
        let Some(Focus { progress, .. }) = bench.focus.get_untracked().filter(|_| is_pressed) else {
            return dragged.set_value(None);
        };
        let (update, sequences) = (x.round() as usize, progress.plan.data.observations.len() as f64);
        let gap = |&run: &usize| {
            let log = &progress.logs[run];
            log.scores.get(update).map_or(f64::INFINITY, |score| (score.objective / sequences - y).abs())
        };
        let run = dragged
            .get_value()
            .or_else(|| (0..progress.logs.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))))
            .unwrap_or(0);
        dragged.set_value(Some(run));
        bench.look_at(run, Some(update.min(progress.logs.get(run).map_or(0, |log| log.updates()))));
    };
    // Deeper panels have charts of their own, which need the room.
    let is_main = move || matches!(crate::views::panel(bench.lab)(), Panel::Learned | Panel::Replay);
    keyed(
        move || (bench.has_run(), is_main()),
        move |(has_run, is_main)| match has_run {
            false if !is_main => nothing(),
            true => card(
                words::convergence(),
                vec![hint(words::drag_to_replay())],
                vec![
                    interactive_plot(
                        words::convergence(),
                        if is_main { 250.0 } else { 150.0 },
                        source,
                        scrub,
                    ),
                    position(bench),
                ],
            ),
            false => card(
                words::convergence(),
                Vec::new(),
                vec![group("invitation", vec![text(words::press_train()), super::more_data(bench.lab)])],
            ),
        },
    )
}

fn chart(focus: &Focus, truth: Option<f64>, single_state: f64, is_replaying: bool) -> Plot {
    let (logs, rules) = (&focus.progress.logs, &focus.progress.plan.rules);
    let sequences = focus.progress.plan.data.observations.len();
    let each = |total: f64| total / sequences as f64;
    let curve = |run: usize, part: fn(&learn::Score) -> f64| {
        let (scores, last) = (&logs[run].scores, logs[run].updates());
        // Late updates are thinned, since a hundred runs can have a million points.
        let later = move |&update: &usize| (update < last).then(|| (update + 1 + update / 100).min(last));
        std::iter::successors(scores.first().map(|_| 0), later)
            .map(move |update| (update as f64, each(part(&scores[update]))))
    };
    let others = (0..logs.len()).filter(|&run| run != focus.run).enumerate();
    let mut series: Vec<_> = others
        .map(|(place, run)| {
            Series::new(
                if place == 0 { words::other_runs() } else { "" },
                palette::faint(),
                Style::Thin,
                curve(run, |score| score.objective),
            )
        })
        .collect();
    let style = if focus.log().updates() <= 25 { Style::Marked } else { Style::Line };
    series.push(Series::new(
        words::run_label(focus.run + 1, focus.run == focus.progress.best() && logs.len() > 1),
        palette::ink(),
        style,
        curve(focus.run, |score| score.objective),
    ));
    if rules.method == Method::Viterbi || rules.pseudocount > 0.0 {
        series.push(Series::new(
            words::its_log_likelihood(),
            palette::ink(),
            Style::Dashed,
            curve(focus.run, |score| score.log_likelihood),
        ));
    }
    series.extend(truth.map(|truth| Series::level(words::true_model_line(), palette::truth(), each(truth))));

    let longest = logs.iter().map(|log| log.updates()).max().unwrap_or(0);
    let y_label = words::objective(rules.method, rules.pseudocount > 0.0, sequences > 1);
    let mut plot = Plot {
        x_counts: true,
        x_range: Some(0.0..updates_in_sight(focus) as f64),
        cursor: is_replaying.then_some(focus.update as f64),
        ..Plot::new(words::update(), y_label, series)
    };
    // A random start is often so far down that it would flatten all the rest.
    let (whole, later) = (plot.heights_from(0.0), plot.heights_from(1.0));
    let heights = if longest > 5 && focus.progress.plan.starts.kind(0).is_some() { later } else { whole };
    if heights.contains(&each(single_state)) && focus.states.len() > 1 {
        plot.series.push(Series::level(words::single_state_line(), palette::state(4), each(single_state)));
    }
    Plot { y_range: Some(heights), ..plot }
}

/// A stuck run can crawl on long after the others end, which would squeeze them into a corner.
fn updates_in_sight(focus: &Focus) -> usize {
    let logs = &focus.progress.logs;
    let lowest =
        logs.iter().filter_map(|log| Some(log.scores.get(1)?.objective)).fold(f64::INFINITY, f64::min);
    let unseen = (logs[focus.progress.best()].objective() - lowest) / 50.0;
    let climbing = |log: &Arc<Log>| {
        log.scores.iter().take_while(|score| score.objective < log.objective() - unseen).count()
    };
    let longest = logs.iter().map(|log| log.updates()).max().unwrap_or(0);
    (logs.iter().map(climbing).max().unwrap_or(0) * 3 / 2).min(longest).max(focus.log().updates()).max(1)
}

/// The same choice as dragging, for the keyboard.
fn position(bench: Bench) -> AnyView {
    let place = Memo::new(move |_| {
        bench
            .focus
            .read()
            .as_ref()
            .map_or((0, 0, 0), |focus| (focus.run, focus.update, focus.log().updates()))
    });
    let slide = move |event| bench.look_at(place.get_untracked().0, event_target_value(&event).parse().ok());
    view! {
        <div class="row">
            <input class="slider" type="range" min="0" aria-label=words::update() max=move || place.get().2 prop:value=move || place.get().1 on:input=slide />
            {live(move || place.with(|&(run, update, last)| hint(words::run_at(run + 1, update, last))))}
        </div>
    }
    .into_any()
}
