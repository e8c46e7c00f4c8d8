use net::protocol::RoomCode;

use super::{Mistake, Text};

/// Russian letters, each with the Latin one that it looks like…
const LOOK_ALIKES: (&str, &str) = ("вскмнртхз", "bckmhptx3");
/// …and with the Latin one that shares its key.
const SAME_KEYS: (&str, &str) = ("исвапрольтзйкыемцчя", "bcdfghjkmnpqrstvwxz");
const KEYWORDS: [&str; 6] = ["code", "код", "room", "комната", "комнату", "комнаты"];

/// The code, and another to try if no room has that one. Russian letters can be read in two ways.
pub(crate) fn room_codes(text: &Text) -> Result<(RoomCode, Option<RoomCode>), Mistake> {
    let linked = text.parameter("room").and_then(|value| words(value).next());
    let whole = linked.unwrap_or(&text.0);
    let announced = text.after(&KEYWORDS).filter(|_| linked.is_none());
    let candidates = [Some(whole), announced, announced.and_then(|rest| words(rest).next())];
    if let Some(codes) = candidates.into_iter().flatten().find_map(readings) {
        return Ok(codes);
    }

    // Many a Russian word would be a code by its keys, so in a sentence only its looks count.
    let mut codes = words(whole).filter_map(|word| read(word, LOOK_ALIKES));
    match codes.next() {
        Some(code) if codes.all(|other| other == code) => Ok((code, None)),
        Some(_) => Err(Mistake::SeveralCodes),
        None => Err(explain(announced.unwrap_or(whole))),
    }
}

fn is_sign(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || matches!(sign, 'а'..='ё')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign| !is_sign(sign)).filter(|word| !word.is_empty())
}

fn latin(sign: char, (russian, latin): (&str, &str)) -> char {
    russian.chars().zip(latin.chars()).find(|pair| pair.0 == sign).map_or(sign, |pair| pair.1)
}

fn read(text: &str, letters: (&str, &str)) -> Option<RoomCode> {
    RoomCode::parse(&text.chars().filter(|&sign| is_sign(sign)).map(|sign| latin(sign, letters)).collect::<String>())
}

fn readings(text: &str) -> Option<(RoomCode, Option<RoomCode>)> {
    let (by_looks, by_keys) = (read(text, LOOK_ALIKES), read(text, SAME_KEYS));
    let first = by_looks.or(by_keys)?;
    Some((first, by_keys.filter(|&other| other != first)))
}

fn explain(text: &str) -> Mistake {
    let signs = || text.chars().filter(|&sign| is_sign(sign));
    let is_foreign = |&sign: &char| !RoomCode::SIGNS.contains(latin(sign, LOOK_ALIKES).to_ascii_uppercase());
    match signs().find(is_foreign) {
        Some(sign) if signs().count() == RoomCode::LENGTH => Mistake::CodeSign { sign },
        _ => Mistake::CodeLength,
    }
}
