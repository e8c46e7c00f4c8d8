//! What a stage brings before its clock runs out, and how long it needs for that.

use std::cmp::Reverse;

use games::catch::journey::LAST_CALL;
use games::catch::journey::stage::{Emoji, Item, Millis, OPENING, Role, Stage, Wave};

/// In seconds.
const LENGTHS: [u32; 6] = [20, 30, 40, 45, 50, 60];
const BOSS_LENGTHS: [u32; 3] = [60, 90, 120];
/// What a good player needs for each hit at the slowest trick, and for each phase to begin.
const TIME_PER_HIT: Millis = 1600;
const TIME_PER_PHASE: Millis = 2500;

pub(super) fn lengths(stage: &Stage) -> &'static [u32] {
    if stage.phases().is_empty() { &LENGTHS } else { &BOSS_LENGTHS }
}

/// The shortest length in which the boss can be beaten, or else in which every wave of the first row comes. If none is
/// enough, it is the longest.
pub(super) fn least_seconds(stage: &Stage) -> u32 {
    let needed = match stage.phases() {
        [] => arrivals(&stage.waves).last().map_or(0, |(at, _)| at) + LAST_CALL,
        phases => phases.iter().map(|phase| TIME_PER_PHASE + phase.health as Millis * TIME_PER_HIT).sum(),
    };
    let lengths = lengths(stage);
    lengths.iter().copied().find(|&seconds| needed < seconds as Millis * 1000).unwrap_or(lengths[lengths.len() - 1])
}

/// All that the waves bring in time. The finale is left out, since no goal can wait for it.
pub(super) fn brought(stage: &Stage) -> impl Iterator<Item = Item> {
    let time = stage.seconds as Millis * 1000 - LAST_CALL;
    let in_time = arrivals(&stage.waves).chain(arrivals(&stage.also)).filter(move |&(at, _)| at < time);
    in_time.flat_map(|(_, wave)| wave.of.items())
}

/// The kinds among them that a goal can ask for, the commonest first.
pub(super) fn kinds(stage: &Stage) -> Vec<Emoji> {
    let mut counts = Vec::<(Emoji, u32)>::new();
    for item in brought(stage) {
        match counts.iter_mut().find(|(emoji, _)| *emoji == item.emoji) {
            Some((_, count)) => *count += 1,
            None => counts.push((item.emoji, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(emoji, _)| emoji).filter(|emoji| emoji.role() == Role::Fruit).collect()
}

pub(super) fn has_friend(stage: &Stage) -> bool {
    brought(stage).any(|item| item.role() == Role::Friend)
}

/// Each wave of a row, with the time by which it has come once.
fn arrivals(row: &[Wave]) -> impl Iterator<Item = (Millis, &Wave)> {
    row.iter().scan(OPENING, |start, wave| {
        let at = *start + wave.length() - wave.gap;
        *start += wave.length() * wave.times as Millis;
        Some((at, wave))
    })
}
