use super::sight::Sight;
use crate::world::roam::{Id, MAX_HEARTS, Thing, Weapon};
use crate::world::{Seat, Spot, TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Fight(Seat),
    Flee(Seat),
    Hunt(Id),
    Fetch(Id),
    Patrol,
}

/// What colours a bot's choice, besides what it sees.
#[derive(Clone, Copy)]
pub struct Mood {
    pub current: Goal,
    /// A goal that it tired of.
    pub shunned: Goal,
    pub is_timid: bool,
    /// It has just been hurt.
    pub is_stung: bool,
}

/// The most pressing goal, and where it is. `None` if nothing in sight is worth leaving the patrol for.
pub fn choose(sight: Sight, mood: Mood) -> Option<(Goal, Spot)> {
    let status = sight.me().status;
    let nearest = |range: i32, options: &mut dyn Iterator<Item = (Goal, Spot)>| {
        let open = options.filter(|&(goal, at)| goal != mood.shunned && at.is_within(range * TILE, sight.here()));
        // What it is already after seems nearer, so that it does not dither.
        open.min_by_key(|&(goal, at)| at.distance_squared(sight.here()) / if goal == mood.current { 3 } else { 1 })
    };
    let item = |range: i32, is_wanted: &dyn Fn(Thing) -> bool| {
        let wanted = sight.items().filter(|(_, item)| is_wanted(item.thing));
        nearest(range, &mut wanted.map(|(id, item)| (Goal::Fetch(*id), item.at)))
    };
    let foe = |range: i32, goal: fn(Seat) -> Goal| nearest(range, &mut sight.foes().map(|(seat, at)| (goal(seat), at)));
    let food = || item(10, &|thing| matches!(thing, Thing::Food(_)));
    let weapon = |range: i32| {
        item(
            range,
            &|thing| matches!(thing, Thing::Weapon(found, _) if [Weapon::Fists, found].contains(&status.weapon)),
        )
    };
    let clothes = || item(4, &|thing| matches!(thing, Thing::Garment(new) if status.outfit[new.slot()].is_none()));
    let prey = || nearest(5, &mut sight.animals().map(|(id, at)| (Goal::Hunt(id), at)));

    let is_weak = status.hearts <= 3;
    when(is_weak, food)
        .or_else(|| when(is_weak && mood.is_timid, || foe(5, Goal::Flee)))
        .or_else(|| weapon(3))
        .or_else(|| when(!mood.is_stung, || sight.snorer().map(|(seat, at)| (Goal::Fight(seat), at))))
        .or_else(|| foe(5, Goal::Fight))
        .or_else(|| when(status.hearts <= MAX_HEARTS - 2, food))
        .or_else(|| foe(10, Goal::Fight))
        .or_else(|| weapon(10))
        .or_else(clothes)
        .or_else(prey)
}

fn when<T>(condition: bool, find: impl FnOnce() -> Option<T>) -> Option<T> {
    condition.then(find).flatten()
}
