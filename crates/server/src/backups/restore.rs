//! Putting a backup in a site's place.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{file_of, unwritable, write};
use crate::platform::database::{self, companion};
use crate::platform::{Database, Error};

/// Gives where the site that it replaced now lies, if there was one.
pub(crate) async fn restore(site: &Database, backup: &Path) -> Result<Option<PathBuf>, Error> {
    let path = file_of(site)?;
    let source = Database::Sqlite(backup.into());
    source.check_exists()?;
    let _claim = database::claim(site)?;
    let unwritable = |cause| unwritable(path, cause);
    let path = path.canonicalize().map_err(unwritable)?;

    // The backup may have a log of its own, and stays as it is.
    let scratch = tempfile::tempdir_in(path.with_file_name("")).map_err(unwritable)?;
    let copy = scratch.path().join("site");
    write(&source, &copy).await?;
    let checked = database::check_is_site(&copy).await;
    checked.map_err(|cause| source.failed(&*cause))?;

    let kept = set_aside(&path).map_err(unwritable)?;
    fs::rename(&copy, &path).map_err(unwritable)?;
    Ok(kept)
}

/// The log goes along: it holds the site's last moves, and SQLite would play them into the backup.
fn set_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut names = (1..).map(|count| path.with_added_extension(format!("replaced-{count}")));
    let is_free = |name: &PathBuf| !name.exists() && !companion(name, "-wal").exists();
    let kept = names.find(is_free).expect("the names do not run out");
    let mut any = false;
    for ending in ["-wal", "-shm", ""] {
        let file = companion(path, ending);
        if fs::metadata(&file).is_ok_and(|it| it.len() > 0) {
            fs::rename(file, companion(&kept, ending))?;
            any = true;
        }
    }
    Ok(any.then_some(kept))
}
