//! A stage, or one card of it, played by nobody, as a loop for its maker to watch.

mod excerpt;

use self::excerpt::{LIGHT, excerpt};
use super::flight::Spot;
use super::stage::{OPENING, Trick};
use super::{Aspect, Card, Field, Flight, HORIZON, Journey, Millis, Stage, TICK_MS, Tuning};
use crate::Tick;

const ASPECT: Aspect = Aspect(1500);
/// Of a loop of several waves. A dish's is shorter, because every edit deals it again.
const LONGEST: Millis = 16_000;
const LONGEST_FOR_A_DISH: Millis = 6000;
/// The light stays on this long after the best moment.
const FIRST_LIGHT: Millis = 1500;
/// A boss ends the round that it is in after this long.
const BOSS_TURN: Millis = 7000;

pub struct Rehearsal {
    game: Journey,
    /// When the first wave is well under way, or the boss's parts are out.
    pub best_moment: Millis,
    ending: Ending,
}

#[derive(Clone, Copy)]
enum Ending {
    At(Millis),
    /// Once the boss has gone back to where it began, which it does no sooner than `after`.
    Homecoming {
        home: Spot,
        after: Millis,
    },
}

impl Rehearsal {
    /// With no card, or one that the stage lacks, it is of the stage's opening. The game stands at the loop's beginning.
    pub fn new(tuning: &'static Tuning, stage: &Stage, card: Option<Card>) -> Self {
        let mut game = Journey::of(tuning, 0, excerpt(stage, card));
        (game.field, game.mercy_until) = (Field::new(ASPECT), Tick::MAX);
        if let Some(Card::Dish(dish)) = card {
            game.dishes = dish as u32;
        }
        let (best_moment, ending) = if let Some(entered) = game.boss_changes() {
            game.now = entered;
            let home = game.here();
            game.move_boss();
            (entered + parts_out(&game.stage), Ending::Homecoming { home, after: entered + BOSS_TURN })
        } else {
            game.now = OPENING;
            let (best_moment, longest) =
                (under_way(&game.stage), if card.is_some() { LONGEST_FOR_A_DISH } else { LONGEST });
            (best_moment, Ending::At(end_of_waves(&game.stage, best_moment, longest)))
        };
        game.firefly_until = best_moment + FIRST_LIGHT;
        Self { game, best_moment, ending }
    }

    pub fn game(&self) -> &Journey {
        &self.game
    }

    /// Goes on to the next change. Once it returns false, the game stands at the loop's end.
    pub fn advance(&mut self) -> bool {
        let game = &mut self.game;
        let end = if let Ending::At(end) = self.ending { end } else { Millis::MAX };
        while let Some(wave) = game.dealer.deal(&game.stage, end.min(game.now + HORIZON), Millis::MAX) {
            game.launch(wave);
        }
        game.now = end.min(game.now + (game.ticks_to_next_event() * TICK_MS) as Millis);
        game.let_go(&mut Vec::new());
        match self.ending {
            Ending::Homecoming { home, after } if game.now >= after && game.is_round_over() => {
                self.ending = Ending::At(game.send_boss_to(home));
            }
            Ending::Homecoming { .. } => game.move_boss(),
            Ending::At(_) => {}
        }
        game.now < end
    }
}

/// This far into the boss's trick, its parts have spread out.
fn parts_out(stage: &Stage) -> Millis {
    if stage.phases().iter().any(|phase| phase.trick == Trick::Throw) { 2400 } else { 1400 }
}

/// When most of the first wave is in the air.
fn under_way(stage: &Stage) -> Millis {
    let Some(wave) = stage.waves.first() else { return OPENING };
    let delays = || wave.of.iter().zip(0..).filter(|(item, _)| item.is_some()).map(|(_, index)| wave.delay(index));
    let (first, last) = (delays().min().unwrap_or(0), delays().max().unwrap_or(0));
    OPENING + first + (last - first + Flight::SWELL).clamp(wave.life * 2 / 5, wave.life * 3 / 4)
}

/// After a whole number of rounds, which leave time for a gust and for darkness.
fn end_of_waves(Stage { waves, wind, night, .. }: &Stage, best_moment: Millis, longest: Millis) -> Millis {
    let round = waves.iter().map(|wave| wave.length() * wave.times as Millis).sum::<Millis>().max(1);
    let weather = if wind.is_some() || night.is_some() { LIGHT + 2 * FIRST_LIGHT } else { 0 };
    let least = (best_moment + weather - OPENING).max(HORIZON);
    let rounds = (least + round - 1) / round * round;
    OPENING + if waves.len() > 1 { rounds.min(longest.max(least)) } else { rounds }
}
