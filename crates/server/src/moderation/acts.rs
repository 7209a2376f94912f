//! What a moderator can do.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_play::t;
use yavali_play::table::Command;
use yavali_play::time::DAY;

use super::store::{Act, Suspect};
use super::{Moderation, Moderator};
use crate::accounts::Departure;
use crate::accounts::name::Name;
use crate::platform::{Failure, Result, wall_time};

const MUTE_DAYS: u32 = 3650;

/// `player` is an `id` from a search or a report.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub(crate) enum Measure {
    Rename {
        player: String,
        name: String,
    },
    /// 0 days lifts it.
    Mute {
        player: String,
        days: u32,
    },
    /// A guest is deleted instead.
    Close {
        player: String,
        /// Gives opponents back the rating that they lost to this player.
        #[serde(default)]
        refund: bool,
    },
    Reopen {
        player: String,
    },
    ResetPassword {
        player: String,
    },
    RemoveMessage {
        table: String,
        message: i64,
    },
    RemoveTournament {
        tournament: String,
    },
    RemoveStudy {
        study: String,
    },
    SettleReport {
        report: String,
    },
    Invite {
        places: u32,
    },
}

#[derive(Default, Serialize, ToSchema)]
#[schema(as = ActOutcome)]
pub(crate) struct Outcome {
    /// The path of a link to pass on. It is shown only this once.
    #[schema(required)]
    link: Option<String>,
}

impl Moderation {
    /// Moderators answer to the host, and not to each other.
    async fn subject(&self, id: &str, needs_account: bool) -> Result<Suspect> {
        let player = self.store.player(id).await?;
        if player.moderator {
            return Err(Failure::forbidden(
                "is_moderator",
                t!("refusal-only-host-can"),
            ));
        }
        if needs_account && player.guest {
            return Err(Failure::conflict(
                "account_needed",
                t!("refusal-guest-no-account"),
            ));
        }
        Ok(player)
    }

    pub(super) async fn take(
        &self,
        by: Moderator,
        measure: Measure,
        reason: String,
    ) -> Result<Outcome> {
        let (accounts, mut outcome) = (&self.accounts, Outcome::default());
        let (act, target, detail) = match measure {
            Measure::Rename { player, name } => {
                let (player, name) = (self.subject(&player, true).await?, Name::parse(&name)?);
                accounts.store.rename(player.key, &name).await?;
                accounts.show_new_name(player.key).await;
                ("rename", player.name, name.shown)
            }
            Measure::Mute { player, days } => {
                if days > MUTE_DAYS {
                    return Err(Failure::invalid(
                        "bad_days",
                        t!("refusal-mute-lasts-most", mute_days = MUTE_DAYS),
                    ));
                }
                let player = self.subject(&player, false).await?;
                accounts
                    .store
                    .mute(player.key, wall_time() + i64::from(days) * DAY)
                    .await?;
                ("mute", player.name, days.to_string())
            }
            Measure::Close { player, refund } => {
                let player = self.subject(&player, false).await?;
                let how = if player.guest {
                    Departure::Deleted
                } else {
                    Departure::Closed
                };
                accounts.remove(player.key, how).await?;
                match refund {
                    true => (
                        "refund",
                        player.name,
                        self.ratings.refund(player.key).await?.to_string(),
                    ),
                    false => ("close", player.name, String::new()),
                }
            }
            Measure::Reopen { player } => {
                let player = self.subject(&player, true).await?;
                accounts.store.reopen(player.key).await?;
                accounts.show_new_name(player.key).await;
                ("reopen", player.name, String::new())
            }
            Measure::ResetPassword { player } => {
                let player = self.subject(&player, true).await?;
                if player.closed {
                    return Err(Failure::conflict(
                        "closed",
                        t!("refusal-reopen-account-first"),
                    ));
                }
                outcome.link = Some(self.notices.reset_path(player.key).await?);
                ("reset-password", player.name, String::new())
            }
            Measure::RemoveMessage {
                table,
                message: number,
            } => {
                let chat = self.chat(&table).await?;
                let message = chat.into_iter().find(|it| it.number == number);
                let message =
                    message.ok_or_else(|| Failure::unknown(t!("refusal-no-such-message")))?;
                self.tables
                    .execute(&table, Command::Strike { number })
                    .await?;
                ("remove-message", message.name, message.text)
            }
            Measure::RemoveTournament { tournament } => (
                "remove-tournament",
                self.director.remove(&tournament).await?,
                String::new(),
            ),
            Measure::RemoveStudy { study } => (
                "remove-study",
                self.studies.remove(&study).await?,
                String::new(),
            ),
            Measure::SettleReport { report } => (
                "settle-report",
                self.store.settle_report(&report).await?,
                String::new(),
            ),
            Measure::Invite { places } => {
                outcome.link = Some(accounts.store.invite(places).await?);
                ("invite", String::new(), places.to_string())
            }
        };
        let act = Act {
            moderator: Some(by.0.name),
            detail,
            reason,
            ..Act::new(act, target)
        };
        self.store.log(&act).await?;
        Ok(outcome)
    }
}
