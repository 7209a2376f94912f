//! A guest's entries go with them when they sign in.

use super::director::change;
use crate::app::App;
use crate::error::ApiResult;
use crate::ids::PlayerId;

/// Where the account has entered too, the two stay apart.
pub(crate) async fn hand_over(app: &App, guest: PlayerId, account: PlayerId) -> ApiResult<()> {
    // Their tables count too, in case an earlier sign-in broke off halfway.
    let ids: Vec<String> = sqlx::query_scalar(
        "SELECT tournament_id FROM tournament_people WHERE player_id = $1
         UNION SELECT event FROM seats JOIN tables ON id = table_id WHERE player_id = $1 AND event IS NOT NULL",
    )
    .bind(guest.0)
    .fetch_all(app.store.reader())
    .await?;
    for id in ids {
        let tournament = change(app, &id, |tournament, _| {
            let progress = &mut tournament.progress;
            if let (Some(number), None) = (progress.number_of(guest), progress.number_of(account)) {
                progress.entrants[number].id = account;
            }
            Ok(())
        });
        if tournament.await?.progress.number_of(guest).is_none() {
            app.tables.hand_over(guest, account, Some(&id)).await?;
        }
    }
    Ok(())
}
