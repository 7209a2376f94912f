//! Starting with a double click.

use std::env;
use std::net::SocketAddr;

use yavali_server::{Config, Error, Server};

/// Whether someone at a screen has started the program, and asked for nothing in particular.
pub fn is_in_use() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|it| !it.is_empty());
    let has_screen =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    let has_wishes = env::args_os().len() > 1 || is_set("YAVALI_LISTEN") || is_set("YAVALI_DOMAIN");
    has_screen && !has_wishes && !is_set("SSH_CONNECTION")
}

/// Starts on the usual port or else a free one, and shows the site.
pub async fn start(mut config: Config) -> Result<Server, Error> {
    let server = match Server::start(config.clone()).await {
        Err(Error::Listen { address, .. }) => {
            config.listen = SocketAddr::new(address.ip(), 0);
            Server::start(config).await
        }
        started => started,
    }?;
    if let Err(cause) = open::that_detached(format!("http://{}", server.address())) {
        note!("cannot open a browser: {cause}");
    }
    Ok(server)
}
