//! A set of lines of text that any copy can add to and remove from: an observed-remove set with a version vector.
//!
//! Each writer numbers the lines that it adds, in rising order, and its last number is kept for ever. So a copy that
//! lacks a line can tell whether it has removed it or has yet to hear of it, and a removed line takes no room.

use serde::{Deserialize, Serialize};

use crate::counts::WriterId;
use crate::merge::Merge;
use crate::table::Table;
use crate::time::Moment;

/// The line that holds a writer's last number.
const LAST: &str = "";

/// One writer's lines, each with its number.
type Numbered = Table<String, u64>;

/// It has the type of the lifetime counts, so reading and writing it add nothing to the first download.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Lines(Table<WriterId, Numbered>);

impl Lines {
    /// Whether no line has ever been added.
    pub fn is_unused(&self) -> bool {
        self.0.iter().len() == 0
    }

    /// 0 if it has added nothing.
    pub fn last_number(&self, writer: WriterId) -> u64 {
        self.0.get(&writer).map_or(0, last_of)
    }

    /// In no order. One that several writers have added comes several times.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.numbered().map(|(line, _)| line.as_str())
    }

    /// Each once, from the one that was added last.
    pub fn newest_first(&self) -> Vec<&str> {
        let mut sorted: Vec<(u64, &str)> = Vec::new();
        for (line, &number) in self.numbered() {
            sorted.insert(sorted.partition_point(|other| other.0 > number), (number, line));
        }
        let mut lines = Vec::new();
        for (_, line) in sorted {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    /// Its number is the time, unless the writer has used that already.
    pub fn add(&mut self, line: String, writer: WriterId, now: Moment) {
        let lines = self.0.entry(writer);
        let number = last_of(lines).saturating_add(1).max(now.into());
        *lines.entry(LAST.into()) = number;
        *lines.entry(line) = number;
    }

    pub fn remove(&mut self, line: &str) {
        self.0.iter_mut().for_each(|(_, lines)| lines.retain(|held, _| held != line));
    }

    /// For the lines from a file. They remove none of `ours`, and leave every writer numbers to go on with.
    pub fn give_way_to(&mut self, ours: &Self) {
        self.0.retain(|_, lines| last_of(lines) <= Moment::MAX.into());
        self.0.merge(&ours.0);
    }

    /// Forgets the writer that has gone longest without adding a line, as if this copy had yet to hear of it. Returns
    /// whether there was any.
    pub fn forget_oldest_writer(&mut self) -> bool {
        let oldest = self.0.iter().min_by_key(|(_, lines)| last_of(lines)).map(|(&writer, _)| writer);
        self.0.retain(|&writer, _| Some(writer) != oldest);
        oldest.is_some()
    }

    fn numbered(&self) -> impl Iterator<Item = (&String, &u64)> {
        self.0.values().flat_map(Table::iter).filter(|(line, _)| *line != LAST)
    }
}

impl Merge for Lines {
    fn merge(&mut self, other: &Self) {
        for (&writer, theirs) in other.0.iter() {
            let ours = self.0.entry(writer);
            let (heard_here, heard_there) = (last_of(ours), last_of(theirs));
            ours.retain(|line, number| *number > heard_there || theirs.get(line) == Some(number));
            for (line, &number) in theirs.iter() {
                if number > heard_here {
                    *ours.entry(line.clone()) = number;
                }
            }
        }
    }
}

fn last_of(lines: &Numbered) -> u64 {
    lines.values().copied().fold(0, u64::max)
}
