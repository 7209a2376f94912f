//! Databases that are refused, backed up, copied, or from an earlier release.

use std::fs;
use std::path::Path;

use crate::harness::*;

on_both_databases!(
    a_newer_releases_database_is_refused,
    another_programs_database_is_refused
);

#[track_caller]
fn assert_refused_untouched(database: &Database, cause: &str) {
    let before = fs::read(&database.place).ok();
    let message = complaint(database, &["serve"]);
    assert!(
        message.contains(cause) && message.contains("untouched"),
        "{message}"
    );
    assert!(
        fs::read(&database.place).ok() == before,
        "the file was changed"
    );
}

async fn a_newer_releases_database_is_refused(database: Database) {
    Site::start(&database).stop();
    let from_the_future =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 9999, 'future', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    database.execute(from_the_future).await;
    assert_refused_untouched(&database, "a newer release");
}

async fn another_programs_database_is_refused(database: Database) {
    database.execute("CREATE TABLE recipes (name TEXT)").await;
    assert_refused_untouched(&database, "another program's data");
}

#[tokio::test]
async fn a_corrupt_database_is_refused() {
    let database = Database::sqlite();
    let mut site = Site::start(&database);
    site.account("ada").await;
    site.stop();
    let whole = fs::read(&database.place).unwrap();
    let mut scribbled = whole.clone();
    scribbled[4096 * 3..4096 * 6].fill(0xAB);
    for damaged in [
        &scribbled[..],
        &whole[..whole.len() / 2],
        b"Minutes of the club's meeting\n",
    ] {
        fs::write(&database.place, damaged).unwrap();
        assert_refused_untouched(&database, "corrupt");
    }
}

#[tokio::test]
async fn unusable_places_are_named() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let taken = complaint(&Database::sqlite(), &["serve", "--listen", &site.address]);
    assert!(
        taken.contains(&site.address) && taken.contains("in use"),
        "{taken}"
    );

    let inside_a_file = Database::at(format!("{}/inner.db", database.place));
    assert!(complaint(&inside_a_file, &["serve"]).contains("inner.db: it cannot be written"));
    let missing = Database::sqlite();
    assert!(complaint(&missing, &["account", "close", "ada"]).contains(&missing.place));
    assert!(!fs::exists(&missing.place).unwrap());

    let postgres = Postgres::shared()
        .database()
        .await
        .place
        .replace('@', ":hunter2@")
        + "_missing";
    let message = complaint(&Database::at(postgres), &["serve"]);
    assert!(
        message.contains("does not exist") && !message.contains("hunter2"),
        "{message}"
    );
}

/// A site with a rated game over and another running, and the running table's id.
async fn busy_site() -> (Site, User, String) {
    let site = Site::start(&Database::sqlite());
    let (ada, bob) = (site.account("ada").await, site.account("bob").await);
    let rated = json!({"variant": "yavalath", "rated": true});
    play(
        &[&ada, &bob],
        &start(&[&ada, &bob], rated.clone()).await,
        SECOND_WINS,
    )
    .await;
    let id = start(&[&ada, &bob], rated).await;
    play(&[&ada, &bob], &id, "e4 a1 e5 a3").await;
    (site, ada, id)
}

async fn assert_goes_on(database: &Database, ada: &User, id: &str) {
    let site = Site::start(database);
    let moved = ada.at(&site);
    for path in [
        &format!("/api/tables/{id}"),
        "/api/lobby",
        "/api/players/ada",
        "/api/me/games",
    ] {
        assert_eq!(moved.get(path).await.text, ada.get(path).await.text);
    }
    moved.send_move(id, 4, "e6").await.ok();
    assert_eq!(moved.rating("yavalath").await["rating"], 1445);
}

#[tokio::test]
async fn a_backup_of_a_running_site_is_a_whole_site() {
    let (site, ada, id) = busy_site().await;
    let backup = Database::sqlite();
    assert!(
        yavali(&site.database, &["backup", &backup.place])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(complaint(&site.database, &["backup", &backup.place]).contains("exists already"));
    assert_goes_on(&backup, &ada, &id).await;
}

#[tokio::test]
async fn a_site_is_copied_into_postgres_once() {
    let (site, ada, id) = busy_site().await;
    let postgres = Postgres::shared().database().await;
    let output = yavali(&site.database, &["copy", &postgres.place])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(complaint(&site.database, &["copy", &postgres.place]).contains("holds a site already"));
    assert_goes_on(&postgres, &ada, &id).await;
}

/// Each fixture is a `yavali backup` made by that release. None is ever changed or removed.
#[tokio::test]
async fn the_first_releases_database_opens_and_goes_on() {
    let file = Database::sqlite();
    fs::write(&file.place, include_bytes!("fixtures/0.1.0.db")).unwrap();
    let postgres = Postgres::shared().database().await;
    assert!(
        yavali(&file, &["copy", &postgres.place])
            .output()
            .unwrap()
            .status
            .success()
    );

    for database in [file, postgres] {
        let site = Site::start(&database);
        let credentials = json!({"name": "ada", "password": User::PASSWORD});
        let ada = site.anyone().enter("/api/sessions", credentials).await;
        assert_eq!(ada.rating("yavalath").await["rating"], 1530);
        assert!(
            ada.get("/api/me/games")
                .await
                .text
                .contains("e5 swap a1 e4 a3 e6")
        );
        assert!(
            ada.get("/api/tournaments")
                .await
                .text
                .contains("Friday night")
        );

        let own = ada.get("/api/me/tables").await.ok();
        assert_eq!(
            each(&own["challenges"], "variant"),
            json!(["yali:advanced"])
        );
        let id = own["tables"][0]["id"].as_str().unwrap();
        let table = ada.send_move(id, 4, "e3").await.ok();
        assert_eq!(
            table["position"]["moves"],
            json!(["e5", "a1", "i5", "out:3", "e3"])
        );
        assert_eq!(
            (&table["takebacks"], &table["clock"]["days"]),
            (&json!(1), &json!(30))
        );
        assert_eq!(each(&table["chat"], "text"), json!(["good luck"]));
    }
}

#[tokio::test]
async fn a_second_server_on_one_file_is_refused_until_the_first_has_gone() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let alias = Database::sqlite();
    std::os::unix::fs::symlink(&database.place, &alias.place).unwrap();
    for database in [&database, &alias] {
        assert!(complaint(database, &["serve"]).contains("already serving"));
    }
    site.guest().await;
    drop(site);
    Site::start(&database).guest().await;
}

#[test]
fn a_mistyped_address_makes_no_file_and_shows_no_password() {
    let folder = tempfile::tempdir().unwrap();
    let site = Database::sqlite();
    Site::start(&site).stop();
    for address in [
        "postgress://u:secret@127.0.0.1:1/db",
        "mysql://u:secret@127.0.0.1:1/db",
        "postgres:/u:secret@127.0.0.1:1/db",
        "postgres//u:secret@127.0.0.1:1/db",
        "u:secret@127.0.0.1:1/db",
        "host=127.0.0.1 password=secret",
        "sqlite:secret.db",
        "postgres://u:secret?x@127.0.0.1:1/db",
        "postgres://u:secret/x@127.0.0.1:1/db",
        "postgres://127.0.0.1:1/db?password=a@secret&pasword=secret",
    ] {
        for args in [
            &["serve", "--database", address][..],
            &["account", "close", "ada", "--database", address],
            &["backup", "copy.db", "--database", address],
            &["backup", address],
            &["copy", address],
        ] {
            let output = yavali(&site, args).current_dir(&folder).output().unwrap();
            let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(
                output.status.code() == Some(1) && !said.contains("secret"),
                "{args:?}: {said}"
            );
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    let misplaced = yavali(&site, &["serve", "postgres://u:secret@127.0.0.1:1/db"])
        .output()
        .unwrap();
    assert_eq!(misplaced.status.code(), Some(2));
    assert!(!String::from_utf8_lossy(&misplaced.stderr).contains("secret"));
}

#[tokio::test]
async fn a_site_in_a_read_only_folder_is_backed_up_into_a_new_one() {
    use std::os::unix::fs::PermissionsExt;
    let allow =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();

    for crashed in [false, true] {
        let (mut site, _, id) = busy_site().await;
        let database = site.database.clone();
        if !crashed {
            site.stop();
        }
        drop(site);
        let _ = fs::remove_file(format!("{}-shm", database.place));
        let (folder, target) = (
            Path::new(&database.place).parent().unwrap(),
            tempfile::tempdir().unwrap(),
        );
        fs::read_dir(folder)
            .unwrap()
            .for_each(|file| allow(&file.unwrap().path(), 0o444));
        allow(folder, 0o555);
        allow(target.path(), 0o777);
        // Root may write anywhere, and another user may be unable to reach the build's folder.
        let program = target.path().join("yavali");
        let copied = std::process::Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_yavali"))
            .arg(&program)
            .status();
        assert!(copied.unwrap().success());
        let args = ["backup", "new/friday.db", "--database", &database.place];
        let output = unprivileged(&program, target.path())
            .args(args)
            .output()
            .unwrap();
        allow(folder, 0o755);
        assert!(output.status.success(), "{output:?}");
        let copy = Site::start(&Database::at(format!(
            "{}/new/friday.db",
            target.path().display()
        )));
        assert_eq!(plies(&copy.anyone().table(&id).await), 4);
    }
}
