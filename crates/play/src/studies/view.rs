//! Studies as the API shows them.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Chapter, Study, Visibility};

/// What the viewer is to a study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = StudyRole)]
pub enum Role {
    Owner,
    Editor,
    Reader,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Study)]
pub struct StudyView {
    pub id: String,
    pub name: String,
    pub visibility: Visibility,
    /// Grows with every change.
    pub version: i64,
    pub role: Role,
    /// Null in the app, where there is nobody else.
    #[schema(required)]
    pub owner: Option<String>,
    pub editors: Vec<String>,
    pub chapters: Vec<Chapter>,
    /// What was doubtful in a record that this request brought.
    pub warnings: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct StudyListing {
    pub id: String,
    pub name: String,
    pub visibility: Visibility,
    #[schema(required)]
    pub owner: Option<String>,
    pub chapters: i64,
    /// When it last changed, in Unix milliseconds.
    pub updated: i64,
}

/// Each has the latest to change first.
#[derive(Default, Serialize, ToSchema)]
pub struct StudyLists {
    /// Those that the viewer owns or edits.
    pub own: Vec<StudyListing>,
    pub public: Vec<StudyListing>,
    /// The `before` that gives further public studies.
    #[schema(required)]
    pub next: Option<i64>,
}

impl Study {
    /// As someone alone sees their own.
    pub fn view(self, id: &str) -> StudyView {
        StudyView {
            id: id.into(),
            name: self.name,
            visibility: self.visibility,
            version: self.version,
            role: Role::Owner,
            owner: None,
            editors: Vec::new(),
            chapters: self.chapters,
            warnings: Vec::new(),
        }
    }
}
