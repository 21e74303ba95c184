//! The trellis with its controls, and the formula beneath it.

use super::explain::Page;
use super::numbers::{self, Style};
use super::order::{Algorithm, Item, Order};
use super::trellis::{self, Metrics};
use super::{Working, formula};
use crate::jobs::WorkOut;
use crate::lab::Lab;
use crate::ui::*;
use crate::words;
use crate::work::{Computed, computed};
use document::{Notation, Spot};
use hmm::textbook::Quantity;
use leptos::{html::Div, prelude::*};
use leptos_use::{use_element_size, use_element_visibility};
use std::ops::Range;

/// Columns are worked out in blocks, so that most steps need no new pass over the sequence.
const BLOCK: usize = 64;

#[derive(Clone, Copy)]
struct Cards {
    lab: Lab,
    working: Working,
    order: Memo<Option<Order>>,
    sheet: Computed<WorkOut>,
    page: Memo<Option<Page>>,
    place: NodeRef<Div>,
    metrics: Memo<Option<Metrics>>,
    window: Memo<Option<Range<usize>>>,
}

pub fn cards(working: Working) -> AnyView {
    let seconds = move || {
        working.order.get().map_or(0.0, |order| WorkOut::effort_in_floats(order.states, order.length).seconds)
    };
    crate::views::on_request(seconds, move || worked_out(working))
}

fn worked_out(working: Working) -> AnyView {
    let Working { lab, order, .. } = working;
    let style = Memo::new(move |_| Style::of(lab));
    let block = Memo::new(move |_| order.get().map(|order| order.focus_position() / BLOCK));
    let sheet = computed(move || {
        let (scene, first) = (lab.scene.get()?, block.get()? * BLOCK);
        let window = first.saturating_sub(BLOCK / 2)..first + BLOCK + BLOCK / 2;
        Some(scene.ask(WorkOut {
            arithmetic: style.get().arithmetic(&scene)?,
            sequence: lab.sequence.get(),
            window,
        }))
    });
    let page = Memo::new(move |last: Option<&Option<Page>>| {
        let page = |answer| Some(Page { answer, order: order.get()?, style: style.get(), noun: lab.noun() });
        order.get().and(sheet.current().map_or_else(|| last?.clone(), page))
    });

    let place = NodeRef::<Div>::new();
    let width = use_element_size(place).width;
    let metrics = Memo::new(move |_| {
        Some(Metrics::new(page.read().as_ref()?, Some(width.get()).filter(|&width| width > 0.0)?))
    });
    let window = Memo::new(move |last: Option<&Option<Range<usize>>>| {
        let (order, columns) = (page.read().as_ref()?.order, metrics.get()?.columns());
        Some(follow(last.cloned().flatten(), order, columns.min(order.length)))
    });
    Effect::new(move || working.window.set(window.get()));
    on_cleanup(move || _ = working.window.try_set(None));
    Cards { lab, working, order, sheet, page, place, metrics, window }.view()
}

impl Cards {
    fn view(self) -> AnyView {
        let lab = self.lab;
        lab.light(move || {
            let inputs = self
                .page
                .read()
                .as_ref()
                .and_then(|page| Some(page.derivation(page.subject(page.order.focus()?)?)));
            let cell = |input| if let Quantity::Parameter(cell) = input { Some(cell) } else { None };
            inputs.map_or(Vec::new(), |derivation| derivation.inputs().filter_map(cell).collect())
        });
        pending(move || self.sheet.is_busy(), vec![self.trellis_card(), self.formula_card()])
    }

    fn trellis_card(self) -> AnyView {
        let Self { lab, order, page, .. } = self;
        let by_column = RwSignal::new(false);
        let controls = stepper(Stepper {
            done: Signal::derive(move || order.get().map_or(0, Order::resumes_at)),
            total: Signal::derive(move || order.get().map_or(0, Order::total)),
            neighbours: Callback::new(move |done| {
                order
                    .get_untracked()
                    .map_or((0, 0), |order| order.neighbours(done, by_column.get_untracked()))
            }),
            go: Callback::new(move |step| {
                lab.show(|view| (view.step, view.cell) = (Some(step), None));
                self.bring_into_view();
            }),
        });
        let strides = vec![(false, words::by_cell().into()), (true, words::by_column().into())];
        let stride =
            select(words::step_by(), strides, move || by_column.get(), move |chosen| by_column.set(chosen));
        let choose = Callback::new(move |spot| self.working.select(spot));
        let picture = maybe(move || {
            Some(trellis::trellis(page.read().as_ref()?, self.window.get()?, self.metrics.get()?, choose))
        });
        let vertical = move |event: web_sys::KeyboardEvent| {
            let states = order.get_untracked().map_or(1, |order| order.states);
            let shift = match event.key().as_str() {
                "ArrowDown" => 1,
                "ArrowUp" => states - 1,
                _ => return,
            };
            event.prevent_default();
            self.working
                .focused_spot()
                .into_iter()
                .for_each(|spot| self.working.select(Spot { state: (spot.state + shift) % states, ..spot }));
        };
        let frame = view! { <div class="scroll trellis-frame" tabindex="0" role="group" aria-label=words::trellis_keys() node_ref=self.place on:keydown=vertical>{picture}</div> };
        card(
            words::trellis(),
            vec![stride, controls],
            vec![
                frame.into_any(),
                maybe(move || self.xi_table()),
                maybe(move || self.footer()),
                when(
                    move || numbers::fractions_are_too_long(lab),
                    || hint(words::fractions_too_long(numbers::LONGEST_EXACT)),
                ),
                when(
                    move || page.read().as_ref().is_some_and(Page::has_underflowed),
                    move || {
                        remark(
                            words::underflowed(),
                            vec![small_button(words::notation(Notation::Logarithm), move || {
                                lab.show(|view| view.notation = Some(Notation::Logarithm))
                            })],
                        )
                    },
                ),
            ],
        )
    }

    /// A clicker's keys step instead of scrolling, so the page moves to where the steps happen.
    fn bring_into_view(self) {
        let Some(both) = self.place.get_untracked().and_then(|place| place.closest(".pending").ok()?) else {
            return;
        };
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        both.scroll_into_view_with_scroll_into_view_options(&options);
    }

    /// What the cells hold, how far stepping has got, and a way to any position.
    fn footer(self) -> Option<AnyView> {
        let (lab, order) = (self.lab, self.order.get()?);
        let letter = ["α", "β", "δ", "γ", "ξ"][order.algorithm as usize];
        let held = words::cells_hold(letter, Style::of(lab).notation, order.algorithm == Algorithm::Xi);
        let progress = if order.is_finished() {
            words::click_a_cell().into()
        } else {
            words::step_of(format::count(order.done()), format::count(order.total()))
        };
        let mut parts = vec![hint(held + &progress)];
        let show_total = move || lab.show(|view| (view.step, view.cell) = (Some(order.cells() + 1), None));
        parts.extend(order.total_quantity().map(|_| quiet_button(words::explain_total(), show_total)));
        if self.window.get()?.len() < order.length {
            let go = move |position| self.working.go_to(crate::data_bar::size(position) - 1);
            parts.push(group(
                "row end",
                vec![crate::data_bar::whole_field(
                    lab,
                    words::position(),
                    1,
                    move || order.focus_position() as u64 + 1,
                    go,
                )],
            ));
        }
        Some(row(parts))
    }

    fn xi_table(self) -> Option<AnyView> {
        let page = self.page.get().filter(|page| page.order.algorithm == Algorithm::Xi)?;
        if page.order.columns() == 0 {
            return Some(hint(words::xi_needs_two()));
        }
        let (position, states) = (page.order.focus_position(), &page.answer.states);
        let entry = |state, next| {
            let spot = Spot { position, state, next };
            let value = page.value(page.order.quantity(spot)).filter(|_| page.order.is_reached(spot));
            Entry {
                text: value.as_ref().map_or("?".into(), |xi| page.style.text(xi, 17)),
                fill: value.map_or(0.0, |xi| hmm::Weight::to_f64(&xi.size)),
                is_lit: page.order.focus() == Some(Item::Cell(spot)),
                press: Some(Box::new(move || self.working.select(spot))),
            }
        };
        Some(group(
            if states.len() <= 3 { "narrow" } else { "" },
            vec![grid(words::xi_table(position + 1, position + 2), Some(states), states, &entry)],
        ))
    }

    fn formula_card(self) -> AnyView {
        // MathML is slow to lay out, so a formula that is out of sight waits for a drag to end.
        let place = NodeRef::<Div>::new();
        let (is_in_sight, is_dragging) = (use_element_visibility(place), self.lab.is_dragging);
        let page = Memo::new(move |last: Option<&Option<Page>>| match last {
            Some(last) if is_dragging.get() && !is_in_sight.get() => last.clone(),
            _ => self.page.get(),
        });
        let explanation = move || {
            let page = page.get()?;
            let Some(item) = page.order.focus() else { return Some(text(words::press_to_begin())) };
            Some(stack(
                page.formula(item)
                    .map(|formula| formula.view())
                    .into_iter()
                    .chain([hint(page.sentence(item))])
                    .collect(),
            ))
        };
        let one = move || {
            page.get_untracked().and_then(|page| Some(formula::latex([page.formula(page.order.focus()?)?])))
        };
        let all = move || {
            page.get_untracked()
                .map(|page| formula::latex(page.order.items().filter_map(|item| page.formula(item))))
        };
        let is_whole =
            move || self.order.get().is_some_and(|order| order.length <= BLOCK && order.total() <= 2000);
        let tools = vec![
            copy_button("quiet", words::copy_latex(), words::copied(), one),
            when(is_whole, move || copy_button("quiet", words::copy_solution(), words::copied(), all)),
        ];
        card(
            words::where_from(),
            tools,
            vec![view! { <div node_ref=place>{maybe(explanation)}</div> }.into_any()],
        )
    }
}

/// The window stays put while the focus and the column that it draws on are inside.
fn follow(last: Option<Range<usize>>, order: Order, columns: usize) -> Range<usize> {
    let focus = order.focus_position();
    let looks_ahead = matches!(order.algorithm, Algorithm::Backward | Algorithm::Xi)
        || matches!(order.focus(), Some(Item::Backtrace(_)));
    let first_needed = if looks_ahead { focus } else { focus.saturating_sub(1) };
    let is_near = |last: &Range<usize>| (last.start.saturating_sub(2)..last.end + 1).contains(&first_needed);
    let start = last.filter(is_near).map_or(focus.saturating_sub(columns / 2), |last| last.start);
    let start =
        start.max((first_needed + 2).saturating_sub(columns)).min(first_needed).min(order.length - columns);
    start..start + columns
}
