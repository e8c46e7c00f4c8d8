use std::error::Error;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;

use boards::Refusal;
use games::Day;
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, TransactionBehavior, params};

use super::{DayBoard, NewEntry, PlayerId, Row, RunHash, SigningKey, Store, unavailable};
use crate::lock::lock;

/// `PRAGMA user_version` says how many of these a database has had.
const MIGRATIONS: [&str; 1] = [include_str!("1.sql")];
const FORGOTTEN_AT_ONCE: usize = 200;

const PAGE: &str = "SELECT player, run, score FROM entries WHERE day = ?1 AND mode = ?2
    ORDER BY score DESC, seniority DESC, player DESC LIMIT ?3 OFFSET ?4";
const ABOVE: &str = "SELECT player, run, score FROM entries WHERE day = ?1 AND mode = ?2
    AND (score, seniority, player) > (?3, ?4, ?5) ORDER BY score, seniority, player LIMIT ?6";
const FROM_HERE_DOWN: &str = "SELECT player, run, score FROM entries WHERE day = ?1 AND mode = ?2
    AND (score, seniority, player) <= (?3, ?4, ?5) ORDER BY score DESC, seniority DESC, player DESC LIMIT ?6 + 1";
const RANK: &str = "SELECT 1 + coalesce(sum(count), 0) FROM shifts CROSS JOIN counts
    ON day = ?1 AND mode = ?2 AND counts.shift = shifts.shift
    AND prefix > ?3 >> shifts.shift AND prefix <= (?3 >> shifts.shift) | 255";

pub struct Sqlite(Mutex<Connection>);

impl Sqlite {
    /// In `boards.sqlite` in that folder, or in memory.
    pub fn open(folder: Option<&Path>, most_bytes: u64) -> Result<Self, String> {
        let Some(folder) = folder else {
            return Self::prepare(Connection::open_in_memory(), most_bytes).map_err(|error| error.to_string());
        };
        let file = folder.join("boards.sqlite");
        let opened = std::fs::create_dir_all(folder).map_err(Into::into);
        let opened = opened.and_then(|()| Self::prepare(Connection::open(&file), most_bytes));
        opened.map_err(|error| format!("cannot keep boards in {}: {error}", file.display()))
    }

    fn prepare(opened: rusqlite::Result<Connection>, most_bytes: u64) -> Result<Self, Box<dyn Error>> {
        let mut db = opened?;
        migrate(&mut db)?;
        // An entry is on the disk before it is acknowledged, and a removed one is overwritten.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")?;
        let page_size: u64 = db.pragma_query_value(None, "page_size", |row| row.get(0))?;
        db.pragma_update(None, "max_page_count", (most_bytes / page_size).min(u32::MAX.into()))?;
        let key = "INSERT INTO signing_key SELECT ?1 WHERE NOT EXISTS (SELECT * FROM signing_key)";
        db.execute(key, [rand::random::<SigningKey>()])?;
        Ok(Self(Mutex::new(db)))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, Refusal> {
        work(&mut lock(&self.0)).map_err(|error| match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Refusal::Full,
            _ => unavailable(error),
        })
    }
}

fn migrate(db: &mut Connection) -> Result<(), Box<dyn Error>> {
    let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: usize = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let due = MIGRATIONS.get(version..).ok_or_else(|| format!("a newer server wrote it, in version {version}"))?;
    for (migration, version) in due.iter().zip(version + 1..) {
        change.execute_batch(migration)?;
        change.pragma_update(None, "user_version", version)?;
    }
    Ok(change.commit()?)
}

impl Store for Sqlite {
    fn threads(&self) -> NonZeroUsize {
        NonZeroUsize::MIN
    }

    fn signing_key(&self) -> Result<SigningKey, Refusal> {
        self.with(|db| one(db, "SELECT key FROM signing_key", []))
    }

    fn add(&self, board: DayBoard, new: &NewEntry) -> Result<(), Refusal> {
        let (day, mode, player) = (board.day, board.mode.key(), new.player.0);
        self.with(|db| {
            let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let owner = "SELECT player FROM entries WHERE day = ?1 AND mode = ?2 AND run = ?3";
            if one(&change, owner, params![day, mode, new.run.0]).optional()?.is_some_and(|it: [u8; 16]| it != player) {
                return Ok(Err(Refusal::Copied));
            }
            let own = params![player, day, mode];
            let held = "SELECT score, ticket FROM entries WHERE player = ?1 AND day = ?2 AND mode = ?3";
            match change.prepare_cached(held)?.query_one(own, |row| <(u64, u64)>::try_from(row)).optional()? {
                Some((score, _)) if score >= new.score => return Ok(Ok(())),
                Some((_, ticket)) if ticket >= new.ticket => return Ok(Err(Refusal::BadTicket)),
                _ => {}
            }
            change.prepare_cached("DELETE FROM entries WHERE player = ?1 AND day = ?2 AND mode = ?3")?.execute(own)?;
            let values = params![day, mode, player, new.run.0, new.score, new.arrived, new.ticket, new.file];
            change.prepare_cached("INSERT INTO entries VALUES (?1, ?2, ?3, ?4, ?5, -?6, ?7, ?8)")?.execute(values)?;
            change.commit().map(Ok)
        })?
    }

    fn total(&self, board: DayBoard) -> Result<u64, Refusal> {
        let total = "SELECT coalesce(sum(count), 0) FROM counts WHERE day = ?1 AND mode = ?2 AND shift = 48";
        self.with(|db| one(db, total, params![board.day, board.mode.key()]))
    }

    fn page(&self, board: DayBoard, offset: u32, limit: u32) -> Result<Vec<Row>, Refusal> {
        self.with(|db| rows(db, board, PAGE, params![board.day, board.mode.key(), limit, offset]))
    }

    fn around(&self, board: DayBoard, player: PlayerId, reach: u32) -> Result<Vec<Row>, Refusal> {
        let (day, mode) = (board.day, board.mode.key());
        self.with(|db| {
            let own = "SELECT score, seniority FROM entries WHERE player = ?1 AND day = ?2 AND mode = ?3";
            let own = db.prepare_cached(own)?.query_one(params![player.0, day, mode], |row| row.try_into());
            let Some::<(u64, i64)>((score, seniority)) = own.optional()? else { return Ok(Vec::new()) };
            let from = params![day, mode, score, seniority, player.0, reach];
            Ok(rows(db, board, ABOVE, from)?.into_iter().rev().chain(rows(db, board, FROM_HERE_DOWN, from)?).collect())
        })
    }

    fn file(&self, board: DayBoard, run: RunHash) -> Result<Option<Vec<u8>>, Refusal> {
        let file = "SELECT file FROM entries WHERE day = ?1 AND mode = ?2 AND run = ?3";
        self.with(|db| one(db, file, params![board.day, board.mode.key(), run.0]).optional())
    }

    fn remove(&self, player: PlayerId) -> Result<usize, Refusal> {
        self.with(|db| db.execute("DELETE FROM entries WHERE player = ?1", [player.0]))
    }

    fn forget_some_before(&self, day: Day) -> Result<bool, Refusal> {
        let forget = "DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE day < ?1 LIMIT ?2)";
        self.with(|db| Ok(db.execute(forget, params![day, FORGOTTEN_AT_ONCE])? == FORGOTTEN_AT_ONCE))
    }

    /// Leaves everything in the one file.
    fn tidy_up(&self) {
        self.with(|db| db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")).ok();
    }
}

fn one<T: rusqlite::types::FromSql>(db: &Connection, query: &str, values: impl Params) -> rusqlite::Result<T> {
    db.prepare_cached(query)?.query_one(values, |row| row.get(0))
}

fn rows(db: &Connection, board: DayBoard, query: &str, values: impl Params) -> rusqlite::Result<Vec<Row>> {
    let mut query = db.prepare_cached(query)?;
    let rows = query.query_map(values, |row| {
        let (player, run, score) = row.try_into()?;
        let rank = one(db, RANK, params![board.day, board.mode.key(), score])?;
        Ok(Row { board, rank, player: PlayerId(player), run: RunHash(run), score })
    });
    rows?.collect()
}
