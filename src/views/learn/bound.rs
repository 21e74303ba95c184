//! Why EM works: the likelihood and its lower bound along one update.

use super::focus::Bench;
use crate::charts::{Plot, Series, Style, palette, plot};
use crate::jobs::Bound;
use crate::ui::*;
use crate::words;
use crate::work::computed;
use hmm::learn::BoundPoint;
use leptos::prelude::*;

pub fn bound(bench: Bench) -> AnyView {
    // At the end of a run the update is too small to see, so an early one is shown until one is chosen.
    let update = Memo::new(move |_| {
        let reached = bench.focus.read().as_ref().map_or(0, |focus| focus.update);
        if bench.lab.view.read().update.is_some() { reached } else { (reached / 8).min(4) }
    });
    let old = computed(move || {
        bench.focus.read().as_ref().map(|focus| focus.replay(update.get().min(focus.update)))
    });
    let curves = computed(move || bench.ask_about(old, |model, rules| Bound { model, rules }));
    let at = |points: &[BoundPoint], along: f64| points.iter().find(|point| point.along == along).copied();
    let picture = move || {
        let answer = curves.latest()?;
        let (points, is_penalised) = (&answer.output, answer.job.rules.pseudocount > 0.0);
        let (old, new) = (at(points, 0.0)?, at(points, 1.0)?);
        let objective = words::objective(hmm::learn::Method::BaumWelch, is_penalised, false);
        let series = vec![
            Series::new(
                &objective,
                palette::ink(),
                Style::Line,
                points.iter().map(|point| (point.along, point.log_likelihood)),
            ),
            Series::new(
                words::lower_bound(),
                palette::accent(),
                Style::Dashed,
                points.iter().map(|point| (point.along, point.bound)),
            ),
            Series::new(words::old_parameters(), palette::ink(), Style::Dots, [(0.0, old.log_likelihood)]),
            Series::new(words::bound_top(), palette::accent(), Style::Dots, [(1.0, new.bound)]),
            Series::new(words::new_parameters(), palette::truth(), Style::Dots, [(1.0, new.log_likelihood)]),
        ];
        let plot = Plot::new(words::along_the_update(), objective, series);
        // The bound dives at the edge of the probabilities, which must not flatten the middle.
        let (heights, gain) = (plot.heights_from(f64::NEG_INFINITY), new.log_likelihood - old.log_likelihood);
        let floor = Some(old.log_likelihood - 1.5 * gain)
            .filter(|floor| floor.is_finite() && gain > 1e-9)
            .unwrap_or(heights.start);
        Some(Plot { y_range: Some(heights.start.max(floor)..heights.end), ..plot })
    };
    let gains = move || {
        let answer = curves.latest()?;
        let (old, new) = (at(&answer.output, 0.0)?, at(&answer.output, 1.0)?);
        let [promised, actual] = [new.bound, new.log_likelihood]
            .map(|height| format::decimal((height - old.log_likelihood).max(0.0), 4));
        Some(text(words::bound_gains(update.get(), update.get() + 1, promised, actual)))
    };
    let is_viterbi = move || bench.lab.training.read().rules().method == hmm::learn::Method::Viterbi;
    let body = pending(
        move || curves.is_busy() || !bench.is_still.get(),
        vec![plot(words::bound_title(), 280.0, picture), maybe(gains)],
    );
    card(
        words::bound_title(),
        Vec::new(),
        vec![
            hint(words::bound_story()),
            when(is_viterbi, || remark(words::bound_is_baum_welch(), Vec::new())),
            body,
        ],
    )
}
