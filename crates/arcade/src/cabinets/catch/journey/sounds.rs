use games::catch::journey::{Event, Journey, Light};
use synth::Sound;

use super::boss::BossMood;

/// A shorter combo ends without a sound, or a beginner would hear little else.
const MOURNED_COMBO: u32 = 5;

/// Whatever the sky warns of is heard too, as the warning begins.
#[derive(Default)]
pub(super) struct Sounds {
    /// Of a gust and of darkness.
    warnings: [bool; 2],
    mood: Option<BossMood>,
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
        let mood = game.foe().as_ref().map(BossMood::of);
        if std::mem::replace(&mut self.mood, mood) != mood {
            sounds.extend(mood.and_then(BossMood::sound));
        }
        let warnings = [game.gust() != 0, game.light() == Light::Dimming];
        let before = std::mem::replace(&mut self.warnings, warnings);
        let begun = (0..2).filter(|&index| warnings[index] && !before[index]);
        sounds.extend(begun.map(|index| [Sound::Whoosh, Sound::Swing][index]));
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
