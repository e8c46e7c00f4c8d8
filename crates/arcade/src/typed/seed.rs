use games::{GameId, Mode, SeedCode};

use super::{Mistake, Text, is_sign};
use crate::cabinets;
use crate::challenge::Challenge;

const SEED_WORDS: [&str; 6] = ["seed", "код игры", "stage", "этап", "🌱", "сид"];
/// What may stand between groups of three digits.
const SEPARATORS: [char; 7] = [' ', ',', '.', '\'', '’', '_', '-'];

/// Reads a seed, a link or a whole shared result. One that names no mode is for the `chosen` one.
pub(crate) fn challenge(text: &Text, chosen: &'static Mode) -> Result<Challenge, Mistake> {
    let (mode, code) = match text.parameter("seed") {
        Some(seed) => (linked_mode(text, chosen.game), only_seed(seed)?),
        None => (named_mode(text).unwrap_or(chosen), written_seed(text)?),
    };
    Ok(Challenge { mode, code, score: score_to_beat(text) })
}

/// A result that is marked as slow has none.
pub(crate) fn score_to_beat(text: &Text) -> Option<u64> {
    let score = numbers(text.parameter("beat").or(text.after(&["🎯"]))?).next()?.ok()?.value;
    Some(score).filter(|score| (1..1 << 53).contains(score) && !text.0.contains('🐢'))
}

/// The value of a link's `stage` or `edit`, which a sentence may have put a full stop or a bracket after.
pub(crate) fn stage(value: &str) -> Option<u32> {
    only_seed(value).ok().map(|code| code.seed)
}

fn linked_mode(text: &Text, usual: GameId) -> &'static Mode {
    let name = |parameter| text.parameter(parameter)?.split(|sign: char| !sign.is_ascii_alphabetic()).next();
    let game = name("game").and_then(GameId::named).unwrap_or(usual);
    name("mode").and_then(|name| game.mode(name)).unwrap_or(game.original_mode())
}

/// An emoji counts only in a whole result, and there it says more than a word.
fn named_mode(text: &Text) -> Option<&'static Mode> {
    let has = |name: &str| text.0.contains(name) || text.0.starts_with(name.trim_start());
    // A result names its game too, and the game's name stands for its first mode. So that mode is tried last.
    let modes = || GameId::ALL.into_iter().flat_map(|game| game.modes().iter().rev().copied());
    let named_by = |kind: usize| modes().find(|mode| has(cabinets::declaration(mode).names[kind]));
    (usize::from(!has("🌱"))..3).find_map(named_by)
}

fn written_seed(text: &Text) -> Result<SeedCode, Mistake> {
    // In a shared result, the word for it in any language comes between the emoji and the seed.
    let shared = text.after(&["🌱"]).filter(|_| text.0.contains("🎯"));
    let shared = shared.map(|rest| rest.trim_start_matches(|sign: char| !sign.is_ascii_digit()));
    let announced = shared.or(text.after(&SEED_WORDS)).map(|rest| rest.strip_prefix('-').unwrap_or(rest));
    // Digits that were read out in twos or fours.
    let digits = announced.filter(|rest| !rest.trim().is_empty()).unwrap_or(&text.0).trim_matches([' ', ':']);
    if digits.bytes().all(|sign| matches!(sign, b'0'..=b'9' | b' ' | b'-')) && !digits.starts_with('-') {
        return only_seed(&digits.chars().filter(char::is_ascii_digit).collect::<String>());
    }
    let first_sign = |rest: &str| rest.chars().find(|&sign| is_sign(sign) || sign == ',' || sign == '.');
    match announced.filter(|rest| first_sign(rest).is_some_and(|sign| sign.is_ascii_digit())) {
        Some(rest) => numbers(rest).next().ok_or(Mistake::NoSeed)??.code(),
        None => only_seed(&text.0),
    }
}

fn only_seed(text: &str) -> Result<SeedCode, Mistake> {
    let mut codes = numbers(text).map(|number| number?.code());
    let first = codes.next().ok_or(Mistake::NoSeed)?;
    if codes.all(|other| other == first) { first } else { Err(Mistake::SeveralSeeds) }
}

struct Number {
    value: u64,
    /// The rules version that follows it, as in `123456v2`.
    rules: u8,
}

impl Number {
    fn code(self) -> Result<SeedCode, Mistake> {
        Ok(SeedCode { rules: self.rules, seed: self.value.try_into().map_err(|_| Mistake::SeedTooLarge)? })
    }
}

/// Every number in the text, from left to right.
fn numbers(mut text: &str) -> impl Iterator<Item = Result<Number, Mistake>> {
    std::iter::from_fn(move || {
        let (before, rest) = text.split_at(text.find(|sign: char| sign.is_ascii_digit())?);
        text = rest;
        let number = take_number(&mut text);
        let is_negative = before.strip_suffix(['-', '−', '–']).is_some_and(|it| it.is_empty() || it.ends_with(' '));
        // The page has turned № into `no`.
        let is_in_word = before.ends_with(is_sign) && !before.ends_with("no");
        Some(match (is_negative, is_in_word) {
            (true, _) => Err(Mistake::Negative),
            (_, true) => Err(Mistake::NoSeed),
            _ => number,
        })
    })
}

fn take_digits<'a>(text: &mut &'a str) -> &'a str {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    digits
}

/// Takes one of these signs and the digits after it, if they are what is wanted.
fn take_group<'a>(text: &mut &'a str, signs: &[char], is_wanted: impl Fn(usize) -> bool) -> Option<&'a str> {
    let mut rest = text.strip_prefix(signs)?;
    let digits = take_digits(&mut rest);
    is_wanted(digits.len()).then(|| *text = rest).map(|()| digits)
}

fn take_number(text: &mut &str) -> Result<Number, Mistake> {
    let mut digits = String::from(take_digits(text));
    if digits.len() <= 3 && !digits.starts_with('0') {
        while let Some(group) = take_group(text, &SEPARATORS, |length| length == 3) {
            digits += group;
        }
    }
    if take_group(text, &['.', ','], |length| length > 0).is_some() {
        return Err(Mistake::Fraction);
    }
    let rules = take_group(text, &['v'], |length| length > 0).map_or(1, |rules| rules.parse().unwrap_or(u8::MAX));
    // Such as `12k`, or a letter O among the digits.
    if text.starts_with(is_sign) {
        return Err(Mistake::NoSeed);
    }
    Ok(Number { value: digits.parse().unwrap_or(u64::MAX), rules })
}
