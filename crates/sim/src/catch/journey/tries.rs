//! A person's tries at a stage.

use games::catch::journey::{Input, Journey};
use games::catch::{Aspect, TICK_MS};
use games::{Game, Outcome, Run, Seed};

use super::tricks::has_new_trick;
use crate::catch::player::Player;
use crate::people::Person;

/// A player who has not cleared a stage by then gives up.
pub const MOST_TRIES: u32 = 20;

/// One try at full speed, with no continue.
#[derive(Clone, Copy, Debug)]
pub struct Try {
    pub stage: u32,
    pub rules: u8,
    pub aspect: Aspect,
    /// If the stage has a new trick, they have yet to learn it.
    pub is_first: bool,
}

impl Try {
    /// On a phone and under the newest rules, by somebody who knows the trick.
    pub fn at(stage: u32) -> Self {
        Self { stage, rules: Journey::RULES.len() as u8, aspect: Aspect::PHONE, is_first: false }
    }

    pub fn play(self, person: Person, luck: Seed) -> Run<Journey> {
        let mut run = Run::<Journey>::under(self.rules, self.stage).expect("the rules exist");
        run.apply(Input::Resize(self.aspect));
        self.player(person, luck).finish(run)
    }

    /// Whether each of these tries, with its number for luck, is won.
    pub fn wins(self, person: Person, tries: u32) -> impl Iterator<Item = bool> {
        (0..tries).map(move |luck| self.play(person, self.stage * 1000 + luck).game().outcome() == Some(Outcome::Won))
    }

    pub(super) fn player(self, person: Person, luck: Seed) -> Player {
        let is_learning = self.is_first && has_new_trick(&Journey::RULES[usize::from(self.rules) - 1], self.stage);
        if is_learning { Player::learning(person, luck) } else { Player::new(person, luck) }
    }
}

/// By somebody who knows the trick.
pub fn play(person: Person, stage: u32, luck: Seed, aspect: Aspect) -> Run<Journey> {
    Try { aspect, ..Try::at(stage) }.play(person, luck)
}

/// From 0 to 1, once the trick is known.
pub fn win_rate(person: Person, stage: u32, tries: u32) -> f64 {
    Try::at(stage).wins(person, tries).filter(|&is_won| is_won).count() as f64 / f64::from(tries)
}

/// How one player got past a stage for the first time.
#[derive(Clone, Copy, Debug)]
pub struct FirstClear {
    /// One more than [`MOST_TRIES`] if they gave up.
    pub tries: u32,
    pub stars: u8,
    /// Of all their tries.
    pub seconds: f64,
}

impl FirstClear {
    /// Each `player` has their own luck.
    pub fn of(person: Person, stage: u32, player: u32) -> Self {
        let mut seconds = 0.0;
        for tries in 1..=MOST_TRIES {
            let luck = (stage * 1000 + player) * MOST_TRIES + tries;
            let run = Try { is_first: tries == 1, ..Try::at(stage) }.play(person, luck);
            seconds += f64::from(run.tick() * TICK_MS) / 1000.0;
            if run.game().outcome() == Some(Outcome::Won) {
                return Self { tries, stars: run.game().stars(), seconds };
            }
        }
        Self { tries: MOST_TRIES + 1, stars: 0, seconds }
    }
}

/// How many players of one kind fare on one stage.
pub struct Summary(pub Vec<FirstClear>);

impl Summary {
    pub fn of(person: Person, stage: u32, players: u32) -> Self {
        Self((0..players).map(|player| FirstClear::of(person, stage, player)).collect())
    }

    pub fn median_tries(&self) -> u32 {
        let mut tries = Vec::from_iter(self.0.iter().map(|clear| clear.tries));
        tries.sort_unstable();
        tries[tries.len() / 2]
    }

    pub fn mean(&self, figure: fn(&FirstClear) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64
    }
}
