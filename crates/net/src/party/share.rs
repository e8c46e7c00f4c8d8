//! How much of a match was one person's doing. A figure keeps its points as it passes between people and bots.

use games::world::party::{Input, Order, Party, Phase};
use games::world::{Driver, SEATS, Seat};
use games::{Game, Outcome, Run, Tick};

/// Until somebody else has played the figure, every round counts. After that a round counts only if the person had the
/// figure for at least half of it, and steered.
#[derive(Clone, Debug)]
pub struct Share {
    seat: Seat,
    since: Tick,
    is_shared: bool,
    round: RoundShare,
    counts: Vec<bool>,
}

/// Of the present round, which may end before its time.
#[derive(Clone, Copy, Debug, Default)]
struct RoundShare {
    ticks: Tick,
    ticks_held: Tick,
    has_steered: bool,
}

impl Share {
    pub(super) fn new(seat: Seat, since: Tick) -> Self {
        Self { seat, since, is_shared: false, round: RoundShare::default(), counts: Vec::new() }
    }

    /// The tick at which the person came. Only they and bots have had the figure since.
    pub fn since(&self) -> Tick {
        self.since
    }

    pub(super) fn note_input(&mut self, run: &Run<Party>, Input { seat, order }: Input) {
        self.round.has_steered |=
            seat == self.seat && self.holds(run) && matches!(order, Order::Walk(Some(_)) | Order::Dash);
    }

    /// Call it before each tick.
    pub(super) fn note_tick(&mut self, run: &Run<Party>) {
        let party = run.game();
        match party.phase {
            Phase::Play => {
                self.round.ticks += 1;
                self.round.ticks_held += Tick::from(self.holds(run));
                self.is_shared |= !self.holds(run);
                let is_half = 2 * self.round.ticks_held >= self.round.ticks;
                self.counts.resize(party.rounds(), false);
                self.counts[party.round_index] = !self.is_shared || is_half && self.round.has_steered;
            }
            Phase::Tally => self.round = RoundShare::default(),
            Phase::Intro | Phase::Over => {}
        }
    }

    /// What each finished round that counts gave to each seat.
    pub fn rounds(&self, party: &Party) -> Vec<[u32; SEATS]> {
        party.standings.rounds.iter().zip(&self.counts).filter_map(|(&round, counts)| counts.then_some(round)).collect()
    }

    pub fn points(&self, party: &Party) -> u32 {
        self.rounds(party).iter().map(|round| round[self.seat.index()]).sum()
    }

    /// `None` until the end, and for a person with no round. A win must not need the points that others earned.
    pub fn outcome(&self, party: &Party) -> Option<Outcome> {
        let (outcome, points, rounds) = (party.outcome()?, self.points(party), self.rounds(party).len());
        let is_ahead = Seat::ALL.iter().all(|&other| other == self.seat || party.standings.points(other) < points);
        (rounds > 0).then_some(if rounds == party.rounds() || is_ahead { outcome } else { Outcome::Finished })
    }

    fn holds(&self, run: &Run<Party>) -> bool {
        run.tick() >= self.since && run.game().driver(self.seat) == Driver::Human
    }
}
