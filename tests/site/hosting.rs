use std::io::read_to_string;
use std::process::Stdio;

use reqwest::Method;

use crate::harness::*;

on_both_databases!(sigterm_stops_the_server_cleanly);

async fn sigterm_stops_the_server_cleanly(database: Database) {
    let mut site = Site::start(&database);
    let ada = site.guest().await;
    let id = ada
        .create(json!({"variant": "yavalath", "seats": ["me", "me"]}))
        .await;
    let mut socket = ada.watch(&id).await;
    ada.send_move(&id, 0, "e5").await.ok();
    assert!(site.stop().success());
    socket.closed().await;
    assert!(
        !std::fs::exists(format!("{}-wal", database.place)).unwrap(),
        "the file alone is the site"
    );
    assert_eq!(database.count("presence").await, 0);

    let site = Site::start(&database);
    ada.at(&site).send_move(&id, 1, "a1").await.ok();
}

#[tokio::test]
async fn metrics_and_json_logs_tell_what_happened() {
    let database = Database::sqlite();
    let mut serve = yavali(&database, &[]);
    serve
        .env("YAVALI_LOG", "yavali=debug")
        .env("YAVALI_LOG_FORMAT", "json")
        .stderr(Stdio::piped());
    let mut site = Site::spawn(&database, &mut serve);
    let ada = site.guest().await;
    let id = ada
        .create(json!({"variant": "yavalath", "seats": ["me", "me"]}))
        .await;
    let _socket = ada.watch(&id).await;

    let metrics = ada.get("/metrics").await.text;
    for line in [
        "yavali_sockets 1",
        "yavali_log_entries_total 1",
        "yavali_requests_total{status=\"200\"} 2",
    ] {
        assert!(
            metrics.lines().any(|it| it == line),
            "{line} is not in {metrics}"
        );
    }
    site.stop();
    let log = read_to_string(site.process.stderr.take().unwrap()).unwrap();
    let lines: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(
        lines
            .iter()
            .any(|line| line["path"] == "/api/tables" && line["status"] == 200),
        "{log}"
    );
    assert!(!log.contains(&ada.token));
}

#[tokio::test]
async fn behind_a_tls_proxy_cookies_are_secure() {
    let site = Site::with(
        &Database::sqlite(),
        &["--trust-proxy", "10.0.0.0/8,127.0.0.1"],
    );
    let request = (site.anyone().request(Method::POST, "/api/guests"))
        .header("origin", "https://club.example")
        .header("x-forwarded-host", "club.example")
        .header("x-forwarded-proto", "https");
    assert!(
        Answer::to(request)
            .await
            .header("set-cookie")
            .ends_with("; Secure")
    );
}

#[test]
fn every_flag_is_also_an_environment_variable() {
    let help = yavali(&Database::sqlite(), &["serve", "--help"])
        .output()
        .unwrap()
        .stdout;
    let help = String::from_utf8(help).unwrap();
    let flags: Vec<_> = help
        .lines()
        .filter_map(|line| line.trim().strip_prefix("--"))
        .collect();
    assert!(flags.len() >= 8, "{help}");
    let unwrapped = Vec::from_iter(help.split_whitespace()).join(" ");
    for flag in flags {
        let name = flag
            .split(' ')
            .next()
            .unwrap()
            .to_uppercase()
            .replace('-', "_");
        let variable = format!("[env: YAVALI_{name}");
        assert!(unwrapped.contains(&variable), "{flag}");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn started_from_a_desktop_it_finds_a_port_and_opens_the_browser() {
    use std::os::unix::fs::PermissionsExt;

    // If this fails, the port is busy already.
    let _usual_port = std::net::TcpListener::bind("127.0.0.1:8080");
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let (opener, opened) = (folder.path().join("xdg-open"), folder.path().join("opened"));
    std::fs::write(&opener, format!("#!/bin/sh\necho \"$1\" > {opened:?}\n")).unwrap();
    std::fs::set_permissions(&opener, PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = yavali(&database, &[]);
    command
        .env_remove("YAVALI_LISTEN")
        .env_remove("SSH_CONNECTION");
    let site = Site::spawn(
        &database,
        command.env("DISPLAY", ":0").env("PATH", folder.path()),
    );
    let address = format!("http://{}\n", site.address);
    let shown = async || {
        std::fs::read_to_string(&opened)
            .ok()
            .filter(|it| it.ends_with('\n'))
    };
    assert_eq!(eventually("a browser is opened", shown).await, address);
    site.guest().await;
}
