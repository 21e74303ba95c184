//! Where training starts, what it holds fixed, and when it stops.

use crate::data_bar::{size, whole_field};
use crate::editor::{Target, grids};
use crate::lab::{Lab, Notice};
use crate::ui::*;
use crate::words;
use document::{Init, Training, number};
use hmm::learn::{Freedom, Guess, StopRule};
use hmm::{Cell, Table};
use leptos::prelude::*;

pub fn change(lab: Lab, change: impl FnOnce(&mut Training)) {
    lab.edit(|document| change(&mut document.training));
}

fn read<T>(lab: Lab, part: fn(&Training) -> T) -> impl Fn() -> T + Copy + Send + Sync {
    move || lab.training.with(part)
}

pub fn start_from(lab: Lab) -> AnyView {
    keyed(read(lab, |training| training.restarts), move |restarts| {
        let starts =
            [Init::Model, Init::Guess, Init::Random].map(|init| (init, words::init(init, restarts))).into();
        select(words::start_from(), starts, read(lab, |training| training.init), move |init| {
            change(lab, |training| start_anew(training, init))
        })
    })
}

/// Training two cells belongs to a start on the landscape, and ends with it.
pub fn start_anew(training: &mut Training, init: Init) {
    training.init = init;
    release_landscape(training);
}

pub fn settings(lab: Lab) -> AnyView {
    let rules = options(&[StopRule::Patient, StopRule::Classic, StopRule::Never], words::stop_rule);
    let rule = read(lab, |training| training.stop.rule);
    let live_box = move || {
        checkbox(words::train_live(), read(lab, |training| training.live), move |live| {
            change(lab, |training| training.live = live)
        })
    };
    let init = read(lab, |training| training.init);
    let more = folded(
        words::more_settings(),
        false,
        vec![
            when(move || init() == Init::Random, move || random_starts(lab)),
            row(vec![
                select(words::stop_when(), rules, rule, move |rule| {
                    change(lab, |training| training.stop.rule = rule)
                }),
                whole_field(
                    lab,
                    words::most_updates(),
                    1,
                    read(lab, |training| training.stop.cap as u64),
                    move |cap| change(lab, |training| training.stop.cap = size(cap)),
                ),
                pseudocount(lab),
                when(move || init() != Init::Guess, live_box),
            ]),
            live(move || hint(words::stop_rule_meaning(rule()))),
            held(lab),
        ],
    );
    let guess = move || {
        let reset =
            small_button(words::copy_the_model(), move || change(lab, |training| training.guess = None));
        card(
            words::your_guess(),
            vec![live_box(), reset],
            vec![group("guess", vec![grids(lab, Target::Guess)])],
        )
    };
    let only_two = move || {
        let release = small_button(words::train_every_cell(), move || {
            change(lab, |training| training.freedom = Freedom::default())
        });
        remark(words::only_two_cells(), vec![release])
    };
    vec![
        more,
        when(
            move || init() == Init::Guess && crate::views::panel(lab)() != document::Panel::Landscape,
            guess,
        ),
        when(read(lab, |training| matches!(training.freedom, Freedom::Only(_))), only_two),
    ]
    .into_any()
}

fn random_starts(lab: Lab) -> AnyView {
    let kind = |kind: Guess| {
        let set = move |wanted: bool| {
            change(lab, |training| {
                let kinds = KINDS
                    .into_iter()
                    .filter(|other| if *other == kind { wanted } else { training.kinds.contains(other) });
                training.kinds =
                    Some(Vec::from_iter(kinds)).filter(|kinds| !kinds.is_empty()).unwrap_or(vec![kind]);
            });
        };
        checkbox(words::guess_kind(kind), move || lab.training.read().kinds.contains(&kind), set)
    };
    const KINDS: [Guess; 4] = [Guess::Sticky, Guess::Switching, Guess::Random, Guess::NearUniform];
    let own_states = move || lab.draft.read().states.len();
    let set_states = move |states| {
        change(lab, |training| {
            training.states = Some(size(states)).filter(|&states| states != untrack(own_states))
        })
    };
    stack(vec![
        row(vec![
            whole_field(
                lab,
                words::restarts(),
                1,
                read(lab, |training| training.restarts as u64),
                move |count| change(lab, |training| training.restarts = size(count)),
            ),
            whole_field(
                lab,
                words::axis(document::Axis::States),
                1,
                move || lab.training.read().states.unwrap_or_else(own_states) as u64,
                set_states,
            ),
            whole_field(lab, words::training_seed(), 0, read(lab, |training| training.seed), move |seed| {
                change(lab, |training| training.seed = seed)
            }),
        ]),
        row([hint(words::kinds_of_start())].into_iter().chain(KINDS.map(kind)).collect()),
    ])
}

pub fn pseudocount(lab: Lab) -> AnyView {
    let commit = move |text: &str| match number::float(text)
        .ok()
        .filter(|&count| count <= Training::LARGEST_PSEUDOCOUNT)
    {
        Some(count) => change(lab, |training| training.pseudocount = count),
        None => lab.notice.set(Some(Notice::BadPseudocount)),
    };
    field(
        words::pseudocount(),
        text_input(
            "number",
            words::pseudocount().into(),
            read(lab, |training| training.pseudocount.to_string()),
            commit,
        ),
    )
}

fn toggle<T: PartialEq + Ord>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|held| *held == item) {
        Some(place) => drop(items.remove(place)),
        None => items.push(item),
    }
    items.sort();
}

fn release_landscape(training: &mut Training) {
    if let Freedom::Only(_) = training.freedom {
        training.freedom = Freedom::default();
    }
}

pub fn toggle_held(training: &mut Training, table: Option<Table>, cell: Option<Cell>) {
    release_landscape(training);
    if let Freedom::Except { tables, cells } = &mut training.freedom {
        table.into_iter().for_each(|table| toggle(tables, table));
        cell.into_iter().for_each(|cell| toggle(cells, cell));
    }
}

fn held(lab: Lab) -> AnyView {
    let held = Memo::new(move |_| match &lab.training.read().freedom {
        Freedom::Except { tables, cells } => (tables.clone(), cells.clone()),
        Freedom::Only(_) => Default::default(),
    });
    let whole = |table: Table| {
        checkbox(
            words::table_letter(table),
            move || held.read().0.contains(&table),
            move |_| change(lab, |training| toggle_held(training, Some(table), None)),
        )
    };
    let is_picking = RwSignal::new(!held.read_untracked().1.is_empty());
    let picker = move || {
        let draft = lab.document.with(|document| {
            if document.training.init == Init::Guess { Target::Guess } else { Target::Model }
                .of(document)
                .clone()
        });
        let entry = |cell: Cell| Entry {
            text: draft
                .cell(cell)
                .and_then(|text| number::float(text).ok())
                .map_or("–".into(), format::parameter),
            fill: 0.0,
            is_lit: held.with(|(tables, cells)| tables.contains(&cell.row.table) || cells.contains(&cell)),
            press: Some(Box::new(move || change(lab, |training| toggle_held(training, None, Some(cell))))),
        };
        is_picking.get().then(|| {
            group(
                "narrow",
                vec![tables(words::click_to_hold().into(), &draft.states, &draft.symbols, &entry)],
            )
        })
    };
    let pick = toggle_button(
        words::single_cells().into(),
        move || is_picking.get(),
        move || is_picking.update(|open| *open = !*open),
    );
    let is_other_size = move || {
        lab.training.with(|training| {
            training.init == Init::Random
                && training.states.is_some_and(|states| states != lab.draft.read().states.len())
        })
    };
    stack(vec![
        group(
            "row subtle",
            [hint(words::hold_fixed())].into_iter().chain(Table::ALL.map(whole)).chain([pick]).collect(),
        ),
        when(is_other_size, || hint(words::holding_needs_same_size())),
        maybe(picker),
    ])
}
