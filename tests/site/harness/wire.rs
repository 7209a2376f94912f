//! A network between a server and its database, which can fail without a word.

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::Database;

pub struct Wire {
    /// The database, as reached through this wire.
    pub database: Database,
    cut: watch::Sender<bool>,
}

impl Wire {
    pub async fn to(database: &Database) -> Self {
        let (_, place) = database.place.split_once('@').unwrap();
        let far = place.split_once('/').unwrap().0.to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let near = listener.local_addr().unwrap().to_string();
        let (database, (cut, is_cut)) = (
            Database::at(database.place.replace(&far, &near)),
            watch::channel(false),
        );
        tokio::spawn(async move {
            while let Ok((mut client, _)) = listener.accept().await {
                let (mut server, mut is_cut) =
                    (TcpStream::connect(&far).await.unwrap(), is_cut.clone());
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = is_cut.wait_for(|&cut| cut) => {}
                        _ = tokio::io::copy_bidirectional(&mut client, &mut server) => return,
                    }
                    std::future::pending().await
                });
            }
        });
        Self { database, cut }
    }

    /// The connections of the time of a cut stay open, and never carry another byte.
    pub fn set_cut(&self, cut: bool) {
        self.cut.send_replace(cut);
    }
}
