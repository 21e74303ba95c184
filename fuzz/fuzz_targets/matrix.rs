//! A block that is read is a rectangle, and can be placed or refused.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(block) = exchange::matrix::read(text) else { return };
    assert!(block.rows.iter().all(|row| !row.is_empty() && row.len() == block.shape().1));
    let draft = document::link::read("states=F,L&symbols=x,y,z&v=1", |_| None).unwrap().model;
    for table in hmm::Table::ALL {
        _ = (block.placed(&draft, table.row(0).cell(1)), block.other_names(&draft, table));
    }
});
