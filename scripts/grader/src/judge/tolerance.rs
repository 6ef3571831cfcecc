//! Whether two numbers are near enough.

use crate::model::settings::Tolerance;

/// The lowest power of ten that counts. A gap in such units still fits an `f64`.
const FINEST: i64 = -250;
/// No number has a larger exponent.
const LARGEST_EXPONENT: i64 = 400;
/// Binary fractions are rounded, and 0.13 must still be within 0.01 of 0.12.
const ROUNDING: f64 = 1e-14;

/// A number as it is written. An `f64` would take large ones that differ for the same.
struct Decimal<'a> {
    value: f64,
    /// The digits before the point, and those after it.
    whole: &'a [u8],
    decimals: &'a [u8],
    exponent: i64,
}

impl Tolerance {
    pub fn allows(self, expected: &[u8], got: &[u8]) -> bool {
        let Some((expected, got)) = Decimal::parse(expected).zip(Decimal::parse(got)) else {
            return false;
        };
        let allowed = match self {
            Tolerance::Absolute(most) => most,
            Tolerance::Relative(part) => part.max(part * expected.value.abs()),
        };
        let gap = expected.gap_to(&got);
        gap.is_finite() && gap <= allowed * (1.0 + ROUNDING)
    }
}

impl Decimal<'_> {
    fn parse(token: &[u8]) -> Option<Decimal<'_>> {
        let text = std::str::from_utf8(token).ok()?;
        let value: f64 = text.parse().ok()?;
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent = i64::from(exponent.parse::<i32>().ok()?);
        let number = number.trim_start_matches(['+', '-']).as_bytes();
        let mut parts = number.split(|&byte| byte == b'.');
        let whole = parts.next()?;
        let decimals = parts.next().unwrap_or_default();
        // `inf` and `nan` have letters in place of digits.
        if !whole.iter().all(u8::is_ascii_digit) || exponent > LARGEST_EXPONENT {
            return None;
        }
        Some(Decimal { value, whole, decimals, exponent })
    }

    /// The digit that stands for this `power` of ten, with the number's sign.
    fn digit(&self, power: i64) -> f64 {
        let digit = match power - self.exponent {
            place @ 0.. => self.whole.iter().nth_back(place as usize),
            place => self.decimals.get((-place - 1) as usize),
        };
        digit.map_or(0.0, |digit| f64::from(digit - b'0').copysign(self.value))
    }

    /// Subtracts from the first digit on. Digits that agree cancel, so a small gap is exact.
    fn gap_to(&self, other: &Decimal) -> f64 {
        let start = |number: &Decimal| number.exponent - number.decimals.len() as i64;
        let end = |number: &Decimal| number.exponent + number.whole.len() as i64;
        let lowest = start(self).min(start(other)).clamp(FINEST, 0);
        let mut gap = 0.0;
        for power in (lowest..end(self).max(end(other))).rev() {
            gap = 10.0 * gap + self.digit(power) - other.digit(power);
        }
        gap.abs() * 10f64.powi(lowest as i32)
    }
}
