//! Reads what people type and paste: seeds, shared results, room codes and links.
//!
//! Text that can mean only one thing is taken, whatever a keyboard, a messenger or a sentence has put around it. The page
//! has already folded look-alike forms such as full-width digits (NFKC), and removed invisible marks.

mod room;
mod seed;

use percent_encoding::percent_decode_str;
pub(crate) use room::room_codes;
pub(crate) use seed::{challenge, score_to_beat, stage};
use serde::Serialize;
use ts_rs::TS;

/// A link of the app's own is a web link with this in place of `https`. tauri.conf.json registers it.
pub const SCHEME: &str = "emoji-arcade";
/// In bytes. A shared result with its link has about 200.
const LONGEST: usize = 4000;

/// Why a text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Mistake {
    TooLong,
    NoSeed,
    Fraction,
    Negative,
    SeedTooLarge,
    SeveralSeeds,
    /// No word has the five signs of a room code.
    CodeLength,
    /// No room code has this sign.
    CodeSign {
        sign: char,
    },
    SeveralCodes,
    LockedStage,
    NoSuchStage,
    /// The text has no made stage's code in it.
    NoCode,
    CodeCutShort,
    CodeAltered,
    CodeNewer,
    CodePastLimit,
    ShelfFull,
}

/// A text in lower case, with the escapes of a redirecting link undone.
pub(crate) struct Text(String);

impl Text {
    pub fn new(text: &str) -> Result<Self, Mistake> {
        if text.len() > LONGEST {
            return Err(Mistake::TooLong);
        }
        let mut text: String = percent_decode_str(text).decode_utf8_lossy().chars().map(lower).collect();
        // A message that is copied from a chat has its time in square brackets.
        while let Some((before, rest)) = text.split_once('[')
            && let Some((_, after)) = rest.split_once(']').filter(|(time, _)| time.contains(':') && !time.contains('='))
        {
            text = [before, after].join(" ");
        }
        Ok(Self(text))
    }

    /// The value of a link's parameter, wherever in the text the link is.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        let mut parts = self.0.split(['?', '&', ';', '#', ' ']);
        parts.find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
    }

    /// What follows the last of these words, trying each in turn.
    fn after(&self, words: &[&str]) -> Option<&str> {
        words.iter().find_map(|word| self.0.match_indices(word).last().map(|(at, _)| &self.0[at + word.len()..]))
    }
}

/// Only for the alphabets that the game is written in: Unicode's whole table would add to every download.
fn lower(sign: char) -> char {
    match sign {
        'А'..='Я' => char::from_u32(sign as u32 + 32).unwrap_or(sign),
        '\n' | '\r' | '\t' => ' ',
        _ => sign.to_ascii_lowercase(),
    }
}

/// A digit, or a lower-case letter of those alphabets.
fn is_sign(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || matches!(sign, 'а'..='ё')
}

/// The address of the server that a link names. One of the app's own may have none, or a bare word in its place.
pub(crate) fn server_in_link(link: &str) -> Option<&str> {
    let Some((_, rest)) = link.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case(SCHEME)) else {
        return Some(link);
    };
    let rest = rest.trim_start_matches('/');
    rest.split(['/', '?', '=']).next()?.contains(['.', ':']).then_some(rest)
}

/// The part of a text that is a server's address. Where that is unclear it is the whole text, which is then refused.
pub(crate) fn address(text: &str) -> String {
    // On a Russian keyboard, the keys of the full stop and the colon give the last two.
    let mend = |sign| match sign {
        ',' | 'ю' => '.',
        'Ж' => ':',
        _ => sign,
    };
    let is_numeric = |text: &str| text.chars().map(mend).all(|sign| matches!(sign, '0'..='9' | '.' | ':' | ' '));
    let is_wrapping = |sign: char| " .,;!?()<>\"'`*«»“”".contains(sign);
    let words = || text.split_ascii_whitespace().map(|word| word.trim_matches(is_wrapping));
    let marked = ["room=", "://", "."].iter().find_map(|mark| words().find(|word| word.contains(mark)));
    let part = if is_numeric(text) { text.trim_matches(is_wrapping) } else { marked.unwrap_or(text.trim()) };
    if !is_numeric(part) {
        return part.into();
    }
    // A phone's keyboard puts a space after each mark.
    let mut numbers = String::new();
    for sign in part.chars().map(mend) {
        if sign != ' ' || !numbers.ends_with(['.', ':']) {
            numbers.push(sign);
        }
    }
    numbers
}
