use games::catch::Aspect;
use games::catch::journey::made::Made;
use games::catch::journey::{Input, Journey};
use games::{Game, Seed};

use crate::catch::Player;
use crate::catch::journey::MOST_TRIES;
use crate::people::Person;

/// Somebody who is new to a made stage, and plays it at full speed with no continue.
#[derive(Clone, Copy, Debug)]
pub struct Challenger {
    pub person: Person,
    /// Each has their own luck.
    pub number: u32,
    pub aspect: Aspect,
}

impl Challenger {
    /// On a phone.
    pub fn new(person: Person, number: u32) -> Self {
        Self { person, number, aspect: Aspect::PHONE }
    }

    /// Until they give up. Any stage may have a trick that is new to them, which the first try teaches.
    pub fn tries(self, made: &Made) -> impl Iterator<Item = Journey> {
        (0..MOST_TRIES).map(move |count| {
            let luck: Seed = made.stage.seed.wrapping_mul(100_000).wrapping_add(self.number * MOST_TRIES + count);
            let mut game = made.game();
            game.apply(Input::Resize(self.aspect), &mut Vec::new());
            let player = if count == 0 { Player::learning } else { Player::new };
            player(self.person, luck).finish_game(game)
        })
    }

    /// Whether one of their first tries earns so many stars.
    pub fn earns(self, stars: u8, tries: usize, made: &Made) -> bool {
        self.tries(made).take(tries).any(|game| game.stars() >= stars)
    }

    /// The stage as they would share it, had they made it: with the marks of their first clear.
    pub fn prove(self, made: &Made) -> Option<Made> {
        let draft = Made { stage: made.design(), ..*made };
        self.tries(&draft).find_map(|game| draft.with_marks_from(&game))
    }
}

/// The maker shares each of these stages that they can clear. These are the stars of a friend's first try at each.
pub fn stars_of_friends(maker: Person, friend: Person, stages: &[Made]) -> Vec<u8> {
    let shared = stages.iter().filter_map(|made| Challenger::new(maker, 0).prove(made));
    shared.filter_map(|made| Challenger::new(friend, 1).tries(&made).next().map(|game| game.stars())).collect()
}
