//! A copy for each day and each week, of which the newest are kept.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use jiff::Timestamp;
use jiff::fmt::strtime;

use super::{PARTIAL, file_of, unwritable, write};
use crate::platform::{Chores, Config, Database, Error};

/// Also the wait after a failure, which may have filled the disk for a moment.
const LOOK_EVERY: Duration = Duration::from_secs(600);

struct Series {
    /// Of a file's name, in UTC. Names sort by age.
    pattern: &'static str,
    keep: usize,
}

const SERIES: [Series; 2] = [
    Series {
        pattern: "daily-%Y-%m-%d.db",
        keep: 7,
    },
    Series {
        pattern: "weekly-%G-W%V.db",
        keep: 8,
    },
];

#[derive(Clone)]
pub(crate) struct Schedule {
    database: Database,
    folder: PathBuf,
}

impl Schedule {
    /// Makes the folder, if the host has named one, and tries whether it can be written.
    pub(crate) fn of(config: &Config) -> Result<Option<Self>, Error> {
        let Some(folder) = config.backups.clone() else {
            return Ok(None);
        };
        let refused = |cause| Error::Refused(format!("--backups: {cause}"));
        file_of(&config.database).map_err(refused)?;
        let trial = fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder));
        trial.map_err(|cause| refused(unwritable(&folder, cause)))?;
        let database = config.database.clone();
        Ok(Some(Self { database, folder }))
    }

    pub(crate) fn attend(&self, chores: &mut Chores) {
        chores.always("backups", self, |schedule| async move {
            loop {
                for series in &SERIES {
                    if let Err(cause) = schedule.extend(series).await {
                        tracing::error!(%cause, "a backup failed");
                    }
                }
                tokio::time::sleep(LOOK_EVERY).await;
            }
        });
    }

    /// Old copies go only once the new one is whole.
    async fn extend(&self, series: &Series) -> Result<(), Error> {
        let name = Timestamp::now().strftime(series.pattern).to_string();
        let file = self.folder.join(&name);
        if !file.exists() {
            write(&self.database, &file).await?;
            tracing::info!(file = %file.display(), "backed up");
        }
        let pruned = series.prune(&self.folder, &name);
        pruned.map_err(|cause| unwritable(&self.folder, cause))
    }
}

impl Series {
    /// Removes the oldest copies before `latest`, and those that a stop cut short.
    fn prune(&self, folder: &Path, latest: &str) -> io::Result<()> {
        let is_copy = |name: &str| strtime::parse(self.pattern, name).is_ok();
        let mut older = Vec::new();
        for entry in fs::read_dir(folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let meant = name.rsplitn(3, '.').nth(2);
            if name.ends_with(PARTIAL) && meant.is_some_and(is_copy) {
                fs::remove_file(folder.join(name))?;
            } else if is_copy(&name) && name.as_str() < latest {
                older.push(name);
            }
        }
        older.sort();
        let mut surplus = older.iter().rev().skip(self.keep - 1);
        surplus.try_for_each(|name| fs::remove_file(folder.join(name)))
    }
}
