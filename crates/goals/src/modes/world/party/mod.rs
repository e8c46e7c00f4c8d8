use games::world::party::{Call, Deed, Event, Party};
use games::world::{SEATS, Seat};
use games::{Game, Outcome};

use crate::feats::Feat::*;
use crate::feats::{Feats, Watched};
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const HERE: Scope = Scope::Mode(&games::world::party::MODE);

/// A match takes four minutes and cannot be cut short as other long runs can. So each of these gives the most stars and
/// is rare, and only one comes in the first hour.
#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("barges-1",         2, HERE, Barges,          OneRun, [2, 6],       3).rare(),
    mission("thefts-1",        24, HERE, Thefts,          Total,  [5, 12],      3).rare(),
    mission("round-wins-1",    24, HERE, RoundWins,       Total,  [1, 3],       3).rare(),
    mission("barges-2",        25, HERE, Barges,          Total,  [30, 60],     3).rare(),
    mission("match-wins-1",    26, HERE, MatchWins,       Total,  [1, 2],       3).rare(),
    mission("round-wins-2",    28, HERE, RoundWins,       OneRun, [2, 3],       3).rare(),
];

impl Watched for Party {
    fn note(&self, event: &Event, feats: &mut Feats) {
        let you = self.followed;
        match *event {
            Event::Deed { deed: Deed::Barged { by }, .. } => feats.add_if(Barges, by == you),
            Event::Deed { seat, deed: Deed::Took { from: Some(_), .. }, .. } => feats.add_if(Thefts, seat == you),
            Event::Call(Call::Whistle) => {
                feats.add_if(RoundWins, self.standings.rounds.last().is_some_and(|round| is_first(you, round)));
            }
            Event::Call(Call::Podium) => feats.add_if(MatchWins, self.outcome() == Some(Outcome::Won)),
            _ => {}
        }
    }
}

impl Feats {
    /// In a room, where others may have played the figure too. `rounds` has the points of those that are the player's.
    pub fn follow_shared_match(&mut self, party: &Party, events: &[Event], rounds: &[[u32; SEATS]], has_won: bool) {
        let you = party.followed;
        events.iter().filter(|event| matches!(event, Event::Deed { .. })).for_each(|event| party.note(event, self));
        self.reach(Score, rounds.iter().map(|round| round[you.index()]).sum());
        self.reach(RoundWins, rounds.iter().filter(|round| is_first(you, round)).count() as u32);
        self.reach(MatchWins, has_won.into());
    }
}

fn is_first(seat: Seat, round: &[u32; SEATS]) -> bool {
    round.iter().all(|&other| other <= round[seat.index()])
}
