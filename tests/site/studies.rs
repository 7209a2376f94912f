//! Saved studies: who sees them, edits made at once, and what becomes of them with their owner.

use futures_util::future::join_all;

use crate::harness::*;

on_both_databases!(
    a_study_is_seen_and_changed_only_by_those_it_is_shared_with,
    edits_made_at_once_all_stay,
    studies_go_with_their_owner,
    moderators_remove_studies_and_silence_their_owners,
);

async fn make(owner: &User, visibility: &str, record: &str) -> String {
    let new = json!({"name": "<b>Traps</b>", "visibility": visibility, "record": record});
    let study = owner.post("/api/studies", new).await.ok();
    format!("/api/studies/{}", study["id"].as_str().unwrap())
}

async fn edit(user: &User, study: &str, edit: Value) -> Answer {
    user.post(&format!("{study}/edits"), edit).await
}

async fn listed(user: &User, list: &str) -> usize {
    user.get("/api/studies").await.ok()[list]
        .as_array()
        .unwrap()
        .len()
}

fn note(text: &str) -> Value {
    json!({"do": "comment", "chapter": 1, "path": ["e5"], "text": text})
}

async fn a_study_is_seen_and_changed_only_by_those_it_is_shared_with(database: Database) {
    let site = Site::start(&database);
    let (ada, bo, anyone) = (
        site.account("ada").await,
        site.account("bo").await,
        site.anyone(),
    );
    let study = make(&ada, "private", "e5 {nul \0 too} a1 (d4)").await;
    let (page, live) = (study.replace("/api/studies", "/s"), format!("{study}/live"));
    for path in [&study, &format!("{study}/record"), &page] {
        assert_eq!(
            (bo.get(path).await.status, ada.get(path).await.status),
            (404, 200),
            "{path}"
        );
    }
    assert_eq!(bo.socket(&live, &[]).await.err(), Some(404));
    assert!(!ada.get(&page).await.text.contains("<b>Traps"));

    let share = async |user, visibility| {
        edit(
            user,
            &study,
            json!({"do": "share", "visibility": visibility}),
        )
        .await
    };
    share(&ada, "link").await.ok();
    assert_eq!(anyone.get(&study).await.ok()["role"], "reader");
    assert_eq!(
        edit(&bo, &study, note("mine")).await.refusal(),
        "403 not_editor"
    );
    assert_eq!(listed(&anyone, "public").await, 0);
    share(&ada, "public").await.ok();
    assert_eq!(listed(&anyone, "public").await, 1);

    let (editor, place) = (format!("{study}/editors/BO"), format!("{study}/place"));
    assert_eq!(bo.put(&editor, json!({})).await.refusal(), "403 not_owner");
    for _ in 0..2 {
        ada.put(&editor, json!({})).await.ok();
    }
    share(&ada, "private").await.ok();
    assert_eq!(
        edit(&bo, &study, note("mine")).await.ok()["editors"],
        json!(["bo"])
    );
    assert_eq!(listed(&bo, "own").await, 1);
    let here = json!({"chapter": 1, "path": ["e5", "d4"]});
    for answer in [
        share(&bo, "public").await,
        bo.delete(&study, json!({})).await,
        bo.put(&place, here.clone()).await,
    ] {
        assert_eq!(answer.refusal(), "403 not_owner");
    }

    let mut socket = bo.socket(&live, &[]).await.unwrap();
    ada.put(&place, here.clone()).await.ok();
    socket.until(|it| it["place"] == here).await;
    ada.delete(&editor, json!({})).await.ok();
    socket.closed().await;
    assert_eq!(bo.get(&study).await.status, 404);
}

async fn edits_made_at_once_all_stay(database: Database) {
    let mut site = Site::start(&database);
    let (ada, bo) = (site.account("ada").await, site.account("bo").await);
    let study = make(&ada, "private", "e5").await;
    ada.put(&format!("{study}/editors/bo"), json!({}))
        .await
        .ok();
    let work = async |user: &User, cell: String| {
        let add = json!({"do": "add", "chapter": 1, "path": ["e5", cell]});
        edit(user, &study, add).await.ok();
        edit(user, &study, note(&format!("try {cell}."))).await.ok();
    };
    let cells = |row| (1..=8).map(move |it| format!("{row}{it}"));
    let both = (cells('d').map(|it| work(&ada, it))).chain(cells('f').map(|it| work(&bo, it)));
    join_all(both).await;

    site.stop();
    let site = Site::start(&database);
    let ada = ada.at(&site);
    let record = ada.get(&format!("{study}/record")).await.text;
    for cell in cells('d').chain(cells('f')) {
        assert_eq!(record.matches(&cell).count(), 2, "{cell} in {record}");
    }
    let stale = json!({"do": "remove", "chapter": 1, "path": ["e5"], "seen": 1});
    assert_eq!(edit(&ada, &study, stale).await.refusal(), "409 overtaken");
    let again = make(&ada, "private", &record).await;
    assert_eq!(ada.get(&format!("{again}/record")).await.text, record);
}

async fn studies_go_with_their_owner(database: Database) {
    let site = Site::start(&database);
    site.account("ada").await;
    let guest = site.guest().await;
    for _ in 0..10 {
        make(&guest, "link", "e5 {kept}").await;
    }
    let another = guest.post("/api/studies", json!({"name": "More"})).await;
    assert_eq!(another.refusal(), "409 too_many_studies");
    let password = json!({"name": "ada", "password": User::PASSWORD});
    let ada = guest.enter("/api/sessions", password.clone()).await;
    assert_eq!(listed(&ada, "own").await, 10);

    let table = ada.create(hot_seat()).await;
    play(&[&ada, &ada], &table, SECOND_WINS).await;
    let download = ada.get("/api/me/download").await.text;
    assert_eq!(download.matches("e5 {kept}").count(), 10);
    assert!(download.contains(SECOND_WINS));
    ada.delete("/api/me", password).await.ok();
    assert_eq!(database.count("studies").await, 0);
}

async fn moderators_remove_studies_and_silence_their_owners(database: Database) {
    let site = Site::start(&database);
    let (ada, moderator) = (site.account("ada").await, site.account("mo").await);
    assert!(
        yavali(&database, &["account", "promote", "mo"])
            .output()
            .unwrap()
            .status
            .success()
    );
    let found = moderator.get("/api/mod/players?name=ada").await.ok();
    let act = async |mut act: Value| {
        (act["player"], act["reason"]) = (found[0]["id"].clone(), json!("spam"));
        moderator.post("/api/mod/acts", act).await.ok()
    };
    let (public, private) = (
        make(&ada, "public", "e5").await,
        make(&ada, "private", "e5").await,
    );

    act(json!({"act": "mute", "days": 1})).await;
    for answer in [
        ada.post(
            "/api/studies",
            json!({"name": "More", "visibility": "link"}),
        )
        .await,
        edit(&ada, &public, note("more")).await,
        edit(&ada, &private, json!({"do": "share", "visibility": "link"})).await,
        ada.put(&format!("{private}/editors/mo"), json!({})).await,
    ] {
        assert_eq!(answer.refusal(), "403 muted");
    }
    edit(&ada, &private, note("to myself")).await.ok();
    assert_eq!(listed(&moderator, "public").await, 0);
    act(json!({"act": "mute", "days": 0})).await;

    for (measure, status, count) in [("close", 404, 0), ("reopen", 200, 1)] {
        act(json!({"act": measure})).await;
        assert_eq!(site.anyone().get(&public).await.status, status);
        assert_eq!(listed(&moderator, "public").await, count);
    }
    act(json!({"act": "remove-study", "study": public.rsplit('/').next()})).await;
    assert_eq!(site.anyone().get(&public).await.status, 404);
    assert_eq!(
        database
            .count("acts WHERE act = 'remove-study' AND target = '<b>Traps</b>'")
            .await,
        1
    );
}

#[tokio::test]
async fn a_broken_record_makes_no_study_and_names_its_line() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let new = json!({"name": "Traps", "record": "e5 a1\n[Date \"2\"]\ne5 e5"});
    let answer = site.guest().await.post("/api/studies", new).await;
    assert_eq!(answer.refusal(), "422 bad_record");
    assert!(answer.text.contains("line 3"), "{}", answer.text);
    assert_eq!(database.count("studies").await, 0);
}
