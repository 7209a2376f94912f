//! The edits of a study. Each is small and says what it means, so it fits whatever others have
//! done meanwhile.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Chapter, Result, Revision, Study, Visibility, name};
use crate::study::StudyError;
use crate::t;

#[derive(Deserialize, ToSchema)]
pub struct NewEdit {
    #[serde(flatten)]
    pub edit: Edit,
    /// The version that the author saw. A deletion is then refused if it would take newer work.
    pub seen: Option<i64>,
}

/// `chapter` is a chapter's `id`, and `path` the moves from its start.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[schema(as = StudyEdit)]
pub enum Edit {
    /// Adds those of the moves that are new.
    Add {
        chapter: u32,
        path: Vec<String>,
    },
    /// If the comment is no longer `was`, the two edits are merged line by line.
    Comment {
        chapter: u32,
        path: Vec<String>,
        #[serde(default)]
        was: String,
        text: String,
    },
    Mark {
        chapter: u32,
        path: Vec<String>,
        mark: String,
    },
    Draw {
        chapter: u32,
        path: Vec<String>,
        shape: String,
    },
    Erase {
        chapter: u32,
        path: Vec<String>,
        shape: String,
    },
    /// Makes this the main line.
    Promote {
        chapter: u32,
        path: Vec<String>,
    },
    /// Deletes the last move and all that follows it.
    Remove {
        chapter: u32,
        path: Vec<String>,
    },
    /// A chapter for each game, at the end. `name` is for the first.
    AddChapters {
        record: Option<String>,
        variant: Option<String>,
        name: Option<String>,
    },
    RenameChapter {
        chapter: u32,
        name: String,
    },
    /// `place` counts from 1.
    MoveChapter {
        chapter: u32,
        place: usize,
    },
    RemoveChapter {
        chapter: u32,
    },
    /// For the owner alone.
    Rename {
        name: String,
    },
    /// For the owner alone.
    Share {
        visibility: Visibility,
    },
}

impl Edit {
    pub fn is_for_the_owner(&self) -> bool {
        matches!(self, Self::Rename { .. } | Self::Share { .. })
    }
}

impl Study {
    /// The study after an edit. Its version is the same if the edit changes nothing.
    pub fn edited(&self, NewEdit { edit, seen }: &NewEdit) -> Result<Revision> {
        let mut study = self.clone();
        study.version += 1;
        let warnings = study.apply(edit, seen.unwrap_or(self.version))?;
        if (&study.name, study.visibility, &study.chapters)
            == (&self.name, self.visibility, &self.chapters)
        {
            study.version = self.version;
        }
        // A study that is full can still be made smaller, or private.
        if !matches!(
            edit,
            Edit::Remove { .. } | Edit::RemoveChapter { .. } | Edit::Share { .. }
        ) {
            study.check_size()?;
        }
        Ok(Revision { study, warnings })
    }

    fn apply(&mut self, edit: &Edit, seen: i64) -> Result<Vec<String>> {
        let version = self.version;
        match edit {
            Edit::Add { chapter, path } => {
                self.within(*chapter, |it| it.reach(path, version).map(drop))?
            }
            Edit::Comment {
                chapter,
                path,
                was,
                text,
            } => self.within(*chapter, |it| it.comment(path, was, text, version))?,
            Edit::Mark {
                chapter,
                path,
                mark,
            } => self.within(*chapter, |it| it.mark(path, mark, version))?,
            Edit::Draw {
                chapter,
                path,
                shape,
            } => self.within(*chapter, |it| it.draw(path, shape, version))?,
            Edit::Erase {
                chapter,
                path,
                shape,
            } => self.within(*chapter, |it| it.erase(path, shape, version))?,
            Edit::Promote { chapter, path } => {
                self.within(*chapter, |it| it.promote(path, version))?
            }
            Edit::Remove { chapter, path } => self.within(*chapter, |it| it.remove(path, seen))?,
            Edit::AddChapters {
                record,
                variant,
                name,
            } => {
                let [record, name] = [record, name].map(|it| it.as_deref().unwrap_or_default());
                return self.add_chapters(record, variant.as_deref(), name);
            }
            Edit::RenameChapter {
                chapter,
                name: typed,
            } => {
                let index = self.index(*chapter)?;
                self.chapters[index].name = name(typed, 0)?;
            }
            Edit::MoveChapter { chapter, place } => {
                let chapter = self.chapters.remove(self.index(*chapter)?);
                let index = place.saturating_sub(1).min(self.chapters.len());
                self.chapters.insert(index, chapter);
            }
            Edit::RemoveChapter { chapter } => self.remove_chapter(*chapter, seen)?,
            Edit::Rename { name: typed } => self.name = name(typed, 1)?,
            Edit::Share { visibility } => self.visibility = *visibility,
        }
        Ok(Vec::new())
    }

    fn index(&self, id: u32) -> Result<usize> {
        let index = self.chapters.iter().position(|it| it.id == id);
        index.ok_or_else(|| StudyError::Overtaken(t!("studies-no-chapter")))
    }

    fn within(&mut self, id: u32, change: impl FnOnce(&mut Chapter) -> Result<()>) -> Result<()> {
        let index = self.index(id)?;
        let chapter = &mut self.chapters[index];
        let before = chapter.clone();
        change(chapter)?;
        chapter.settle(&before, self.version)
    }

    fn remove_chapter(&mut self, id: u32, seen: i64) -> Result<()> {
        if self.chapters.remove(self.index(id)?).changed > seen {
            return Err(StudyError::Overtaken(t!("studies-overtaken")));
        }
        match self.chapters.is_empty() {
            true => Err(StudyError::BadStudy(t!("studies-last-chapter"))),
            false => Ok(()),
        }
    }
}
