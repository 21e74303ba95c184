//! The trellis's picture: a window of columns, with the numbers that the focus uses lit.

use super::explain::Page;
use super::order::{Algorithm, Item};
use crate::charts::{fitted, palette, text_width};
use crate::ui::format;
use crate::words;
use document::Spot;
use hmm::textbook::Quantity;
use hmm::{Cell, Table};
use leptos::prelude::*;
use std::ops::Range;

/// With more states, only the lit moves and the best path are drawn.
const MOST_MESHED: usize = 8;
const LONGEST_FRACTION: usize = 17;
const TOP: f64 = 62.0;
const NODE_HEIGHT: f64 = 30.0;

/// Sizes, which follow from the widest number.
#[derive(Clone, Copy, PartialEq)]
pub struct Metrics {
    gutter: f64,
    node: f64,
    gap: f64,
    width: f64,
}

impl Metrics {
    pub fn new(page: &Page, width: f64) -> Self {
        let window = page.answer.job.window.clone();
        let spots = window
            .step_by(3)
            .chain([page.order.length - 1])
            .flat_map(|t| (0..page.order.states.min(3)).map(move |i| (t, i)));
        let widest = spots
            .filter_map(|(t, i)| node_text(page, t, i))
            .map(|text| text_width(&text))
            .fold(34.0, f64::max);
        let names = page.answer.states.iter().map(|name| text_width(name)).fold(28.0, f64::max);
        let is_narrow = width < 500.0;
        Self {
            gutter: names.min(width / 6.0) + 16.0,
            node: widest + if is_narrow { 12.0 } else { 18.0 },
            gap: if is_narrow { 28.0 } else { 52.0 },
            width,
        }
    }

    pub fn columns(self) -> usize {
        (((self.width - self.gutter - 5.0 + self.gap) / (self.node + self.gap)) as usize).clamp(2, 20)
    }
}

/// ξ lives on the moves, and its nodes show the γ that they add up to.
fn node_quantity(page: &Page, position: usize, state: usize) -> Quantity {
    match page.order.algorithm {
        Algorithm::Xi => Quantity::Gamma(position, state),
        _ => page.order.quantity(Spot { position, state, next: 0 }),
    }
}

fn node_text(page: &Page, position: usize, state: usize) -> Option<String> {
    page.value(node_quantity(page, position, state)).map(|number| page.style.text(&number, LONGEST_FRACTION))
}

struct Drawing<'a> {
    page: &'a Page,
    window: Range<usize>,
    metrics: Metrics,
    focus: Option<Quantity>,
    /// The focus's inputs, and the position after which its moves are made.
    inputs: Vec<Quantity>,
    moves_at: Option<usize>,
}

pub fn trellis(page: &Page, window: Range<usize>, metrics: Metrics, select: Callback<Spot>) -> AnyView {
    let item = page.order.focus();
    let focus = item.and_then(|item| page.subject(item));
    let explained = focus.filter(|_| !matches!(item, Some(Item::Backtrace(_))));
    let inputs = explained.map(|focus| page.derivation(focus).inputs().collect()).unwrap_or_default();
    let moves_at = match explained {
        Some(Quantity::Alpha(t, _) | Quantity::Delta(t, _)) => t.checked_sub(1),
        Some(Quantity::Beta(t, _) | Quantity::Xi(t, ..)) => Some(t),
        _ => None,
    };
    let drawing = Drawing { page, window, metrics, focus, inputs, moves_at };
    let (window, states) = (&drawing.window, 0..page.order.states);
    let bottom = drawing.y(page.order.states - 1) + NODE_HEIGHT + 9.0;

    let heading = |t: usize| {
        let symbol = fitted(format::symbol(&page.answer.symbols, page.observations()[t]), metrics.node - 6.0);
        view! {
            <rect class="observation" x={drawing.x(t) - metrics.node / 2.0} y="2" width=metrics.node height="26" rx="6" />
            <text class="symbol" x=drawing.x(t) y="15">{symbol}</text>
            <text class="position" x=drawing.x(t) y=bottom>{format!("t = {}", format::count(t + 1))}</text>
        }
    };
    let name = |i: usize| view! { <text class="row-name" x={drawing.x(window.start) - metrics.node / 2.0 - 10.0} y=drawing.y(i)>{fitted(&page.answer.states[i], metrics.gutter - 12.0)}</text> };
    let nodes = window
        .clone()
        .flat_map(|t| states.clone().map(move |i| (t, i)))
        .map(|(t, i)| drawing.node(t, i, select));
    let width = metrics.width.max(drawing.x(window.end - 1) + metrics.node / 2.0 + 4.0);
    view! {
        <svg class="trellis" width=width height={bottom + 12.0} viewBox=format!("0 0 {width} {}", bottom + 12.0) role="group" aria-label=words::trellis()>
            {window.clone().map(heading).collect_view()}
            {states.clone().map(name).collect_view()}
            {drawing.moves(select)}
            {nodes.collect_view()}
        </svg>
    }
    .into_any()
}

impl Drawing<'_> {
    fn x(&self, position: usize) -> f64 {
        let Metrics { gutter, node, gap, width } = self.metrics;
        let (room, gaps) = (width - gutter - node - 5.0, (self.window.len() - 1) as f64);
        let pitch = (room / gaps.max(1.0)).clamp(node + gap, node + 190.0);
        gutter
            + node / 2.0
            + ((room - pitch * gaps) / 2.0).max(0.0)
            + pitch * (position - self.window.start) as f64
    }

    fn y(&self, state: usize) -> f64 {
        let least = if self.page.order.algorithm == Algorithm::Viterbi { 50.0 } else { 40.0 };
        TOP + state as f64 * (170.0 / self.page.order.states as f64).clamp(least, 76.0)
    }

    fn best(&self, position: usize) -> Option<usize> {
        let order = self.page.order;
        self.page
            .answer
            .output
            .on_best_path(position)
            .filter(|_| order.algorithm == Algorithm::Viterbi && position >= order.traced_from())
    }

    fn node(&self, t: usize, i: usize, select: Callback<Spot>) -> AnyView {
        let Self { page, metrics, .. } = self;
        let (spot, quantity) = (Spot { position: t, state: i, next: 0 }, node_quantity(page, t, i));
        let is_reached = page.order.algorithm == Algorithm::Xi || page.order.is_reached(spot);
        let text =
            if is_reached { node_text(page, t, i).unwrap_or_else(|| "–".into()) } else { "?".into() };
        let is_filled = self.best(t) == Some(i)
            || (self.focus == Some(quantity) && page.order.algorithm != Algorithm::Viterbi);
        let classes = [
            ("node", true),
            ("unknown", !is_reached),
            ("filled", is_filled),
            ("focus", self.focus == Some(quantity)),
            ("lit", self.inputs.contains(&quantity)),
        ];
        let class =
            Vec::from_iter(classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)))
                .join(" ");
        let pointer = page.answer.output.choice(quantity).filter(|choice| is_reached && !choice.is_empty()).map(|choice| {
            let from = fitted(&page.answer.states[usize::from(choice.winner())], metrics.node - 8.0);
            let label = format!("ψ {from}{}", if choice.is_tie() { words::tie_mark() } else { "" });
            view! { <text class="pointer" x=self.x(t) y={self.y(i) + NODE_HEIGHT / 2.0 + 7.5}>{label}</text> }
        });
        view! {
            <g class=class style=palette::state_tint(i) data-cell=format!("{}.{}", t + 1, i + 1) on:click=move |_| select.run(spot)>
                <rect x={self.x(t) - metrics.node / 2.0} y={self.y(i) - NODE_HEIGHT / 2.0} width=metrics.node height=NODE_HEIGHT rx={NODE_HEIGHT / 2.0} />
                <text class="value" x=self.x(t) y=self.y(i)>{text}</text>
                {pointer}
            </g>
        }
        .into_any()
    }

    /// The point a share of the way along the move from `i` at `t` to `j`.
    fn along(&self, (t, i, j): (usize, usize, usize), share: f64) -> (f64, f64) {
        let (left, right) = (self.x(t) + self.metrics.node / 2.0, self.x(t + 1) - self.metrics.node / 2.0);
        (left + share * (right - left), self.y(i) + share * (self.y(j) - self.y(i)))
    }

    fn segment(&self, step: (usize, usize, usize)) -> String {
        let ((x1, y1), (x2, y2)) = (self.along(step, 0.0), self.along(step, 1.0));
        format!("M{x1:.0} {y1:.0}L{x2:.0} {y2:.0}")
    }

    fn moves(&self, select: Callback<Spot>) -> Vec<AnyView> {
        let Self { page, window, .. } = self;
        let (order, sheet) = (page.order, &page.answer.output);
        let pairs = |t| (0..order.states).flat_map(move |i| (0..order.states).map(move |j| (t, i, j)));
        let all = || (window.start..window.end - 1).flat_map(pairs);
        let is_reached = |&(t, i, j): &(usize, usize, usize)| {
            order.is_reached(match order.algorithm {
                Algorithm::Backward | Algorithm::Xi => Spot { position: t, state: i, next: j },
                _ => Spot { position: t + 1, state: j, next: 0 },
            })
        };
        let is_allowed = |&(_, i, j): &(usize, usize, usize)| {
            order.states <= MOST_MESHED
                && page
                    .value(Quantity::Parameter(Cell::transition(i, j)))
                    .is_some_and(|a| !hmm::Weight::is_zero(&a.size))
        };
        let is_pointer = |&(t, i, j): &(usize, usize, usize)| {
            order.algorithm == Algorithm::Viterbi
                && sheet.choice(Quantity::Delta(t + 1, j)).is_some_and(|choice| choice.includes(i))
        };
        let layer = |class: &'static str, steps: &mut dyn Iterator<Item = (usize, usize, usize)>| {
            view! { <path class=class d=String::from_iter(steps.map(|step| self.segment(step))) /> }
                .into_any()
        };
        let lit: Vec<_> = (self.inputs.iter())
            .filter_map(|input| match (input, self.moves_at) {
                (Quantity::Parameter(cell), Some(t)) if cell.row.table == Table::Transition => {
                    Some((t, cell.row.index, cell.column))
                }
                _ => None,
            })
            .filter(|(t, ..)| window.contains(t) && window.contains(&(t + 1)))
            .collect();

        let mut layers = vec![
            layer("move later", &mut all().filter(is_allowed).filter(|step| !is_reached(step))),
            layer("move", &mut all().filter(is_allowed).filter(is_reached)),
            layer("move pointer", &mut all().filter(is_pointer).filter(is_reached)),
            layer(
                "move best",
                &mut (window.start..window.end - 1)
                    .filter_map(|t| Some((t, self.best(t)?, self.best(t + 1)?))),
            ),
            layer("move lit", &mut lit.iter().copied()),
        ];
        if order.algorithm == Algorithm::Xi {
            layers.splice(
                4..4,
                all().filter(is_allowed).filter(is_reached).map(|step| self.weighted(step, select)),
            );
        } else if order.states <= MOST_MESHED {
            layers.extend(lit.iter().filter_map(|&step| self.factor_label(step)));
        }
        layers
    }

    /// A move as thick as its ξ.
    fn weighted(
        &self,
        step @ (position, state, next): (usize, usize, usize),
        select: Callback<Spot>,
    ) -> AnyView {
        let xi = self
            .page
            .value(Quantity::Xi(position, state, next))
            .map_or(0.0, |xi| hmm::Weight::to_f64(&xi.size));
        let style = format!("{}stroke-width:{:.1}", palette::state_tint(state), 1.0 + 13.0 * xi);
        view! { <path class="move xi" style=style d=self.segment(step) on:click=move |_| select.run(Spot { position, state, next }) /> }.into_any()
    }

    /// A move's probability, at the end where the lit moves are furthest apart.
    fn factor_label(&self, step @ (_, i, j): (usize, usize, usize)) -> Option<AnyView> {
        let brief = super::numbers::Style { digits: 3, ..self.page.style };
        let factor = brief.text(&self.page.value(Quantity::Parameter(Cell::transition(i, j)))?, 7);
        let is_backward = self.page.order.algorithm == Algorithm::Backward;
        let (x, y) = self.along(step, if is_backward { 1.0 } else { 0.0 });
        // The label stands on the side that its line turns away from.
        let is_below = if i == j { i > 0 } else { (i < j) == is_backward };
        let (x, y) = (x + if is_backward { -4.0 } else { 4.0 }, y + if is_below { 12.0 } else { -11.0 });
        let label =
            if brief.notation == document::Notation::Logarithm { factor } else { format!("× {factor}") };
        Some(view! { <text class="factor" class:backward=is_backward x=x y=y>{label}</text> }.into_any())
    }
}
