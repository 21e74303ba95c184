use document::{Data, Labelled, Text, limits::Limit, link};
use exchange::export::csv::{self, Steps};
use exchange::import::{self, Bins, Choices, Encoding, Format, ImportError, Opened, Reading, Request, Use};
use std::sync::Arc;

fn names(list: &str) -> document::Names {
    Arc::new(list.split(' ').map(String::from).collect())
}

fn read_as(file_name: &str, bytes: impl AsRef<[u8]>, choices: Choices) -> Reading {
    let request = Request {
        file_name: file_name.into(),
        choices,
        states: names("Hot Cold"),
        symbols: names("sun rain"),
    };
    match import::read(bytes.as_ref(), &request, &drop) {
        Opened::Data(reading) => *reading,
        Opened::Document(_) => panic!("this is no document"),
    }
}

fn shown(data: &Labelled) -> String {
    Vec::from_iter(data.lines().map(|line| Vec::from_iter(line.map(|item| item.unwrap_or("∅"))).join(" ")))
        .join(" | ")
}

fn both(reading: Reading) -> Result<[String; 2], ImportError> {
    reading.dataset.map(|dataset| [shown(&dataset.observations), shown(&dataset.truth)])
}

fn read(file_name: &str, bytes: impl AsRef<[u8]>) -> Result<[String; 2], ImportError> {
    both(read_as(file_name, bytes, Choices::default()))
}

const TABLE: &str =
    "id,sky,state,mm\na,sun,Hot,0.5\na,rain,Cold,2.5\nb,sun,Hot,0\nb,NA,Cold,1.5\na,sun,Hot,0\n";

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    let utf16 = Vec::from_iter(
        format!("\u{feff}{}", TABLE.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes),
    );
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write(0, 0, "Notes").unwrap();
    let sheet = book.add_worksheet().write(0, 0, "Weather log").unwrap();
    for (line, row) in TABLE.lines().zip(2..) {
        sheet.write_row(row, 1, line.split(',')).unwrap();
    }
    let texts = [
        TABLE.into(),
        TABLE.replace(',', ";").replace('.', ","),
        format!("\u{feff}{}", TABLE.replace('\n', "\r\n")),
        TABLE.replace('\n', "\r"),
        TABLE.replace('\n', "\n\n,,,\n"),
        format!("Weather log, 2026\n\n{TABLE}"),
        format!("Weather log,,,\n{TABLE}"),
        TABLE.replace(',', " , "),
        TABLE.replace(',', "，"),
        TABLE.replace("sun", "\"sun\"").replace("id,sky,state", "ID,Sky,State"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, book.save_to_buffer().unwrap()]) {
        let reading = read_as("log.csv", &bytes, Choices::default());
        assert!(reading.is_clear(&names("sun rain")), "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(both(reading).unwrap(), ["sun rain sun | sun ∅", "Hot Cold Hot | Hot Cold"]);
    }
}

#[test]
fn each_format_is_recognised() {
    let conllu = "# text = don't\n1-2\tdon't\t_\t_\t_\t_\t_\t_\t_\t_\n1\tdo\tdo\tAUX\t_\t_\t0\troot\t_\t_\n2\tn't\tnot\tPART\t_\t_\t1\tx\t_\t_\n";
    for (file, text, observations, truth) in [
        ("a.txt", "sun rain ?\nrain, sun", "sun rain ∅ | rain sun", ""),
        ("a.txt", "sun\nrain\nrain\n", "sun rain rain", ""),
        ("a.csv", "My log\nsky\nsun\nrain\nrain\n", "sun rain rain", ""),
        ("a.txt", ">one\nacGT\nNa\n\n>two\nTT\n", "A C G T ∅ A | T T", ""),
        ("a.fa", ">protein\nMKNWLEX\n", "M K N W L E ∅", ""),
        ("a.txt", conllu, "do n't", "AUX PART"),
        ("a.tsv", "\"\tPUNCT\nWho\tPRON\n?\tPUNCT\n\nIt\tPRON\n", "\" Who ? | It", "PUNCT PRON PUNCT | PRON"),
        ("a.txt", "a/DET 1/2/NUM\nit/PRON", "a 1/2 | it", "DET NUM | PRON"),
        ("a.txt", "我 喜欢 图书馆\n好\u{3000}的", "我 喜 欢 图 书 馆 | 好 的", "S B E B M E | S S"),
        ("a.txt", "It is SO, is it\nnot so?", "i t _ i s _ s o _ i s _ i t _ n o t _ s o _", ""),
        ("a.txt", "a/D b/N\nc/D d/N\na/D d/N", "a b | c d | a d", "D N | D N | D N"),
        ("a.csv", "sequence,obs\n1,sun\n2,rain", "sun | rain", ""),
        ("a.txt", "x y x y y x x", "x y x y y x x", ""),
    ] {
        assert_eq!(read(file, text), Ok([observations.into(), truth.into()]), "{text}");
    }
    let characters = Choices { format: Some(Format::Text(Text::Characters)), ..Choices::default() };
    assert_eq!(both(read_as("a.txt", "a b\nc", characters)).unwrap()[0], "a _ b _ c");
    let words = Choices { format: Some(Format::Text(Text::Words)), most: Some(4), ..Choices::default() };
    assert_eq!(both(read_as("a.txt", "It's late, Tom.", words)).unwrap()[0], "It's late , Tom");
}

#[test]
fn numbers_are_cut_into_bins() {
    let cut = |text: &str, bins| {
        both(read_as("a.csv", text, Choices { bins: Some(bins), ..Choices::default() })).map(|[cut, _]| cut)
    };
    let rain = "day;mm\n1;0\n2;0,5\n3;9\n4;\n5;3";
    assert_eq!(cut(rain, Bins::At("0; 3".into())).unwrap(), "≤0 (0…3] >3 ∅ (0…3]");
    assert_eq!(cut(rain, Bins::EqualWidths(2)).unwrap(), "≤4.5 ≤4.5 >4.5 ∅ ≤4.5");
    assert_eq!(cut(rain, Bins::EqualCounts(2)).unwrap(), "≤0.5 ≤0.5 >0.5 ∅ >0.5");
    assert_eq!(cut(rain, Bins::At("low".into())), Err(ImportError::BadCuts));
    assert_eq!(
        cut("a;b\n1;987\n2;1,234", Bins::EqualCounts(2)),
        Err(ImportError::AmbiguousNumber { line: 3, text: "1,234".into() })
    );
}

#[test]
fn damage_is_named_with_its_line() {
    assert_eq!(read("a.csv", ""), Err(ImportError::Empty));
    assert_eq!(read("a.png", b"\x89PNG\0"), Err(ImportError::NotText));
    assert_eq!(read("a.xlsx", b"PK\x03\x04"), Err(ImportError::Workbook));
    assert_eq!(
        read("a.csv", format!("{TABLE}\na,sun,Hot,1,5")),
        Err(ImportError::Cells { line: 8, expected: 4, found: 5 })
    );
    assert_eq!(
        read("a.csv", format!("{TABLE}a,sun,,1")),
        Err(ImportError::NoState { line: 7, text: "sun".into() })
    );
    assert_eq!(
        read("a.csv", format!("{TABLE}a,sun,Hot,\"1\na,sun,Hot,2\n")),
        Err(ImportError::OpenQuote { line: 7 })
    );
    assert_eq!(
        read("a.csv", format!("{TABLE}a,sun,NA,1")),
        Err(ImportError::NoState { line: 7, text: "sun".into() })
    );
    assert_eq!(read("a.fa", "A".repeat(5_000_001)), Err(ImportError::OverLimit(Limit::Observations)));

    let (gbk, ..) = encoding_rs::GBK.encode("ok\n我 喜欢");
    assert_eq!(read("a.txt", &gbk), Err(ImportError::Encoding { line: 2 }));
    let chosen = Choices { encoding: Encoding::Gb18030, skipped_lines: 1, ..Choices::default() };
    assert_eq!(both(read_as("a.txt", &gbk, chosen)).unwrap()[0], "我 喜 欢");
}

#[test]
fn a_second_reading_is_asked_about() {
    for text in [
        "am,pm\nsun,rain\nrain,rain\n",
        "city,sky\nRome,sun\nRome,sun\nOslo,rain\nOslo,sun\n",
        "sky\nsun\nfog\nsun\n",
        "who,obs\nx,sun\ny,sun\nx,rain\ny,sun",
        "room,obs\nHot,sun\nCold,sun",
    ] {
        assert!(!read_as("a.csv", text, Choices::default()).is_clear(&names("sun rain")), "{text}");
    }
}

#[test]
fn a_new_model_is_counted_without_the_held_out_sentences() {
    let dataset = read_as("a.txt", "a/1 b/2\na/1 c/2", Choices::default()).dataset.unwrap();
    let mut document = link::read("pi=1&v=1", |_| None).unwrap();
    Use::NewModel { held_out: 1 }.apply(&mut document, &dataset, "a.txt", Some(Text::Words)).unwrap();
    assert_eq!(document.model.symbols, names("a b <unk>"));
    assert!((document.model.model().unwrap().emission[0][0] - 1.1 / 1.3).abs() < 1e-15);
    let (held_out, unseen) =
        document.corpus.held_out.unwrap().within(&document.model.symbols, Some(Text::UNSEEN));
    assert_eq!((shown(&held_out.observations), unseen), ("a <unk>".into(), 1));
}

#[test]
fn exported_sequences_stay_text_and_open_again() {
    let document =
        link::read("states=-,%40x&obs=%3D1+1,a%22b,?,'%3D;50%25,x%2C1&truth=-,-,-,%40x;-,%40x&v=1", |_| None)
            .unwrap();
    let (Data::Given(dataset), draft) = (&document.data, &document.model) else {
        panic!("the data is given")
    };
    let observed = dataset.observed_by(&draft.states, &draft.symbols).unwrap();
    let file =
        csv::steps(Steps::Paths, &draft.model().unwrap(), &observed, &draft.states, &draft.symbols).unwrap();
    assert!(String::from_utf8_lossy(&file).contains("\n1,1,'=1+1,'-,'-\n1,2,\"a\"\"b\","));
    assert_eq!(read_as("a.csv", file, Choices::default()).dataset.as_ref(), Ok(dataset));
}
