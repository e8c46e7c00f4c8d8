use games::world::party::{Call, Deed, Effect, Event, Party, Phase, Power};
use games::world::{SECOND, Seat};
use synth::{Music, Sound, Tune, jingle};

/// How much faster the band plays with each round, in percent.
const QUICKENING: u8 = 3;

/// One that several events share is played once, or it would be that many times as loud.
pub fn add(events: &[Event], party: &Party, sounds: &mut Vec<Sound>) {
    let mut heard = Vec::new();
    for sound in events.iter().filter_map(|&event| of(event, party)) {
        if sound == Sound::Count || !heard.contains(&sound) {
            heard.push(sound);
        }
    }
    sounds.append(&mut heard);
}

fn of(event: Event, party: &Party) -> Option<Sound> {
    match event {
        Event::Call(call) => of_call(call, party),
        Event::Deed { seat, deed, .. } => of_deed(deed, seat, party),
        Event::Effect { effect: Effect::Crash, .. } => Some(Sound::Boom),
        Event::Effect { effect: Effect::Cheer, .. } => Some(Sound::Jingle(&jingle::CHEER)),
        Event::Effect { effect: Effect::Alarm, .. } => Some(Sound::Jingle(&jingle::SIREN)),
        Event::Effect { effect: Effect::Bell, .. } => Some(Sound::Jingle(&jingle::BELL)),
    }
}

/// The podium has the result's own sound.
fn of_call(call: Call, party: &Party) -> Option<Sound> {
    Some(match call {
        Call::Count | Call::LastSeconds => Sound::Count,
        Call::Go => Sound::Jingle(&jingle::HORN),
        Call::Whistle => Sound::Whistle,
        Call::NextRound if party.weight() > 1 => Sound::Fanfare,
        Call::NextRound => Sound::Whoosh,
        Call::Crack => Sound::Jingle(&jingle::CREAK),
        Call::Crumble => Sound::Jingle(&jingle::RUMBLE),
        Call::PowerUp => Sound::Jingle(&jingle::TWINKLE),
        Call::Podium => return None,
    })
}

/// Knocks, falls, powers and bangs are heard by all. Small things are heard only at the device of whoever did them.
fn of_deed(deed: Deed, seat: Seat, party: &Party) -> Option<Sound> {
    let is_yours = |seat: Seat| party.yours().any(|own| own == seat);
    Some(match deed {
        Deed::Barged { .. } | Deed::Lumbered { .. } if is_yours(seat) => Sound::Hit,
        Deed::Barged { .. } => Sound::Bonk,
        Deed::Lumbered { .. } => Sound::Squirt,
        Deed::Blasted => Sound::Boom,
        Deed::Kicked => Sound::Jingle(&jingle::THUMP),
        Deed::Slipped => Sound::Jingle(&jingle::SKID),
        Deed::Fell => Sound::Jingle(&jingle::PLUMMET),
        Deed::Blocked => Sound::Jingle(&jingle::CLANG),
        Deed::Powered { power: Power::Speed } => Sound::Jingle(&jingle::ZOOM),
        Deed::Powered { power: Power::Giant } => Sound::Jingle(&jingle::GROW),
        Deed::Powered { power: Power::Shield } => Sound::LevelUp,
        Deed::Powered { power: Power::Freeze } | Deed::Frozen => Sound::Jingle(&jingle::FROST),
        Deed::Took { from: Some(from), .. } if is_yours(from) => Sound::ComboLost,
        _ if !is_yours(seat) => return None,
        Deed::Dashed => Sound::Swing,
        Deed::Bounced => Sound::Twang,
        Deed::Returned => Sound::Jingle(&jingle::BOING),
        Deed::Took { .. } => Sound::Equip,
        Deed::Scored { .. } => Sound::Point,
    })
}

/// The band grows and quickens with each round, and holds back between them. It is urgent for the last ten seconds, and
/// the brass and the big drums join for the round that counts most.
pub fn music(party: &Party) -> Music {
    let (is_on, round) = (party.phase == Phase::Play, party.round_index as u8);
    let band = Music::new(Tune::Party).layered(if is_on { u64::from(round) + 1 } else { 0 }, [0, 1, 2]);
    Music { tempo: 100 + QUICKENING * round, ..band }
        .urgent(is_on && party.left() <= 10 * SECOND)
        .with_boss(is_on && party.weight() > 1)
}
