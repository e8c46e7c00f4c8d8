//! One line of an export.

use std::error::Error;

use base64ct::{Base64, Encoding};
use boards::Period;
use games::{Day, MAX_SCORE};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::boards::store::{Ban, DayBoard, Millis, NewEntry, RunHash};

const DAMAGED: &str = "it has been changed or damaged";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Line {
    EmojiArcadeBoards {
        version: u32,
    },
    Ban(Banned),
    Entry(Entry),
    End {
        entries: usize,
        #[serde(default, skip_serializing_if = "is_zero")]
        bans: usize,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    mode: String,
    date: String,
    player: String,
    run: String,
    score: u64,
    ticket: Millis,
    arrived: Millis,
    replay: String,
    /// Of the rest. An import does not play the replays again, so this is what finds damage.
    checksum: String,
}

impl Entry {
    pub fn of(board: DayBoard, &NewEntry { player, run, score, ticket, arrived, ref file }: &NewEntry) -> Self {
        let (mode, date) = (board.mode.key(), Period::Day(board.day).to_string());
        let (player, run, replay) = (player.to_string(), hex::encode(run.0), Base64::encode_string(file));
        let entry = Self { mode, date, player, run, score, ticket, arrived, replay, checksum: String::new() };
        Self { checksum: entry.true_checksum(), ..entry }
    }

    fn true_checksum(&self) -> String {
        let Self { mode, date, player, run, score, ticket, arrived, replay, checksum: _ } = self;
        checksum(&format!("{mode} {date} {player} {run} {score} {ticket} {arrived} {replay}"))
    }

    pub fn read(&self) -> Result<(DayBoard, NewEntry), Box<dyn Error>> {
        let &Self { score, ticket, arrived, .. } = self;
        // Valkey holds numbers as doubles, which are exact up to the greatest score.
        if self.checksum != self.true_checksum() || score.max(ticket).max(arrived) > MAX_SCORE {
            Err(DAMAGED)?;
        }
        let (player, run) = (self.player.parse()?, RunHash(hex::FromHex::from_hex(&self.run)?));
        let (day, file) = (day(&self.date)?, Base64::decode_vec(&self.replay)?);
        Ok((DayBoard::stored(&self.mode, day)?, NewEntry { player, run, score, ticket, arrived, file }))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Banned {
    player: String,
    date: String,
    checksum: String,
}

impl Banned {
    pub fn of(ban: Ban) -> Self {
        let (player, date) = (ban.player.to_string(), Period::Day(ban.since).to_string());
        Self { checksum: checksum(&format!("{player} {date}")), player, date }
    }

    pub fn read(&self) -> Result<Ban, Box<dyn Error>> {
        let ban = Ban { since: day(&self.date)?, player: self.player.parse()? };
        if Self::of(ban).checksum == self.checksum { Ok(ban) } else { Err(DAMAGED.into()) }
    }
}

pub fn checksum(fields: &str) -> String {
    hex::encode(&Sha256::digest(fields)[..8])
}

fn day(date: &str) -> Result<Day, Box<dyn Error>> {
    match date.parse()? {
        Period::Day(day) => Ok(day),
        Period::Week(_) => Err("its date is a week".into()),
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
