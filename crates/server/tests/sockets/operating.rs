//! How a server reaches its Valkey, and what it does while the cluster is upgraded.

use std::os::unix::fs::symlink;
use std::process::Command as Process;

use super::*;
use crate::harness::http::{get, request};
use crate::harness::process::{ANY_PORT, PROGRAM, ServerProcess, free_port};
use crate::harness::valkey::ValkeyProcess;

const PASSWORD: &str = "p@ss:w/rd #1";

#[tokio::test]
async fn valkey_is_reached_over_tls_with_a_password_from_the_environment_and_its_certificate_is_checked() {
    let (folder, port) = (tempfile::tempdir().unwrap(), free_port().to_string());
    let [key, certificate] = ["key", "certificate"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:false";
    let made = Process::new("openssl").args(make.split(' ')).args(["-keyout", &key, "-out", &certificate]).output();
    assert!(made.unwrap().status.success());
    let valkey = ValkeyProcess::start();
    let files = ["tls-cert-file", &certificate, "tls-key-file", &key, "tls-auth-clients", "no", "tls-port", &port];
    valkey.ask::<()>(&[&["CONFIG", "SET", "requirepass", PASSWORD], &files[..]].concat());

    let start = |password: &str, trusted: &str| {
        let mut command = Process::new(PROGRAM);
        command.args(ANY_PORT).args(["--cluster", &format!("rediss://127.0.0.1:{port}")]);
        ServerProcess::start(command.env("EMOJI_ARCADE_CLUSTER_PASSWORD", password).env("SSL_CERT_FILE", trusted))
    };
    for (password, trusted, words) in [
        (PASSWORD, &*certificate, "joined the cluster"),
        ("mistaken", &certificate, "WRONGPASS"),
        (PASSWORD, &key, "certificate"),
    ] {
        let process = start(password, trusted);
        process.until_logged(words).await;
        assert!(!process.log().contains(password));
    }
}

#[tokio::test]
async fn an_asset_of_another_build_is_fetched_from_a_server_that_has_it() {
    let (valkey, other) = (ValkeyProcess::start(), TcpListener::bind("127.0.0.1:0").await.unwrap());
    let process = ServerProcess::with(&["--cluster", &valkey.url()]);
    process.until_logged("joined the cluster").await;
    let ours: Vec<String> = valkey.ask(&["KEYS", "arcade:server:*"]);
    let (build, address) =
        (valkey.ask::<String>(&["HGET", &ours[0], "build"]), other.local_addr().unwrap().to_string());
    let answer = axum::routing::get(async |asked: axum::http::HeaderMap| {
        assert!(asked.contains_key("x-arcade-relay"), "or two servers could ask each other for ever");
        ([("content-encoding", asked["accept-encoding"].clone())], "the other build's")
    });
    tokio::spawn(axum::serve(other, axum::Router::new().route("/assets/a-1.js", answer)).into_future());
    let ask = async |path: &str, header| request(process.address, path, &["accept-encoding: gzip", header], &[]).await;

    valkey.ask::<()>(&["HSET", "arcade:server:other", "address", &address, "build", &build]);
    valkey.ask::<()>(&["SADD", "arcade:servers", "other"]);
    assert_eq!(ask("GET /assets/a-1.js", "a: b").await.status, 404, "the same build has the same files");
    valkey.ask::<()>(&["HSET", "arcade:server:other", "build", "another"]);
    let found = ask("GET /assets/a-1.js", "a: b").await;
    assert_eq!((found.header("content-encoding"), &*found.body), (Some("gzip"), &b"the other build's"[..]));
    assert_eq!(ask("GET /assets/a-1.js", "x-arcade-relay: 1").await.status, 404);
    let missing = ask("GET /assets/b-2.js", "a: b").await;
    assert_eq!((missing.status, missing.header("cache-control")), (404, Some("no-store")));
}

#[tokio::test]
async fn a_draining_server_stays_for_a_page_that_is_loading() {
    let valkey = ValkeyProcess::start();
    let mut process = ServerProcess::with(&["--cluster", &valkey.url()]);
    get(process.address, "/sdk.js").await;
    process.process.signal("TERM");
    process.until_logged("draining").await;
    tokio::time::sleep(BRIEF.0).await;
    assert_eq!(get(process.address, "/sdk.js").await.status, 200);
    process.process.signal("TERM");
    assert!(process.process.exit().await.success());
}

/// `docker` is a stand-in here, which prints its task and fails at one that has the word in `FAILS_AT`.
#[test]
fn the_upgrade_script_replaces_one_server_at_a_time_and_stops_at_one_that_is_not_ready() {
    let folder = tempfile::tempdir().unwrap();
    // The script runs `docker compose`, so the shell reads the file of that name.
    symlink("/bin/sh", folder.path().join("docker")).unwrap();
    let stand_in = r#"test -f "$2" && shift 2 && echo "$*" && case "$*" in *"$FAILS_AT"*) exit 1 ;; esac"#;
    std::fs::write(folder.path().join("compose"), stand_in).unwrap();
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    let run = |site, fails_at| {
        let mut script = Process::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../deploy/up.sh"));
        script.current_dir(folder.path()).envs([("PATH", &*path), ("SITE", site), ("FAILS_AT", fails_at)]);
        let output = script.output().unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    };
    let first = "build\nup --detach --no-recreate valkey\nup --detach --no-deps --wait first\n";
    let all = format!("{first}up --detach --no-deps --wait second\nup --detach proxy\n");
    assert_eq!(run("games.example", "nothing"), (true, all));
    assert_eq!(run("games.example", "first"), (false, first.into()));
    assert_eq!(run("", "nothing"), (false, String::new()), "the proxy would lose its site");
}
