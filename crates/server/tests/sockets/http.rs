use super::*;

#[tokio::test]
async fn health_and_metrics_answer_and_nothing_outside_the_game_does() {
    let server = Server::new().await;
    assert!(server.get("/healthz").await.ends_with("ok\n"));
    server.join(JoinRequest::Public).await.plays_on().await;
    let metrics = server.get("/metrics").await;
    assert!(metrics.contains("arcade_players 1") && metrics.contains("arcade_tick_lateness_seconds_bucket"));
    for path in ["/missing", "/../../Cargo.toml", "/assets/%2e%2e/%2e%2e/Cargo.toml"] {
        assert!(server.get(path).await.starts_with("HTTP/1.0 404"), "{path}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_binary_logs_json_and_on_sigterm_tells_its_players_and_exits_cleanly() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_emoji-arcade-server"));
    let mut process = command.args(["--listen", "127.0.0.1:0"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map(Result::unwrap);
    let address = log.find_map(|line| line.split_once("http://")?.1.split_once('/')?.0.parse().ok()).unwrap();
    let mut player = Server(address).join(JoinRequest::Public).await;
    let mut newcomer = Server(address).dial().await;

    std::process::Command::new("kill").arg(process.id().to_string()).status().unwrap();
    assert_eq!(player.socket.farewell().await, Farewell::ShuttingDown);
    assert_eq!(newcomer.farewell().await, Farewell::ShuttingDown);
    assert!(process.wait().unwrap().success());
    let rest = Vec::from_iter(log);
    assert!(rest.iter().all(|line| line.starts_with("{\"timestamp\"")));
    assert!(rest.iter().any(|line| line.contains(&format!("\"room\":\"{}\"", player.room()))));
}

#[test]
fn a_bad_flag_or_a_busy_port_is_a_clear_error() {
    let busy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = busy.local_addr().unwrap().to_string();
    for (arguments, words) in
        [(["--listen", &address], "cannot serve"), (["--seat-timeout", "NaN"], "expected seconds")]
    {
        let output =
            std::process::Command::new(env!("CARGO_BIN_EXE_emoji-arcade-server")).args(arguments).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words));
    }
}
