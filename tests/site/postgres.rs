//! The ways in which hosts reach PostgreSQL.

use crate::harness::*;

async fn assert_serves(database: &Database) {
    let site = Site::start(database);
    let guest = site.guest().await;
    let id = guest.create(hot_seat()).await;
    guest.send_move(&id, 0, "e5").await.ok();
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

/// Made by the recipes of the manual's section "Creating Certificates".
#[tokio::test]
async fn the_certificates_of_postgres_manual_are_accepted_and_checked() {
    let postgres = Postgres::new();
    let place = postgres.database().await.place;
    let script = r#"set -e
        new() { name=$1; shift; openssl req -new -nodes -keyout "$name.key" "$@"; }
        sign() { openssl x509 -req -in "$1.csr" -CA "$2.crt" -CAkey "$2.key" -CAcreateserial -out "$1.crt" $3; }
        for name in own root stranger; do new $name -x509 -out $name.crt -subj /CN=localhost; done
        new middle -out middle.csr -subj /CN=middle
        echo basicConstraints=CA:TRUE > authority && sign middle root "-extfile authority"
        for name in signed chained forged; do new $name -out $name.csr -subj "/O=$name/CN=localhost"; done
        sign signed root
        sign chained middle && cat middle.crt >> chained.crt
        sign forged signed && cat signed.crt >> forged.crt"#;
    let folder = postgres.shell(script, "");
    let with = |host: &str, mode: &str, root: &str| {
        let place = place.replace("127.0.0.1", host);
        Database::at(format!(
            "{place}?sslmode={mode}&sslrootcert={folder}{root}.crt"
        ))
    };
    let assert_refused =
        |database| assert!(complaint(&database, &["serve"]).contains("certificate"));
    for (certificate, root) in [("own", "own"), ("signed", "root"), ("chained", "root")] {
        postgres.require_tls(certificate);
        assert_serves(&Database::at(place.clone())).await;
        assert_serves(&with("localhost", "verify-full", root)).await;
        assert_serves(&with("127.0.0.1", "verify-ca", root)).await;
        assert_refused(with("127.0.0.1", "verify-full", root));
        assert_refused(with("localhost", "verify-ca", "stranger"));
    }
    postgres.require_tls("forged");
    assert_refused(with("localhost", "verify-ca", "root"));
}

#[tokio::test]
async fn pgbouncer_carries_a_site_with_its_default_settings() {
    let postgres = Postgres::shared();
    let (pooled, _pooler) = postgres.pooled(&postgres.database().await);
    assert_serves(&pooled).await;
}

#[tokio::test]
async fn a_unix_socket_and_a_password_work() {
    let postgres = Postgres::new();
    let database = postgres.database().await;
    database.execute("ALTER ROLE yavali PASSWORD 'a@b/c'").await;
    let folder = postgres.shell("echo 'local all all scram-sha-256' > data/pg_hba.conf", "");
    postgres.crash();
    postgres.start();
    let socket = Database::at(format!("{}?host={folder}", database.place));
    assert!(complaint(&socket, &["serve"]).contains("password"));
    assert_serves(&Database::at(socket.place.replace('@', ":a%40b%2Fc@"))).await;
    let mut serve = yavali(&socket, &["serve"]);
    Site::spawn(&socket, serve.env("PGPASSWORD", "a@b/c"))
        .guest()
        .await;
}
