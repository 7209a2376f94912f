//! Studies in the database. Those of a closed account are kept, and shown to nobody.

use yavali_play::studies::{STUDIES, Study, StudyListing, StudyLists, no_study};
use yavali_play::time::{HOUR, Millis};
use yavali_play::{PlayerId, TableId, t};

use super::access::Access;
use super::live::Place;
use crate::platform::{Db, Failure, Result, distinct_wall_time, from_json, to_json, wall_time};
use crate::web::Player;

const OF_AN_ACCOUNT: i64 = STUDIES as i64;
const OF_A_GUEST: i64 = 10;
const EDITORS: i64 = 30;
const OWN_LISTED: i64 = 500;
const PUBLIC_LISTED: usize = 50;
/// After this long, nobody is led to where the owner was.
const PLACE_KEPT: Millis = HOUR / 2;

#[derive(Clone)]
pub(super) struct StudyStore {
    pub(super) db: Db,
}

/// A study's id has the form of a table's.
fn clean(id: &str) -> Result<String> {
    Ok(TableId::parse(id).ok_or_else(no_study)?.to_string())
}

impl StudyStore {
    pub(super) async fn access(&self, id: &str) -> Result<Access> {
        let id = clean(id)?;
        let row: Option<(i64, String, i64, String)> = sqlx::query_as(
            "SELECT s.version, s.visibility, p.id, p.name FROM studies s JOIN players p ON p.id = s.owner
             WHERE s.id = $1 AND p.kind <> 'closed'",
        )
        .bind(&id)
        .fetch_optional(self.db.reader())
        .await?;
        let (version, visibility, owner, name) = row.ok_or_else(no_study)?;
        let editors: Vec<(i64, String)> = sqlx::query_as(
            "SELECT p.id, p.name FROM study_editors e JOIN players p ON p.id = e.player_id
             WHERE e.study_id = $1 AND p.kind <> 'closed' ORDER BY p.name_key",
        )
        .bind(&id)
        .fetch_all(self.db.reader())
        .await?;
        Ok(Access {
            id,
            version,
            visibility: from_json(&to_json(&visibility))?,
            owner: (PlayerId(owner), name),
            editors: Vec::from_iter(editors.into_iter().map(|(id, name)| (PlayerId(id), name))),
        })
    }

    pub(super) async fn study(&self, id: &str) -> Result<Study> {
        let query = sqlx::query_scalar("SELECT body FROM studies WHERE id = $1").bind(id);
        let body: Option<String> = query.fetch_optional(self.db.reader()).await?;
        Ok(from_json(&body.ok_or_else(no_study)?)?)
    }

    pub(super) async fn insert(&self, id: &str, owner: &Player, study: &Study) -> Result<()> {
        let limit = if owner.guest {
            OF_A_GUEST
        } else {
            OF_AN_ACCOUNT
        };
        let made = sqlx::query(
            "INSERT INTO studies (id, owner, version, name, visibility, chapters, updated, body)
             SELECT $1, $2, $3, $4, $5, $6, $7, $8
             WHERE (SELECT count(*) FROM studies WHERE owner = $2) < $9",
        )
        .bind(id)
        .bind(owner.id.0)
        .bind(study.version)
        .bind(&study.name)
        .bind(study.visibility.name())
        .bind(study.chapters.len() as i64)
        .bind(distinct_wall_time())
        .bind(to_json(study))
        .bind(limit)
        .execute(self.db.writer())
        .await?;
        let message = match (made.rows_affected(), owner.guest) {
            (0, true) => t!("studies-too-many-for-guest", limit = limit),
            (0, false) => t!("studies-too-many", limit = limit),
            _ => return Ok(()),
        };
        Err(Failure::conflict("too_many_studies", message))
    }

    /// Stores the next version. Gives `false` if another writer was first.
    pub(super) async fn update(&self, id: &str, study: &Study) -> sqlx::Result<bool> {
        let saved = sqlx::query(
            "UPDATE studies SET version = $2, name = $3, visibility = $4, chapters = $5, updated = $6, body = $7
             WHERE id = $1 AND version = $2 - 1",
        )
        .bind(id)
        .bind(study.version)
        .bind(&study.name)
        .bind(study.visibility.name())
        .bind(study.chapters.len() as i64)
        .bind(distinct_wall_time())
        .bind(to_json(study))
        .execute(self.db.writer())
        .await?;
        Ok(saved.rows_affected() == 1)
    }

    /// Gives its id and name.
    pub(super) async fn delete(&self, id: &str) -> Result<(String, String)> {
        let query = sqlx::query_as("DELETE FROM studies WHERE id = $1 RETURNING id, name");
        let mut rows = query.bind(clean(id)?).fetch_all(self.db.writer()).await?;
        Ok(rows.pop().ok_or_else(no_study)?)
    }

    pub(super) async fn add_editor(&self, id: &str, editor: PlayerId) -> Result<()> {
        let added = sqlx::query(
            "INSERT INTO study_editors (study_id, player_id) SELECT id, $2 FROM studies
             WHERE id = $1 AND (SELECT count(*) FROM study_editors WHERE study_id = $1 AND player_id <> $2) < $3
             ON CONFLICT (study_id, player_id) DO UPDATE SET player_id = $2",
        );
        let added = added
            .bind(id)
            .bind(editor.0)
            .bind(EDITORS)
            .execute(self.db.writer());
        match added.await?.rows_affected() {
            0 => Err(Failure::conflict(
                "too_many_editors",
                t!("studies-too-many-editors", limit = EDITORS),
            )),
            _ => Ok(()),
        }
    }

    pub(super) async fn remove_editor(&self, id: &str, editor: PlayerId) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM study_editors WHERE study_id = $1 AND player_id = $2");
        query
            .bind(id)
            .bind(editor.0)
            .execute(self.db.writer())
            .await
            .map(drop)
    }

    pub(super) async fn place(&self, id: &str) -> sqlx::Result<Option<Place>> {
        let query = sqlx::query_scalar(
            "SELECT place FROM study_places WHERE study_id = $1 AND updated > $2",
        );
        let query = query.bind(id).bind(wall_time() - PLACE_KEPT);
        let place: Option<String> = query.fetch_optional(self.db.reader()).await?;
        place.as_deref().map(from_json).transpose()
    }

    pub(super) async fn set_place(&self, id: &str, place: &Place) -> sqlx::Result<()> {
        let query = sqlx::query(
            "INSERT INTO study_places (study_id, place, updated) SELECT id, $2, $3 FROM studies WHERE id = $1
             ON CONFLICT (study_id) DO UPDATE SET place = $2, updated = $3",
        );
        let query = query.bind(id).bind(to_json(place)).bind(wall_time());
        query.execute(self.db.writer()).await.map(drop)
    }

    pub(super) async fn owned(&self, player: PlayerId) -> sqlx::Result<Vec<String>> {
        let query =
            sqlx::query_scalar("SELECT id FROM studies WHERE owner = $1 ORDER BY updated DESC");
        query.bind(player.0).fetch_all(self.db.reader()).await
    }

    /// The public list leaves out owners who are muted, and both those whom the viewer has blocked.
    pub(super) async fn lists(
        &self,
        viewer: Option<PlayerId>,
        before: Option<i64>,
    ) -> sqlx::Result<StudyLists> {
        let viewer = viewer.map(|it| it.0);
        let own = sqlx::query_as(
            "SELECT s.id, s.name, s.visibility, p.name, s.chapters, s.updated
             FROM studies s JOIN players p ON p.id = s.owner
             WHERE s.id IN (SELECT id FROM studies WHERE owner = $1
                     UNION SELECT study_id FROM study_editors WHERE player_id = $1)
                 AND p.kind <> 'closed' AND p.id NOT IN (SELECT blocked_id FROM blocks WHERE player_id = $1)
             ORDER BY s.owner <> $1, s.updated DESC LIMIT $2",
        );
        let own = own
            .bind(viewer)
            .bind(OWN_LISTED)
            .fetch_all(self.db.reader())
            .await?;
        let public = sqlx::query_as(
            "SELECT s.id, s.name, s.visibility, p.name, s.chapters, s.updated
             FROM studies s JOIN players p ON p.id = s.owner
             WHERE s.visibility = 'public' AND s.updated < $2 AND p.muted <= $3
                 AND p.kind <> 'closed' AND p.id NOT IN (SELECT blocked_id FROM blocks WHERE player_id = $1)
             ORDER BY s.updated DESC LIMIT $4",
        );
        let public = public
            .bind(viewer)
            .bind(before.unwrap_or(i64::MAX))
            .bind(wall_time());
        let public = listings(
            public
                .bind(PUBLIC_LISTED as i64)
                .fetch_all(self.db.reader())
                .await?,
        )?;
        Ok(StudyLists {
            own: listings(own)?,
            next: public.get(PUBLIC_LISTED - 1).map(|it| it.updated),
            public,
        })
    }

    pub(super) async fn hand_over(&self, guest: PlayerId, account: PlayerId) -> sqlx::Result<()> {
        for sql in [
            "DELETE FROM study_editors WHERE player_id = $2 AND study_id IN (SELECT id FROM studies WHERE owner = $1)",
            "UPDATE studies SET owner = $2 WHERE owner = $1",
        ] {
            sqlx::query(sql)
                .bind(guest.0)
                .bind(account.0)
                .execute(self.db.writer())
                .await?;
        }
        Ok(())
    }
}

type ListingRow = (String, String, String, String, i64, i64);

fn listings(rows: Vec<ListingRow>) -> sqlx::Result<Vec<StudyListing>> {
    let listing = |(id, name, visibility, owner, chapters, updated): ListingRow| {
        Ok(StudyListing {
            id,
            name,
            visibility: from_json(&to_json(&visibility))?,
            owner: Some(owner),
            chapters,
            updated,
        })
    };
    rows.into_iter().map(listing).collect()
}
