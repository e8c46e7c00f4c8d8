use games::flap::trek::race::{Input, Phase, Race, Status};
use games::{Entrant, Figure, Handicap, Player, Seed, Tick};

use crate::flap::{self, Sight, Skill};

/// A waiting bird is seen later than a pipe that one is looking at: in so many reaction times.
const SLOWNESS_TO_RETURN: Tick = 2;

/// One simulated person in a race. They fly as they do alone, and do not allow for their bird's changes of place.
pub struct Pilot {
    player: Player,
    /// Until they have entered.
    entrant: Option<Entrant>,
    flier: flap::Player,
    /// How long their bubble has been waiting for a flap.
    awaited: Tick,
}

impl Pilot {
    /// `luck` gives their errors.
    pub fn line_up(people: &[(Skill, Handicap)], luck: Seed) -> Vec<Self> {
        let pilot = |(player, &(skill, handicap)): (Player, &(Skill, Handicap))| Self {
            player,
            entrant: Some(Entrant { figure: Figure::ALL[player.index()], handicap, ..Entrant::default() }),
            flier: flap::Player::new(skill, luck.wrapping_mul(4).wrapping_add(player.index() as Seed)),
            awaited: 0,
        };
        Player::ALL.into_iter().zip(people).map(pilot).collect()
    }

    /// Call it once before each tick, from the first.
    pub fn act(&mut self, race: &Race) -> Option<Input> {
        if let Some(entrant) = self.entrant.take() {
            return Some(Input::Enter(self.player, entrant));
        }
        let racer = race.flock.racer(self.player)?;
        let is_awaited = racer.status == Status::Carried && matches!(race.phase, Phase::Flight { .. });
        self.awaited = if is_awaited { self.awaited + 1 } else { 0 };
        if self.awaited > SLOWNESS_TO_RETURN * self.flier.reaction() {
            self.flier.take_off();
        } else if racer.status != Status::Flying {
            return None;
        }
        self.flier.answer(&Sight::on(&race.course, &racer.flier)?).then_some(Input::Flap(self.player))
    }
}
