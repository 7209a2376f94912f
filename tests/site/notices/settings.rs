//! The host's flags.

use std::process::Command;

use super::{game, link};
use crate::harness::*;

#[test]
fn a_bad_setting_stops_the_start_and_shows_no_secret() {
    let database = Database::sqlite();
    let (url, from) = (
        "--public-url=https://club.example",
        "--mail-from=a@club.example",
    );
    let smtp = "--smtp=smtp://name:hunter2@127.0.0.1:1";
    for (flags, cause) in [
        (
            &["--public-url=club.example"][..],
            "--public-url: an address looks like",
        ),
        (
            &["--public-url=https://club.example/a"],
            "--public-url: the address ends",
        ),
        (
            &["--push-origin=http://push.example"],
            "--push-origin: plain HTTP is only",
        ),
        (
            &["--push-origin=https://a:hunter2@push.example"],
            "--push-origin: the address takes no",
        ),
        (&[smtp, from], "--smtp: mail needs --public-url"),
        (
            &[smtp, url, "--mail-from=club"],
            "--mail-from: a sender looks like",
        ),
        (
            &["--smtp=name:hunter2@mail.example", url, from],
            "--smtp: an address looks like",
        ),
        (
            &["--smtp=smtp://name:12/hunter2@mail.example", url, from],
            "--smtp: an address looks like",
        ),
        (
            &["--smtp=smtp://hunter2@mail.example", url, from],
            "--smtp: a name and a password",
        ),
        (
            &["--smtp=smtps://mail.example?hunter2", url, from],
            "--smtp: the only options",
        ),
    ] {
        let said = complaint(&database, &[&["serve"], flags].concat());
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    assert!(!std::fs::exists(&database.place).unwrap());

    let alone = yavali(&database, &["serve", smtp, url]).output().unwrap();
    let said = String::from_utf8(alone.stderr).unwrap();
    assert!(
        said.contains("--mail-from") && !said.contains("hunter2"),
        "{said}"
    );
    let help = yavali(&database, &["serve", "--help"])
        .env("YAVALI_SMTP", "hunter2")
        .output();
    assert!(
        !String::from_utf8(help.unwrap().stdout)
            .unwrap()
            .contains("hunter2")
    );
}

#[tokio::test]
async fn a_site_without_mail_or_an_address_still_pushes() {
    let outside = Outside::start();
    let origin = format!("--push-origin=http://{}", outside.address("http"));
    let site = Site::with(&Database::sqlite(), &[&origin]);
    let (ada, guest) = (site.account("ada").await, site.guest().await);
    let refused = ada.post("/api/me/email", json!({"email": "ada@club.example"}));
    assert_eq!(refused.await.refusal(), "403 no_mail");
    let browser = outside.subscribe(&guest).await;
    let id = game(&ada, &guest).await;
    assert_eq!(
        browser.arrival(1).await["message"]["url"],
        format!("/t/{id}")
    );
}

#[tokio::test]
async fn pushes_and_mail_go_over_tls_to_a_server_that_is_trusted() {
    let folder = tempfile::tempdir().unwrap();
    let [certificate, key] = ["certificate", "key"].map(|name| folder.path().join(name));
    let mut openssl = Command::new("openssl");
    openssl.args("req -x509 -newkey rsa:2048 -nodes -subj /CN=outside".split(' '));
    openssl.args(["-addext", "subjectAltName=IP:127.0.0.1"]);
    openssl.args(["-addext", "basicConstraints=critical,CA:FALSE"]);
    openssl
        .arg("-out")
        .arg(&certificate)
        .arg("-keyout")
        .arg(&key);
    assert!(openssl.output().unwrap().status.success());

    for (scheme, option, is_trusted) in [
        ("smtp", "?tls=required", true),
        ("smtps", "", true),
        ("smtp", "?tls=required", false),
    ] {
        let (outside, database) = (Outside::with_tls(&[&certificate, &key]), Database::sqlite());
        let smtp = format!(
            "{scheme}://club:p%40ss%2Fword@{}{option}",
            outside.address(scheme)
        );
        let mut command = yavali(&database, &["serve", "--mail-from=games@club.example"]);
        command.args([
            "--log=off",
            "--public-url",
            Outside::PUBLIC_URL,
            "--smtp",
            &smtp,
        ]);
        command.arg(format!(
            "--push-origin=https://{}",
            outside.address("https")
        ));
        command.envs(is_trusted.then_some(("SSL_CERT_FILE", &certificate)));
        let site = Site::spawn(&database, &mut command);

        let (ada, guest) = (site.account("ada").await, site.guest().await);
        let browser = outside.browser(&guest, true).await;
        guest
            .post("/api/me/push", browser.subscription.clone())
            .await
            .ok();
        game(&ada, &guest).await;
        ada.post("/api/me/email", json!({"email": "ada@club.example"}))
            .await
            .ok();
        if is_trusted {
            assert_eq!(browser.arrival(1).await["message"]["kind"], "turn");
            let mail = outside.mail().arrival(1).await;
            assert_eq!(
                (&mail["secure"], &mail["user"]),
                (&json!(true), &json!("club"))
            );
            assert_eq!(ada.get(&link(&mail)).await.status, 200);
        } else {
            for table in ["notices", "letters"] {
                let rows = format!("{table} WHERE tries > 0");
                eventually("a try fails", async || {
                    (database.count(&rows).await == 1).then_some(())
                })
                .await;
            }
            assert!(
                browser.arrivals().await.is_empty() && outside.mail().arrivals().await.is_empty()
            );
        }
    }
}
