use std::num::NonZeroUsize;

use boards::Refusal;
use games::Day;
use hex::FromHex;
use redis::{Cmd, FromRedisValue, InfoDict, RedisError, Script, ToRedisArgs};
use tokio::runtime::Handle;

use super::{DayBoard, NewEntry, PlayerId, Row, RunHash, SigningKey, Store, unavailable};
use crate::boards::BoardLimits;
use crate::valkey::ValkeyLink;

const THREADS: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// boards.lua has the keys, and makes each change whole.
pub struct Valkey {
    valkey: ValkeyLink,
    runtime: Handle,
    script: Script,
    limits: BoardLimits,
}

impl Valkey {
    /// Call this inside the runtime that drives the connection, and the rest outside it.
    pub fn new(valkey: ValkeyLink, limits: BoardLimits) -> Self {
        Self { valkey, runtime: Handle::current(), script: Script::new(include_str!("boards.lua")), limits }
    }

    fn call<T: FromRedisValue>(&self, function: &str, arguments: impl ToRedisArgs) -> Result<T, Refusal> {
        let (mut call, mut connection) = (self.script.arg(function), self.valkey.connection());
        self.runtime.block_on(call.arg(arguments).invoke_async(&mut connection)).map_err(explain)
    }

    fn ask<T: FromRedisValue>(&self, command: &Cmd) -> Result<T, Refusal> {
        self.runtime.block_on(command.query_async(&mut self.valkey.connection())).map_err(explain)
    }

    fn rows(&self, board: DayBoard, function: &str, arguments: impl ToRedisArgs) -> Result<Vec<Row>, Refusal> {
        let row = |(member, minus_score, rank): (String, f64, u64)| {
            let (player, run) =
                (FromHex::from_hex(member.get(16..48)?).ok()?, FromHex::from_hex(member.get(48..)?).ok()?);
            Some(Row { board, rank, player: PlayerId(player), run: RunHash(run), score: -minus_score as u64 })
        };
        let found: Vec<_> = self.call(function, (key(board), arguments))?;
        found.into_iter().map(row).collect::<Option<_>>().ok_or_else(|| unavailable("an entry cannot be read"))
    }
}

impl Store for Valkey {
    fn threads(&self) -> NonZeroUsize {
        THREADS
    }

    fn signing_key(&self) -> Result<SigningKey, Refusal> {
        let key: String = self.call("signing_key", hex::encode(rand::random::<SigningKey>()))?;
        FromHex::from_hex(key).map_err(unavailable)
    }

    fn add(&self, board: DayBoard, new: &NewEntry) -> Result<(), Refusal> {
        let memory: InfoDict = self.ask(redis::cmd("INFO").arg("memory"))?;
        if memory.get("used_memory") >= Some(self.limits.max_board_bytes()) {
            return Err(Refusal::Full);
        }
        let player = hex::encode(new.player.0);
        let member = format!("{:016x}{player}{}", new.arrived, hex::encode(new.run.0));
        let expires = (u64::from(board.day) + u64::from(self.limits.board_days) + 1) * 24 * 60 * 60;
        match &*self.call::<String>("add", (key(board), player, member, new.score, new.ticket, &new.file, expires))? {
            "copied" => Err(Refusal::Copied),
            "used" => Err(Refusal::BadTicket),
            _ => Ok(()),
        }
    }

    fn total(&self, board: DayBoard) -> Result<u64, Refusal> {
        self.ask(&Cmd::zcard(key(board)))
    }

    fn page(&self, board: DayBoard, offset: u32, limit: u32) -> Result<Vec<Row>, Refusal> {
        self.rows(board, "page", (offset, i64::from(offset) + i64::from(limit) - 1))
    }

    fn around(&self, board: DayBoard, player: PlayerId, reach: u32) -> Result<Vec<Row>, Refusal> {
        self.rows(board, "around", (hex::encode(player.0), reach))
    }

    fn file(&self, board: DayBoard, run: RunHash) -> Result<Option<Vec<u8>>, Refusal> {
        self.ask(&Cmd::hget(key(board) + ":files", hex::encode(run.0)))
    }

    fn remove(&self, player: PlayerId) -> Result<usize, Refusal> {
        self.call("remove", hex::encode(player.0))
    }

    /// Valkey forgets them by itself.
    fn forget_some_before(&self, _day: Day) -> Result<bool, Refusal> {
        Ok(false)
    }
}

fn key(board: DayBoard) -> String {
    format!("arcade:board:{}:{}", board.mode.key(), board.day)
}

fn explain(error: RedisError) -> Refusal {
    if error.code() == Some("OOM") { Refusal::Full } else { unavailable(error) }
}
