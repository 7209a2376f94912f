//! Keeping order: reports and blocks, and what moderators see and do.

mod acts;
pub(crate) mod api;
pub(crate) mod pages;
mod store;

use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

pub(crate) use self::store::Act;
use yavali_play::t;

use self::store::OrderStore;
use crate::accounts::Accounts;
use crate::notices::Notices;
use crate::platform::{Chores, Failure, Result};
use crate::ratings::RatingStore;
use crate::studies::Studies;
use crate::tables::Tables;
use crate::tournaments::Director;
use crate::web::{Player, Site};

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Moderation {
    site: Site,
    pub(crate) store: OrderStore,
    accounts: Accounts,
    ratings: RatingStore,
    tables: Tables,
    director: Director,
    notices: Notices,
    studies: Studies,
}

impl Moderation {
    pub(crate) fn new(
        site: &Site,
        accounts: &Accounts,
        ratings: &RatingStore,
        tables: &Tables,
        director: &Director,
        notices: &Notices,
        studies: &Studies,
    ) -> Self {
        Self {
            site: site.clone(),
            store: OrderStore {
                db: site.db.clone(),
            },
            accounts: accounts.clone(),
            ratings: ratings.clone(),
            tables: tables.clone(),
            director: director.clone(),
            notices: notices.clone(),
            studies: studies.clone(),
        }
    }

    pub(crate) fn attend(&self, chores: &mut Chores) {
        chores.every(
            Duration::from_secs(3600),
            "old reports",
            &self.store,
            |it| async move { it.forget_old().await },
        );
    }
}

/// A moderator who has signed in with their password.
pub(crate) struct Moderator(Player);

impl<S: Send + Sync> FromRequestParts<S> for Moderator {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let player = Player::from_request_parts(parts, state).await?;
        if !player.moderator {
            return Err(Failure::forbidden(
                "moderator_needed",
                t!("refusal-moderators"),
            ));
        }
        player.check_owner().map(|()| Self(player))
    }
}
