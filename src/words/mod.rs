//! The catalogue: every sentence that a user reads, in English and Simplified Chinese.
//!
//! An entry is a function. It does not compile without both languages, or if either text lacks
//! one of its placeholders.

use document::Language;
use std::cell::Cell;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn speak(language: Language) {
    LANGUAGE.set(language);
}

/// The same thing in both languages.
#[derive(Clone, Copy, PartialEq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(self) -> &'static str {
        if is_chinese() { self.1 } else { self.0 }
    }
}

pub fn is_chinese() -> bool {
    LANGUAGE.get() == Language::Chinese
}

macro_rules! words {
    ($($name:ident $(($($part:ident),+))?: $english:literal, $chinese:literal;)*) => {
        $(words!(@entry $name [$($($part)+)?] $english $chinese);)*
    };
    (@entry $name:ident [] $english:literal $chinese:literal) => {
        pub fn $name() -> &'static str {
            super::Text($english, $chinese).get()
        }
    };
    (@entry $name:ident [$($part:ident)+] $english:literal $chinese:literal) => {
        pub fn $name($($part: impl std::fmt::Display),+) -> String {
            fn write($($part: &dyn std::fmt::Display),+) -> String {
                if super::is_chinese() { format!($chinese, $($part = $part),+) } else { format!($english, $($part = $part),+) }
            }
            write($(&$part),+)
        }
    };
}

/// A function from each case of a type to its words.
macro_rules! cases {
    ($($name:ident($kind:ty) { $($case:pat => $english:literal, $chinese:literal;)* })*) => {
        $(pub fn $name(case: $kind) -> &'static str {
            match case {
                $($case => super::Text($english, $chinese).get(),)*
            }
        })*
    };
}

mod classroom;
mod files;
mod inference;
mod learning;
mod practice;
mod problems;
mod simulation;
mod workbench;
mod working;

pub use {
    classroom::*, files::*, inference::*, learning::*, practice::*, problems::*, simulation::*, workbench::*,
    working::*,
};
