use super::Weight;
use serde::{Deserialize, Serialize};
use std::f64::consts::{LN_2, LOG10_2};

/// A non-negative float with a 64-bit exponent: mantissa × 2^exponent.
///
/// Like a logarithm it never underflows. Unlike one, it keeps all 53 bits however small it gets,
/// and adds without `exp` and `ln`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Extended {
    // The exponent stands first, so that the derived order is the numerical one.
    exponent: i64,
    /// From 1 to 2, or 0.
    mantissa: f64,
}

const BIAS: i64 = 1023;
const MANTISSA_BITS: u32 = 52;
const ZERO: Extended = Extended { exponent: i64::MIN / 4, mantissa: 0.0 };

impl Extended {
    /// `value` × 2^`exponent`, for a `value` that is not subnormal.
    #[inline]
    pub(crate) fn scaled(value: f64, exponent: i64) -> Self {
        if value == 0.0 {
            return ZERO;
        }
        let own = Self::exponent_of(value);
        Self { exponent: exponent + own, mantissa: value * Self::power_of_two(-own) }
    }

    #[inline]
    pub(crate) fn exponent_of(value: f64) -> i64 {
        (value.to_bits() >> MANTISSA_BITS) as i64 - BIAS
    }

    /// Zero below the range of normal floats.
    #[inline]
    pub(crate) const fn power_of_two(exponent: i64) -> f64 {
        let biased = if exponent < -BIAS { 0 } else { exponent + BIAS };
        f64::from_bits((biased as u64) << MANTISSA_BITS)
    }

    pub fn from_ln(ln: f64) -> Self {
        if ln == f64::NEG_INFINITY {
            return ZERO;
        }
        let exponent = (ln / LN_2).round();
        Self::scaled((ln - exponent * LN_2).exp(), exponent as i64)
    }

    pub fn ln(self) -> f64 {
        if (-BIAS + 1..BIAS).contains(&self.exponent) {
            self.to_f64().ln()
        } else {
            self.mantissa.ln() + self.exponent as f64 * LN_2
        }
    }

    /// The digits, from 1 to 10, and the power of ten of a number other than zero.
    pub fn scientific(self) -> (f64, i64) {
        let log10 = self.mantissa.log10() + self.exponent as f64 * LOG10_2;
        let power = log10.floor() as i64;
        let tens = Self::from(10.0).power(power.unsigned_abs());
        let digits = if power < 0 { self.times(&tens) } else { self.over(&tens) };
        (digits.to_f64(), power)
    }

    pub fn power(self, exponent: u64) -> Self {
        match exponent {
            0 => Self::one(),
            even if even.is_multiple_of(2) => self.times(&self).power(even / 2),
            odd => self.times(&self.power(odd - 1)),
        }
    }
}

impl From<f64> for Extended {
    fn from(value: f64) -> Self {
        // The shift lifts subnormal values into the normal range.
        Self::scaled(value * Self::power_of_two(64), -64)
    }
}

impl Weight for Extended {
    #[inline]
    fn zero() -> Self {
        ZERO
    }

    #[inline]
    fn one() -> Self {
        Self { exponent: 0, mantissa: 1.0 }
    }

    #[inline]
    fn plus(&self, other: &Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        let aligned = |term: &Self| term.mantissa * Self::power_of_two(term.exponent - exponent);
        Self::scaled(aligned(self) + aligned(other), exponent)
    }

    #[inline]
    fn times(&self, other: &Self) -> Self {
        Self::scaled(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }

    #[inline]
    fn over(&self, other: &Self) -> Self {
        Self::scaled(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }

    #[inline]
    fn to_f64(&self) -> f64 {
        // Two halves, so that subnormal results round and large ones overflow as floats do.
        let exponent = self.exponent.min(2 * BIAS);
        let half = exponent / 2;
        self.mantissa * Self::power_of_two(half) * Self::power_of_two(exponent - half)
    }
}
