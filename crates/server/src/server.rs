//! Starting and stopping a site.

use std::fs::File;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, join_all};
use tokio::net::TcpListener;

use crate::app::App;
use crate::backups::Schedule;
use crate::certificates::Certifier;
use crate::notices::Settings;
use crate::platform::database;
use crate::platform::{Chores, Config, Error};
use crate::web::Keyring;
use crate::web::listen::Door;
use crate::{routes, web};

/// For the database to close when the server stops.
const CLOSE_DEADLINE: Duration = Duration::from_secs(15);

/// A site that has its port and its database, and is ready to serve.
pub struct Server {
    listeners: Vec<TcpListener>,
    keyring: Option<Arc<Keyring>>,
    address: SocketAddr,
    app: App,
    chores: Chores,
    claim: Option<File>,
}

// The futures are boxed, so that they are compiled here and not again in each caller.
impl Server {
    /// Checks the settings, takes the port, then opens the database, making it if need be.
    pub async fn start(config: Config) -> Result<Self, Error> {
        Self::open(config).await
    }

    /// Where the site listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` ends, then finishes the requests in flight and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let site = self.app.site.clone();
        let stopped = async {
            stop.await;
            site.stop();
        };
        tokio::join!(self.serve(), stopped);
    }

    #[inline(never)]
    fn open(config: Config) -> BoxFuture<'static, Result<Self, Error>> {
        Box::pin(async {
            config.check_words()?;
            config
                .app
                .as_deref()
                .map(web::static_app::check)
                .transpose()?;
            let certifier = config.domain.as_ref().map(Certifier::of).transpose()?;
            let settings = Settings::of(&config)?;
            let backups = Schedule::of(&config)?;
            let refused = |cause| Error::Listen {
                address: config.listen,
                cause,
            };
            let listener = web::listen::bind(config.listen).map_err(refused)?;
            let address = listener.local_addr().map_err(refused)?;
            let mut listeners = vec![listener];
            if let Some(plain) = config.domain.as_ref().and_then(|it| it.plain) {
                let refused = |cause| {
                    Error::flag(
                        "--redirect-from",
                        format!("cannot listen on {plain}: {cause}"),
                    )
                };
                listeners.push(web::listen::bind(plain).map_err(refused)?);
            }
            let claim = database::claim(&config.database)?;
            web::health::recorder();
            return_large_blocks();
            let app = App::open(config, settings).await?;
            let failed = |cause: sqlx::Error| app.site.config.database.failed(&cause);
            let mut chores = app.chores().await.map_err(failed)?;
            if let Some(certifier) = &certifier {
                certifier
                    .attend(&app.site.db, &mut chores)
                    .await
                    .map_err(failed)?;
            }
            if let Some(backups) = backups {
                backups.attend(&mut chores);
            }
            Ok(Self {
                listeners,
                keyring: certifier.map(|it| it.keyring),
                address,
                app,
                chores,
                claim,
            })
        })
    }

    #[inline(never)]
    fn serve(self) -> BoxFuture<'static, ()> {
        Box::pin(async move {
            let (app, site) = (&self.app, &self.app.site);
            let mut chores = self.chores.start(site.db.troubles());
            let router = web::guarded(routes::all(app).with_state(app.clone()), site.clone());
            let door = Door::new(router, self.keyring.as_ref());
            join_all(Vec::from_iter(
                self.listeners
                    .into_iter()
                    .map(|it| web::listen::serve(it, &door, site)),
            ))
            .await;
            chores.shutdown().await;
            let leave = async {
                app.notices.leave().await;
                app.tables.leave().await;
                site.db.close().await;
            };
            let _ = tokio::time::timeout(CLOSE_DEADLINE, leave).await;
            drop(self.claim);
        })
    }
}

/// Once glibc has freed a large block, it keeps all later ones of that size: each password's hash
/// and each search would leave its memory behind. A fixed threshold turns that off.
fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: `mallopt` takes no pointers, and locks the allocator while it sets the value.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}
