//! Whether two numbers are near enough.

/// The lowest power of ten that counts. A gap in such units still fits an `f64`.
const FINEST: i64 = -250;
/// No number has a larger exponent.
const LARGEST_EXPONENT: i64 = 400;
/// Binary fractions are rounded, and 0.13 must still be within 0.01 of 0.12.
const ROUNDING: f64 = 1e-14;

#[derive(Clone, Copy)]
pub enum Tolerance {
    /// The largest difference.
    Absolute(f64),
    /// The same, or that part of the answer if it is more.
    Relative(f64),
}

/// A number as it is written. An `f64` would take large ones that differ for the same.
struct Decimal {
    value: f64,
    /// From the last on, each with the number's sign.
    digits: Vec<i8>,
    /// The power of ten of the last digit.
    lowest: i64,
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

impl Decimal {
    fn parse(token: &[u8]) -> Option<Decimal> {
        let text = std::str::from_utf8(token).ok()?;
        let value: f64 = text.parse().ok()?;
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let exponent = i64::from(exponent.parse::<i32>().ok()?);
        let sign = if number.starts_with('-') { -1 } else { 1 };
        let mut digits: Vec<i8> = Vec::new();
        for digit in number.bytes().rev().filter(u8::is_ascii_digit) {
            digits.push(sign * (digit - b'0') as i8);
        }
        // `inf` and `nan` have no digits.
        let is_finite = !digits.is_empty() && exponent <= LARGEST_EXPONENT;
        is_finite.then_some(Decimal { value, digits, lowest: exponent - decimals as i64 })
    }

    fn digit(&self, power: i64) -> f64 {
        let index = usize::try_from(power - self.lowest).ok();
        index.and_then(|index| self.digits.get(index)).map_or(0.0, |&digit| digit.into())
    }

    /// Subtracts from the first digit on. Digits that agree cancel, so a small gap is exact.
    fn gap_to(&self, other: &Decimal) -> f64 {
        let end = |number: &Decimal| number.lowest + number.digits.len() as i64;
        let lowest = self.lowest.min(other.lowest).clamp(FINEST, 0);
        let mut gap = 0.0;
        for power in (lowest..end(self).max(end(other))).rev() {
            gap = 10.0 * gap + self.digit(power) - other.digit(power);
        }
        gap.abs() * 10f64.powi(lowest as i32)
    }
}
