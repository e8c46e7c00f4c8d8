//! A stage, or one card of it, played by nobody, as a loop for its maker to watch.

use super::dealer::OPENING;
use super::stage::{Night, Phase, Trick, Wave, Wind};
use super::state::Finale;
use super::{Aspect, Card, Field, Flight, Goal, HORIZON, Journey, Millis, Stage, TICK_MS, Tuning};
use crate::Tick;

const ASPECT: Aspect = Aspect(1500);
/// A wave that follows itself for ever waits long enough to keep to this many in the air.
const MOST_IN_THE_AIR: i32 = 24;
/// Of a loop of several waves. A card's is shorter, because every edit deals it again.
const LONGEST: Millis = 16_000;
const LONGEST_FOR_A_CARD: Millis = 6000;
/// Each showing begins with this much light.
const FIRST_LIGHT: Millis = 1500;
/// The longest wait for a gust, and the longest turn of light or of darkness.
const GUST_EVERY: Millis = 8000;
const LIGHT: Millis = 4500;
/// A thief's round grows with both its loot and its pace.
const SLOWEST_THIEF: Millis = 2000;

/// The rules run as in play, but waits in which there would be nothing to see are cut short.
pub struct Rehearsal {
    game: Journey,
    /// With a boss, it is not known until the boss turns back.
    end: Option<Millis>,
}

impl Rehearsal {
    /// With no card, or one that the stage lacks, it is of the stage's opening. The game stands at the loop's beginning.
    pub fn new(tuning: &'static Tuning, stage: &Stage, card: Option<Card>) -> Self {
        let mut game = Journey::of(tuning, 0, excerpt(stage, card));
        (game.field, game.finale, game.mercy_until) = (Field::new(ASPECT), Finale::Absent, Tick::MAX);
        if let Some(Card::Dish(dish)) = card {
            game.dishes = dish as u32;
        }
        game.now = game.boss_changes().unwrap_or(OPENING);
        game.move_boss();
        let mut rehearsal = Self { game, end: None };
        rehearsal.game.firefly_until = rehearsal.best_moment() + FIRST_LIGHT;
        let longest = if card.is_some() { LONGEST_FOR_A_CARD } else { LONGEST };
        rehearsal.end = rehearsal.game.boss.is_none().then(|| rehearsal.end_of_waves(longest));
        rehearsal
    }

    pub fn game(&self) -> &Journey {
        &self.game
    }

    /// When the first wave is well under way, or the boss's parts are out.
    pub fn best_moment(&self) -> Millis {
        let stage = &self.game.stage;
        if let Some(phase) = stage.phases().first() {
            return phase.trick.first_sight();
        }
        let Some(wave) = stage.waves.first() else { return OPENING };
        let first = wave.of.iter().zip(0..).filter(|(item, _)| item.is_some()).map(|(_, index)| wave.delay(index)).min();
        let all_out = wave.delay(wave.count() - 1) + Flight::SWELL;
        OPENING + first.unwrap_or(0) + all_out.clamp(wave.life * 2 / 5, wave.life * 3 / 4)
    }

    /// Goes on to the next change. Once it returns false, the game stands at the loop's end.
    pub fn advance(&mut self) -> bool {
        let game = &mut self.game;
        let end = self.end.unwrap_or(Millis::MAX);
        while let Some(wave) = game.dealer.deal(&game.stage, end.min(game.now + HORIZON), Millis::MAX) {
            game.launch(wave);
        }
        game.now = end.min(game.now + (game.ticks_to_next_event() * TICK_MS) as Millis);
        game.let_go(&mut Vec::new());
        if self.end.is_none() {
            self.end = game.rehearse_boss();
        }
        game.now < end
    }

    /// After a whole number of rounds, which leave time for the weather.
    fn end_of_waves(&self, longest: Millis) -> Millis {
        let Stage { waves, wind, night, .. } = &self.game.stage;
        let round = waves.iter().map(|wave| wave.length() * wave.times as Millis).sum::<Millis>().max(1);
        let weather = if wind.is_some() || night.is_some() { FIRST_LIGHT + LIGHT + FIRST_LIGHT } else { 0 };
        let least = (self.best_moment() + weather - OPENING).max(HORIZON);
        let rounds = (least + round - 1) / round * round;
        OPENING + if waves.len() > 1 { rounds.min(longest.max(least)) } else { rounds }
    }
}

/// A stage with only what the card shows.
fn excerpt(stage: &Stage, card: Option<Card>) -> Stage {
    let wave = match card {
        Some(Card::Wave(index)) => stage.waves.get(index),
        Some(Card::Also(index)) => stage.also.get(index),
        Some(Card::Finale) => stage.finale.as_ref(),
        _ => None,
    };
    let phase = if let Some(Card::Phase(index)) = card { stage.phases().get(index) } else { None };
    let (goal, waves, also) = match (&stage.goal, wave) {
        (Goal::Boss { .. }, Some(wave)) => (Goal::Score, vec![alone(wave)], Vec::new()),
        (goal, Some(wave)) => (goal.clone(), vec![alone(wave)], Vec::new()),
        (&Goal::Boss { emoji, small, ref phases }, None) => {
            let phases = Vec::from_iter(phase.or(phases.first()).map(hurried));
            (Goal::Boss { emoji, small, phases }, Vec::new(), Vec::new())
        }
        (goal, None) if stage.waves.is_empty() => (goal.clone(), stage.also.iter().map(brisk).collect(), Vec::new()),
        (goal, None) => (goal.clone(), stage.waves.iter().map(brisk).collect(), stage.also.clone()),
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
    let step = wave.step.min(longest_wait / (2 * gaps + 1));
    Wave { step, gap: wave.gap.min(longest_wait - gaps * step), times: wave.times.min(2), ..wave.clone() }
}

fn alone(wave: &Wave) -> Wave {
    let wave = brisk(wave);
    let shortfall = wave.count() * wave.life / MOST_IN_THE_AIR - wave.length();
    Wave { gap: wave.gap + shortfall.max(0), ..wave }
}

fn hurried(phase: &Phase) -> Phase {
    let pace = if phase.trick == Trick::Steal { phase.pace.min(SLOWEST_THIEF) } else { phase.pace };
    Phase { pace, ..phase.clone() }
}
