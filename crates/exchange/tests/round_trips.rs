use document::*;
use exchange::json::{self, JsonError};
use hmm::{Cell, learn::Freedom};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(fragment: &str) -> Result<Document, link::LinkError> {
    link::read(fragment, |_| Some("states=Sunny,Rainy&pi=0.7,0.3&obs=happy,happy,unhappy".into()))
}

#[test]
fn a_file_may_be_written_by_hand() {
    let file = r#"{"format": "hmm-lab", "version": 1, "pi": [0.5, "1/2"], "obs": [["a", null], ["b"]], "live": true}"#;
    assert_eq!(json::read(file).unwrap().assemble(), read("pi=0.5,1/2&obs=a,?;b&live=1&v=1"));
    assert_eq!(json::read(&file.replace(": 1,", ": 2,")), Err(JsonError::NewerVersion(2)));
    assert_eq!(json::read("{}"), Err(JsonError::OtherFormat));
    assert_eq!(json::read(&file[..20]), Err(JsonError::Syntax { line: 1, column: 20 }));
    let stray = r#"{"format": "hmm-lab", "version": 1, "obs": {"names": ["a"], "sequences": [[1]]}}"#;
    assert_eq!(json::read(stray), Err(JsonError::BadValue("obs".into())));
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
        10 => {
            let observations = document::typed::read(text, &document.model.symbols).unwrap();
            let held_out = Some(Dataset { observations, truth: Labelled::default() });
            document.corpus = Corpus {
                file: Some(text.clone()),
                text: Some(Text::Words),
                held_out,
                unseen: Some("<unk>".into()),
            };
        }
        11 => {
            document.practice.answer(Task::ALL[index % 7], index % 5, text);
            (document.practice.seed, document.view.task) = (u64::MAX - *index as u64, Task::ALL[index % 6]);
        }
        12 => {
            let room = &mut document.view.room;
            (room.is_presenting, room.concealed, room.locked) = (true, vec![Secret::Truth], vec![Part::Data]);
            room.hidden = vec![Part::Menus, Part::Tab(Tab::ALL[index % 5])];
            room.lesson =
                Some(Bookmark { lesson: text.clone(), step: index.checked_sub(200), is_revealed: true });
        }
        _ => {
            document.view.open([Panel::Xi, Panel::Bound, Panel::Chain][index % 3]);
            document.view.cell = Some(Spot { position: *index, state: 1, next: index % 2 });
            document.view.count = Some(Cell::emission(1, *index));
            document.view.steps = Some(Steps::Exactly(*index));
        }
    }
}

fn documents() -> impl Strategy<Value = Document> {
    let edit = (0..14u8, 0..400usize, "[a-c0-9&=;,%+?#/ .晴<\"]{0,4}");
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
    fn every_document_survives_its_file_and_storage(document in documents()) {
        prop_assert_eq!(json::read(&json::write(&document).unwrap()).unwrap().assemble(), Ok(document.clone()));
        prop_assert_eq!(link::read_stored(&link::write_stored("id", &document.view)), Some(("id".into(), document.view.clone())));
        prop_assert_eq!(link::Parts::of(&document).assemble(), Ok(document));
    }

    #[test]
    fn a_cut_link_never_opens(document in documents()) {
        let fragment = link::write(&document).unwrap();
        for end in 1..fragment.len() {
            prop_assert!(read(&fragment[..end]).is_err(), "{}", &fragment[..end]);
        }
    }
}
