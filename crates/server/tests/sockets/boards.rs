//! The boards over HTTP, on a real server.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ::boards::{Board, Entry, OWN_ENTRIES, Period, Place, Refusal, Secret, Standings};
use games::catch::classic::Catch;
use games::catch::{self, rush};
use games::{Game, Run, RunId, Tick, flap};
use replay::Replay;

use super::*;
use crate::harness::http::{Entrant, get, metric, request};
use crate::harness::process::{PROGRAM, ServerProcess};
use crate::harness::runs::{self, relabelled, rush_board, today};

/// Long enough to score, and short enough to wait for.
pub const SHORT: Tick = 300;
pub const PATIENT: [&str; 4] = ["--entries-per-minute", "100000", "--board-requests-per-minute", "100000"];

fn start(flags: &[&str]) -> ServerProcess {
    ServerProcess::with(&[&PATIENT, flags].concat())
}

/// Of a day's Rush, with different scores, the best first.
pub fn runs_by_score<const N: usize>(day: u32) -> [Replay; N] {
    let all = (0..).map(|player| runs::rush(day, player, SHORT + player / 8 * 10)).filter(|run| run.header().score > 0);
    let mut found = BTreeMap::new();
    all.take_while(|run| found.insert(run.header().score, run.clone()).is_some() || found.len() < N).count();
    Vec::from_iter(found.into_values().rev()).try_into().unwrap()
}

fn scores(entries: &[Entry]) -> Vec<(u64, u64)> {
    entries.iter().map(|entry| (entry.rank, entry.score)).collect()
}

#[tokio::test]
async fn entries_are_ranked_paged_watched_bettered_and_removed() {
    let (process, day) = (start(&[]), today());
    let (board, runs) = (rush_board(day), runs_by_score::<8>(day));
    let (player, score) = (|secret| Entrant { server: process.address, secret }, |n: usize| runs[n].header().score);
    let placed =
        futures_util::future::join_all((1..8).map(|n| player(n as u128).enter(board, runs[n].as_bytes()))).await;
    assert!((1..).zip(placed).all(|(n, place)| place.unwrap().score == score(n)));

    let page = get(process.address, &format!("{}?offset=1&limit=2", board.path())).await;
    let Standings { entries, total, you } = page.json().unwrap();
    assert_eq!((scores(&entries), total, you), (vec![(2, score(2)), (3, score(3))], 7, None));
    assert_eq!(get(process.address, &entries[0].replay).await.body, runs[2].as_bytes());

    let you = player(6).standings(board, "?limit=1").await.unwrap().you.unwrap();
    assert_eq!(you.place, Place { rank: 6, score: score(6), total: 7, top_percent: 86 });
    let near = Vec::from_iter(you.neighbours.iter().map(|entry| (entry.rank, entry.is_you)));
    assert_eq!(near, [(4, false), (5, false), (6, true), (7, false)]);

    assert_eq!(player(6).enter(board, runs[0].as_bytes()).await, Ok(Place::new(1, score(0), 7)));
    assert_eq!(player(6).enter(board, runs[6].as_bytes()).await, Ok(Place::new(1, score(0), 7)), "a worse run");
    assert_eq!(get(process.address, &you.neighbours[2].replay).await.status, 404);
    let week = player(6).standings(Board { period: Period::week_of(day), ..board }, "?limit=4").await.unwrap();
    assert_eq!(scores(&week.entries), [(1, 125), (2, 109), (3, 103), (4, 97)]);
    assert_eq!((week.you.unwrap().place.rank, &week.entries[0].name), (1, &you.neighbours[2].name));

    assert_eq!(player(6).ask(&format!("DELETE {OWN_ENTRIES}"), &[]).await.body, br#"{"removed":1}"#);
    let left = player(6).standings(board, "").await.unwrap();
    assert_eq!((left.total, left.you, left.entries[0].score), (6, None, score(1)));
    assert_eq!(get(process.address, &week.entries[0].replay).await.status, 404);
}

#[tokio::test]
async fn each_bad_entry_is_refused_with_its_cause_and_changes_nothing() {
    let (process, day) = (start(&["--max-entry-bytes", "9000"]), today());
    let [first, second] = [1, 2].map(|secret| Entrant { server: process.address, secret });
    let (board, [better, good]) = (rush_board(day), runs_by_score(day));
    let (own_ticket, ticket) = (first.grant(board).await.unwrap().ticket, second.grant(board).await.unwrap().ticket);
    assert_eq!(
        second.send(board, &ticket, &relabelled(&good, |header| header.ticks = 6000)).await,
        Err(Refusal::TooSoon)
    );
    first.enter(board, good.as_bytes()).await.unwrap();
    let before = get(process.address, &board.path()).await.body;

    let (file, run) = (good.as_bytes(), good.header().run);
    let mut padded =
        Run::<rush::Rush>::replay(&games::Recording::from_tape(run.code(), good.header().ticks, good.tape()).unwrap())
            .unwrap();
    padded.apply(rush::Input::Resize(catch::Aspect(1999)));
    let cases: [(Vec<u8>, Refusal); 12] = [
        (Vec::new(), Refusal::NotAReplay),
        (file[..file.len() - 9].into(), Refusal::Truncated),
        ([&file[..40], &[!file[40]], &file[41..]].concat(), Refusal::Altered),
        (relabelled(&good, |header| header.score += 1), Refusal::Altered),
        (vec![0; 9001], Refusal::TooLarge),
        (relabelled(&good, |header| header.ticks = 6001), Refusal::TooLong),
        (runs::rush(day - 1, 0, SHORT).as_bytes().into(), Refusal::OtherDay),
        (relabelled(&good, |header| header.run = RunId::new(run.mode, run.seed + 1)), Refusal::OtherSeed),
        (relabelled(&good, |header| header.run = RunId::new(&flap::classic::MODE, run.seed)), Refusal::OtherMode),
        (relabelled(&good, |header| header.conditions.speed = 90), Refusal::Slowed),
        (relabelled(&good, |header| header.conditions.began += 1), Refusal::Copied),
        (runs::daily(run.mode, day, &padded).as_bytes().into(), Refusal::Copied),
    ];
    for (file, refusal) in cases {
        assert_eq!(second.send(board, &ticket, &file).await, Err(refusal));
    }
    for ticket in ["", "zz", &own_ticket, &format!("0000000000000001{}", &ticket[16..])] {
        assert_eq!(second.send(board, ticket, better.as_bytes()).await, Err(Refusal::BadTicket), "{ticket}");
    }
    for closed in
        [Period::Day(day - 2), Period::Day(day + 2), Period::week_of(day)].map(|period| Board { period, ..board })
    {
        assert_eq!(
            (second.grant(closed).await, second.send(closed, &ticket, file).await),
            (Err(Refusal::NotToday), Err(Refusal::NotToday))
        );
    }
    let huge = ["content-length: 9000000000", "authorization: bearer 0123456789ABCDEF0123456789abcdef"];
    let unsent = request(process.address, &format!("POST {}", board.path()), &huge, &[]).await;
    assert_eq!(unsent.json::<Place>(), Err(Refusal::TooLarge), "without waiting for the body");
    assert_eq!(get(process.address, &board.path()).await.body, before);
    assert_eq!(metric(process.address, r#"entries_total{outcome="Copied"}"#).await, 2.0);
}

#[tokio::test]
async fn a_request_that_names_nothing_says_why_and_a_page_on_any_host_may_ask() {
    let process = start(&[]);
    let cases = [
        ("GET /boards/world/roam/2027-01-01", Refusal::NoSuchBoard),
        ("GET /boards/catch/rush", Refusal::NoSuchBoard),
        ("GET /boards/catch/rush/01.01.2027", Refusal::BadDate),
        ("GET /boards/catch/rush/2027-01-01?limit=101", Refusal::BadPage),
        ("GET /boards/catch/rush/2027-01-01?offset=-1", Refusal::BadPage),
        ("GET /boards/catch/rush/2027-01-01/x.emojireplay", Refusal::NoSuchEntry),
        ("POST /boards/catch/rush/2027-01-01/tickets", Refusal::BadSecret),
        ("DELETE /boards/mine", Refusal::BadSecret),
    ];
    for (line, refusal) in cases {
        let answer = request(process.address, line, &["origin: https://games.example"], &[]).await;
        assert_eq!(
            (answer.json::<Place>(), answer.header("access-control-allow-origin")),
            (Err(refusal), Some("*")),
            "{line}"
        );
    }
    assert_eq!(get(process.address, "/boards/flap/trek/2020-2-2/").await.body, br#"{"entries":[],"total":0}"#);
    let asking = ["origin: https://games.example", "access-control-request-method: DELETE"];
    let allowed = request(process.address, "OPTIONS /boards/mine", &asking, &[]).await;
    assert!(allowed.status == 200 && allowed.head.contains("delete") && allowed.head.contains("authorization"));
}

#[tokio::test]
async fn too_many_requests_and_a_run_that_is_slow_to_verify_are_refused() {
    let process =
        ServerProcess::with(&["--entries-per-minute", "1", "--board-requests-per-minute", "3", "--behind-proxy"]);
    let (player, board) = (Entrant { server: process.address, secret: 1 }, rush_board(today()));
    assert_eq!(player.send(board, "", &[]).await, Err(Refusal::NotAReplay));
    assert_eq!(player.send(board, "", &[]).await, Err(Refusal::TooManyRequests));
    assert!(player.standings(board, "").await.is_ok());
    assert_eq!(player.standings(board, "").await, Err(Refusal::TooManyRequests));
    let line = format!("GET {}", board.path());
    let other = request(process.address, &line, &["x-forwarded-for: 192.0.2.7:4711"], &[]);
    assert_eq!(other.await.status, 200);

    let process = start(&["--verify-timeout", "0.001", "--max-entry-bytes", "2000000"]);
    let (board, day) = (Board { mode: &catch::classic::MODE, ..board }, board.period.first_day());
    let mut run = Run::<Catch>::new(board.mode.daily_run(day).unwrap().seed);
    run.advance_to(100);
    let flood = runs::daily(board.mode, day, &run);
    let resize = (100, catch::classic::Input::Resize(catch::Aspect(100)));
    let flood = Replay::new(*flood.header(), &games::tape(0, &vec![resize; 490_000]));
    assert_eq!(
        Entrant { server: process.address, ..player }.enter(board, flood.as_bytes()).await,
        Err(Refusal::TooSlowToVerify)
    );
}

#[tokio::test]
async fn an_acknowledged_entry_and_a_ticket_survive_a_kill_and_the_secret_is_nowhere() {
    let (folder, day) = (tempfile::tempdir().unwrap(), today());
    let data = folder.path().join("made for it");
    let flags = ["--data", data.to_str().unwrap()];
    let (mut process, board, [better, good]) = (start(&flags), rush_board(day), runs_by_score(day));
    let player = Entrant { server: process.address, secret: 0x0123_4567_89AB_CDEF_0011_2233_4455_6677 };
    player.enter(board, good.as_bytes()).await.unwrap();
    let ticket = player.grant(board).await.unwrap().ticket;
    process.process.kill();

    let again = start(&flags);
    let player = Entrant { server: again.address, ..player };
    let served = player.ask(&format!("GET {}", board.path()), &[]).await;
    assert_eq!(scores(&served.json::<Standings>().unwrap().entries), [(1, good.header().score)]);
    let taken = until("a place", async || player.send(board, &ticket, better.as_bytes()).await.ok()).await;
    assert_eq!(taken.score, better.header().score);

    let files = ["boards.sqlite", "boards.sqlite-wal"].map(|name| std::fs::read(data.join(name)).unwrap());
    for bytes in files.into_iter().chain([served.body, process.log().into(), again.log().into()]) {
        for form in [&player.secret.to_be_bytes()[..], Secret(player.secret).to_string().as_bytes()] {
            assert!(!bytes.windows(form.len()).any(|window| window == form));
        }
    }
}

/// A folder of what a released server stored. Its answers.json has what that server answered.
pub fn sample(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored").join(folder)
}

pub async fn assert_serves_the_answers(process: &ServerProcess, sample: &Path) {
    let answers: BTreeMap<String, Standings> =
        serde_json::from_slice(&std::fs::read(sample.join("answers.json")).unwrap()).unwrap();
    for (path, recorded) in answers {
        let player = Entrant { server: process.address, secret: 1 };
        assert_eq!(player.ask(&format!("GET {path}"), &[]).await.json(), Ok(recorded.clone()), "{path}");
        for entry in recorded.entries {
            let replay = Replay::decode(&get(process.address, &entry.replay).await.body).unwrap();
            assert!(replay.verify().is_ok() && (path.contains('W') || replay.header().score == entry.score));
        }
    }
}

#[tokio::test]
async fn the_released_database_opens_whole() {
    let (sample, folder) = (sample("b9fd219/boards"), tempfile::tempdir().unwrap());
    std::fs::copy(sample.join("boards.sqlite"), folder.path().join("boards.sqlite")).unwrap();
    let process = start(&["--data", folder.path().to_str().unwrap()]);
    assert_serves_the_answers(&process, &sample).await;
}

/// A key in Valkey. A string and a hash's values may be any bytes, so they are in hex.
#[cfg(target_os = "linux")]
#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored {
    String(String),
    Set(Vec<String>),
    SortedSet(BTreeMap<String, String>),
    Hash(BTreeMap<String, String>),
}

#[cfg(target_os = "linux")]
pub fn valkey_with(sample: &Path) -> crate::harness::valkey::ValkeyProcess {
    let valkey = crate::harness::valkey::ValkeyProcess::start();
    let keys: BTreeMap<String, Stored> =
        serde_json::from_slice(&std::fs::read(sample.join("keys.json")).unwrap()).unwrap();
    let bytes =
        |hex: &str| Vec::from_iter((0..hex.len() / 2).map(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap()));
    let mut writes = redis::pipe();
    for (key, stored) in &keys {
        match stored {
            Stored::String(hex) => _ = writes.set(key, bytes(hex)),
            Stored::Set(members) => _ = writes.sadd(key, members),
            Stored::SortedSet(scores) => scores.iter().for_each(|(member, score)| _ = writes.zadd(key, member, score)),
            Stored::Hash(fields) => fields.iter().for_each(|(field, hex)| _ = writes.hset(key, field, bytes(hex))),
        }
    }
    writes.exec(&mut valkey.connection()).unwrap();
    valkey
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_released_keys_in_valkey_open_whole() {
    let sample = sample("b9fd219/valkey");
    assert_serves_the_answers(&start(&["--cluster", &valkey_with(&sample).url()]), &sample).await;
}

#[test]
fn a_database_that_is_damaged_or_newer_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boards.sqlite");
    let refuses = |words: &str| {
        let before = std::fs::read(&file).unwrap();
        let mut command = std::process::Command::new(PROGRAM);
        let output = command.args(["--listen", "127.0.0.1:0", "--data"]).arg(folder.path()).output().unwrap();
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && log.contains(words) && log.contains("boards.sqlite"), "{log}");
        assert_eq!(std::fs::read(&file).unwrap(), before);
    };
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 99).unwrap();
    refuses("a newer server wrote it, in version 99");
    std::fs::write(&file, "This is some other file, and long enough to be taken for a header.".repeat(9)).unwrap();
    refuses("not a database");
}

#[test]
fn every_mode_with_a_daily_is_verified_and_only_classic_catch_can_have_a_continue() {
    let (day, always) = (20_819, &mut || true);
    let seed = |mode: &'static games::Mode| mode.daily_run(day).unwrap().seed;
    let mut classic = sim::catch::classic::play(sim::people::steady::NOVICE, seed(&catch::classic::MODE));
    let flaps = sim::flap::classic::solve(seed(&flap::classic::MODE), 3).unwrap();
    let flight = runs::daily(&flap::classic::MODE, day, &sim::flap::classic::fly(seed(&flap::classic::MODE), &flaps));
    let trek = sim::flap::trek::play(sim::flap::CASUAL, seed(&flap::trek::MODE));
    let all = [
        runs::daily(&catch::classic::MODE, day, &classic),
        runs::rush(day, 0, 6000),
        flight.clone(),
        runs::daily(&flap::trek::MODE, day, &trek),
    ];
    assert!(games::Mode::all().filter(|mode| mode.daily.is_some()).eq(all.iter().map(|run| run.header().run.mode)));
    for run in &all {
        let admitted = ::boards::admit(run.header().run.mode, day, run.as_bytes()).unwrap();
        assert!(::boards::verify(&admitted, always).is_ok_and(|it| it.score == run.header().score && it.score > 0));
        assert_eq!(::boards::verify(run, &mut || false).err(), Some(Refusal::TooSlowToVerify));
    }

    // Each flap twice, and many more after the last point.
    let padded =
        flaps.iter().flat_map(|&tick| [tick; 2]).chain(flight.header().ticks - 10..flight.header().ticks + 200);
    let doubled = sim::flap::classic::fly(seed(&flap::classic::MODE), &Vec::from_iter(padded));
    assert_eq!(doubled.game().score(), flight.header().score);
    let moves = [flight, runs::daily(&flap::classic::MODE, day, &doubled)]
        .map(|run| ::boards::verify(&run, always).unwrap().moves);
    assert_eq!(moves[0], moves[1]);

    assert_eq!(classic.game().outcome(), Some(games::Outcome::Lost));
    classic.apply(catch::classic::Input::Continue);
    assert_eq!(
        ::boards::verify(&runs::daily(&catch::classic::MODE, day, &classic), always).err(),
        Some(Refusal::Continued)
    );
}
