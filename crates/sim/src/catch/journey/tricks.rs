//! Which stages have something to learn.

use std::mem::{Discriminant, discriminant};

use games::catch::journey::Tuning;
use games::catch::journey::stage::{Cover, Goal, Role, Stage};

#[derive(PartialEq)]
enum Trick {
    Goal(Discriminant<Goal>),
    Role(Role),
    Cover(Cover),
    Wind,
    Night,
}

/// It has a boss, or something that no stage before it has.
pub fn has_new_trick(rules: &Tuning, stage: u32) -> bool {
    let known = Vec::from_iter((1..stage).flat_map(|earlier| tricks(&rules.stage(earlier))));
    let stage = rules.stage(stage);
    !stage.phases().is_empty() || tricks(&stage).iter().any(|trick| !known.contains(trick))
}

fn tricks(stage: &Stage) -> Vec<Trick> {
    let items = stage.items().map(|item| item.cover().map_or(Trick::Role(item.role()), Trick::Cover));
    let weather = stage.wind.map(|_| Trick::Wind).into_iter().chain(stage.night.map(|_| Trick::Night));
    items.chain(weather).chain([Trick::Goal(discriminant(&stage.goal))]).collect()
}
