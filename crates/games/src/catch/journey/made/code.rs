//! A code is [`PREFIX`], a head that gives its length, the packed stage, and a checksum. Every release keeps that frame,
//! so that each can tell a newer code from a damaged one.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::bits::{DIGIT_BITS, Reader, Writer};
use super::packing::pack;
use super::unpacking::unpack;
use super::work::Made;
use crate::Fingerprint;
use crate::catch::journey::stage::limits::{HIGHEST_MARK, LONGEST_CODE};
use crate::catch::journey::stage::{Fault, Stage};

/// No word, and no other kind of code, starts so.
pub(super) const PREFIX: &str = "EAW7";
/// Crockford's base 32. It has nothing that a messenger styles, escapes or breaks a line at, and case does not matter.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// In digits: two for the length of the whole code, and one that checks those.
const HEAD: usize = 3;
const CHECKSUM: usize = 6;
const FRAME: usize = PREFIX.len() + HEAD + CHECKSUM;
const LENGTH_BITS: u32 = 2 * DIGIT_BITS;
/// The most that a head can say.
pub(super) const LONGEST_FRAME: usize = (1 << LENGTH_BITS) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    CutShort,
    Altered,
    /// It is whole, and has a format, rules or an emoji that came after this release.
    Newer,
    PastLimit(Fault),
}

impl Made {
    /// The stage's own check, and what a code asks for besides.
    pub fn check(&self) -> Result<(), Fault> {
        if !(Self::OLDEST_RULES..=Self::NEWEST_RULES).contains(&self.rules) {
            return Err(Fault::Rules);
        }
        self.stage.check()?;
        if self.code_length() > LONGEST_CODE { Err(Fault::TooLong) } else { Ok(()) }
    }

    /// Two made stages are equal exactly if their codes are.
    pub fn code(&self) -> String {
        seal(&pack(self))
    }

    /// The most that its code can come to, whatever marks it is given.
    pub fn code_length(&self) -> usize {
        FRAME + pack(&Self { stage: Stage { marks: [HIGHEST_MARK; 3], ..self.stage.clone() }, ..*self }).len()
    }

    /// For a code with nothing around it or in it. [`Made::find_in`] takes what a player has pasted.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let length = length_of(code.as_bytes())?;
        if code.len() < length {
            return Err(CodeError::CutShort);
        }
        let digits = digits_of(&code.as_bytes()[PREFIX.len() + HEAD..]).filter(|_| code.len() == length);
        let digits = digits.ok_or(CodeError::Altered)?;
        let (packed, sum) = digits.split_at(length - FRAME);
        if sum != checksum(packed) {
            return Err(CodeError::Altered);
        }
        let made = unpack(packed).ok_or(CodeError::Newer)?;
        made.check().map_err(CodeError::PastLimit)?;
        if pack(&made) == packed { Ok(made) } else { Err(CodeError::Altered) }
    }
}

/// Any bytes in the form of a code, with the length and the checksum put right, since no fuzzer would guess those.
pub fn mended(code: &[u8]) -> String {
    let body = code.get(PREFIX.len() + HEAD..code.len().saturating_sub(CHECKSUM)).unwrap_or_default();
    seal(&Vec::from_iter(body.iter().map(|&character| digit_of(character).unwrap_or(character % 32))))
}

fn seal(packed: &[u8]) -> String {
    let digits = [&head(FRAME + packed.len()), packed, &checksum(packed)].concat();
    PREFIX.chars().chain(digits.into_iter().map(|digit| char::from(ALPHABET[usize::from(digit)]))).collect()
}

/// What the head of a code gives as its length.
pub(super) fn length_of(code: &[u8]) -> Result<usize, CodeError> {
    if !code.iter().zip(PREFIX.as_bytes()).all(|(one, other)| one.eq_ignore_ascii_case(other)) {
        return Err(CodeError::Altered);
    }
    let written = code.get(PREFIX.len()..PREFIX.len() + HEAD).ok_or(CodeError::CutShort)?;
    let digits = digits_of(written).ok_or(CodeError::Altered)?;
    let length = Reader::new(&digits).fixed(LENGTH_BITS).map(|length| length as usize);
    length.filter(|&length| length >= FRAME && head(length) == digits).ok_or(CodeError::Altered)
}

fn head(length: usize) -> Vec<u8> {
    let mut bits = Writer::default();
    bits.fixed(length as u32, LENGTH_BITS);
    bits.fixed((length / 32 * 3 + length * 7) as u32, DIGIT_BITS);
    bits.digits
}

/// A change to any one digit changes it.
fn checksum(packed: &[u8]) -> Vec<u8> {
    let mut bits = Writer::default();
    bits.fixed(u64::from_le_bytes(Fingerprint::of_bytes(packed).to_bytes()) as u32, DIGIT_BITS * CHECKSUM as u32);
    bits.digits
}

fn digits_of(characters: &[u8]) -> Option<Vec<u8>> {
    characters.iter().copied().map(digit_of).collect()
}

/// The letters that the alphabet lacks are read as the figures that they look like.
fn digit_of(character: u8) -> Option<u8> {
    match character.to_ascii_uppercase() {
        b'O' => Some(0),
        b'I' | b'L' => Some(1),
        character => ALPHABET.iter().position(|&known| known == character).map(|digit| digit as u8),
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CutShort => write!(f, "the stage's code is cut short"),
            Self::Altered => write!(f, "the stage's code has been altered"),
            Self::Newer => write!(f, "the stage is from a newer release"),
            Self::PastLimit(fault) => write!(f, "the stage is past a limit: {fault}"),
        }
    }
}

impl std::error::Error for CodeError {}

impl Serialize for Made {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}

impl<'de> Deserialize<'de> for Made {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_code(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
