use document::number::{self, NumberError};
use document::row::{self, RowError};
use document::{Axis, Data, Document, NameError, UnknownSymbol, link, typed};
use hmm::{Cell, Table, learn::Freedom};

fn cells(text: &str) -> Vec<String> {
    text.split(' ').map(|cell| cell.replace('_', "")).collect()
}

fn open(keys: &str) -> Document {
    link::read(&format!("{keys}&v=1"), |_| None).unwrap()
}

#[test]
fn numbers_in_every_spelling() {
    for text in
        ["1/4", ".25", "25%", "0,25", "2.5e-1", " 1 / 4 ", "０．２５", "0。25", "2.5E-1", "+0.25", "0.5/2"]
    {
        assert_eq!(number::float(text), Ok(0.25), "{text}");
        assert_eq!(number::exact(text).unwrap().to_string(), "1/4", "{text}");
    }
    for text in ["x", "1/0", "nan", "inf", "1/inf", "1.2.3", "1e999", "1/2/3", "%"] {
        assert_eq!(number::exact(text), Err(NumberError::NotANumber), "{text}");
    }
    assert_eq!(number::float("-0.1"), Err(NumberError::Negative));
    assert_eq!(number::exact("1e-999999999"), Err(NumberError::TooSmall));
    assert_eq!(number::exact("0e999999999").unwrap().to_string(), "0");
}

#[test]
fn rows_near_one_are_normalised_and_others_wait() {
    assert_eq!(row::read(&cells(".7 .2 .1")).unwrap().normalised_from, None);
    for text in [".333 .333 .333", ".33 .33 .33", ".5 .51"] {
        let reading = row::read(&cells(text)).unwrap();
        assert!(
            reading.normalised_from.is_some() && (reading.values.iter().sum::<f64>() - 1.0).abs() < 1e-15
        );
    }
    assert_eq!(row::read(&cells(".5 .4 .3")), Err(RowError::Sum(1.2)));
    assert!(row::read(&cells(".5 .48999999999999999")).is_err());
}

#[test]
fn a_row_of_two_completes_itself_unless_just_typed() {
    assert_eq!(row::typed(&cells("0.5 0.5"), 0, "0.7", &[]), cells("0.7 0.3"));
    assert_eq!(row::typed(&cells("0.5 0.5"), 1, "1/3", &[]), cells("2/3 1/3"));
    assert_eq!(row::typed(&cells("0.7 0.3"), 1, "0.4", &[0]), cells("0.7 0.4"));
    assert_eq!(row::typed(&cells("0.7 0.3"), 0, "7", &[]), cells("7 0.3"));
    assert_eq!(row::typed(&cells("0.2 0.3 0.5"), 0, "0.1", &[]), cells("0.1 0.3 0.5"));
}

#[test]
fn filling_in_normalising_and_dragging() {
    assert_eq!(row::filled_in(&cells("0.5 _ _"), &[]), Some(cells("0.5 0.25 0.25")));
    assert_eq!(row::filled_in(&cells("0.6 0.2 0.6 0"), &[0]), Some(cells("0.6 0.1 0.3 0")));
    assert_eq!(row::filled_in(&cells("0.6 0.6 0.1"), &[0, 1]), None);
    assert_eq!(row::normalised(&cells("1 2 0")), Some(cells("1/3 2/3 0")));
    assert_eq!(row::dragged(&cells("0.2 0 0.2 0.6"), 0, 0.6), Some(cells("0.6 0 0.1 0.3")));
    assert_eq!(row::dragged(&cells("1/4 1/4 1/4 1/4"), 0, 0.5), Some(cells("0.5 0.167 0.167 0.166")));
    assert_eq!(row::dragged(&cells("1 0"), 0, 0.5), None);
}

#[test]
fn sequences_with_or_without_spaces() {
    let items = |text: &str, names: &str| {
        let names: Vec<_> = names.split('|').map(String::from).collect();
        let read = typed::read(text, &names).unwrap();
        assert_eq!(typed::read(&typed::write(&read, &names), &names).unwrap(), read);
        let line =
            |line| Vec::from_iter(Iterator::map(line, |item: Option<&str>| item.unwrap_or("∅"))).join("|");
        Vec::from_iter(read.lines().map(line)).join(";")
    };
    assert_eq!(items("315\r\n\r\n 1, 1 ?6", "1|3|5|6"), "3|1|5;1|1|∅|6");
    assert_eq!(items("Happy，unhappy happyhappy", "happy|unhappy"), "happy|unhappy|happy|happy");
    assert_eq!(items("umbrella no umbrella", "umbrella|no umbrella"), "umbrella|no umbrella");
    assert_eq!(items("['a', 'c']", "A|C"), "A|C");
    assert_eq!(items("1 12 2", "1|2|12"), "1|12|2");
    assert_eq!(items("a?？A", "a|A|?"), "a|?|∅|A");
    assert_eq!(items("happy hapy", "happy|sad"), "happy|hapy");
    assert_eq!(items("172", "1|2"), "1|7|2");
}

#[test]
fn symbols_are_names_and_removing_one_loses_no_data() {
    let mut document = open("symbols=0,5&pi=.6,.4&A=.9,.1;.2,.8&B=.8,.2;.3,.7&obs=0,5,5");
    let observed = |document: &Document| {
        let Data::Given(data) = &document.data else { panic!("the data is given") };
        data.observed_by(&document.model.states, &document.model.symbols).map(|data| data.observations)
    };
    let likelihood = hmm::likelihood(&document.model.model().unwrap(), &observed(&document).unwrap());
    assert!((likelihood.ln() - 0.08328f64.ln()).abs() < 1e-14);

    assert_eq!(document.rename(Axis::Symbols, 1, "0"), Err(NameError::Taken("0".into())));
    document.rename(Axis::Symbols, 1, "five").unwrap();
    document.remove(Axis::Symbols, 1);
    assert_eq!(observed(&document), Err(UnknownSymbol { name: "five".into(), sequence: 0, position: 1 }));
    document.add_named(Axis::Symbols, "five");
    assert_eq!(observed(&document).unwrap()[0], [0, 1, 1]);
}

#[test]
fn removing_a_state_rescales_rows_and_moves_held_cells() {
    let mut document = open("pi=.2,.5,.3&A=.7,.2,.1;.3,.4,.3;0,1,0&hold_cells=A.1.2,A.3.3,B.3.2");
    document.remove(Axis::States, 1);
    assert_eq!(document.model.row(Table::Start.row(0)), cells("0.4 0.6"));
    assert_eq!(document.model.row(Table::Transition.row(1)), cells("0.5 0.5"));
    let cells = vec![Cell::transition(1, 1), Cell::emission(1, 1)];
    assert_eq!(document.training.freedom, Freedom::Except { tables: vec![], cells });
}
