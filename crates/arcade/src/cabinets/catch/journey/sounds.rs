use games::catch::journey::{Event, Journey, Light, Stance};
use synth::Sound;

/// A shorter combo ends without a sound, or a beginner would hear little else.
const MOURNED_COMBO: u32 = 5;

/// Whatever the sky warns of is heard too, as the warning begins.
#[derive(Default)]
pub(super) struct Sounds {
    /// Of a gust, of darkness and of a boss's trick.
    warnings: [bool; 3],
    is_cleared: bool,
}

impl Sounds {
    pub fn hear(&mut self, game: &Journey, events: &[Event], sounds: &mut Vec<Sound>) {
        // The marks that a boss's fall passes are cheered with the clear.
        let has_fallen = events.iter().any(|event| matches!(event, Event::BossFell { .. }));
        let is_heard = |event: &&Event| !has_fallen || !matches!(event, Event::MarkPassed { .. });
        sounds.extend(events.iter().filter(is_heard).filter_map(of));
        if !std::mem::replace(&mut self.is_cleared, game.stars() > 0) && self.is_cleared {
            sounds.push(Sound::Fanfare);
        }
        let is_telling = matches!(game.stance(), Some(Stance::Telling | Stance::Winding));
        let warnings = [game.gust() != 0, game.light() == Light::Dimming, is_telling];
        let before = std::mem::replace(&mut self.warnings, warnings);
        let begun = (0..3).filter(|&index| warnings[index] && !before[index]);
        sounds.extend(begun.map(|index| [Sound::Whoosh, Sound::Swing, Sound::Twang][index]));
    }
}

fn of(event: &Event) -> Option<Sound> {
    Some(match *event {
        Event::Caught { combo, is_gold: false, .. } => Sound::combo(combo),
        Event::Caught { combo, .. } | Event::BossHit { combo, .. } => Sound::gold_combo(combo),
        Event::Collected { .. } => Sound::Bonus,
        Event::Stung { .. } | Event::Hurt { .. } => Sound::BadCatch,
        Event::Missed { .. } | Event::Blocked { .. } | Event::Spilled { .. } => Sound::Miss,
        Event::Uncovered { .. } => Sound::Bonk,
        Event::DishServed { .. } => Sound::Multiplier,
        Event::DishSpoiled { .. } => Sound::ComboLost,
        Event::ComboEnded { length } if length >= MOURNED_COMBO => Sound::ComboLost,
        Event::BossHealed { .. } => Sound::Munch,
        Event::PhaseEnded { .. } => Sound::Boom,
        Event::MarkPassed { stars: 1 } => Sound::LevelUp,
        Event::MarkPassed { stars: 2 } => Sound::Medal,
        Event::MarkPassed { .. } => Sound::NewBest,
        Event::FinaleBegan => Sound::Multiplier,
        Event::Counted { .. } => Sound::Count,
        _ => return None,
    })
}
