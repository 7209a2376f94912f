//! Erasing a player's chat, or giving it to another: the only changes ever made to a log.

use sqlx::AnyConnection;
use yavali_play::PlayerId;
use yavali_play::table::Event;

use crate::platform::{from_json, to_json};

/// Gives all that `player` said to `heir`, or erases it.
pub(crate) async fn reassign(
    db: &mut AnyConnection,
    player: PlayerId,
    heir: Option<PlayerId>,
) -> sqlx::Result<()> {
    // The index knows the entries that begin with a message. The others begin with a fallen flag,
    // so the speaker has a seat there, or has just handed it over.
    let entries: Vec<(String, i64, String)> = sqlx::query_as(
        r#"SELECT table_id, seq, events FROM log
           WHERE substr(events, 1, 9) = '[{"said":' AND substr(events, 1, 29) = substr($1, 1, 29)
           UNION SELECT l.table_id, l.seq, l.events FROM seats s JOIN log l ON l.table_id = s.table_id
           WHERE s.player_id IN ($2, $3) AND l.events LIKE $4"#,
    )
    .bind(format!(r#"[{{"said":{{"player":{},"text":""#, player.0))
    .bind(player.0)
    .bind(heir.unwrap_or(player).0)
    .bind(format!(r#"%"said":{{"player":{},%"#, player.0))
    .fetch_all(&mut *db)
    .await?;
    for (table, seq, events) in entries {
        let events: Vec<Event> = from_json(&events)?;
        let events = events.into_iter().filter_map(|event| match event {
            Event::Said {
                player: speaker,
                text,
            } if speaker == player => heir.map(|player| Event::Said { player, text }),
            other => Some(other),
        });
        sqlx::query("UPDATE log SET events = $3 WHERE table_id = $1 AND seq = $2")
            .bind(table)
            .bind(seq)
            .bind(to_json(&Vec::from_iter(events)))
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
