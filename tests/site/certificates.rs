//! `serve --domain`, against Pebble on loopback. Pebble checks each challenge for real.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::harness::*;

const NAME: &str = "club.example";

struct Authority {
    folder: TempDir,
    /// Of its directory, and of its roots.
    ports: [u16; 2],
    /// Where it looks for the site.
    site_port: u16,
    programs: Vec<Child>,
}

impl Authority {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let script = r#"new() { openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 "$@"; }
            new -subj /CN=root -keyout root.key -out root.pem &&
            new -subj /CN=acme -keyout acme.key -out acme.pem -CA root.pem -CAkey root.key \
                -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"#;
        let made = Command::new("sh")
            .args(["-c", script])
            .current_dir(&folder)
            .output();
        assert!(made.unwrap().status.success());
        Self {
            folder,
            ports: [free_port(), free_port()],
            site_port: free_port(),
            programs: Vec::new(),
        }
    }

    fn file(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    async fn start(&mut self, life_seconds: u32) {
        let local = |port| format!("127.0.0.1:{port}");
        let config = json!({"pebble": {
            "listenAddress": local(self.ports[0]), "managementListenAddress": local(self.ports[1]),
            "certificate": "acme.pem", "privateKey": "acme.key",
            "httpPort": self.site_port, "tlsPort": self.site_port, "certificateValidityPeriod": life_seconds,
        }});
        fs::write(self.file("pebble.json"), config.to_string()).unwrap();
        let (names, control) = (local(free_port()), local(free_port()));
        let mut resolver = Command::new("pebble-challtestsrv");
        resolver.args([
            "-dns01",
            &names,
            "-management",
            &control,
            "-defaultIPv4",
            "127.0.0.1",
        ]);
        resolver.args(["-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="]);
        let mut pebble = Command::new("pebble");
        pebble
            .args(["-config", "pebble.json", "-dnsserver", &names])
            .env("PEBBLE_VA_NOSLEEP", "1");
        for mut command in [resolver, pebble] {
            let quiet = command
                .current_dir(&self.folder)
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            self.programs.push(quiet.spawn().unwrap());
        }
        let roots = format!("https://{}/roots/0", local(self.ports[1]));
        let root = eventually("Pebble answers", async || {
            curl(&["--cacert", &self.file("root.pem"), &roots])
        })
        .await;
        fs::write(self.file("issuer.pem"), root).unwrap();
    }

    fn stop(&mut self) {
        for mut program in self.programs.drain(..) {
            program.kill().unwrap();
            program.wait().unwrap();
        }
    }

    fn serve(&self, database: &Database, port: u16) -> Site {
        let directory = format!("https://127.0.0.1:{}/dir", self.ports[0]);
        let mut command = yavali(
            database,
            &["serve", "--domain", NAME, "--acme-directory", &directory],
        );
        command.args([
            "--acme-root",
            &self.file("root.pem"),
            "--listen",
            &format!("127.0.0.1:{port}"),
        ]);
        Site::spawn(
            database,
            command.stderr(File::create(self.file("log")).unwrap()),
        )
    }

    /// Asks the site over HTTPS, trusting only this authority.
    fn visit(&self, path: &str, flags: &[&str]) -> Option<String> {
        let (port, issuer) = (self.site_port, self.file("issuer.pem"));
        let (resolve, url) = (
            format!("{NAME}:{port}:127.0.0.1"),
            format!("https://{NAME}:{port}{path}"),
        );
        curl(&[&["--cacert", &issuer, "--resolve", &resolve, &url], flags].concat())
    }

    fn certificate(&self) -> Option<String> {
        self.visit("/healthz", &["--write-out", "%{certs}"])
    }

    async fn until_logged(&self, words: &str) {
        let has = async || {
            fs::read_to_string(self.file("log"))
                .unwrap()
                .contains(words)
                .then_some(())
        };
        eventually(words, has).await;
    }
}

impl Drop for Authority {
    fn drop(&mut self) {
        self.stop();
    }
}

fn curl(args: &[&str]) -> Option<String> {
    let output = Command::new("curl")
        .args(["--fail", "--noproxy", "*"])
        .args(args)
        .output()
        .unwrap();
    output
        .status
        .success()
        .then(|| String::from_utf8(output.stdout).unwrap())
}

#[tokio::test]
async fn a_site_waits_for_its_authority_gets_a_certificate_and_keeps_it() {
    let (mut authority, database) = (Authority::new(), Database::sqlite());
    let mut site = authority.serve(&database, authority.site_port);
    authority
        .until_logged("cannot reach https://127.0.0.1")
        .await;
    authority.start(90 * 24 * 3600).await;
    let first = eventually("it has a certificate", async || authority.certificate()).await;

    let guest = authority
        .visit("/api/guests", &["--request", "POST", "--include"])
        .unwrap();
    assert!(guest.contains("; Secure"), "{guest}");
    let plain = curl(&["--include", &format!("http://{}/t/x?y=1", site.address)]).unwrap();
    assert!(
        plain.contains(&format!(
            "location: https://{NAME}:{}/t/x?y=1",
            authority.site_port
        )),
        "{plain}"
    );
    assert_eq!(
        curl(&[&format!("http://{}/healthz", site.address)]).unwrap(),
        "ok\n"
    );

    authority.stop();
    site.stop();
    let _site = authority.serve(&database, authority.site_port);
    assert_eq!(authority.certificate(), Some(first));
}

#[tokio::test]
async fn a_certificate_is_renewed_while_the_site_runs() {
    let mut authority = Authority::new();
    authority.start(12).await;
    let _site = authority.serve(&Database::sqlite(), authority.site_port);
    let first = eventually("it has a certificate", async || authority.certificate()).await;
    eventually("it has another", async || {
        authority.certificate().filter(|it| *it != first)
    })
    .await;
}

#[tokio::test]
async fn a_failed_challenge_is_named_and_restarts_do_not_hammer_the_authority() {
    let (mut authority, database) = (Authority::new(), Database::sqlite());
    authority.start(3600).await;
    for _ in 0..4 {
        let _elsewhere = authority.serve(&database, 0);
        authority.until_logged("Failed to connect").await;
    }
    let _site = authority.serve(&database, 0);
    authority.until_logged("the authority's limits").await;
}

#[test]
fn bad_settings_stop_the_start_before_anything_is_made() {
    let (database, local) = (
        Database::sqlite(),
        "--acme-directory=https://127.0.0.1:1/dir",
    );
    for (flags, flag) in [
        (&["--domain=https://club.example", local][..], "--domain"),
        (&["--domain=192.0.2.1", local], "--domain"),
        (
            &[
                "--domain=club.example",
                "--acme-directory=http://127.0.0.1:1",
            ],
            "--acme-directory",
        ),
        (
            &["--domain=club.example", local, "--acme-root=Cargo.toml"],
            "--acme-root",
        ),
        (&["--site-name= "], "--site-name"),
        (&["--app=src"], "--app"),
    ] {
        let said = complaint(&database, &[&["serve"], flags].concat());
        assert!(said.contains(&format!("{flag}: ")), "{said}");
    }
    assert!(!std::path::Path::new(&database.place).exists());
}
