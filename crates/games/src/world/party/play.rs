//! The rules of one tick.

use super::{Call, Event, Party, Phase, Standings, award};
use crate::world::{Driver, SEATS, SECOND, Seat};

impl Party {
    pub(super) fn tick(&mut self, events: &mut Vec<Event>) {
        self.field.left -= 1;
        match self.phase {
            Phase::Play => self.play(events),
            Phase::Tally => self.coast(),
            Phase::Intro | Phase::Over => {}
        }
        self.count_down(events);
        if self.field.left == 0 {
            self.next_phase(events);
        }
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        let Self { field, round, standings, .. } = self;
        let earlier = events.len();
        for (bot, (driver, _)) in self.bots.iter_mut().zip(self.occupants) {
            if driver == Driver::Bot {
                bot.steer(&**round, field);
            }
        }
        events.extend(field.arena.wear(field.played(), field.length).map(Event::Call));
        field.tend_absent(events);
        field.start_dashes(events);
        field.move_runners(|seat| round.pace(seat), events);
        for seat in field.seats() {
            if field.feel_for_floor(seat, events) {
                round.fall(seat, field, events);
            }
        }
        field.collide(&mut **round, events);
        field.tend_power_up(|| last(standings, round.scores()), events);
        round.step(field, events);
        award::note(&mut self.deeds, field, &events[earlier..]);
    }

    /// After the whistle, figures only slide to a stop, and nothing that they do is told.
    fn coast(&mut self) {
        let untold = &mut Vec::new();
        self.field.tend_absent(untold);
        self.field.move_runners(|_| 0, untold);
        for seat in Seat::ALL {
            self.field.feel_for_floor(seat, untold);
        }
    }

    fn count_down(&self, events: &mut Vec<Event>) {
        let (seconds, is_whole) = (self.field.left / SECOND, self.field.left.is_multiple_of(SECOND));
        match self.phase {
            Phase::Intro if is_whole && (1..=3).contains(&seconds) => events.push(Event::Call(Call::Count)),
            Phase::Play if is_whole && (1..=10).contains(&seconds) => events.push(Event::Call(Call::LastSeconds)),
            _ => {}
        }
    }

    fn next_phase(&mut self, events: &mut Vec<Event>) {
        let call = match self.phase {
            Phase::Intro => {
                (self.phase, self.field.left) = (Phase::Play, self.field.length);
                Call::Go
            }
            Phase::Play => {
                self.give_points();
                (self.phase, self.field.left, self.field.power_up) = (Phase::Tally, self.field.tuning.tally, None);
                Call::Whistle
            }
            Phase::Tally if self.round_index + 1 < self.rounds() => {
                let (runners, dice) = (self.field.runners, self.field.dice.clone());
                (self.field, self.round) = self.programme.begin(&self.standings, runners, dice);
                (self.phase, self.round_index) = (Phase::Intro, self.round_index + 1);
                Call::NextRound
            }
            Phase::Tally | Phase::Over => {
                self.phase = Phase::Over;
                Call::Podium
            }
        };
        events.push(Event::Call(call));
    }

    fn give_points(&mut self) {
        let (tuning, scores, weight) = (self.field.tuning, self.round.scores(), self.weight());
        match self.field.teams() {
            Some(teams) => self.standings.award_teams(scores, teams, tuning.team_points, weight),
            None => self.standings.award(scores, tuning.points, weight),
        }
    }
}

/// Who has the fewest points in the match, and among those the lowest score in this round. `None` if that is shared.
fn last(standings: &Standings, scores: [u32; SEATS]) -> Option<Seat> {
    let standing = |seat: Seat| (standings.points(seat), scores[seat.index()]);
    let is_last = |&seat: &Seat| Seat::ALL.into_iter().all(|other| other == seat || standing(other) > standing(seat));
    Seat::ALL.into_iter().find(is_last)
}
