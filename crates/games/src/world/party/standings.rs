use std::cmp::{Ordering, Reverse};

use serde::Serialize;
use ts_rs::TS;

use super::Team;
use crate::Dice;
use crate::world::{SEATS, Seat};

/// The points that each round has given.
#[derive(Clone, Debug, Serialize)]
pub struct Standings {
    /// What each round so far has given.
    pub rounds: Vec<[u32; SEATS]>,
    /// From the seed. It settles a tie that no round does.
    lots: [u32; SEATS],
}

/// Two neighbours in the order who have the same points, and what put one of them ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Tie {
    pub points: u32,
    /// From 1. With none, the lot decided.
    pub round: Option<usize>,
}

impl Standings {
    pub(super) fn new(dice: &mut Dice) -> Self {
        Self { rounds: Vec::new(), lots: [(); SEATS].map(|()| dice.raw()) }
    }

    /// Those who tie in a round share the better place. One who has not scored is last.
    pub(super) fn award(&mut self, scores: [u32; SEATS], points: [u32; SEATS], weight: u32) {
        let place = |score| if score == 0 { SEATS - 1 } else { scores.iter().filter(|&&other| other > score).count() };
        self.rounds.push(scores.map(|score| weight * points[place(score)]));
    }

    /// A team's score is its better player's, and both of them get the same points.
    pub(super) fn award_teams(&mut self, scores: [u32; SEATS], teams: [Team; SEATS], points: [u32; 3], weight: u32) {
        let score = |team: Team| (0..SEATS).filter(|&seat| teams[seat] == team).map(|seat| scores[seat]).max();
        let [won, drawn, lost] = points.map(|points| weight * points);
        self.rounds.push(teams.map(|team| match score(team).cmp(&score(team.other())) {
            Ordering::Greater => won,
            Ordering::Equal => drawn,
            Ordering::Less => lost,
        }));
    }

    pub fn points(&self, seat: Seat) -> u32 {
        self.rounds.iter().map(|round| round[seat.index()]).sum()
    }

    /// The best first. A tie goes to whoever did better in the latest round in which they differed.
    pub fn order(&self) -> [Seat; SEATS] {
        let latest_first = |seat: Seat| Vec::from_iter(self.rounds.iter().rev().map(|round| round[seat.index()]));
        let mut seats = Seat::ALL;
        seats.sort_by_key(|&seat| Reverse((self.points(seat), latest_first(seat), self.lots[seat.index()])));
        seats
    }

    /// The highest first.
    pub fn ties(&self) -> Vec<Tie> {
        let tie = |pair: &[Seat]| {
            let (points, [ahead, behind]) = (self.points(pair[0]), [pair[0].index(), pair[1].index()]);
            let round = self.rounds.iter().rposition(|round| round[ahead] != round[behind]).map(|index| index + 1);
            (points == self.points(pair[1])).then_some(Tie { points, round })
        };
        let mut ties = Vec::from_iter(self.order().windows(2).filter_map(tie));
        ties.dedup();
        ties
    }
}
