//! Cuts a stage down to what a rehearsal shows, and shortens the waits in which there would be nothing to see.

use crate::catch::journey::stage::{Goal, Night, Phase, Stage, Trick, Wave, Wind};
use crate::catch::journey::{Card, Millis};

/// Each wave rests long enough to keep to this many in the air, even if it follows itself for ever.
const MOST_IN_THE_AIR: i32 = 24;
/// From its first emoji to its last.
const LONGEST_WAVE: Millis = 16_000;
/// The longest wait for a gust.
const GUST_EVERY: Millis = 8000;
/// The longest turn of light, or of darkness.
pub(super) const LIGHT: Millis = 4500;
/// A thief's round grows with both its loot and its pace.
const SLOWEST_THIEF: Millis = 2000;

/// A stage with only what the card shows.
pub(super) fn excerpt(stage: &Stage, card: Option<Card>) -> Stage {
    let wave = match card {
        Some(Card::Wave(index)) => stage.waves.get(index),
        Some(Card::Also(index)) => stage.also.get(index),
        Some(Card::Finale) => stage.finale.as_ref(),
        _ => None,
    };
    let phase = if let Some(Card::Phase(index)) = card { stage.phases().get(index) } else { None };
    let (goal, waves, also) = match (&stage.goal, wave) {
        (Goal::Boss { .. }, Some(wave)) => (Goal::Score, vec![brisk(wave)], Vec::new()),
        (goal, Some(wave)) => (goal.clone(), vec![brisk(wave)], Vec::new()),
        (&Goal::Boss { emoji, small, ref phases }, None) => {
            let phases = Vec::from_iter(phase.or(phases.first()).map(hurried));
            (Goal::Boss { emoji, small, phases }, Vec::new(), Vec::new())
        }
        (goal, None) if stage.waves.is_empty() => (goal.clone(), stage.also.iter().map(brisk).collect(), Vec::new()),
        (goal, None) => {
            (goal.clone(), stage.waves.iter().map(brisk).collect(), stage.also.iter().cloned().map(spaced).collect())
        }
    };
    Stage {
        goal,
        waves,
        also,
        finale: None,
        quicken: 0,
        wind: stage.wind.map(|wind| Wind { every: wind.every.min(GUST_EVERY), ..wind }),
        night: stage.night.map(|night| Night { lit: night.lit.min(LIGHT), dark: night.dark.min(LIGHT) }),
        ..*stage
    }
}

/// The next emoji comes before the last has gone, and twice is enough to show the mirror image.
fn brisk(wave: &Wave) -> Wave {
    let longest_wait = wave.life * 3 / 4;
    let gaps = wave.of.iter().filter(|item| item.is_none()).count() as Millis;
    let step = wave.step.min(longest_wait / (2 * gaps + 1)).min(LONGEST_WAVE / wave.count());
    spaced(Wave { step, gap: wave.gap.min(longest_wait - gaps * step), times: wave.times.min(2), ..wave.clone() })
}

fn spaced(wave: Wave) -> Wave {
    let shortfall = wave.count() * wave.life / MOST_IN_THE_AIR - wave.length();
    Wave { gap: wave.gap + shortfall.max(0), ..wave }
}

fn hurried(phase: &Phase) -> Phase {
    let pace = if phase.trick == Trick::Steal { phase.pace.min(SLOWEST_THIEF) } else { phase.pace };
    Phase { pace, ..phase.clone() }
}
