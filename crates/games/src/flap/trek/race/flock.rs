use std::cmp::Reverse;

use super::{Racer, Tuning};
use crate::flap::trek::Course;
use crate::{Dice, Entrant, Player};

/// The birds fly one behind another, so that none hides another, in the order of their points.
#[derive(Clone, Debug)]
pub struct Flock {
    /// From the leader back. There are always two or more.
    racers: Vec<Racer>,
}

impl Flock {
    pub(super) fn new(tuning: &Tuning) -> Self {
        Self { racers: Vec::from_iter(Player::ALL[..2].iter().map(|&player| Racer::new(player, tuning))) }
    }

    /// From the leader back.
    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    pub fn leader(&self) -> &Racer {
        &self.racers[0]
    }

    pub fn racer(&self, player: Player) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.player == player)
    }

    pub(super) fn racers_mut(&mut self) -> &mut [Racer] {
        &mut self.racers
    }

    pub(super) fn racer_mut(&mut self, player: Player) -> Option<&mut Racer> {
        self.racers.iter_mut().find(|racer| racer.player == player)
    }

    /// Everybody with a lower number plays too.
    pub(super) fn enter(&mut self, player: Player, entrant: Entrant, tuning: &Tuning) {
        let newcomers = Player::ALL[..=player.index()].iter().skip(self.racers.len());
        self.racers.extend(newcomers.map(|&player| Racer::new(player, tuning)));
        if let Some(racer) = self.racer_mut(player) {
            racer.entrant = entrant;
        }
    }

    /// A head start goes in front. Among equals, so does whoever has won fewer rounds, and then it is by lot.
    pub(super) fn line_up(&mut self, tuning: &Tuning, dice: &mut Dice) {
        for last in 1..self.racers.len() {
            self.racers.swap(last, dice.below(last as u32 + 1) as usize);
        }
        let given = |racer: &Racer| tuning.head_starts[racer.entrant.handicap.level()];
        let most = self.racers.iter().map(given).max().unwrap_or(0);
        for racer in &mut self.racers {
            racer.points = most - given(racer);
        }
        self.racers.sort_by_key(|racer| (Reverse(racer.points), racer.rounds_won));
    }

    /// It takes more points to overtake, so there is always one leader.
    pub(super) fn overtake(&mut self) {
        self.racers.sort_by_key(|racer| Reverse(racer.points));
    }

    /// Moves each bird toward its place, at the speed that it is given.
    pub(super) fn close_up(&mut self, course: &Course, spacing: i32, speed: impl Fn(&Racer) -> i32) {
        for (place, racer) in (0..).zip(&mut self.racers) {
            racer.glide_to(course.tuning.bird_x - place * spacing, speed(racer));
        }
    }
}
