//! Saved studies: named chapters of moves, comments and drawings, changed by small edits.

mod chapter;
mod comment;
mod edit;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::import;

pub use self::chapter::Chapter;
pub use self::edit::{Edit, NewEdit};
pub use self::view::{Role, StudyListing, StudyLists, StudyView};
use crate::study::StudyError;
use crate::t;
use crate::text::one_line;

pub const NAME_CHARACTERS: usize = 80;
/// Of one person.
pub const STUDIES: usize = 100;
const CHAPTERS: usize = 64;
/// Of a study as it is stored.
const MEBIBYTES: usize = 1;

type Result<T> = std::result::Result<T, StudyError>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Visibility {
    /// To the owner and the editors.
    #[default]
    Private,
    /// To anyone who has its address.
    Link,
    /// Listed as well.
    Public,
}

impl Visibility {
    pub fn name(self) -> &'static str {
        match self {
            Self::Private => "private",
            Self::Link => "link",
            Self::Public => "public",
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewStudy {
    #[schema(example = "Traps in the centre")]
    name: String,
    /// `private` unless given.
    #[serde(default)]
    pub visibility: Visibility,
    /// Each of its games becomes a chapter. Without it there is one empty chapter.
    record: Option<String>,
    /// Of a game that names none; `yavalath` unless given.
    variant: Option<String>,
}

/// Stored as JSON: a field added later needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub name: String,
    pub visibility: Visibility,
    /// Grows with every change.
    pub version: i64,
    /// Never empty.
    pub chapters: Vec<Chapter>,
    /// So that a deleted chapter's id is not used again.
    chapters_made: u32,
}

/// A study as it is to be stored, and what was doubtful in a record that went into it.
pub struct Revision {
    pub study: Study,
    pub warnings: Vec<String>,
}

pub fn no_study() -> StudyError {
    StudyError::Unknown(t!("studies-unknown"))
}

impl NewStudy {
    pub fn make(&self) -> Result<Revision> {
        let mut study = Study {
            name: name(&self.name, 1)?,
            visibility: self.visibility,
            version: 1,
            chapters: Vec::new(),
            chapters_made: 0,
        };
        let warnings = study.add_chapters(
            self.record.as_deref().unwrap_or_default(),
            self.variant.as_deref(),
            "",
        )?;
        study.check_size()?;
        Ok(Revision { study, warnings })
    }
}

fn name(typed: &str, shortest: usize) -> Result<String> {
    let name = one_line(typed);
    match (shortest..=NAME_CHARACTERS).contains(&name.chars().count()) {
        true => Ok(name),
        false => Err(StudyError::BadStudy(t!(
            "studies-bad-name",
            limit = NAME_CHARACTERS
        ))),
    }
}

impl Study {
    /// Every chapter, as a game of one record.
    pub fn record(&self) -> Result<String> {
        let games = self.chapters.iter().map(|it| it.record(&self.name));
        Ok(games.collect::<Result<Vec<_>>>()?.join("\n"))
    }

    /// Adds a chapter for each game, or an empty one for no text, and gives the warnings.
    fn add_chapters(
        &mut self,
        text: &str,
        variant: Option<&str>,
        named: &str,
    ) -> Result<Vec<String>> {
        let variant = crate::study::variant(variant)?;
        let text = match text.trim_start_matches('\u{feff}') {
            text if text.trim().is_empty() => {
                &format!("[Variant \"{}\"]", variant.unwrap_or_default())
            }
            text => text,
        };
        let (before, mut warnings) = (self.chapters.len(), Vec::new());
        for record in import::read(text, None, variant) {
            let record = record.map_err(|cause| StudyError::BadRecord(cause.to_string()))?;
            if self.chapters.len() == CHAPTERS {
                return Err(StudyError::TooLong(t!(
                    "studies-too-many-chapters",
                    limit = CHAPTERS
                )));
            }
            warnings.extend(record.warnings().iter().map(ToString::to_string));
            self.chapters_made += 1;
            self.chapters
                .push(Chapter::new(self.chapters_made, &record, self.version)?);
        }
        match self.chapters.get_mut(before) {
            None => return Err(StudyError::BadRecord(t!("studies-no-game"))),
            Some(first) if !named.trim().is_empty() => first.name = name(named, 0)?,
            Some(_) => {}
        }
        Ok(warnings)
    }

    fn check_size(&self) -> Result<()> {
        let stored = serde_json::to_vec(self).expect("a study is plain data");
        match stored.len() <= MEBIBYTES << 20 {
            true => Ok(()),
            false => Err(StudyError::TooLong(t!(
                "studies-too-large",
                limit = MEBIBYTES
            ))),
        }
    }
}
