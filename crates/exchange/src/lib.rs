//! The ways in and out. docs/files.md describes the formats.

pub mod export;
pub mod import;
pub mod json;
pub mod matrix;

/// Whether a spreadsheet would run a name as a formula. One apostrophe goes before such a name on
/// the way out, and comes off on the way in.
fn needs_apostrophe(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Enough of a cell or word to find it by.
fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
