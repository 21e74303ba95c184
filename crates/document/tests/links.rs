use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use document::link::{self, LinkError};
use document::{Data, Document, Tab, limits::Limit};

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
