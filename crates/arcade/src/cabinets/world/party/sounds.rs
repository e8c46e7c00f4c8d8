use games::world::party::{Call, Deed, Event, Party, Phase};
use games::world::{SECOND, Seat};
use synth::{Music, Sound, Tune};

/// Knocks, thefts and bangs are heard by all. Small things are heard only by the one who did them.
pub fn of(event: Event, you: Seat) -> Option<Sound> {
    let (is_yours, deed) = match event {
        Event::Call(Call::Count | Call::LastSeconds) => return Some(Sound::Count),
        Event::Call(Call::Go) => return Some(Sound::Multiplier),
        Event::Call(Call::Whistle) => return Some(Sound::Whistle),
        Event::Deed { seat, deed, .. } => (seat == you, deed),
        _ => return None,
    };
    Some(match deed {
        Deed::Barged { .. } | Deed::Lumbered { .. } if is_yours => Sound::Hit,
        Deed::Barged { .. } | Deed::Kicked => Sound::Bonk,
        Deed::Lumbered { .. } | Deed::Slipped => Sound::Squirt,
        Deed::Fell | Deed::Frozen => Sound::ComboLost,
        Deed::Blocked => Sound::Twang,
        Deed::Blasted => Sound::Boom,
        Deed::Took { from, .. } if from == Some(you) => Sound::ComboLost,
        _ if !is_yours => return None,
        Deed::Dashed => Sound::Swing,
        Deed::Bounced => Sound::Twang,
        Deed::Took { .. } | Deed::Powered { .. } | Deed::Returned => Sound::Equip,
        Deed::Scored { .. } => Sound::Point,
    })
}

/// The band grows with each round, rests between them, and is urgent for the last ten seconds.
pub fn music(party: &Party) -> Music {
    let is_on = party.phase == Phase::Play;
    let progress = if is_on { party.round_index as u64 + 1 } else { 0 };
    Music::new(Tune::World).layered(progress, [1, 2, 3]).urgent(is_on && party.left() <= 10 * SECOND)
}
