//! What a round's one line tells a player to do, from what is drawn: the props, the arrow and the colours on the ground.

use games::world::party::{Party, PropPlace};
use games::world::{Seat, Spot, TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Toward(Spot),
    AwayFrom(Spot),
    /// They let go, and do not tap either.
    Freeze,
}

pub fn obvious(you: Seat, party: &Party) -> Aim {
    let (field, round) = (&party.field, party.round());
    let (here, props) = (field.at(you), round.props(field));
    let nearest = |spots: Vec<Spot>| spots.into_iter().min_by_key(|&spot| here.distance_squared(spot));
    let (mut loose, mut carriers, mut dangers) = (Vec::new(), Vec::new(), Vec::new());
    for prop in props {
        match prop.place {
            PropPlace::Loose { at, .. } => loose.push(at),
            PropPlace::Carried { by } => carriers.push(by),
            PropPlace::Danger { at, radius } if here.is_within(radius + TILE / 2, at) => dangers.push(at),
            _ => {}
        }
    }
    let arrow = round.target(you, field).map(Aim::Toward);
    let load = carriers.iter().filter(|&&by| by == you).count();
    let aim = match party.minigame().name {
        "crown" => arrow.or(Some(Aim::AwayFrom(field.at(field.rivals(you)[0])))),
        "harvest" => nearest(loose).filter(|_| load < 2).map(Aim::Toward).or(arrow),
        "potato" => arrow.or(carriers.first().map(|&carrier| Aim::AwayFrom(field.at(carrier)))),
        "paint" if arrow.is_none() => {
            let others = round.ground().iter().enumerate().filter(|(_, owner)| **owner != Some(you));
            let middles = others.map(|(tile, _)| field.arena.middle(tile));
            nearest(middles.filter(|&it| !it.is_within(TILE, here) && field.arena.is_safe(it)).collect())
                .map(Aim::Toward)
        }
        "meteors" => arrow.or(dangers.first().copied().map(Aim::AwayFrom)).or(Some(Aim::Freeze)),
        "dragon" if !dangers.is_empty() => Some(Aim::Freeze),
        _ => arrow,
    };
    aim.unwrap_or(Aim::Toward(field.arena.centre()))
}
