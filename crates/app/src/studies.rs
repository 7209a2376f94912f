//! Saved studies, which nobody else sees.

use std::cmp::Reverse;

use yavali_play::studies::{NewStudy, Visibility, no_study};
use yavali_play::studies::{Revision, STUDIES, Study, StudyListing, StudyLists, StudyView};
use yavali_play::t;
use yavali_play::time::Millis;

use crate::exchange::{Answer, Call, Halt, Result};

/// Under it, each study's id, with its [`Summary`].
const INDEX: &str = "studies/";

/// A study's name, its number of chapters, and when it last changed.
type Summary = (String, i64, Millis);

fn key(id: &str) -> String {
    format!("study/{id}")
}

impl Call<'_> {
    pub(crate) fn study(&self, id: &str) -> Result<Study> {
        Ok(self.shelf.get(&key(id))?.ok_or_else(no_study)?)
    }

    fn keep(
        &mut self,
        id: &str,
        Revision {
            mut study,
            warnings,
        }: Revision,
    ) -> Answer {
        study.visibility = Visibility::Private;
        let summary: Summary = (
            study.name.clone(),
            study.chapters.len() as i64,
            (self.now)(),
        );
        self.shelf.put(&format!("{INDEX}{id}"), &summary);
        self.shelf.put(&key(id), &study);
        Answer::json(&StudyView {
            warnings,
            ..study.view(id)
        })
    }
}

pub(crate) fn lists(call: &Call) -> Result<StudyLists> {
    let listing = |(id, (name, chapters, updated)): (String, Summary)| StudyListing {
        id,
        name,
        visibility: Visibility::Private,
        owner: None,
        chapters,
        updated,
    };
    let mut own = Vec::from_iter(call.shelf.all(INDEX)?.into_iter().map(listing));
    own.sort_by_key(|it| Reverse(it.updated));
    Ok(StudyLists {
        own,
        ..StudyLists::default()
    })
}

pub(crate) fn create(call: &mut Call) -> Result {
    if lists(call)?.own.len() >= STUDIES {
        return Err(Halt::invalid(
            "too_many_studies",
            t!("studies-too-many", limit = STUDIES),
        ));
    }
    let made = call.json::<NewStudy>()?.make()?;
    Ok(call.keep(&call.fresh_id(), made))
}

pub(crate) fn edit(call: &mut Call, id: &str) -> Result {
    let edited = call.study(id)?.edited(&call.json()?)?;
    Ok(call.keep(id, edited))
}

pub(crate) fn delete(call: &mut Call, id: &str) -> Result {
    call.study(id)?;
    call.shelf.remove(&format!("{INDEX}{id}"));
    call.shelf.remove(&key(id));
    Ok(Answer::json(&()))
}
