//! Starting and stopping a site.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::TcpListener;

use crate::app::App;
use crate::config::Config;
use crate::error::Error;
use crate::{api, chores, http, pages};

/// For the database to close when the server stops.
const CLOSE_DEADLINE: Duration = Duration::from_secs(15);

/// A site that has its port and its database, and is ready to serve.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: App,
}

impl Server {
    /// Takes the port, then opens the database, making it if need be.
    pub async fn start(config: Config) -> Result<Self, Error> {
        let refused = |cause| Error::Listen {
            address: config.listen,
            cause,
        };
        let listener = http::listen::bind(config.listen).map_err(refused)?;
        let address = listener.local_addr().map_err(refused)?;
        api::health::recorder();
        return_large_blocks();
        Ok(Self {
            listener,
            address,
            app: App::open(config).await?,
        })
    }

    /// Where the site listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` ends, then finishes the requests in flight and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, app, .. } = self;
        let mut chores = chores::start(&app);
        let router = http::guarded(api::router().merge(pages::router()), app.clone());
        let stopped = async {
            stop.await;
            app.stop();
        };
        tokio::join!(http::listen::serve(listener, router, &app), stopped);
        chores.shutdown().await;
        let leave = async {
            if app.store.is_shared() {
                let _ = app.store.drop_silent_servers(true).await;
            }
            app.store.close().await;
        };
        let _ = tokio::time::timeout(CLOSE_DEADLINE, leave).await;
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
