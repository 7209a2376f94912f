//! Copies on a schedule, and putting one back.

use std::fs;
use std::path::Path;

use crate::harness::*;

fn run(database: &Database, args: &[&str]) -> String {
    let output = yavali(database, args).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

async fn knows(database: &Database, name: &str) -> bool {
    let site = Site::start(database);
    let answer = site.anyone().get(&format!("/api/players/{name}")).await;
    answer.status == 200
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[tokio::test]
async fn a_restore_outlasts_the_log_of_a_killed_server_and_keeps_what_it_replaces() {
    let (database, backup) = (Database::sqlite(), Database::sqlite());
    let site = Site::start(&database);
    site.account("ada").await;
    run(&database, &["backup", &backup.place]);
    site.account("bob").await;
    assert!(complaint(&database, &["restore", &backup.place]).contains("already serving"));
    drop(site);
    assert!(
        fs::metadata(format!("{}-wal", database.place))
            .unwrap()
            .len()
            > 0
    );

    let before = fs::read(&backup.place).unwrap();
    for count in [1, 2] {
        let said = run(&database, &["restore", &backup.place]);
        assert!(
            said.contains(&format!("site.db.replaced-{count}")),
            "{said}"
        );
    }
    assert_eq!(fs::read(&backup.place).unwrap(), before);
    assert!(knows(&database, "ada").await && !knows(&database, "bob").await);
    assert!(
        knows(
            &Database::at(format!("{}.replaced-1", database.place)),
            "bob"
        )
        .await
    );

    let fresh = Database::sqlite();
    assert!(!run(&fresh, &["restore", &backup.place]).contains("replaced"));
    assert!(knows(&fresh, "ada").await);
}

#[tokio::test]
async fn what_is_no_site_is_not_restored() {
    let database = Database::sqlite();
    Site::start(&database).account("ada").await;
    let [missing, empty, text, foreign] = [(); 4].map(|()| Database::sqlite());
    fs::write(&empty.place, "").unwrap();
    fs::write(&text.place, "e5 a1 ".repeat(1000)).unwrap();
    foreign.execute("CREATE TABLE recipes (name TEXT)").await;
    for (backup, cause) in [
        (missing, "No such file"),
        (empty, "holds no site"),
        (text, "corrupt"),
        (foreign, "another program"),
    ] {
        let message = complaint(&database, &["restore", &backup.place]);
        assert!(
            message.contains(&backup.place) && message.contains(cause),
            "{message}"
        );
    }
    assert!(knows(&database, "ada").await);
}

#[tokio::test]
async fn a_site_keeps_daily_and_weekly_copies_and_leaves_other_files_alone() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    Site::start(&database).account("ada").await;
    let others = ["daily-notes.db", "friday.db"];
    let days = (1..=9).map(|day| format!("daily-2020-01-0{day}.db"));
    let weeks = (1..=9).map(|week| format!("weekly-2020-W0{week}.db"));
    let cut_short = "daily-2020-01-10.db.abcdef.partial";
    for name in days
        .chain(weeks)
        .chain(others.into_iter().chain([cut_short]).map(String::from))
    {
        fs::write(folder.path().join(name), "").unwrap();
    }

    let _site = Site::with(&database, &["--backups", folder.path().to_str().unwrap()]);
    let oldest = folder.path().join("weekly-2020-W01.db");
    eventually("the oldest copy is gone", async || {
        (!oldest.exists()).then_some(())
    })
    .await;
    let names = names(folder.path());
    assert_eq!(names.len(), 7 + others.len() + 8, "{names:?}");
    assert_eq!(names[0], "daily-2020-01-04.db");
    assert_eq!(names[7..10], [others[0], others[1], "weekly-2020-W03.db"]);
    for newest in [&names[6], &names[16]] {
        let copy = Database::at(folder.path().join(newest).display().to_string());
        assert!(knows(&copy, "ada").await);
    }
}

#[test]
fn backups_that_cannot_be_made_stop_the_start() {
    let (database, file) = (Database::sqlite(), tempfile::NamedTempFile::new().unwrap());
    let flags = ["serve", "--backups", file.path().to_str().unwrap()];
    assert!(complaint(&database, &flags).contains("--backups: cannot write"));
    assert!(!Path::new(&database.place).exists());
    let postgres = Database::at("postgres:///unused?host=/nowhere".into());
    assert!(complaint(&postgres, &flags).contains("--backups: back up a PostgreSQL site"));
}
