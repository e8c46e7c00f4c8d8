use std::time::{Duration, Instant};

use boards::Secret;
use games::{Dice, Stream};
use replay::Replay;
use server::boards::store::{PlayerId, RunHash, Sqlite};
use tokio::task::JoinSet;
use tokio::time::{interval, sleep};

use crate::harness::http::Entrant;
use crate::harness::process::ServerProcess;
use crate::harness::runs::{self, rush_board, today};
use crate::harness::valkey::ValkeyProcess;
use crate::players::Crowd;
use crate::reading::Reading;
use crate::{MEASURE, percentile, start_server};

/// Players in rooms, and entries offered each second.
const LOADS: [(u32, u32); 3] = [(2000, 0), (2000, 200), (0, 600)];
const SECONDS: u32 = MEASURE.as_secs() as u32 / 2;
const LOOK_UPS: u32 = 2000;

/// Whole runs of Rush, each from another player and over a connection of its own, into SQLite on disk.
pub async fn measure_entries() {
    let (folder, day) = (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), today());
    let (server, board) = (start_server(&["--data", folder.path().to_str().unwrap()]), rush_board(day));
    let mut entries = Vec::new();
    for number in 0..SECONDS * LOADS.iter().map(|(_, rate)| rate).sum::<u32>() {
        let player = Entrant { server: server.address, secret: number.into() };
        entries.push((player, player.grant(board).await.unwrap().ticket, runs::rush(day, number, u32::MAX)));
    }
    sleep(entries.iter().map(|(.., run)| Replay::length(run)).max().unwrap()).await;

    println!(
        "| Players in rooms | Entries offered | Verified and stored | p99 answer | Of one core | p99 tick lateness |"
    );
    println!("|---|---|---|---|---|---|");
    for (players, rate) in LOADS {
        let crowd = Crowd::of(players, &games::world::roam::MODE, server.address).await;
        let (before, mut sending) = (Reading::take(&server).await, JoinSet::new());
        let (mut pace, whole) =
            (interval(Duration::from_secs(1) / rate.max(1)), sleep(Duration::from_secs(SECONDS.into())));
        for (player, ticket, run) in entries.drain(..(SECONDS * rate) as usize) {
            pace.tick().await;
            sending.spawn(async move {
                let sent = Instant::now();
                player.send(board, &ticket, run.as_bytes()).await.ok();
                sent.elapsed()
            });
        }
        let (mut waits, ()) = (sending.join_all().await, whole.await);
        let after = Reading::take(&server).await;
        crowd.dismiss().await;
        println!(
            "| {players} | {rate}/s | {:.0}/s | {} | {:.0}% | {} |",
            after.rate(r#"entries_total{outcome="Verified"}"#, &before),
            if rate > 0 { format!("{:.0} ms", percentile(&mut waits, 99)) } else { String::new() },
            after.percent_of_a_core(&before),
            if players > 0 { format!("≤ {} ms", after.p99_lateness(&before)) } else { String::new() },
        );
        // Until their seats have gone.
        while Reading::take(&server).await.value("rooms") > 0.0 {
            sleep(Duration::from_secs(1)).await;
        }
    }
}

/// The request that the game's screen makes: the top ten, and the player's rank and neighbours.
pub async fn measure_ranks() {
    println!("| Store | Entries | p50 | p99 |\n|---|---|---|---|");
    for count in [100_000, 1_000_000] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        fill_sqlite(folder.path(), count);
        look_up("SQLite", &start_server(&["--data", folder.path().to_str().unwrap()]), count).await;
        let valkey = ValkeyProcess::start();
        fill_valkey(&valkey, count);
        look_up("Valkey", &start_server(&["--cluster", &valkey.url()]), count).await;
    }
}

async fn look_up(store: &str, server: &ServerProcess, count: u32) {
    let (mut dice, mut times) = (Dice::new(2, Stream::Seeds), Vec::new());
    for _ in 0..LOOK_UPS {
        let (player, asked) = (Entrant { server: server.address, secret: dice.below(count).into() }, Instant::now());
        let standings = player.standings(rush_board(today()), "?limit=10").await.unwrap();
        times.push(asked.elapsed());
        assert!(standings.total == u64::from(count) && standings.you.is_some());
    }
    println!("| {store} | {count} | {:.2} ms | {:.2} ms |", percentile(&mut times, 50), percentile(&mut times, 99));
}

/// Made-up entries with no replay, and scores in a bell from 0 to 30,000. Each has its player, run and score.
fn made_up(count: u32) -> impl Iterator<Item = (PlayerId, RunHash, u32)> {
    let mut dice = Dice::new(1, Stream::Seeds);
    let mut score = move || (0..3).map(|_| dice.below(10_000)).sum();
    (0..count).map(move |number| (PlayerId::of(Secret(number.into())), RunHash::of(&number.to_be_bytes()), score()))
}

fn fill_sqlite(folder: &std::path::Path, count: u32) {
    drop(Sqlite::open(folder, u64::MAX).unwrap());
    let db = rusqlite::Connection::open(folder.join("boards.sqlite")).unwrap();
    db.execute_batch("PRAGMA cache_size = -500000; BEGIN").unwrap();
    let mut insert = db.prepare("INSERT INTO entries VALUES (?1, 'catch-rush', ?2, ?3, ?4, -?5, 0, x'')").unwrap();
    for (arrived, (player, run, score)) in (0..).zip(made_up(count)) {
        insert.execute((today(), player.0, run.0, score, arrived)).unwrap();
    }
    db.execute_batch("COMMIT").unwrap();
}

fn fill_valkey(valkey: &ValkeyProcess, count: u32) {
    let (key, mut connection, mut batch) =
        (format!("arcade:board:catch-rush:{}", today()), valkey.connection(), redis::pipe());
    for (arrived, (player, run, score)) in (1..).zip(made_up(count)) {
        let (player, run) = (hex::encode(player.0), hex::encode(run.0));
        let member = format!("{arrived:016x}{player}{run}");
        batch.zadd(&key, &member, -i64::from(score)).hset(format!("{key}:members"), player, member);
        if arrived % 10_000 == 0 {
            std::mem::take(&mut batch).exec(&mut connection).unwrap();
        }
    }
}
