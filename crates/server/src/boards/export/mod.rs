//! The file that `boards export` writes and `boards import` reads. It is lines of JSON: a header, each ban, each entry,
//! and an end.

mod line;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::io::{self, BufRead, Write};

pub use self::line::checksum;
use self::line::{Banned, Entry, Line};
use super::store::{Ban, Visit};

/// A file with no bans says this, so that a release from before there were any can still import it.
const WITHOUT_BANS: u32 = 1;
const WITH_BANS: u32 = 2;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
const NOT_AN_EXPORT: &str = "line 1 is not the header that `boards export` writes, in UTF-8";

pub struct Contents {
    pub bans: Vec<Ban>,
    pub entries: usize,
}

#[derive(Default)]
pub struct Outline {
    pub has_bans: bool,
    pub has_entries: bool,
}

/// Writes the bans and what `each_entry` visits, and returns how many entries that was.
pub fn write(
    file: &mut impl Write,
    bans: &[Ban],
    each_entry: impl FnOnce(&mut Visit) -> Result<(), Box<dyn Error>>,
) -> Result<usize, Box<dyn Error>> {
    let mut put = |line: Line| -> io::Result<()> {
        serde_json::to_writer(&mut *file, &line)?;
        writeln!(file)
    };
    let mut entries = 0;
    put(Line::EmojiArcadeBoards { version: if bans.is_empty() { WITHOUT_BANS } else { WITH_BANS } })?;
    bans.iter().try_for_each(|&ban| put(Line::Ban(Banned::of(ban))))?;
    each_entry(&mut |board, entry| {
        entries += 1;
        Ok(put(Line::Entry(Entry::of(board, &entry)))?)
    })?;
    put(Line::End { entries, bans: bans.len() })?;
    file.flush()?;
    Ok(entries)
}

/// The entries before a fault have been visited by the time that it is found.
pub fn read(file: impl BufRead, visit: &mut Visit) -> Result<Contents, Box<dyn Error>> {
    let (mut lines, mut banned, mut count) = (after_header(file)?, Vec::new(), 0);
    loop {
        let number = 2 + banned.len() + count;
        match lines.next().transpose() {
            Ok(Some(Line::Ban(ban))) => {
                banned.push(ban.read().map_err(|why| format!("the ban on line {number}: {why}"))?);
            }
            Ok(Some(Line::Entry(entry))) => {
                count += 1;
                let (board, entry) = entry.read().map_err(|why| format!("entry {count}, on line {number}: {why}"))?;
                visit(board, entry)?;
            }
            Ok(Some(Line::End { entries, .. })) if entries != count => {
                return Err(format!("it has {count} entries, and its last line says {entries}").into());
            }
            Ok(Some(Line::End { bans, .. })) if bans != banned.len() => {
                return Err(format!("it has {} bans, and its last line says {bans}", banned.len()).into());
            }
            Ok(Some(Line::End { .. })) if lines.next().is_none() => {
                return Ok(Contents { bans: banned, entries: count });
            }
            Ok(Some(_)) => {
                return Err(format!("something else follows entry {count}: import one file at a time").into());
            }
            Err(error) if !error.is_eof() => return Err(error.into()),
            Ok(None) | Err(_) => return Err(format!("it is cut short after {count} entries").into()),
        }
    }
}

/// `None` if it is not an export. It is read no further than its first entry, which may be damaged.
pub fn outline(file: impl BufRead) -> Option<Outline> {
    let mut outline = Outline::default();
    for line in after_header(file).ok()? {
        match line {
            Ok(Line::Ban(_)) => outline.has_bans = true,
            Ok(Line::End { .. }) => break,
            _ => return Some(Outline { has_entries: true, ..outline }),
        }
    }
    Some(outline)
}

fn after_header(mut file: impl BufRead) -> Result<impl Iterator<Item = serde_json::Result<Line>>, Box<dyn Error>> {
    if file.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        file.consume(BYTE_ORDER_MARK.len());
    }
    let mut lines = serde_json::Deserializer::from_reader(file).into_iter();
    match lines.next() {
        Some(Ok(Line::EmojiArcadeBoards { version: WITHOUT_BANS | WITH_BANS })) => Ok(lines),
        Some(Ok(Line::EmojiArcadeBoards { version })) => {
            Err(format!("a newer server wrote it, in version {version}").into())
        }
        _ => Err(NOT_AN_EXPORT.into()),
    }
}
