use games::world::party::{Call, Deed, Event, Party};
use games::world::{Driver, SEATS, Seat};

use crate::feats::Feat::*;
use crate::feats::{Feat, Feats, Watched};
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const HERE: Scope = Scope::Mode(&games::world::party::MODE);

/// A match takes four minutes and cannot be cut short as other long runs can. So each of these gives the most stars and
/// is rare, and only one comes in the first hour. Those for several people come as soon as they have played.
#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("barges-1",         2, HERE, Barges,          OneRun, [2, 6],       3).rare(),
    mission("thefts-1",        24, HERE, Thefts,          Total,  [3, 8],       3).rare(),
    mission("round-wins-1",    24, HERE, RoundWins,       Total,  [1, 3],       3).rare(),
    mission("barges-2",        25, HERE, Barges,          Total,  [30, 60],     3).rare(),
    mission("match-wins-1",    26, HERE, MatchWins,       Total,  [1, 2],       3).rare(),
    mission("round-wins-2",    28, HERE, RoundWins,       OneRun, [2, 3],       3).rare(),
    mission("power-ups-1",     24, HERE, PowerUps,        OneRun, [2, 3],       3).rare(),
    mission("goals-1",         24, HERE, Goals,           Total,  [10, 25],     3).rare(),
    mission("flags-1",         25, HERE, Flags,           OneRun, [12, 18],     3).rare(),
    mission("gems-1",          25, HERE, Gems,            OneRun, [15, 25],     3).rare(),
    mission("ice-barges-1",    26, HERE, IceBarges,       OneRun, [3, 5],       3).rare(),
    mission("chairs-1",        26, HERE, Chairs,          OneRun, [4, 5],       3).rare(),
    mission("outlasted-1",     26, HERE, Outlasted,       OneRun, [3, 6],       3).rare(),
    mission("topples-1",       27, HERE, Topples,         Total,  [3, 8],       3).rare(),
    mission("parties-1",        2, HERE, Runs,            Total,  [1, 2],       3).together(),
    mission("party-powers-1",   3, HERE, PowerUps,        OneRun, [2, 3],       3).together(),
];

impl Watched for Party {
    /// At a shared device, each feat is that of whoever has done most of it.
    fn note(&self, event: &Event, feats: &mut Feats) {
        for you in self.yours().filter(|&seat| self.driver(seat) == Driver::Human) {
            let mut add = |feat, count| feats.add_for(you, feat, count);
            match *event {
                Event::Deed { seat, deed, .. } if seat == you => {
                    own_feat(self, deed).into_iter().for_each(|(feat, count)| add(feat, count));
                }
                Event::Deed { deed: Deed::Barged { by }, .. } if by == you => {
                    add(Barges, 1);
                    add(IceBarges, (self.field.arena.name() == "ice").into());
                }
                Event::Deed { seat, deed: Deed::Fell, .. } => {
                    add(Topples, (self.field.runner(seat).barged_by == Some(you)).into());
                }
                Event::Call(Call::Whistle) => {
                    add(RoundWins, self.standings.rounds.last().is_some_and(|round| is_first(you, round)).into());
                }
                Event::Call(Call::Podium) => add(MatchWins, (self.standings.order()[0] == you).into()),
                _ => {}
            }
        }
    }
}

/// What a deed of the player's own figure adds to, and how much.
fn own_feat(party: &Party, deed: Deed) -> Option<(Feat, u32)> {
    match (deed, party.minigame().name) {
        (Deed::Took { from: Some(_), .. }, _) => Some((Thefts, 1)),
        (Deed::Powered { .. }, _) => Some((PowerUps, 1)),
        (Deed::Took { .. }, "race") => Some((Flags, 1)),
        (Deed::Scored { points }, "meteors") => Some((Outlasted, points)),
        (Deed::Scored { .. }, "football") => Some((Goals, 1)),
        (Deed::Scored { .. }, "dragon") => Some((Gems, 1)),
        (Deed::Scored { .. }, "chairs") => Some((Chairs, 1)),
        _ => None,
    }
}

/// In a room, where others may have played the figure too.
impl Feats {
    pub fn note_deed(&mut self, party: &Party, event: &Event) {
        if matches!(event, Event::Deed { .. }) {
            party.note(event, self);
        }
    }

    /// `rounds` has the points of those that are the player's.
    pub fn note_share(&mut self, you: Seat, rounds: &[[u32; SEATS]], has_won: bool) {
        self.reach(Score, rounds.iter().map(|round| round[you.index()]).sum());
        self.reach(RoundWins, rounds.iter().filter(|round| is_first(you, round)).count() as u32);
        self.reach(MatchWins, has_won.into());
    }
}

fn is_first(seat: Seat, round: &[u32; SEATS]) -> bool {
    let own = round[seat.index()];
    round.iter().all(|&other| other <= own) && round.iter().any(|&other| other < own)
}
