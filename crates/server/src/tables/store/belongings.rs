//! What is kept of a player beside the logs, when they sign in or leave.

use sqlx::AnyConnection;
use yavali_play::PlayerId;

/// Gives `account` what `guest` had at the tables that have been handed over, and their
/// preferences unless it has its own.
pub(crate) async fn hand_over(
    tx: &mut AnyConnection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    for sql in [
        "UPDATE plans SET player_id = $2 WHERE player_id = $1
             AND table_id NOT IN (SELECT table_id FROM seats WHERE player_id = $1)",
        "UPDATE unread SET player_id = $2 WHERE player_id = $1
             AND table_id NOT IN (SELECT table_id FROM seats WHERE player_id = $1)
             AND table_id NOT IN (SELECT table_id FROM unread WHERE player_id = $2)",
        "INSERT INTO preferences (player_id, chosen)
         SELECT $2, chosen FROM preferences WHERE player_id = $1 ON CONFLICT DO NOTHING",
    ] {
        sqlx::query(sql)
            .bind(guest.0)
            .bind(account.0)
            .execute(&mut *tx)
            .await?;
    }
    Ok(())
}

/// A closed account keeps its row, so nothing would cascade.
pub(crate) async fn erase(tx: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    for sql in [
        "DELETE FROM plans WHERE player_id = $1",
        "DELETE FROM holidays WHERE player_id = $1",
        "DELETE FROM unread WHERE player_id = $1",
        "DELETE FROM preferences WHERE player_id = $1",
        "DELETE FROM online WHERE player_id = $1",
    ] {
        sqlx::query(sql).bind(player.0).execute(&mut *tx).await?;
    }
    Ok(())
}
