//! Both of the boards' stores, against a plain list.

use std::cmp::Reverse;

use ::boards::Refusal;
use clap::Parser;
use games::catch::rush;
use games::{Dice, MAX_SCORE, Stream, flap};
use server::boards::BoardLimits;
use server::boards::store::{DayBoard, NewEntry, PlayerId, Row, RunHash, Sqlite, Store, Valkey};

use crate::harness::runs::today;
use crate::harness::valkey::ValkeyProcess;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    limits: BoardLimits,
}

fn entry(player: u8, score: u64, time: u64) -> NewEntry {
    let file = time.to_be_bytes().to_vec();
    NewEntry { player: PlayerId([player; 16]), run: RunHash::of(&file), score, ticket: time, arrived: time, file }
}

fn agrees_with_a_list(store: &dyn Store) {
    let [board, other] = [&rush::MODE, &flap::classic::MODE].map(|mode| DayBoard { mode, day: today() });
    let (mut dice, mut list) = (Dice::new(1, Stream::Bots), Vec::<NewEntry>::new());
    store.add(other, &entry(0, 77, 0)).unwrap();
    for time in 1..300 {
        // Ties, and scores on both sides of each byte's edge up to the greatest.
        let edge = [0, 256, 1 << 16, 1 << 40, MAX_SCORE - 2][dice.below(5) as usize];
        let new = entry(1 + dice.below(40) as u8, (edge + u64::from(dice.below(5))).saturating_sub(2), time);
        let held = list.iter().position(|held| held.player == new.player);
        if dice.percent(15) {
            assert_eq!(store.remove(new.player), Ok(held.map(|index| list.remove(index)).iter().count()));
        } else {
            store.add(board, &new).unwrap();
            match held {
                Some(index) if list[index].score >= new.score => {}
                Some(index) => list[index] = new,
                None => list.push(new),
            }
        }
        list.sort_by_key(|entry| (Reverse(entry.score), entry.arrived));
        let rank = |score| 1 + list.iter().filter(|other| other.score > score).count() as u64;
        let rows = Vec::from_iter(list.iter().map(|it| Row {
            board,
            rank: rank(it.score),
            player: it.player,
            run: it.run,
            score: it.score,
        }));
        assert_eq!((store.page(board, 0, 100), store.total(board)), (Ok(rows.clone()), Ok(rows.len() as u64)));
        let index = dice.below(rows.len().max(1) as u32) as usize;
        let Some(row) = rows.get(index) else { continue };
        assert_eq!(store.page(board, index as u32, 1), Ok(vec![*row]));
        assert_eq!(
            store.around(board, row.player, 2).unwrap(),
            rows[index.saturating_sub(2)..rows.len().min(index + 3)]
        );
        assert_eq!(store.file(board, row.run), Ok(Some(list[index].file.clone())));
    }

    assert_eq!(store.around(other, PlayerId([1; 16]), 2), Ok(Vec::new()));
    assert_eq!(store.add(other, &entry(1, 77, 0)), Err(Refusal::Copied));
    assert_eq!(store.add(other, &NewEntry { ticket: 0, ..entry(0, 78, 5) }), Err(Refusal::BadTicket));
    assert_eq!(store.add(other, &entry(0, 77, 0)), Ok(()), "an answer was lost, and it was sent again");
    assert_eq!(Vec::from_iter(store.page(other, 0, 9).unwrap().iter().map(|row| row.score)), [77]);
    assert_eq!(store.signing_key().unwrap(), store.signing_key().unwrap());
}

fn refuses_when_full_and_loses_nothing(store: &dyn Store) {
    let board = DayBoard { mode: &flap::trek::MODE, day: today() };
    let large = |player: u8, score| NewEntry {
        file: vec![1; 200_000],
        ..entry(player, score, 1000 * score + u64::from(player))
    };
    let taken = (100..200).take_while(|&player| store.add(board, &large(player, 1)).is_ok()).count();
    assert!((1..50).contains(&taken), "{taken}");
    assert_eq!(store.add(board, &NewEntry { file: vec![1; 900_000], ..large(100, 2) }), Err(Refusal::Full));
    assert_eq!((store.total(board), store.page(board, 0, 1).unwrap()[0].score), (Ok(taken as u64), 1));
    assert_eq!(store.remove(PlayerId([100; 16])), Ok(1));
}

#[test]
fn sqlite() {
    let store = Sqlite::open(None, 4 << 20).unwrap();
    agrees_with_a_list(&store);
    refuses_when_full_and_loses_nothing(&store);
}

#[test]
fn sqlite_forgets_only_old_days() {
    let store = Sqlite::open(None, 4 << 20).unwrap();
    let boards = [9, 10].map(|day| DayBoard { mode: &rush::MODE, day });
    for (board, player) in boards.into_iter().flat_map(|board| (0..250).map(move |player| (board, player))) {
        store.add(board, &entry(player, 5, player.into())).unwrap();
    }
    assert_eq!([(); 2].map(|()| store.forget_some_before(10)), [Ok(true), Ok(false)]);
    assert_eq!(boards.map(|board| store.total(board)), [Ok(0), Ok(250)]);
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "Valkey is installed only on Linux")]
async fn valkey() {
    let valkey = ValkeyProcess::start();
    let connection = server::valkey::ValkeyLink::new(&valkey.url()).unwrap();
    let store = Valkey::new(connection, Flags::parse_from(["test", "--max-board-megabytes", "4"]).limits);
    let checks = move || [agrees_with_a_list, refuses_when_full_and_loses_nothing].map(|check| check(&store));
    tokio::task::spawn_blocking(checks).await.unwrap();

    let keys: Vec<String> = redis::cmd("KEYS").arg("arcade:[bp]*").query(&mut valkey.connection()).unwrap();
    let days_left = |key| redis::cmd("TTL").arg(key).query::<i64>(&mut valkey.connection()).unwrap() / 86_400;
    assert!(keys.len() > 12 && keys.iter().all(|key| (399..=401).contains(&days_left(key))));
}
