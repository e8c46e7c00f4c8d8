//! Two skies make twice the noise, so each player's catches keep to an octave of their own, and the lesser sounds are left out.

use games::catch::rush;
use games::catch::rush::duel::{Event, Surprise};
use synth::Sound;

/// The notes in an octave of the combo's scale, and where each player's octave begins.
const OCTAVE: u32 = 5;
const LOWEST_STEPS: [u8; 2] = [0, 6];

/// What happens in both halves at once is heard once.
pub(super) fn add(events: &[Event], sounds: &mut Vec<Sound>) {
    for sound in events.iter().filter_map(of) {
        if !sounds.contains(&sound) {
            sounds.push(sound);
        }
    }
}

fn of(event: &Event) -> Option<Sound> {
    match *event {
        Event::CountedIn { left: 0 } => Some(Sound::Multiplier),
        Event::CountedIn { .. } => Some(Sound::Count),
        Event::InHalf { player, event: rush::Event::Caught { combo, is_gold, .. } } => {
            let step = LOWEST_STEPS[player.index()] + (combo.saturating_sub(1) % OCTAVE) as u8;
            Some(if is_gold { Sound::GoldCombo(step) } else { Sound::Combo(step) })
        }
        Event::InHalf { event: rush::Event::MultiplierRose { .. } | rush::Event::ComboEnded { .. }, .. } => None,
        Event::InHalf { event, .. } => crate::cabinets::catch::rush::sounds::of(&event),
        Event::GiftOpened { surprise, .. } => Some(match surprise {
            Surprise::Ducks => Sound::Twang,
            Surprise::Disguise => Sound::Bonk,
            Surprise::Saucer => Sound::Fall,
            Surprise::Dinosaur => Sound::Roar,
            Surprise::Disco => Sound::Medal,
            Surprise::Whale => Sound::Squirt,
        }),
        Event::TookLead { .. } => Some(Sound::NewBest),
        Event::TimeUp => Some(Sound::Whistle),
    }
}
