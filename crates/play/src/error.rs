//! What every refusal has in common.

/// The kind of reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// There is no such thing.
    Unknown,
    /// Not by this person.
    Forbidden,
    /// Not as things stand.
    Conflict,
    /// Not as it is put.
    Invalid,
}

impl Ground {
    /// As HTTP numbers it, which pages go by whoever serves them.
    pub fn status(self) -> u16 {
        match self {
            Self::Unknown => 404,
            Self::Forbidden => 403,
            Self::Conflict => 409,
            Self::Invalid => 422,
        }
    }
}

/// An error that whoever asked can act on. It displays as a sentence for people.
pub trait Objection: std::error::Error {
    /// Its ground, and a stable word for programs.
    fn reason(&self) -> (Ground, &'static str);
}
