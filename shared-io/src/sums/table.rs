//! The simplest store, kept for older programs.

/// A vector that holds one zero: the first of some prefix sums.
pub fn table<T: Clone + From<u8>>() -> Vec<T> {
    vec![T::from(0)]
}
