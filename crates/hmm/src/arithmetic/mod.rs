//! The kinds of number that the textbook recurrences can run in.

mod extended;

pub use extended::Extended;
use num_traits::ToPrimitive;

/// An exact fraction.
pub type Fraction = num_rational::BigRational;

/// Two candidates tie when they differ by less than this share, in every arithmetic.
pub const TIE_TOLERANCE: f64 = 1e-10;

/// A probability: a plain `f64`, which underflows, an [`Extended`] or a [`Fraction`].
pub trait Weight: Clone + PartialOrd {
    fn zero() -> Self;
    fn one() -> Self;
    fn plus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// The divisor must not be zero.
    fn over(&self, other: &Self) -> Self;
    fn to_f64(&self) -> f64;

    fn is_zero(&self) -> bool {
        *self == Self::zero()
    }

    fn sum(terms: impl IntoIterator<Item = Self>) -> Self {
        terms.into_iter().reduce(|sum, term| sum.plus(&term)).unwrap_or_else(Self::zero)
    }

    fn product(factors: impl IntoIterator<Item = Self>) -> Self {
        factors.into_iter().fold(Self::one(), |product, factor| product.times(&factor))
    }
}

macro_rules! weight_from_operators {
    ($number:ty) => {
        impl Weight for $number {
            fn zero() -> Self {
                num_traits::zero()
            }

            fn one() -> Self {
                num_traits::one()
            }

            fn plus(&self, other: &Self) -> Self {
                self + other
            }

            fn times(&self, other: &Self) -> Self {
                self * other
            }

            fn over(&self, other: &Self) -> Self {
                self / other
            }

            fn to_f64(&self) -> f64 {
                ToPrimitive::to_f64(self).unwrap_or(f64::NAN)
            }
        }
    };
}

weight_from_operators!(f64);
weight_from_operators!(Fraction);
