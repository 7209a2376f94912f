//! A block works, and does not show.

use super::*;

async fn a_block_stops_challenges_joins_and_chat(database: Database) {
    let site = Site::start(&database);
    let (ada, pest) = (site.account("ada").await, site.account("pest").await);
    let game = start(&[&ada, &pest], json!({"variant": "yavalath"})).await;
    pest.say(&game, "before").await.ok();
    ada.put("/api/me/blocks/PEST", json!({})).await.ok();
    assert_eq!(ada.get("/api/me/blocks").await.ok(), json!(["pest"]));

    assert_eq!(
        each(&pest.say(&game, "after").await.ok()["chat"], "text"),
        json!(["before", "after"])
    );
    assert_eq!(ada.table(&game).await["chat"], json!([]));
    let challenge = pest
        .create(json!({"variant": "yali", "seats": ["me", "player:ada"]}))
        .await;
    assert_eq!(pest.table(&challenge).await["status"], "waiting");
    let own = ada.get("/api/me/tables").await.ok();
    assert_eq!(
        (&own["challenges"], &own["tables"][0]["unread"]),
        (&json!([]), &json!(1))
    );

    let open = ada
        .create(json!({"variant": "yali", "seats": ["me", "open"]}))
        .await;
    assert_eq!(pest.get("/api/lobby").await.ok()["open"], json!([]));
    assert_eq!(pest.act(&open, "join").await.refusal(), "409 seat_taken");

    ada.delete("/api/me/blocks/pest", json!({})).await.ok();
    pest.act(&open, "join").await.ok();
    assert_eq!(
        each(&ada.get("/api/me/tables").await.ok()["challenges"], "id"),
        json!([challenge])
    );
}

async fn a_blocked_guest_stays_blocked_after_signing_in(database: Database) {
    let site = Site::start(&database);
    let (ada, guest) = (site.account("ada").await, site.guest().await);
    site.account("pest").await;
    ada.put(&format!("/api/me/blocks/{}", guest.name), json!({}))
        .await
        .ok();
    guest.enter("/api/sessions", credentials("pest")).await;
    assert_eq!(ada.get("/api/me/blocks").await.ok(), json!(["pest"]));
    assert_eq!(
        ada.put("/api/me/blocks/ada", json!({})).await.refusal(),
        "422 yourself"
    );
    assert_eq!(
        ada.put("/api/me/blocks/nobody", json!({})).await.status,
        404
    );
}

on_both_databases!(
    a_block_stops_challenges_joins_and_chat,
    a_blocked_guest_stays_blocked_after_signing_in
);
