//! Pictures of positions.

mod diagram;
pub(crate) mod route;
#[cfg(test)]
mod tests;

pub(crate) use diagram::{Diagram, Mark, sprite};

pub(crate) use crate::games::Scene;
