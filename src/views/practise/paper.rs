//! An exercise laid out: the same for the screen, the worksheet and its key.

use crate::ui::{Entry, format, group, tables, text};
use crate::words;
use document::{Names, Task};
use hmm::textbook::Quantity;
use hmm::{Cell, Table};
use leptos::prelude::*;
use practice::{Exercise, Slot};

#[derive(Clone, PartialEq)]
pub struct Paper {
    pub exercise: Exercise,
    pub states: Names,
    pub symbols: Names,
    pub seed: u64,
}

/// A table of numbers, of which some are blanks and the others given.
struct Section {
    caption: String,
    rows: Vec<String>,
    columns: Vec<String>,
    slot: Box<dyn Fn(usize, usize) -> Slot>,
}

fn subscript(position: usize) -> String {
    (position + 1)
        .to_string()
        .chars()
        .filter_map(|digit| char::from_u32('₀' as u32 + digit.to_digit(10)?))
        .collect()
}

impl Paper {
    pub fn name(&self, slot: Slot) -> String {
        let state = |state: usize| &self.states[state];
        let at = |letter: &str, t, i| format!("{letter}{}({})", subscript(t), state(i));
        let of = |letters: [&str; 3], Cell { row, column }: Cell| match row.table {
            Table::Start => format!("{}({})", letters[0], state(column)),
            Table::Transition => format!("{}({}→{})", letters[1], state(row.index), state(column)),
            Table::Emission => format!("{}({}→{})", letters[2], state(row.index), self.symbols[column]),
        };
        match slot {
            Slot::Trellis(Quantity::Parameter(cell)) => of(["π", "a", "b"], cell),
            Slot::Trellis(Quantity::Alpha(t, i)) if self.exercise.task == Task::Chain => at("P", t, i),
            Slot::Trellis(Quantity::Alpha(t, i)) => at("α", t, i),
            Slot::Trellis(Quantity::Beta(t, i)) => at("β", t, i),
            Slot::Trellis(Quantity::Delta(t, i)) => at("δ", t, i),
            Slot::Trellis(Quantity::Gamma(t, i)) => at("γ", t, i),
            Slot::Trellis(Quantity::Xi(t, i, j)) => format!("ξ{}({}→{})", subscript(t), state(i), state(j)),
            Slot::Trellis(_) => "P(O)".into(),
            Slot::Prefix(last) => format!(
                "P({})",
                format::list(self.exercise.path[..=last].iter().map(|&i| state(i.into())), 9)
            ),
            Slot::BestState(t) => format!("s{}*", subscript(t)),
            Slot::Count(cell) => of(["#π", "#a", "#b"], cell),
            Slot::Estimate(cell) => words::new_value(of(["π", "a", "b"], cell)),
        }
    }

    /// As it stands in the answer key.
    pub fn written(&self, slot: Slot) -> String {
        let value = self.exercise.solve().value(slot);
        if let Slot::BestState(_) = slot {
            self.states[value as usize].clone()
        } else {
            format::significant(value, 4)
        }
    }

    /// `blank` is given each blank's place in the answers.
    pub fn view(&self, blank: &dyn Fn(usize, Slot) -> AnyView) -> AnyView {
        let (Exercise { task, model, observations, path }, blanks) = (&self.exercise, self.exercise.blanks());
        let section = |Section { caption, rows, columns, slot }: Section| {
            let cell = |slot| view! { <td>{blanks.iter().position(|&blank| blank == slot).map_or_else(|| self.written(slot).into_any(), |place| blank(place, slot))}</td> };
            let line = |(row, name): (usize, &String)| {
                view! { <tr>{(!name.is_empty()).then(|| view! { <th scope="row">{name.clone()}</th> })} {(0..columns.len()).map(|column| cell(slot(row, column))).collect_view()}</tr> }
            };
            let heads =
                columns.iter().map(|name| view! { <th scope="col">{name.clone()}</th> }).collect_view();
            view! {
                <div class="scroll" tabindex="0"><table class="blanks">
                    <caption>{caption}</caption>
                    <tr>{(!rows[0].is_empty()).then(|| view! { <td></td> })} {heads}</tr>
                    {rows.iter().enumerate().map(line).collect_view()}
                </table></div>
            }
            .into_any()
        };
        let seen = Vec::from_iter(observations.iter().map(|&symbol| format::symbol(&self.symbols, symbol)));
        let hidden = path.iter().map(|&state| self.states[usize::from(state)].as_str());
        let given = match task {
            Task::Chain => text(words::given_path(format::list(hidden, 12))),
            Task::Counting => {
                let step = |(state, symbol): (&str, &&str)| view! { <span class="word"><b>{state.to_owned()}</b> {symbol.to_string()}</span> };
                view! { <p class="passage">{hidden.zip(&seen).map(step).collect_view()}</p> }.into_any()
            }
            _ => text(words::given_observations(format::list(seen.iter(), 12))),
        };
        let entry = |cell| Entry::new(format::decimal(model[cell], 6), 0.0);
        let model = (*task != Task::Counting).then(|| {
            group(
                if *task == Task::Chain { "given chain" } else { "given" },
                vec![tables(words::model().into(), &self.states, &self.symbols, &entry)],
            )
        });
        view! { {text(words::instruction(*task))} {model} {group("given", vec![given])} {group("sections", self.sections().into_iter().map(section).collect())} }.into_any()
    }

    fn sections(&self) -> Vec<Section> {
        let Exercise { task, observations, path, .. } = &self.exercise;
        let heading = |(t, &symbol): (usize, &u16)| {
            self.symbols
                .get(usize::from(symbol))
                .map_or(format!("t = {}", t + 1), |name| format!("t = {}: {name}", t + 1))
        };
        let steps = Vec::from_iter(observations.iter().enumerate().map(heading));
        let section = |caption: &str, rows: &[String], columns: &[String], slot| Section {
            caption: caption.into(),
            rows: rows.into(),
            columns: columns.into(),
            slot,
        };
        let trellis = |caption, quantity: fn(usize, usize) -> Quantity| {
            section(caption, &self.states, &steps, Box::new(move |i, t| Slot::Trellis(quantity(t, i))))
        };
        let line = |caption, slots: Vec<Slot>| {
            section(
                caption,
                &[String::new()],
                &Vec::from_iter(slots.iter().map(|&slot| self.name(slot))),
                Box::new(move |_, k| slots[k]),
            )
        };
        let total = |quantity| line(words::total(), vec![Slot::Trellis(quantity)]);
        let table = |caption: fn(&'static str) -> String, table: Table, slot: fn(Cell) -> Slot| {
            let (rows, columns) = (
                if table == Table::Start { &[String::new()][..] } else { &self.states },
                if table == Table::Emission { &self.symbols } else { &self.states },
            );
            section(
                &caption(words::table_letter(table)),
                rows,
                columns,
                Box::new(move |i, k| slot(table.row(i).cell(k))),
            )
        };
        let estimates = |tables: &[Table]| {
            Vec::from_iter(tables.iter().map(|&which| table(words::new_value, which, Slot::Estimate)))
        };
        match task {
            Task::Chain => vec![
                line(words::path_so_far(), (1..path.len()).map(Slot::Prefix).collect()),
                trellis(words::state_at_step(), Quantity::Alpha),
            ],
            Task::Forward => vec![trellis("α", Quantity::Alpha), total(Quantity::ForwardTotal)],
            Task::Backward => vec![trellis("β", Quantity::Beta), total(Quantity::BackwardTotal)],
            Task::Viterbi | Task::BeatViterbi => vec![
                trellis("δ", Quantity::Delta),
                line(words::best_path_caption(), (0..steps.len()).map(Slot::BestState).collect()),
            ],
            Task::Counting => Table::ALL[1..]
                .iter()
                .map(|&which| table(words::counts_for, which, Slot::Count))
                .chain(estimates(&Table::ALL[1..]))
                .collect(),
            Task::Update => {
                let moves = |t| {
                    section(
                        &format!("ξ{}", subscript(t)),
                        &self.states,
                        &self.states,
                        Box::new(move |i, j| Slot::Trellis(Quantity::Xi(t, i, j))),
                    )
                };
                let first = [
                    trellis("α", Quantity::Alpha),
                    trellis("β", Quantity::Beta),
                    total(Quantity::ForwardTotal),
                    trellis("γ", Quantity::Gamma),
                ];
                first
                    .into_iter()
                    .chain((0..steps.len() - 1).map(moves))
                    .chain(estimates(&Table::ALL))
                    .collect()
            }
        }
    }
}
