use games::flap::trek::Event as Flight;
use games::flap::trek::race::{Event, Race};
use synth::Sound;

/// Each bird has its own pitch, and only the leader's pipes are heard, so that four birds make a chord and not a din.
pub(super) fn of(event: Event, race: &Race) -> impl Iterator<Item = Sound> {
    let (sound, second) = match event {
        Event::Flight { player, event } => {
            let voice = player.index() as u8;
            let sound = match event {
                Flight::Flapped => Some(Sound::Wing(voice)),
                Flight::PipePassed => (player == race.flock.leader().player).then_some(Sound::Point),
                Flight::StarTaken { .. } => Some(Sound::Star(voice)),
                Flight::ShieldTaken => Some(Sound::Equip),
                Flight::ShieldSpent => Some(Sound::Shatter),
                Flight::Hit => Some(Sound::Bonk),
                _ => None,
            };
            (sound, None)
        }
        Event::Waved { player } => (Some(Sound::Wing(player.index() as u8)), None),
        Event::Returned { .. } => (Some(Sound::Squirt), None),
        Event::TookLead { .. } => (Some(Sound::Multiplier), Some(Sound::Whoosh)),
        Event::MatchPoint => (Some(Sound::Roar), Some(Sound::NewBest)),
        Event::Counted => (Some(Sound::Count), None),
        Event::Began => (Some(Sound::Bonus), Some(Sound::Whoosh)),
        Event::TwistAnnounced => (Some(Sound::LevelUp), None),
        Event::FinishAnnounced => (Some(Sound::Mission), None),
        Event::RoundWon { .. } => (Some(Sound::Whistle), Some(Sound::Fanfare)),
    };
    sound.into_iter().chain(second)
}
