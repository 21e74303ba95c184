//! How the working writes its numbers.

use super::formula::Math;
use crate::data_bar::whole_field;
use crate::jobs::{Arithmetic, Number};
use crate::lab::{Lab, Scene};
use crate::ui::{format, group, options, select};
use crate::words;
use document::{Notation, View};
use leptos::prelude::*;

/// Longer sequences open in logarithms.
const LONGEST_DECIMAL: usize = 12;
/// Fractions grow with each step, and beyond this are too long to read or to work out.
pub const LONGEST_EXACT: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub notation: Notation,
    pub digits: usize,
}

fn length(lab: Lab) -> usize {
    lab.scene
        .read()
        .as_ref()
        .and_then(|scene| scene.data.observations.get(lab.sequence.get()))
        .map_or(1, <[_]>::len)
}

fn chosen(lab: Lab) -> Notation {
    let view = lab.view.read();
    let is_posterior = matches!(view.panel, document::Panel::Gamma | document::Panel::Xi);
    view.notation.unwrap_or(match length(lab) {
        0..=LONGEST_DECIMAL => Notation::Decimal,
        _ if is_posterior => Notation::Scaled,
        _ => Notation::Logarithm,
    })
}

pub fn fractions_are_too_long(lab: Lab) -> bool {
    chosen(lab) == Notation::Fraction && length(lab) > LONGEST_EXACT
}

impl Style {
    pub fn of(lab: Lab) -> Self {
        Self {
            notation: if fractions_are_too_long(lab) { Notation::Decimal } else { chosen(lab) },
            digits: lab.view.read().digits,
        }
    }

    pub fn arithmetic(self, scene: &Scene) -> Option<Arithmetic> {
        Some(match self.notation {
            Notation::Float => Arithmetic::Float(scene.model.clone()),
            Notation::Fraction => Arithmetic::Exact(scene.draft.exact_model()?),
            _ => Arithmetic::Extended(scene.model.clone()),
        })
    }

    fn logarithm(self, number: &Number) -> String {
        let ln = number.size.ln();
        // However large a logarithm is, it is its decimals that tell the states apart.
        if ln.abs() >= 10f64.powi(self.digits as i32 - 2) {
            format::fixed(ln, 2)
        } else {
            format::decimal(ln, self.digits)
        }
    }

    /// A fraction of more than `room` characters is approximated.
    pub fn text(self, number: &Number, room: usize) -> String {
        match &number.fraction {
            _ if self.notation == Notation::Logarithm => self.logarithm(number),
            Some(fraction) if fraction.len() <= room => fraction.clone(),
            Some(_) => format!("≈ {}", format::significant(number.size, self.digits)),
            None => format::significant(number.size, self.digits),
        }
    }

    pub fn math(self, number: &Number) -> Math {
        match number.fraction.as_ref().map(|fraction| fraction.split_once('/').ok_or(fraction)) {
            _ if self.notation == Notation::Logarithm => Math::Digits(self.logarithm(number)),
            Some(Ok((top, bottom))) => Math::Digits(top.into()).over(Math::Digits(bottom.into())),
            Some(Err(whole)) => Math::Digits(whole.clone()),
            None => Math::number(number.size, self.digits),
        }
    }
}

pub fn style_controls(lab: Lab) -> AnyView {
    use Notation::*;
    let notations = options(&[Decimal, Fraction, Scaled, Logarithm, Float], words::notation);
    let set_digits =
        move |digits: u64| lab.show(|view| view.digits = digits.min(View::MOST_DIGITS as u64) as usize);
    group(
        "row end",
        vec![
            select(
                words::show_as(),
                notations,
                move || chosen(lab),
                move |notation| lab.show(|view| view.notation = Some(notation)),
            ),
            whole_field(lab, words::digits(), 1, move || lab.view.read().digits as u64, set_digits),
        ],
    )
}
