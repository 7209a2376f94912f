use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a table ended. The last four abort it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Termination {
    Line,
    Goal,
    FullBoard,
    Passes,
    Resignation,
    Time,
    Agreement,
    Cancelled,
    Declined,
    NoShow,
    Expired,
}

impl Termination {
    pub fn name(self) -> String {
        let name = serde_json::to_value(self).unwrap_or_default();
        name.as_str().unwrap_or_default().into()
    }
}
