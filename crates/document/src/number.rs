//! Cells as people type them: `1/6`, `.25`, `25%`, `0,25` and `2.5e-1`.

use hmm::{Fraction, Weight};
use num_traits::Pow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberError {
    Empty,
    NotANumber,
    Negative,
    /// Not zero, and below [`SMALLEST`].
    TooSmall,
}

/// Floats lose digits below this.
pub const SMALLEST: f64 = f64::MIN_POSITIVE;

/// Longer texts would make exact arithmetic slow for nothing.
const LONGEST: usize = 400;

/// The ASCII form of a full-width character, as Chinese keyboards type them.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '。' => '.',
        '−' => '-',
        other => other,
    }
}

pub fn float(text: &str) -> Result<f64, NumberError> {
    // Learned models have up to a million cells, nearly all of them plain.
    if let Some(plain) =
        text.parse().ok().filter(|plain| (SMALLEST..=1.0).contains(plain) && text.len() <= LONGEST)
    {
        return Ok(plain);
    }
    let [numerator, denominator] = split(text)?;
    let read = |part: &str| part.parse::<f64>().map_err(|_| NumberError::NotANumber);
    let value = read(&numerator)? / read(&denominator)?;
    let is_zero = !numerator.chars().take_while(|&c| c != 'e').any(|c| matches!(c, '1'..='9'));
    match value {
        _ if !value.is_finite() || read(&denominator)?.is_infinite() => Err(NumberError::NotANumber),
        _ if is_zero => Ok(0.0),
        _ if value.is_sign_negative() => Err(NumberError::Negative),
        _ if value < SMALLEST => Err(NumberError::TooSmall),
        _ => Ok(value),
    }
}

pub fn exact(text: &str) -> Result<Fraction, NumberError> {
    // Going through the float first also bounds the exponents.
    if float(text)? == 0.0 {
        return Ok(Fraction::zero());
    }
    let decimal = |part: String| {
        let (digits, exponent) = part.split_once('e').unwrap_or((&part, "0"));
        let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let power = exponent.parse::<i32>().ok()? - decimals.len() as i32;
        let digits = Fraction::from_integer([whole, decimals].concat().parse().ok()?);
        Some(digits * Fraction::from_integer(10.into()).pow(power))
    };
    let [numerator, denominator] = split(text)?.map(decimal);
    numerator.zip(denominator).map(|(top, bottom)| top / bottom).ok_or(NumberError::NotANumber)
}

/// A count or a seed, as in `800`, `100,000` or `1e5`.
pub fn whole(text: &str) -> Option<u64> {
    let text: String = text.chars().map(narrow).filter(|c| !c.is_whitespace()).collect();
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let value = exact(&if is_grouped { text.replace(',', "") } else { text }).ok()?;
    value.is_integer().then(|| value.numer().try_into().ok())?
}

/// The numerator and denominator, each a plain decimal if the text is a number.
fn split(text: &str) -> Result<[String; 2], NumberError> {
    let text: String = text.trim().chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let text = text.replace(',', ".");
    match (text.strip_suffix('%'), text.split_once('/')) {
        _ if text.is_empty() => Err(NumberError::Empty),
        _ if text.len() > LONGEST => Err(NumberError::NotANumber),
        (Some(percent), _) => Ok([percent.trim().into(), "100".into()]),
        (_, Some((numerator, denominator))) => Ok([numerator.trim().into(), denominator.trim().into()]),
        _ => Ok([text, "1".into()]),
    }
}

/// The shortest text that reads back as the same float. What no cell can hold becomes zero.
pub fn write_float(value: f64) -> String {
    match value {
        _ if value < SMALLEST => "0".into(),
        _ if value < 1e-5 => format!("{value:e}"),
        _ => value.to_string(),
    }
}

/// A short decimal where that is exact, else a small fraction, else the nearest float.
pub fn write_exact(value: &Fraction) -> String {
    let decimal = write_float(value.to_f64());
    let is_exact = exact(&decimal).as_ref() == Ok(value);
    if !is_exact && *value.denom() < 100_000.into() { value.to_string() } else { decimal }
}
