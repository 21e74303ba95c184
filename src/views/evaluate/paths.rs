//! Brute force: every path listed, and what it costs.

use crate::charts::{Plot, Series, Style as Stroke, palette, plot};
use crate::jobs::{ListPaths, Number};
use crate::lab::Lab;
use crate::ui::*;
use crate::views::working::numbers::Style;
use crate::words;
use crate::work::{Answer, computed};
use document::Notation;
use hmm::textbook::{paths, viterbi::Choice};
use hmm::{Extended, Weight};
use leptos::prelude::*;

const MOST_LISTED: f64 = 4096.0;
const LONGEST_LISTED: usize = 12;
const ROWS_AT_FIRST: usize = 32;

#[derive(Clone, Copy)]
struct Listing {
    by_probability: RwSignal<bool>,
    rows: RwSignal<usize>,
    pointed: RwSignal<Vec<hmm::Cell>>,
}

pub fn every_path(lab: Lab) -> AnyView {
    let shape = Memo::new(move |_| {
        lab.scene
            .get()
            .map_or((1, 1), |scene| (scene.model.states(), scene.data.observations[lab.sequence.get()].len()))
    });
    let is_short = move || {
        shape.with(|&(states, length)| {
            length <= LONGEST_LISTED && paths::count(states, length).to_f64() <= MOST_LISTED
        })
    };
    let listed =
        computed(move || {
            let scene = lab.scene.get().filter(|_| is_short())?;
            Some(scene.ask(ListPaths {
                arithmetic: Style::of(lab).arithmetic(&scene)?,
                sequence: lab.sequence.get(),
            }))
        });
    let listing = Listing {
        by_probability: RwSignal::new(false),
        rows: RwSignal::new(ROWS_AT_FIRST),
        pointed: RwSignal::default(),
    };
    lab.light(move || listing.pointed.get());
    let list = move || {
        let orders = vec![(false, words::by_path().into()), (true, words::by_probability().into())];
        let sort = select(
            words::sort_by(),
            orders,
            move || listing.by_probability.get(),
            move |order| listing.by_probability.set(order),
        );
        card(
            words::every_path(),
            vec![sort],
            vec![pending(
                move || listed.is_busy(),
                vec![maybe(move || Some(listing.table(lab, &*listed.latest()?)))],
            )],
        )
    };
    stack(vec![
        keyed(is_short, move |is_short| {
            if is_short { list() } else { remark(words::too_many_paths(MOST_LISTED), Vec::new()) }
        }),
        super::sampled::sampled(lab),
        card(
            words::cost_title(),
            Vec::new(),
            vec![
                plot(words::cost_title(), 220.0, move || Some(cost_plot(shape.get()))),
                hint(words::cost_formulas()),
            ],
        ),
    ])
}

impl Listing {
    fn table(self, lab: Lab, answer: &Answer<ListPaths>) -> AnyView {
        let (style, output) = (Style::of(lab), &answer.output);
        let observations = &answer.data.observations[answer.job.sequence];
        let mut sorted: Vec<_> = output.paths.iter().collect();
        if self.by_probability.get() {
            sorted.sort_by(|a, b| b.1.size.ln().total_cmp(&a.1.size.ln()));
        }
        let top = output
            .paths
            .iter()
            .map(|(_, joint)| joint.size)
            .fold(Extended::zero(), |a, b| if b > a { b } else { a });
        let share = |joint: &Number| {
            if output.total.size.is_zero() {
                "–".into()
            } else {
                format::percent(joint.size.over(&output.total.size).to_f64())
            }
        };
        let line = |(path, joint): &(Vec<hmm::State>, Number)| {
            let cells: Vec<_> = paths::factors(path, observations).collect();
            let factor = |cell| {
                output
                    .parameters
                    .iter()
                    .find(|(known, _)| known == cell)
                    .map(|(_, value)| Style { digits: style.digits.min(4), ..style }.text(value, 9))
            };
            let product = Vec::from_iter(cells.iter().filter_map(factor))
                .join(if style.notation == Notation::Logarithm { "\u{a0}+\u{a0}" } else { "\u{a0}×\u{a0}" });
            let is_best = Choice::among(&[joint.size, top]).includes(0);
            let chips = path
                .iter()
                .map(|&state| chip(state.into(), &answer.states[usize::from(state)]))
                .collect_view();
            let value =
                format!("{}  {}", style.text(joint, 30), if is_best { words::best_mark() } else { "" });
            let point = move |_| self.pointed.set(cells.clone());
            let path = view! { <span class="path" tabindex="0" on:pointerenter=point.clone()>{chips}</span> };
            (is_best, vec![path.into_any(), value.into_any(), share(joint).into_any(), product.into_any()])
        };
        let mut rows: Vec<_> = sorted.iter().copied().take(self.rows.get()).map(line).collect();
        let total = [
            words::sum_of_paths(sorted.len()),
            style.text(&output.total, 30),
            share(&output.total),
            String::new(),
        ];
        rows.push((false, total.map(|text| view! { <b>{text}</b> }.into_any()).into()));
        let logarithm = if style.notation == Notation::Logarithm { "ln " } else { "" };
        let heads = [
            words::path().into(),
            format!("{logarithm}{}", words::path_joint(lab.noun())),
            words::path_posterior(lab.noun()),
            words::product().into(),
        ];
        let more = (sorted.len() > self.rows.get()).then(|| {
            small_button(words::show_more(self.rows.get(), sorted.len()), move || {
                self.rows.update(|rows| *rows *= 4)
            })
        });
        stack(vec![data_table(heads.map(IntoAny::into_any).into(), rows), row(more.into_iter().collect())])
    }
}

fn cost_plot((states, length): (usize, usize)) -> Plot {
    const LONGEST: usize = 30;
    let line = |label, colour, style, count: fn(usize, usize) -> Extended| {
        Series::new(
            label,
            colour,
            style,
            (1..=LONGEST).map(|length| (length as f64, count(states, length).ln() / std::f64::consts::LN_10)),
        )
    };
    let lines = vec![
        line(words::every_path(), palette::muted(), Stroke::Dashed, paths::multiplications_by_listing),
        line(words::forward_algorithm(), palette::ink(), Stroke::Line, paths::multiplications_by_forward),
    ];
    Plot {
        x_counts: true,
        y_powers: true,
        cursor: (length <= LONGEST).then_some(length as f64),
        ..Plot::new(words::sequence_length(), words::multiplications(), lines)
    }
}
