//! Whatever opens is written again without loss.
#![no_main]

use document::link;

libfuzzer_sys::fuzz_target!(|keys: &str| {
    let read = |fragment: &str| link::read(fragment, |_| Some("pi=.5,.5&obs=a,b".into()));
    let Ok(document) = read(&format!("{keys}&v=1")) else { return };
    _ = document.model.model();
    if let Ok(fragment) = link::write(&document) {
        assert_eq!(read(&fragment), Ok(document));
    }
});
