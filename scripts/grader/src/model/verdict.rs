//! What a case, or a source that does not build, has earned.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Ac,
    Wa,
    Re,
    Tle,
    Mle,
    Ole,
    Ce,
}

impl Verdict {
    pub fn letters(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}
