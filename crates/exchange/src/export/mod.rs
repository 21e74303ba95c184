//! Results as files. Names stay text in each.

pub mod csv;
pub mod latex;
pub mod script;
