//! Making tables: from a form, or as a rematch.

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use yavali_rules::Variant;

use super::tables::{Shown, TablePath};
use crate::accounts::Player;
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::http::{Json, Path};
use crate::ids::TableId;
use crate::live::TableView;
use crate::table::{Command, Computer, Occupant, Refusal, Setup, Status, TimeControl};

pub(super) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_table))
        .routes(routes!(rematch))
}

#[derive(Deserialize, ToSchema)]
struct NewTable {
    #[schema(example = "yavalath:swap")]
    variant: String,
    /// Each is `me`, `open`, `computer:LEVEL`, `computer:classic` or `player:NAME` (a challenge).
    #[schema(example = json!(["me", "computer:3"]))]
    seats: Vec<String>,
    rated: Option<bool>,
    /// Kept out of the lobby and of profiles. Anyone with the link may still join or watch.
    private: Option<bool>,
    /// Draws the seats when the game starts.
    shuffle: Option<bool>,
    clock: Option<TimeControl>,
}

/// Make a table
#[utoipa::path(post, path = "/api/tables", tag = "tables", security(("token" = [])),
    request_body = NewTable, responses((status = OK, body = TableView)))]
async fn create_table(
    State(app): State<App>,
    host: Player,
    Json(new): Json<NewTable>,
) -> ApiResult<Shown> {
    let variant: Variant = new
        .variant
        .parse()
        .map_err(|cause| ApiError::invalid("bad_variant", cause))?;
    Setup::check_seat_count(variant, new.seats.len())?;
    let mut seats = Vec::new();
    for word in &new.seats {
        seats.push(occupant(&app, &host, word).await?);
    }
    let rated = new.rated.unwrap_or_default();
    if rated && host.guest {
        return Err(Refusal::AccountNeeded.into());
    }
    let draw = new.shuffle.unwrap_or_default().then(|| {
        let mut order = Vec::from_iter(0..seats.len());
        fastrand::shuffle(&mut order);
        order
    });
    let private = new.private.unwrap_or_default();
    let setup = Setup {
        variant,
        seats,
        host: Some(host.id),
        rated,
        private,
        clock: new.clock,
        draw,
        ..Setup::default()
    };
    check_room(&app, &host).await?;
    Ok(Shown(
        app.tables.create(TableId::random(), setup).await?,
        Some(host.id),
    ))
}

async fn check_room(app: &App, player: &Player) -> ApiResult<()> {
    app.check_capacity()?;
    app.store.check_table_quota(player.id).await
}

async fn occupant(app: &App, host: &Player, word: &str) -> ApiResult<Occupant> {
    let (kind, detail) = word.split_once(':').unwrap_or((word, ""));
    let (kind, detail) = (kind.trim().to_ascii_lowercase(), detail.trim());
    let excerpt = |text: &str| text.chars().take(40).collect::<String>();
    Ok(match (kind.as_str(), detail, detail.parse()) {
        ("me", "", _) => Occupant::Player(host.id),
        ("open", "", _) => Occupant::Open,
        ("computer", _, Ok(level)) => Occupant::Computer(Computer::Level(level)),
        ("computer", name, _) if name.eq_ignore_ascii_case("classic") => {
            Occupant::Computer(Computer::Classic)
        }
        ("player", name, _) => match app.store.account(name).await? {
            Some(account) => Occupant::Invited(account.player.id),
            None => {
                let message = format!("No player is named {:?}.", excerpt(name));
                return Err(ApiError::invalid("unknown_player", message));
            }
        },
        _ => {
            let known = "me, open, computer:LEVEL, computer:classic or player:NAME";
            return Err(Refusal::BadSetup(format!(
                "{:?} is no seat; a seat is {known}.",
                excerpt(word)
            ))
            .into());
        }
    })
}

/// Ask for a rematch, or accept one
///
/// Answers the new table, where everyone has moved on a seat.
#[utoipa::path(post, path = "/api/tables/{id}/rematch", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = TableView)))]
async fn rematch(
    State(app): State<App>,
    Path(TablePath { id }): Path<TablePath>,
    player: Player,
) -> ApiResult<Shown> {
    let old = app.tables.get(&id).await?;
    let setup = old.rematch_setup(player.id)?;
    check_room(&app, &player).await?;
    // The log names the next table before it is made, so two who ask at once get the same one.
    let mut replacing = None;
    loop {
        let ask = Command::Rematch {
            player: player.id,
            id: TableId::random(),
            replacing,
        };
        let named = app.tables.execute(&id, ask).await?.table.rematch().cloned();
        let named = named.ok_or_else(|| ApiError::internal("a rematch was not named"))?;
        let mut new = app.tables.create(named.clone(), setup.clone()).await?;
        if new.table.status().has_ended() {
            replacing = Some(named);
            continue;
        }
        if new.table.status() == Status::Waiting && new.table.is_invited(player.id) {
            let join = Command::Join {
                player: player.id,
                guest: player.guest,
                seat: None,
            };
            new = app.tables.execute(named.as_str(), join).await?;
        }
        return Ok(Shown(new, Some(player.id)));
    }
}
