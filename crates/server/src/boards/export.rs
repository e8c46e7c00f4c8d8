//! The file that `boards export` writes and `boards import` reads. It is lines of JSON: a header, each entry, and an end.

use std::error::Error;
use std::io::{self, BufRead, Write};

use base64ct::{Base64, Encoding};
use boards::Period;
use games::MAX_SCORE;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::store::{DayBoard, Millis, NewEntry, PlayerId, RunHash, Visit};

const VERSION: u32 = 1;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
const NOT_AN_EXPORT: &str = "line 1 is not the header that `boards export` writes, in UTF-8";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Line {
    EmojiArcadeBoards { version: u32 },
    Entry(Entry),
    End { entries: usize },
}

#[derive(Serialize, Deserialize)]
struct Entry {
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
    fn of(board: DayBoard, &NewEntry { player, run, score, ticket, arrived, ref file }: &NewEntry) -> Self {
        let (mode, date) = (board.mode.key(), Period::Day(board.day).to_string());
        let (player, run, replay) = (hex::encode(player.0), hex::encode(run.0), Base64::encode_string(file));
        let entry = Self { mode, date, player, run, score, ticket, arrived, replay, checksum: String::new() };
        Self { checksum: entry.true_checksum(), ..entry }
    }

    fn true_checksum(&self) -> String {
        let Self { mode, date, player, run, score, ticket, arrived, replay, checksum: _ } = self;
        hex::encode(&Sha256::digest(format!("{mode} {date} {player} {run} {score} {ticket} {arrived} {replay}"))[..8])
    }

    fn read(&self) -> Result<(DayBoard, NewEntry), Box<dyn Error>> {
        let &Self { score, ticket, arrived, .. } = self;
        // Valkey holds numbers as doubles, which are exact up to the greatest score.
        if self.checksum != self.true_checksum() || score.max(ticket).max(arrived) > MAX_SCORE {
            Err("it has been changed or damaged")?;
        }
        let Period::Day(day) = self.date.parse()? else { Err("its date is a week")? };
        let [player, run] = [&self.player, &self.run].map(hex::FromHex::from_hex);
        let (player, run, file) = (PlayerId(player?), RunHash(run?), Base64::decode_vec(&self.replay)?);
        Ok((DayBoard::stored(&self.mode, day)?, NewEntry { player, run, score, ticket, arrived, file }))
    }
}

/// Writes what `each_entry` visits, and returns how many entries that was.
pub fn write(
    file: &mut impl Write,
    each_entry: impl FnOnce(&mut Visit) -> Result<(), Box<dyn Error>>,
) -> Result<usize, Box<dyn Error>> {
    let mut put = |line: Line| -> io::Result<()> {
        serde_json::to_writer(&mut *file, &line)?;
        writeln!(file)
    };
    let mut entries = 0;
    put(Line::EmojiArcadeBoards { version: VERSION })?;
    each_entry(&mut |board, entry| {
        entries += 1;
        Ok(put(Line::Entry(Entry::of(board, &entry)))?)
    })?;
    put(Line::End { entries })?;
    file.flush()?;
    Ok(entries)
}

/// Returns how many entries there were. Those before a fault have been visited by the time that it is found.
pub fn read(file: impl BufRead, visit: &mut Visit) -> Result<usize, Box<dyn Error>> {
    let (mut lines, mut count) = (after_header(file)?, 0);
    loop {
        match lines.next().transpose() {
            Ok(Some(Line::Entry(entry))) => {
                count += 1;
                let (board, entry) =
                    entry.read().map_err(|why| format!("entry {count}, on line {}: {why}", count + 1))?;
                visit(board, entry)?;
            }
            Ok(Some(Line::End { entries })) if entries != count => {
                return Err(format!("it has {count} entries, and its last line says {entries}").into());
            }
            Ok(Some(Line::End { .. })) if lines.next().is_none() => return Ok(count),
            Ok(Some(_)) => {
                return Err(format!("something else follows entry {count}: import one file at a time").into());
            }
            Err(error) if !error.is_eof() => return Err(error.into()),
            Ok(None) | Err(_) => return Err(format!("it is cut short after {count} entries").into()),
        }
    }
}

pub fn has_header(file: impl BufRead) -> bool {
    after_header(file).is_ok()
}

fn after_header(mut file: impl BufRead) -> Result<impl Iterator<Item = serde_json::Result<Line>>, Box<dyn Error>> {
    if file.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        file.consume(BYTE_ORDER_MARK.len());
    }
    let mut lines = serde_json::Deserializer::from_reader(file).into_iter();
    match lines.next() {
        Some(Ok(Line::EmojiArcadeBoards { version: VERSION })) => Ok(lines),
        Some(Ok(Line::EmojiArcadeBoards { version })) => {
            Err(format!("a newer server wrote it, in version {version}").into())
        }
        _ => Err(NOT_AN_EXPORT.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries() -> Vec<(DayBoard, NewEntry)> {
        let entry = |(mode, score): (_, u64)| {
            let (player, run, file) = (PlayerId([0xA7; 16]), RunHash::of(&score.to_be_bytes()), vec![0, 255, 10, 13]);
            (DayBoard { mode, day: 20_819 }, NewEntry { player, run, score, ticket: 5, arrived: 9, file })
        };
        [(&games::catch::rush::MODE, MAX_SCORE), (&games::flap::classic::MODE, 0)].map(entry).into()
    }

    fn written() -> String {
        let mut file = Vec::new();
        write(&mut file, |visit| entries().into_iter().try_for_each(|(board, entry)| visit(board, entry))).unwrap();
        String::from_utf8(file).unwrap()
    }

    fn read_all(file: &[u8]) -> Result<Vec<(DayBoard, NewEntry)>, String> {
        let mut found = Vec::new();
        let count = read(file, &mut |board, entry| {
            found.push((board, entry));
            Ok(())
        });
        count.map(|_| found).map_err(|error| error.to_string())
    }

    #[test]
    fn a_file_is_ascii_and_reads_back_even_as_an_editor_saves_it() {
        let file = written();
        assert!(file.is_ascii());
        for form in [&file, &format!("\u{FEFF}{}\r\n", file.replace('\n', "\r\n")), file.trim_end()] {
            assert_eq!(read_all(form.as_bytes()), Ok(entries()));
        }
    }

    #[test]
    fn no_changed_byte_and_no_cut_is_misread() {
        let file = written().trim_end().as_bytes().to_vec();
        for at in 0..file.len() {
            assert!(read_all(&file[..at]).is_err(), "cut at {at}");
            for byte in *b"01aZ \n\"{}-.\\\0\xFF" {
                let changed = [&file[..at], &[byte], &file[at + 1..]].concat();
                assert!(read_all(&changed).ok().is_none_or(|found| found == entries()), "{byte} at {at}");
            }
        }
    }

    #[test]
    fn a_fault_is_named() {
        let (file, lines) = (written(), Vec::from_iter(written().lines().map(String::from)));
        let cases = [
            (file.replace("\"score\":0", "\"score\":7"), "entry 2, on line 3: it has been changed"),
            (file.replace("\"score\":0", "\"score\":\"0\""), "expected u64 at line 3"),
            (file.replace("\"version\":1", "\"version\":2"), "a newer server wrote it"),
            (lines[..3].join("\n"), "cut short after 2 entries"),
            (file.replace(&lines[1], ""), "it has 1 entries, and its last line says 2"),
            (file.repeat(2), "one file at a time"),
            (String::new(), NOT_AN_EXPORT),
        ];
        for (file, words) in cases {
            let error = read_all(file.as_bytes()).unwrap_err();
            assert!(error.contains(words), "{error}");
        }
    }
}
