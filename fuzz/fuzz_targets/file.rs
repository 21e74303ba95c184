//! Whatever is read makes a document that can be saved and opened again. The first byte picks a reading.
#![no_main]

use document::{Text, link};
use exchange::import::{self, Bins, Choices, Format::*, Mapping, Opened, Request, Use};
use exchange::json;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&pick, bytes)) = input.split_first() else { return };
    let formats = [
        Symbols,
        Names,
        Tagged,
        Conllu,
        Fasta,
        Table,
        Text(Text::Letters),
        Text(Text::Words),
        Text(Text::Segmented),
    ];
    let choices = Choices {
        format: formats.get(usize::from(pick % 16)).copied(),
        bins: (pick >= 128).then_some(Bins::EqualWidths(3)),
        ..Choices::default()
    };
    let mut document = link::read("states=Hot,Cold&symbols=sun,rain&v=1", |_| None).unwrap();
    let (states, symbols) = (document.model.states.clone(), document.model.symbols.clone());
    match import::read(bytes, &Request { file_name: "a".into(), choices, states, symbols }, &drop) {
        Opened::Document(parts) => _ = parts.map(link::Parts::assemble),
        Opened::Data(reading) => {
            let Ok(dataset) = &reading.dataset else { return };
            let uses = [
                Use::NewModel { held_out: 0 },
                Use::NewModel { held_out: 1 },
                Use::HeldOut,
                Use::Mapped(Mapping::default()),
            ];
            if uses[usize::from(pick / 16 % 4)]
                .apply(&mut document, dataset, "a", reading.outline.text)
                .is_ok()
            {
                assert_eq!(json::read(&json::write(&document).unwrap()).unwrap().assemble(), Ok(document));
            }
        }
    }
});
