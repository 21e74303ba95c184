//! Numbers as people read them.

use hmm::{Extended, Weight};

pub fn fixed(value: f64, places: usize) -> String {
    let digits = if value.is_infinite() { "∞".into() } else { format!("{:.places$}", value.abs()) };
    let is_negative = value < 0.0 && digits.contains(|character| !matches!(character, '0' | '.'));
    if is_negative { format!("−{digits}") } else { digits }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// With thousands separated, from 10,000 on.
pub fn count(count: usize) -> String {
    let digits = count.to_string();
    if count < 10_000 {
        return digits;
    }
    Vec::from_iter(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy)).join(",")
}

/// To so many significant digits, without trailing zeros and without an exponent.
pub fn decimal(value: f64, digits: usize) -> String {
    let magnitude = if value.is_normal() { value.abs().log10().floor() as i32 } else { 0 };
    let text = fixed(value, (digits as i32 - 1 - magnitude).clamp(0, 20) as usize);
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// The digits, and the power of ten for a number too small or large to write out.
pub fn scientific(value: Extended, digits: usize) -> (String, Option<i64>) {
    if value.is_zero() || (1e-4..1e9).contains(&value.to_f64()) {
        return (decimal(value.to_f64(), digits), None);
    }
    // Rounding can carry into the next power, as when 9.9999 becomes 10.
    let (mantissa, power) = value.scientific();
    let rounded = format!("{mantissa:.*e}", digits - 1);
    let (mantissa, carry) = rounded.split_once('e').expect("the format has an exponent");
    (decimal(mantissa.parse().unwrap_or(1.0), digits), Some(power + carry.parse().unwrap_or(0)))
}

/// As in 0.1413 and 3.2 × 10⁻⁵⁹⁷.
pub fn significant(value: impl Into<Extended>, digits: usize) -> String {
    match scientific(value.into(), digits) {
        (digits, Some(power)) => format!("{digits} × 10{}", superscript(power)),
        (digits, None) => digits,
    }
}

/// A logarithm as a headline.
pub fn logarithm(value: f64) -> String {
    fixed(value, if value.abs() < 100.0 { 4 } else { 2 })
}

/// A parameter in a narrow cell. Only a true zero is written 0.
pub fn parameter(value: f64) -> String {
    match value {
        0.0 => "0".into(),
        tiny if tiny < 0.0005 => format!("{tiny:.0e}"),
        _ => fixed(value, 3),
    }
}

pub fn power_of_ten(power: i64) -> String {
    if (-3..=3).contains(&power) {
        decimal(10f64.powi(power as i32), 1)
    } else {
        format!("10{}", superscript(power))
    }
}

fn superscript(number: i64) -> String {
    let raise = |digit: char| digit.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    number.to_string().chars().map(|digit| raise(digit).unwrap_or('⁻')).collect()
}

/// The first `most` items, and an ellipsis if there are more.
pub fn list<S: AsRef<str>>(items: impl Iterator<Item = S>, most: usize) -> String {
    let items: Vec<_> = items.take(most + 1).collect();
    let shown = items.iter().enumerate().map(|(index, item)| if index < most { item.as_ref() } else { "…" });
    Vec::from_iter(shown).join(crate::words::list_separator())
}

/// A symbol's name, or the mark for a missing observation.
pub fn symbol(names: &[String], observation: hmm::Symbol) -> &str {
    names.get(usize::from(observation)).map_or("?", String::as_str)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_probabilities_keep_their_digits() {
        assert_eq!(significant(0.141312, 6), "0.141312");
        assert_eq!(significant(0.0688, 6), "0.0688");
        assert_eq!(significant(9.99996e-8, 4), "1 × 10⁻⁷");
        assert_eq!(
            significant(Extended::from(3.2e-197).times(&Extended::from(1e-200).power(2)), 2),
            "3.2 × 10⁻⁵⁹⁷"
        );
        assert_eq!(
            [fixed(-0.0001, 2), fixed(f64::NEG_INFINITY, 2), count(1_234_567)],
            ["0.00", "−∞", "1,234,567"]
        );
    }
}
