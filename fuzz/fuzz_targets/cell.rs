//! A cell's float and its fraction agree, and a row's remedies give rows that can be read.
#![no_main]

use document::{number, row, typed};
use hmm::Weight;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let cells = Vec::from_iter(text.split('|').take(4).map(String::from));
    for cell in &cells {
        if let Ok(value) = number::float(cell) {
            let exact = number::exact(cell).expect("a float is a fraction").to_f64();
            assert!((exact - value).abs() <= 1e-9 * value, "{exact} and {value}");
        }
        _ = number::whole(cell);
    }
    for mended in [row::normalised(&cells), row::filled_in(&cells, &[0])].into_iter().flatten() {
        assert!(row::read(&mended).is_ok(), "{mended:?}");
    }
    _ = (row::dragged(&cells, 0, 0.3), row::typed(&cells, 0, text, &[]), typed::read(text, &cells));
});
