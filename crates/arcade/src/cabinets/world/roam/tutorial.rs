use games::Tick;
use games::world::roam::{Happening, Thing};
use games::world::{Driver, SECOND, Seat, Spot, TILE};

use super::advice::{Advice, Step};
use super::scene::RoamScene;

const STEPS: [Step; 6] = [Step::Walk, Step::Eat, Step::Arm, Step::Hunt, Step::Fight, Step::Express];
/// A lesson that the player ignores for this long gives way to the next.
const PATIENCE: Tick = 20 * SECOND;

/// Lessons laid over an ordinary game. Each ends when the player has done it, in whatever order. Until the last, the
/// bots of a room inside the app leave the player alone.
pub struct Tutorial {
    left: Vec<Step>,
    shown_for: Tick,
    start: Spot,
}

impl Tutorial {
    pub fn new(is_wanted: bool, start: Spot) -> Self {
        Self { left: if is_wanted { STEPS.into() } else { Vec::new() }, shown_for: 0, start }
    }

    pub fn is_over(&self) -> bool {
        self.left.is_empty()
    }

    pub fn tick(&mut self, at: Spot) {
        self.shown_for += 1;
        if !at.is_within(2 * TILE, self.start) {
            self.pass(Step::Walk);
        }
        if let Some(&step) = self.left.first().filter(|&&step| step != Step::Walk && self.shown_for > PATIENCE) {
            self.pass(step);
        }
    }

    /// For what the player's own figure did.
    pub fn note(&mut self, deed: Happening) {
        self.pass(match deed {
            Happening::Took { thing: Thing::Food(_), .. } => Step::Eat,
            Happening::Took { thing: Thing::Weapon(..), .. } => Step::Arm,
            Happening::Hunted { .. } => Step::Hunt,
            Happening::Expressed | Happening::Stamped => Step::Express,
            _ => return,
        });
    }

    pub fn pass(&mut self, step: Step) {
        if self.left.first() == Some(&step) {
            self.shown_for = 0;
        }
        self.left.retain(|&other| other != step);
    }

    pub fn advice(&self, scene: &RoamScene) -> Option<Advice> {
        let step = *self.left.first()?;
        let item = |is_wanted: fn(Thing) -> bool| {
            scene.items.iter().filter(|item| is_wanted(item.thing)).map(|item| item.at).collect()
        };
        let is_bot = |seat: &Seat| scene.figures[seat.index()].status.driver == Driver::Bot;
        let targets: Vec<Spot> = match step {
            Step::Eat => item(|thing| matches!(thing, Thing::Food(_))),
            Step::Arm => item(|thing| matches!(thing, Thing::Weapon(..))),
            Step::Hunt => scene.animals.iter().map(|(_, animal)| animal.at).collect(),
            Step::Fight => {
                Seat::ALL.iter().filter(|seat| is_bot(seat)).filter_map(|seat| scene.figures[seat.index()].at).collect()
            }
            Step::Walk | Step::Express => Vec::new(),
        };
        let here = scene.figures[scene.you.index()].at?;
        Some(Advice { step, target: targets.into_iter().min_by_key(|at| at.distance_squared(here)) })
    }
}
