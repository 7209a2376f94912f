//! Links that let people sign up. Only a link's hash is kept.

use sqlx::AnyConnection;
use yavali_play::t;
use yavali_play::time::{DAY, Millis};

use super::AccountStore;
use crate::platform::{Failure, Result, wall_time};
use crate::web::{Token, TokenHash};

const LIFE: Millis = 14 * DAY;
const PLACES: u32 = 1000;

impl AccountStore {
    /// Gives the address of a page at which so many people can sign up.
    pub(crate) async fn invite(&self, places: u32) -> Result<String> {
        if !(1..=PLACES).contains(&places) {
            let message = t!("refusal-invitation-1-people", places = PLACES);
            return Err(Failure::invalid("bad_invitation", message));
        }
        let spent = sqlx::query("DELETE FROM invitations WHERE places = 0 OR expires < $1");
        spent.bind(wall_time()).execute(self.db.writer()).await?;
        let token = Token::random();
        sqlx::query("INSERT INTO invitations VALUES ($1, $2, $3)")
            .bind(token.hash().as_str())
            .bind(i64::from(places))
            .bind(wall_time() + LIFE)
            .execute(self.db.writer())
            .await?;
        Ok(format!("/account?invitation={}", token.0))
    }
}

pub(super) async fn redeem(tx: &mut AnyConnection, token: &TokenHash) -> Result<()> {
    let redeemed = sqlx::query(
        "UPDATE invitations SET places = places - 1 WHERE token_hash = $1 AND places > 0 AND expires > $2",
    );
    let redeemed = redeemed
        .bind(token.as_str())
        .bind(wall_time())
        .execute(tx)
        .await?;
    if redeemed.rows_affected() == 0 {
        let message = t!("refusal-invitation-expired-been");
        return Err(Failure::forbidden("invitation_needed", message));
    }
    Ok(())
}
