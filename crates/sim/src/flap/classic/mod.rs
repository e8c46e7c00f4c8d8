//! Classic's solver, and what a simulated player sees of it.

mod solver;

use games::flap::classic::Flap;
use games::flap::{State, WIDTH};
use games::{Run, Seed};
pub use solver::{fly, solve, trace};

use super::player::Player;
use super::sight::{Gap, Sight, Visible};
use super::skill::Skill;

/// A whole run. Its events are still to be taken.
pub fn play(skill: Skill, seed: Seed) -> Run<Flap> {
    Player::new(skill, seed).play(seed)
}

impl Visible for Flap {
    fn sight(&self) -> Option<Sight> {
        let rules = self.tuning;
        let gaps = self.pipes.iter().filter(|pipe| (-rules.pipe_width..WIDTH).contains(&pipe.x)).map(|pipe| Gap {
            left: pipe.x,
            right: pipe.x + rules.pipe_width,
            top: pipe.gap_top,
            bottom: pipe.gap_top + rules.gap,
            sinking: 0,
        });
        (self.state == State::Flying).then(|| Sight {
            bird: self.bird,
            bird_x: rules.bird_x,
            radius: rules.radius,
            scroll: rules.scroll,
            air: rules.air(),
            gaps: gaps.collect(),
            gusts: Vec::new(),
            pickups: Vec::new(),
        })
    }
}
