//! What moderators see and do, and that nobody else does.

use super::*;

#[tokio::test]
async fn only_a_moderators_own_session_opens_the_desk() {
    let site = Site::start(&Database::sqlite());
    let (warden, ada) = (moderator(&site).await, site.account("ada").await);
    let mut program = site.anyone();
    let made = warden
        .post("/api/me/tokens", json!({"label": "bot"}))
        .await
        .ok();
    program.token = made["token"].as_str().unwrap().into();
    let description = ada.get("/api/openapi.json").await.ok();
    let routes = description["paths"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|it| it.0.starts_with("/api/mod/"));
    assert_eq!(routes.clone().count(), 5);
    for (path, operations) in routes {
        for method in operations.as_object().unwrap().keys() {
            for (user, refusal) in [
                (&ada, "403 moderator_needed"),
                (&program, "403 session_needed"),
            ] {
                let request = user.request(method.to_uppercase().parse().unwrap(), path);
                assert_eq!(
                    Answer::to(request).await.refusal(),
                    refusal,
                    "{method} {path}"
                );
            }
        }
    }
    for (user, status) in [
        (&site.anyone(), 401),
        (&ada, 403),
        (&program, 403),
        (&warden, 200),
    ] {
        assert_eq!(user.get("/mod").await.status, status);
    }
    let own = found(&warden, "warden").await["id"].clone();
    assert_eq!(
        act(&warden, json!({"act": "reset-password", "player": own}))
            .await
            .refusal(),
        "403 is_moderator"
    );
    let silent = json!({"act": "invite", "places": 1, "reason": " "});
    assert_eq!(
        warden.post("/api/mod/acts", silent).await.refusal(),
        "422 bad_text"
    );
    yavali(&site.database, &["account", "demote", "warden"])
        .output()
        .unwrap();
    assert_eq!(warden.get("/api/mod/reports").await.status, 403);
}

async fn a_report_leads_to_acts_and_each_is_logged(database: Database) {
    let site = Site::start(&database);
    let (warden, ada, pest) = (
        moderator(&site).await,
        site.guest().await,
        site.account("pest").await,
    );
    let id = start(&[&ada, &pest], json!({"variant": "yavalath"})).await;
    for text in ["hello", "rude"] {
        pest.say(&id, text).await.ok();
    }
    ada.post(
        "/api/reports",
        json!({"player": "Pest", "table": id, "text": "See\nthe chat"}),
    )
    .await
    .ok();
    let report = warden.get("/api/mod/reports").await.ok()["reports"][0].clone();
    assert_eq!(
        [&report["player"], &report["reporter"], &report["text"]],
        ["pest", &ada.name, "See the chat"]
    );
    let (player, message) = (&report["about"]["id"], &report["game"]["chat"][1]["number"]);

    act(
        &warden,
        json!({"act": "remove-message", "table": id, "message": message}),
    )
    .await
    .ok();
    act(&warden, json!({"act": "mute", "player": player, "days": 1}))
        .await
        .ok();
    assert_eq!(pest.say(&id, "more").await.refusal(), "403 muted");
    act(
        &warden,
        json!({"act": "rename", "player": player, "name": "calm"}),
    )
    .await
    .ok();
    act(&warden, json!({"act": "mute", "player": player, "days": 0}))
        .await
        .ok();
    act(
        &warden,
        json!({"act": "settle-report", "report": report["id"]}),
    )
    .await
    .ok();
    assert_eq!(
        warden.get("/api/mod/reports").await.ok(),
        json!({"reports": []})
    );
    assert_eq!(
        warden.get("/api/mod/reports?settled=true").await.ok()["reports"][0]["id"],
        report["id"]
    );

    let terms = json!({"name": "Spam", "format": "swiss", "variant": "yali", "clock": {"days": 1}});
    let tournament = pest.post("/api/tournaments", terms).await.ok()["id"].clone();
    act(
        &warden,
        json!({"act": "remove-tournament", "tournament": tournament}),
    )
    .await
    .ok();
    assert_eq!(ada.get("/api/tournaments").await.ok()["open"], json!([]));

    drop(site);
    let site = Site::start(&database);
    assert_eq!(
        ada.at(&site).table(&id).await["chat"],
        json!([{"name": "calm", "seat": 2, "text": "hello"}])
    );
    let log = warden.at(&site).get("/api/mod/acts").await.ok();
    let acts = [
        "remove-tournament",
        "settle-report",
        "mute",
        "rename",
        "mute",
        "remove-message",
        "promote",
    ];
    assert_eq!(each(&log, "act"), json!(acts));
    assert_eq!(
        [&log[5]["moderator"], &log[5]["detail"], &log[5]["reason"]],
        ["warden", "rude", "for the test"]
    );
}

async fn closing_a_cheat_refunds_once_hides_them_and_can_be_undone(database: Database) {
    let site = Site::start(&database);
    let (warden, ada, cheat) = (
        moderator(&site).await,
        site.account("ada").await,
        site.account("sly").await,
    );
    let id = start(
        &[&ada, &cheat],
        json!({"variant": "yavalath", "rated": true}),
    )
    .await;
    cheat.say(&id, "easy").await.ok();
    play(&[&ada, &cheat], &id, SECOND_WINS).await;
    let player = found(&warden, "SL").await["id"].clone();
    let agreement = warden
        .get(&format!(
            "/api/mod/players/{}/agreement",
            player.as_str().unwrap()
        ))
        .await
        .ok();
    assert_eq!(agreement["games"], 1);

    for _ in 0..2 {
        act(
            &warden,
            json!({"act": "close", "player": player, "refund": true}),
        )
        .await
        .ok();
        assert_eq!(ada.rating("yavalath").await["rating"], 1500);
        for path in [
            format!("/t/{id}"),
            format!("/api/tables/{id}/record"),
            "/api/players/ada/games".into(),
        ] {
            let text = ada.get(&path).await.text;
            assert!(!text.contains("sly") && !text.contains("easy"), "{path}");
        }
        assert_eq!(
            site.anyone()
                .post("/api/sessions", credentials("sly"))
                .await
                .status,
            401
        );
        act(&warden, json!({"act": "reopen", "player": player}))
            .await
            .ok();
    }
    let back = site
        .anyone()
        .enter("/api/sessions", credentials("sly"))
        .await;
    assert_eq!(back.rating("yavalath").await["rating"], 1530);
}

async fn a_password_link_works_once_without_mail(database: Database) {
    let site = Site::start(&database);
    let (warden, ada) = (moderator(&site).await, site.account("ada").await);
    let player = found(&warden, "ada").await["id"].clone();
    let made = act(&warden, json!({"act": "reset-password", "player": player}))
        .await
        .ok();
    let link = made["link"].as_str().unwrap();
    assert!(
        site.anyone()
            .get(link)
            .await
            .text
            .contains("Choose a new password")
    );
    let reset = json!({"token": link.split_once('=').unwrap().1, "password": "a new password"});
    for status in [200, 404] {
        assert_eq!(
            site.anyone()
                .put("/api/password-resets", reset.clone())
                .await
                .status,
            status
        );
    }
    assert_eq!(ada.get("/api/me").await.status, 401);
}

on_both_databases!(
    a_report_leads_to_acts_and_each_is_logged,
    closing_a_cheat_refunds_once_hides_them_and_can_be_undone,
    a_password_link_works_once_without_mail,
);

#[tokio::test]
async fn reports_have_limits() {
    let site = Site::start(&Database::sqlite());
    let (ada, _bob) = (site.guest().await, site.account("bob").await);
    let report = async |text: &str| {
        ada.post("/api/reports", json!({"player": "bob", "text": text}))
            .await
    };
    assert_eq!(report(&"x".repeat(2001)).await.refusal(), "422 bad_text");
    for _ in 0..20 {
        report("again").await.ok();
    }
    assert_eq!(report("again").await.refusal(), "429 rate_limited");
}
