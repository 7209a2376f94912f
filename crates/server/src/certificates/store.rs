//! Papers are kept in the database, so a backup or a container's one volume holds them.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::{Db, from_json, to_json};

#[derive(Clone)]
pub(super) struct PaperStore {
    pub(super) db: Db,
    /// Keeps those of different authorities and names apart.
    pub(super) folder: String,
}

impl PaperStore {
    fn key(&self, name: &str) -> String {
        format!("{} {name}", self.folder)
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, name: &str) -> sqlx::Result<Option<T>> {
        let query = sqlx::query_scalar("SELECT content FROM papers WHERE name = $1");
        let content: Option<String> = query
            .bind(self.key(name))
            .fetch_optional(self.db.reader())
            .await?;
        content.as_deref().map(from_json).transpose()
    }

    pub(super) async fn put(
        &self,
        name: &str,
        content: &(impl Serialize + Sync),
    ) -> sqlx::Result<()> {
        let sql =
            "INSERT INTO papers VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET content = $2";
        let query = sqlx::query(sql).bind(self.key(name)).bind(to_json(content));
        query.execute(self.db.writer()).await.map(drop)
    }

    pub(super) async fn forget(&self, name: &str) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM papers WHERE name = $1").bind(self.key(name));
        query.execute(self.db.writer()).await.map(drop)
    }
}
