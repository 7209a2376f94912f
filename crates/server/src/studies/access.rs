//! Who may read and change a study.

use yavali_play::studies::{Role, Study, StudyView, Visibility, no_study};
use yavali_play::{PlayerId, t};

use crate::platform::{Failure, Result};

/// What is known of a study without reading its chapters.
pub(super) struct Access {
    pub(super) id: String,
    pub(super) version: i64,
    pub(super) visibility: Visibility,
    pub(super) owner: (PlayerId, String),
    pub(super) editors: Vec<(PlayerId, String)>,
}

impl Access {
    /// To others, a private study is as if it were not there.
    pub(super) fn role(&self, viewer: Option<PlayerId>) -> Result<Role> {
        match viewer {
            Some(viewer) if viewer == self.owner.0 => Ok(Role::Owner),
            Some(viewer) if self.editors.iter().any(|it| it.0 == viewer) => Ok(Role::Editor),
            _ if self.visibility == Visibility::Private => Err(no_study().into()),
            _ => Ok(Role::Reader),
        }
    }

    pub(super) fn writer(&self, player: PlayerId, must_own: bool) -> Result<Role> {
        match (self.role(Some(player))?, must_own) {
            (role @ Role::Owner, _) | (role @ Role::Editor, false) => Ok(role),
            (_, true) => Err(Failure::forbidden("not_owner", t!("studies-owner-only"))),
            (_, false) => Err(Failure::forbidden("not_editor", t!("studies-editors-only"))),
        }
    }

    /// Whether anyone but the owner can read it.
    pub(super) fn is_shared(&self) -> bool {
        self.visibility != Visibility::Private || !self.editors.is_empty()
    }

    pub(super) fn editor_names(&self) -> Vec<String> {
        self.editors.iter().map(|it| it.1.clone()).collect()
    }

    pub(super) fn show(&self, study: Study, role: Role) -> StudyView {
        StudyView {
            role,
            owner: Some(self.owner.1.clone()),
            editors: self.editor_names(),
            ..study.view(&self.id)
        }
    }
}
