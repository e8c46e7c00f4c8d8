use net::protocol::RoomCode;

use super::{Mistake, Text, is_sign};

/// Russian letters, each with the Latin one that it looks like…
const LOOK_ALIKES: (&str, &str) = ("вскмнртхз", "bckmhptx3");
/// …and with the Latin one that shares its key.
const SAME_KEYS: (&str, &str) = ("исвапрольтзйкыемцчя", "bcdfghjkmnpqrstvwxz");
const KEYWORDS: [&str; 6] = ["code", "код", "room", "комната", "комнату", "комнаты"];

/// The code, and another to try if no room has that one. Russian letters can be read in two ways.
pub(crate) fn room_codes(text: &Text) -> Result<(RoomCode, Option<RoomCode>), Mistake> {
    if let Some(code) = text.parameter("room").and_then(|value| words(value).next()) {
        return readings(code).ok_or_else(|| explain(code));
    }
    // Any other link is beside the point, and `https` would be a code.
    let prose = Text(text.0.split(' ').filter(|word| !word.contains("://")).collect::<Vec<_>>().join(" "));
    let announced = prose.after(&KEYWORDS);
    let mut near_keyword = announced.into_iter().chain(announced.and_then(|rest| words(rest).next()));

    // Many a Russian word would be a code by its keys, so in a sentence its looks come first.
    let looks_right = |word: &&str| read(word, LOOK_ALIKES).is_some();
    let mut in_sentence = words(&prose.0).filter(looks_right);
    let found = match (readings(&prose.0), near_keyword.clone().find(looks_right), in_sentence.next()) {
        (Some(codes), ..) => Some(codes),
        (_, Some(word), _) => readings(word),
        (_, _, Some(word)) if in_sentence.all(|other| other == word) => readings(word),
        (_, _, Some(_)) => return Err(Mistake::SeveralCodes),
        _ => near_keyword.find_map(readings),
    };
    found.ok_or_else(|| explain(announced.unwrap_or(&prose.0)))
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
