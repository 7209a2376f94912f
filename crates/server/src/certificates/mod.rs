//! The site's own certificate: getting, keeping and renewing it.

mod authority;
mod papers;
mod store;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use url::Host;
use yavali_play::time::{HOUR, Millis};

use self::authority::Authority;
use self::papers::Certificate;
use self::store::PaperStore;
use crate::platform::{Chores, Db, Domain, Error, wall_time};
use crate::web::Keyring;

/// Let's Encrypt allows five failures an hour.
const ORDERS_PER_HOUR: usize = 4;
/// After a failure; it doubles with each further one.
const FIRST_PAUSE: Duration = Duration::from_secs(5);
/// Also between looks at a good certificate, since the machine may have slept.
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

type Trouble = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Certifier {
    pub(crate) keyring: Arc<Keyring>,
    authority: Authority,
}

impl Certifier {
    /// Checks the settings, and asks nobody yet.
    pub(crate) fn of(domain: &Domain) -> Result<Self, Error> {
        let is_label =
            |it: &str| !it.is_empty() && it.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
        let name = match Host::parse(domain.name.trim().trim_end_matches('.')) {
            Ok(Host::Domain(name)) if name.len() <= 253 && name.split('.').all(is_label) => name,
            _ => return Err(Error::flag("--domain", "a name looks like club.example")),
        };
        Ok(Self {
            keyring: Keyring::new(name),
            authority: Authority::of(domain)?,
        })
    }

    /// Puts up the certificate that is kept, if there is one, and goes on to renew it.
    pub(crate) async fn attend(&self, db: &Db, chores: &mut Chores) -> sqlx::Result<()> {
        let store = PaperStore {
            db: db.clone(),
            folder: format!("{} {}", self.authority.directory, self.keyring.name),
        };
        if let Some(kept) = store.get::<Certificate>("certificate").await? {
            *self.keyring.own.write() = kept.key().ok();
        }
        chores.always(
            "certificate",
            &(self.clone(), store),
            |(it, store)| async move { it.keep_fresh(&store).await },
        );
        Ok(())
    }

    async fn keep_fresh(&self, store: &PaperStore) {
        let mut pause = FIRST_PAUSE;
        loop {
            match self.renew(store).await {
                Ok(wait) => {
                    pause = FIRST_PAUSE;
                    sleep(Duration::from_millis(wait.max(1000) as u64).min(LONGEST_PAUSE)).await;
                }
                Err(trouble) => {
                    let causes =
                        std::iter::successors(Some(&*trouble as &dyn std::error::Error), |it| {
                            it.source()
                        });
                    let cause = Vec::from_iter(causes.map(ToString::to_string)).join(": ");
                    let (domain, retry_seconds) = (&self.keyring.name, pause.as_secs());
                    tracing::error!(domain, cause, retry_seconds, "cannot get a certificate");
                    sleep(pause).await;
                    pause = (pause * 2).min(LONGEST_PAUSE);
                }
            }
        }
    }

    /// Gives the time until there is more to do.
    async fn renew(&self, store: &PaperStore) -> Result<Millis, Trouble> {
        if let Some(kept) = store.get::<Certificate>("certificate").await? {
            *self.keyring.own.write() = Some(kept.key()?);
            if let wait @ 1.. = kept.renewal()? - wall_time() {
                return Ok(wait);
            }
        }
        let account = self.authority.account(store).await?;
        // Counted in the database and beforehand, so that restarts cannot get round the limit.
        let mut orders: Vec<Millis> = store.get("orders").await?.unwrap_or_default();
        orders.retain(|&at| at > wall_time() - HOUR);
        if orders.len() >= ORDERS_PER_HOUR {
            let wait = orders[0] + HOUR - wall_time();
            tracing::warn!(
                minutes = wait / 60_000 + 1,
                "the next order of a certificate waits, to keep within the authority's limits"
            );
            return Ok(wait);
        }
        orders.push(wall_time());
        store.put("orders", &orders).await?;

        let ordered = authority::order(&account, &self.keyring).await;
        *self.keyring.challenge.write() = None;
        if ordered.as_ref().is_err_and(authority::disowns_account) {
            store.forget("account").await?;
        }
        let certificate = ordered?;
        *self.keyring.own.write() = Some(certificate.key()?);
        store.put("certificate", &certificate).await?;
        tracing::info!(domain = self.keyring.name, "got a certificate");
        Ok(0)
    }
}
