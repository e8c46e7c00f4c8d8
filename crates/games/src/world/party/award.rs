//! One cheerful award for each player, for whatever they did more than the rest.

use serde::Serialize;
use ts_rs::TS;

use super::{Deed, Event, Field};
use crate::world::{SEATS, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Award {
    /// For barging.
    Bulldozer,
    /// For being barged.
    Stuntman,
    /// For bouncing off the fence and the bumpers.
    Pinball,
    /// For dashing.
    Rocket,
    /// For robbing others.
    Magpie,
    /// For being blown up.
    Firework,
    /// For standing still.
    Dreamer,
    /// For walking.
    Marathoner,
}

const AWARDS: [Award; 8] = {
    use Award::*;
    [Bulldozer, Stuntman, Pinball, Rocket, Magpie, Firework, Dreamer, Marathoner]
};

/// How much of each award's deed a seat has done.
pub(super) type Deeds = [u32; AWARDS.len()];

pub(super) fn note(deeds: &mut [Deeds; SEATS], field: &Field, events: &[Event]) {
    let mut add = |seat: Seat, award: Award| deeds[seat.index()][award as usize] += 1;
    for seat in Seat::ALL {
        add(seat, if field.runner(seat).walk.is_some() { Award::Marathoner } else { Award::Dreamer });
    }
    for event in events {
        let Event::Deed { seat, deed, .. } = *event else { continue };
        match deed {
            Deed::Barged { by } => {
                add(by, Award::Bulldozer);
                add(seat, Award::Stuntman);
            }
            Deed::Bounced => add(seat, Award::Pinball),
            Deed::Dashed => add(seat, Award::Rocket),
            Deed::Took { from: Some(_), .. } => add(seat, Award::Magpie),
            Deed::Blasted => add(seat, Award::Firework),
            _ => {}
        }
    }
}

/// The largest share of any deed is rewarded first, and so on among the seats and the awards that are left.
pub(super) fn share_out(deeds: &[Deeds; SEATS]) -> [Award; SEATS] {
    let share = |&(seat, award): &(usize, Award)| {
        let all: u32 = deeds.iter().map(|deeds| deeds[award as usize]).sum();
        // Anybody stands still for a few seconds, so that is measured against more.
        1000 * deeds[seat][award as usize] / (all + if award == Award::Dreamer { 2000 } else { 1 })
    };
    let mut claims = Vec::from_iter((0..SEATS).flat_map(|seat| AWARDS.map(|award| (seat, award))));
    let mut awards = [Award::Dreamer; SEATS];
    while let Some((seat, award)) = claims.iter().copied().max_by_key(share) {
        awards[seat] = award;
        claims.retain(|claim| claim.0 != seat && claim.1 != award);
    }
    awards
}
