//! Databases that are refused, backed up, copied, or from an earlier release.

use std::fs;

use crate::harness::*;

on_both_databases!(
    a_newer_releases_database_is_refused,
    another_programs_database_is_refused
);

/// What a command that fails with status 1 says.
#[track_caller]
fn complaint(database: &Database, args: &[&str]) -> String {
    let mut command = assert_cmd::Command::from_std(yavali(database, args));
    let output = command
        .timeout(PATIENCE)
        .assert()
        .code(1)
        .stdout("")
        .get_output()
        .clone();
    String::from_utf8(output.stderr).unwrap()
}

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

#[tokio::test]
async fn postgres_is_reached_over_tls_and_its_certificate_is_checked() {
    let postgres = Postgres::new();
    let (authority, stranger) = (postgres.certify("club"), postgres.certify("stranger"));
    postgres.require_tls("club");
    let place = postgres.database().await.place;
    let with = |options: &str| Database::at(format!("{place}?sslmode={options}"));
    for (options, cause) in [
        ("disable", "no encryption"),
        (
            &format!("verify-full&sslrootcert={stranger}"),
            "certificate",
        ),
    ] {
        let message = complaint(&with(options), &["serve"]);
        assert!(message.contains(cause), "{message}");
    }

    // Two servers, so that the listener's own connection is used too.
    let database = with(&format!("verify-full&sslrootcert={authority}"));
    let (one, two) = (Site::start(&database), Site::start(&database));
    let (ada, bob) = (one.guest().await, two.guest().await);
    let id = start(&[&ada, &bob], json!({"variant": "yavalath"})).await;
    let mut bobs = bob.watch(&id).await;
    for (player, ply, text) in [(&ada, 0, "e5"), (&bob.at(&one), 1, "a1")] {
        player.send_move(&id, ply, text).await.ok();
        bobs.until(|table| plies(table) > ply).await;
    }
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
