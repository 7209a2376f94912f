//! The features, put together.

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::FromRef;

use crate::accounts::{AccountStore, Accounts, Listener};
use crate::bots::Bots;
use crate::explorer::Explorer;
use crate::moderation::Moderation;
use crate::notices::{Notices, Settings};
use crate::platform::{Chores, Config, Db, Error, keep_time};
use crate::ratings::RatingStore;
use crate::studies::Studies;
use crate::study::PuzzleStore;
use crate::tables::Tables;
use crate::tournaments::Director;
use crate::training::ReviewStore;
use crate::web::Site;

/// The router's state, cheap to clone. A route takes the part that it needs.
#[derive(Clone)]
pub(crate) struct App(Arc<Features>);

pub(crate) struct Features {
    pub(crate) site: Site,
    pub(crate) accounts: Accounts,
    ratings: RatingStore,
    pub(crate) tables: Tables,
    director: Director,
    bots: Bots,
    puzzles: PuzzleStore,
    explorer: Explorer,
    reviews: ReviewStore,
    studies: Studies,
    pub(crate) notices: Notices,
    pub(crate) moderation: Moderation,
}

impl Deref for App {
    type Target = Features;

    fn deref(&self) -> &Features {
        &self.0
    }
}

macro_rules! parts {
    ($($field:ident: $part:ty),*) => {$(
        impl FromRef<App> for $part {
            fn from_ref(app: &App) -> Self {
                app.$field.clone()
            }
        }
    )*};
}
parts!(explorer: Explorer, reviews: ReviewStore);
parts!(site: Site, accounts: Accounts, ratings: RatingStore, tables: Tables, director: Director, bots: Bots, puzzles: PuzzleStore, studies: Studies, notices: Notices, moderation: Moderation);

impl App {
    /// Opens the database, making it if need be.
    pub(crate) async fn open(config: Config, settings: Settings) -> Result<Self, Error> {
        let database = config.database.clone();
        let db = Db::open(&database).await?;
        let players = AccountStore::new(&db);
        players
            .index_names()
            .await
            .map_err(|cause| database.failed(&cause))?;
        let sessions = players.clone();
        let site = Site::new(
            config,
            db.clone(),
            Box::new(move |token| Box::pin(sessions.clone().session(token))),
        );
        let site = site.await.map_err(|cause| database.failed(&cause))?;

        let reviews = ReviewStore { db: db.clone() };
        let (ratings, puzzles) = (RatingStore { db: db.clone() }, PuzzleStore { db });
        let tables = Tables::new(&site, &players);
        let explorer = Explorer::new(&site, &tables);
        let director = Director::new(&site, &tables);
        let notices = Notices::new(&site, &tables, settings).await;
        let notices = notices.map_err(|cause| database.failed(&cause))?;
        let studies = Studies::new(&site, &players);
        let listeners: Vec<Box<dyn Listener>> = vec![
            Box::new(studies.clone()),
            Box::new(notices.store.clone()),
            Box::new(puzzles.clone()),
            Box::new(reviews.clone()),
            Box::new(director.clone()),
            Box::new(tables.clone()),
        ];
        let accounts = Accounts::new(&site, players, listeners);
        let bots = Bots::new(&site, &accounts, &tables);
        let moderation = Moderation::new(
            &site, &accounts, &ratings, &tables, &director, &notices, &studies,
        );
        Ok(Self(Arc::new(Features {
            site,
            accounts,
            ratings,
            tables,
            director,
            bots,
            puzzles,
            explorer,
            reviews,
            studies,
            notices,
            moderation,
        })))
    }

    /// Sets the site's clock, and gives all that a server must keep doing.
    pub(crate) async fn chores(&self) -> sqlx::Result<Chores> {
        let (site, mut chores) = (&self.site, Chores::default());
        site.db.attend(&mut chores);
        keep_time(&site.db, &site.clock, &mut chores).await?;
        site.attend(&mut chores);
        self.accounts.attend(&mut chores);
        self.tables.attend(&mut chores);
        self.director.attend(&mut chores);
        self.explorer.attend(&mut chores);
        self.notices.attend(&mut chores);
        self.moderation.attend(&mut chores);
        Ok(chores)
    }
}
