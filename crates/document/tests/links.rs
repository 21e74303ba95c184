use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use document::link::{self, LinkError};
use document::{Axis, Data, Dataset, Document, Labelled, Panel, Spot, Steps, Tab, limits::Limit};
use hmm::{Cell, learn::Freedom};
use proptest::{prelude::*, test_runner::RngSeed};

const WEATHER: &str = "states=Sunny,Rainy&symbols=happy,unhappy&pi=0.7,0.3&A=0.8,0.2;0.5,0.5\
    &B=0.8,0.2;0.4,0.6&obs=happy,happy,unhappy";

fn read(fragment: &str) -> Result<Document, LinkError> {
    link::read(fragment, |id| matches!(id, None | Some("weather")).then(|| WEATHER.into()))
}

fn packed(keys: &str) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(keys.as_bytes(), 6);
    format!("z={}&v=1", BASE64_URL_SAFE_NO_PAD.encode(deflated))
}

#[test]
fn examples_and_overrides() {
    let weather = read(&format!("{WEATHER}&unknown=key&v=1")).unwrap();
    assert_eq!(read("example=weather").unwrap(), weather);
    assert_eq!(read(&packed(WEATHER)).unwrap(), weather);
    assert_eq!(read("view=learn&lang=zh").unwrap().view.tab, Tab::Learn);
    assert!(matches!(read("example=weather&len=50&v=1").unwrap().data, Data::Simulated { .. }));
    let wrong = read("example=weather&seed=1&true_pi=1,0&v=1").unwrap();
    assert_eq!(
        wrong.true_model().unwrap().model().unwrap().transition,
        weather.model.model().unwrap().transition
    );
}

#[test]
fn items_are_split_and_then_decoded_once() {
    let document = read("symbols=a+b,%2C,%253F,%3F&obs=a+b,%2C,?;%253F,%3F&v=1").unwrap();
    let Data::Given(data) = &document.data else { panic!("the data is given") };
    let lines: Vec<Vec<_>> = data.observations.lines().map(Iterator::collect).collect();
    assert_eq!(lines, [vec![Some("a+b"), Some(","), None], vec![Some("%3F"), Some("?")]]);
}

#[test]
fn damage_is_named() {
    let error = |fragment: &str| read(fragment).unwrap_err();
    assert_eq!(error("example=weather&seed=3"), LinkError::Cut);
    assert_eq!(error("v=1&obs=happy"), LinkError::VersionNotLast);
    assert_eq!(error("pi=1&v=2"), LinkError::NewerVersion("2".into()));
    assert_eq!(error("pi=1&pi=1&v=1"), LinkError::RepeatedKey("pi".into()));
    assert_eq!(error("states=a,%61&v=1"), LinkError::RepeatedName { key: "states".into(), name: "a".into() });
    assert_eq!(error("states=a,b&A=1,0&v=1"), LinkError::Rows { key: "A".into(), expected: 2, found: 1 });
    assert_eq!(error("A=1,0;1&v=1"), LinkError::Cells { key: "A".into(), row: 1, expected: 2, found: 1 });
    assert_eq!(error("len=0&v=1"), LinkError::BadValue { key: "len".into(), value: "0".into() });
    assert_eq!(error("example=nothing"), LinkError::UnknownExample("nothing".into()));
    assert_eq!(error("z=AAAA&v=1"), LinkError::Garbled);
}

#[test]
fn limits_just_under_and_just_over() {
    let names = |count: usize| Vec::from_iter((0..count).map(|name| name.to_string())).join(",");
    let cases: [(Limit, &dyn Fn(usize) -> String); 8] = [
        (Limit::States, &|extra| format!("states={}", names(64 + extra))),
        (Limit::Symbols, &|extra| format!("symbols={}", names(50_000 + extra))),
        (Limit::StatesTimesSymbols, &|extra| {
            format!("states={}&symbols={}", names(50), names(20_000 + extra))
        }),
        (Limit::Observations, &|extra| format!("len={}", 5_000_000 + extra)),
        (Limit::ObservationsTimesStates, &|extra| format!("states={}&len={}", names(10), 4_000_000 + extra)),
        (Limit::Restarts, &|extra| format!("restarts={}", 100 + extra)),
        (Limit::Updates, &|extra| format!("steps={}", 10_000 + extra)),
        (Limit::LinkBytes, &|extra| "x".repeat(2_000_000 + extra)),
    ];
    for (limit, keys) in cases {
        assert_eq!(read(&packed(&keys(0))).err(), None);
        assert_eq!(read(&packed(&keys(1))).err(), Some(LinkError::OverLimit(limit)));
    }
}

type Edit = (u8, usize, String);

fn apply(document: &mut Document, (kind, index, text): &Edit) {
    let axis = [Axis::States, Axis::Symbols][index % 2];
    match kind {
        0 => document.add(axis, |number| format!("{text}{number}")),
        1 => document.remove(axis, index / 2 % 3),
        2 => drop(document.rename(axis, index / 2 % 2, text)),
        3 => {
            let row = document.model.rows().nth(index % 3).unwrap();
            document.model.set_row(row, document::row::typed(document.model.row(row), 0, text, &[]));
        }
        4 => document.data = Data::Simulated { recipe: Default::default(), kept: None },
        5 => document.keep_data(),
        6 => {
            let symbols = &document.model.symbols;
            let line = (0..*index).map(|k| symbols.get(k % 4));
            let observations = Labelled::collect([line.clone(), line]).unwrap();
            let truth = document::typed::read(text, &document.model.states).unwrap();
            document.data = Data::Given(Dataset { observations, truth });
        }
        7 => {
            document.rivals.push(document.model.clone());
            document.model.name = text.clone();
        }
        8 => document.swap_rival(0),
        9 => {
            document.training.guess = Some(document.model.clone());
            document.training.pseudocount = *index as f64 / 7.0;
            document.training.freedom = Freedom::Except { tables: vec![], cells: vec![Cell::emission(0, 0)] };
        }
        _ => {
            document.view.open([Panel::Xi, Panel::Bound, Panel::Chain][index % 3]);
            document.view.cell = Some(Spot { position: *index, state: 1, next: index % 2 });
            document.view.steps = Some(Steps::Exactly(*index));
        }
    }
}

fn documents() -> impl Strategy<Value = Document> {
    let edit = (0..11u8, 0..400usize, "[a-c0-9&=;,%+?#/ .晴<\"]{0,4}");
    prop::collection::vec(edit, 0..10).prop_map(|edits| {
        let mut document = read("").unwrap();
        edits.iter().for_each(|edit| apply(&mut document, edit));
        document
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_document_survives_its_link(document in documents()) {
        prop_assert_eq!(read(&link::write(&document).unwrap()), Ok(document));
    }

    #[test]
    fn a_cut_link_never_opens(document in documents()) {
        let fragment = link::write(&document).unwrap();
        for end in 1..fragment.len() {
            prop_assert!(read(&fragment[..end]).is_err(), "{}", &fragment[..end]);
        }
    }
}
