//! Formulas, written once and shown as MathML or copied as LaTeX.

use crate::ui::{format, group};
use html_escape::encode_text;
use leptos::prelude::*;

#[derive(Clone)]
pub enum Math {
    /// A letter, or a function such as `ln`.
    Letter(&'static str),
    Sign(&'static str),
    /// A name that the user chose, which stays text.
    Name(String),
    Digits(String),
    Below(Box<Math>, Box<Math>),
    Above(Box<Math>, Box<Math>),
    Ratio(Box<Math>, Box<Math>),
    Hat(Box<Math>),
    Row(Vec<Math>),
    /// In the colour of the cells that it lights.
    Lit(Box<Math>),
    Bold(Box<Math>),
}

use Math::*;

impl Math {
    pub fn below(self, index: Self) -> Self {
        Below(self.into(), index.into())
    }

    pub fn of(self, argument: Self) -> Self {
        Row(vec![self, Sign("("), argument, Sign(")")])
    }

    pub fn over(self, denominator: Self) -> Self {
        Ratio(self.into(), denominator.into())
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, sign: &'static str) -> Self {
        Row(parts.into_iter().flat_map(|part| [Sign(sign), part]).skip(1).collect())
    }

    pub fn number(value: impl Into<hmm::Extended>, digits: usize) -> Self {
        match format::scientific(value.into(), digits) {
            (digits, None) => Digits(digits),
            (digits, Some(power)) => Row(vec![
                Digits(digits),
                Sign("×"),
                Above(Digits("10".into()).into(), Digits(format::fixed(power as f64, 0)).into()),
            ]),
        }
    }

    fn mathml(&self) -> String {
        match self {
            Letter(letter) => format!("<mi>{letter}</mi>"),
            Sign(sign @ ("(" | ")" | "[" | "]")) => format!("<mo stretchy=\"false\">{sign}</mo>"),
            Sign(",") => "<mo>,</mo>".into(),
            Sign(sign) => format!("<mo lspace=\"0.22em\" rspace=\"0.22em\">{sign}</mo>"),
            Name(name) => format!("<mtext>{}</mtext>", encode_text(name)),
            Digits(digits) => format!("<mn>{}</mn>", encode_text(digits)),
            Below(base, index) => format!("<msub>{}{}</msub>", base.mathml(), index.mathml()),
            Above(base, power) => format!("<msup>{}{}</msup>", base.mathml(), power.mathml()),
            Ratio(top, bottom) => format!("<mfrac>{}{}</mfrac>", top.mathml(), bottom.mathml()),
            Hat(base) => {
                format!("<mover accent=\"true\">{}<mo stretchy=\"false\">ˆ</mo></mover>", base.mathml())
            }
            Row(parts) => format!("<mrow>{}</mrow>", String::from_iter(parts.iter().map(Self::mathml))),
            Lit(part) => format!("<mrow class=\"lit\">{}</mrow>", part.mathml()),
            Bold(part) => format!("<mrow class=\"result\">{}</mrow>", part.mathml()),
        }
    }

    fn latex(&self) -> String {
        match self {
            Letter(symbol) | Sign(symbol) => match *symbol {
                "α" => r"\alpha ",
                "β" => r"\beta ",
                "γ" => r"\gamma ",
                "δ" => r"\delta ",
                "ξ" => r"\xi ",
                "π" => r"\pi ",
                "ψ" => r"\psi ",
                "Σ" => r"\sum ",
                "ln" => r"\ln ",
                "exp" => r"\exp ",
                "max" => r"\max ",
                "×" => r" \times ",
                "÷" => r" \div ",
                "·" => r" \cdot ",
                "−" => " - ",
                plain => plain,
            }
            .into(),
            Name(name) => exchange::export::latex::text(name),
            Digits(digits) => digits.replace('−', "-").replace('∞', r"\infty "),
            Below(base, index) => format!("{}_{{{}}}", base.latex(), index.latex()),
            Above(base, power) => format!("{}^{{{}}}", base.latex(), power.latex()),
            Ratio(top, bottom) => format!(r"\frac{{{}}}{{{}}}", top.latex(), bottom.latex()),
            Hat(base) => format!(r"\hat{{{}}}", base.latex()),
            Row(parts) => parts.iter().map(Self::latex).collect(),
            Lit(part) | Bold(part) => part.latex(),
        }
    }
}

/// A left side, and each thing that it equals. Browsers do not break MathML across lines, so a
/// right side is a list of pieces between which it may wrap.
pub struct Formula {
    pub left: Math,
    pub rights: Vec<Vec<Math>>,
}

impl Formula {
    pub fn view(&self) -> AnyView {
        let piece = |math: &Math| format!("<math displaystyle=\"true\">{}</math>", math.mathml());
        let line = |pieces: &Vec<Math>| {
            format!("<div>{}{}</div>", piece(&Sign("=")), String::from_iter(pieces.iter().map(piece)))
        };
        let markup = format!(
            "<div class=\"left\">{}</div>{}",
            piece(&self.left),
            String::from_iter(self.rights.iter().map(line))
        );
        group(
            "",
            vec![view! { <div class="formula scroll" class:long={self.left.latex().len() > 48} tabindex="0" inner_html=markup></div> }.into_any()],
        )
    }

    /// Lines for an `align*` environment.
    fn latex_lines(&self) -> String {
        let lines = self.rights.iter().map(|pieces| format!("&= {}", Row(pieces.clone()).latex()));
        format!("{} {}", self.left.latex(), Vec::from_iter(lines).join(" \\\\\n  "))
    }
}

pub fn latex(formulas: impl IntoIterator<Item = Formula>) -> String {
    let block = |formula: Formula| format!("\\begin{{align*}}\n{}\n\\end{{align*}}\n", formula.latex_lines());
    formulas.into_iter().map(block).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        let name = Name(r"<b>50% x_1 \end".into());
        assert_eq!(name.mathml(), r"<mtext>&lt;b&gt;50% x_1 \end</mtext>");
        assert_eq!(name.latex(), r"\text{\textless{}b\textgreater{}50\% x\_1 \textbackslash{}end}");
    }
}
