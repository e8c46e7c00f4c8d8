//! Random histories of five players and one room. The ledger is read from the room, and never from a client.

use std::collections::{BTreeMap, BTreeSet};

use arcade::cabinets::world::news::News;
use games::world::party::Phase;
use games::world::{Driver, SECOND, Seat};
use games::{Game, Outcome};
use net::{party, roam};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::guest::USUAL_DELAY;
use super::line::{AnyRoom, Line, invitation};
use crate::*;

const PLAYERS: usize = 5;

#[derive(Clone, Copy, Debug)]
enum Step {
    Wait(u32),
    /// In Party: until this many seconds before the next phase of this kind ends, or until the podium.
    Near(Phase, u32),
    Do(usize, Deed),
}

#[derive(Clone, Copy, Debug)]
enum Deed {
    /// Presses the one obvious button, which joins, starts, resumes or goes back.
    Press,
    Reload,
    Pause,
    Leave,
    Drop,
    Freeze(u32),
    Outage(u32),
    SlowLine(bool),
    Idle(bool),
    Choose(ChoicesInput),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let seconds = || prop_oneof![1..7_u32, 28..45_u32];
    let deed = prop_oneof![
        6 => Just(Deed::Press),
        5 => Just(Deed::Reload),
        1 => Just(Deed::Pause),
        1 => Just(Deed::Leave),
        1 => Just(Deed::Drop),
        2 => seconds().prop_map(Deed::Freeze),
        2 => seconds().prop_map(Deed::Outage),
        1 => any::<bool>().prop_map(Deed::SlowLine),
        1 => any::<bool>().prop_map(Deed::Idle),
        1 => (0..12_u8).prop_map(ChoicesInput::Game).prop_map(Deed::Choose),
        1 => Just(Deed::Choose(ChoicesInput::Open)),
    ];
    let phase = prop::sample::select(&[Phase::Play, Phase::Tally, Phase::Tally, Phase::Over][..]);
    let step = prop_oneof![
        2 => seconds().prop_map(Step::Wait),
        1 => (phase, 0..4_u32).prop_map(|(phase, seconds)| Step::Near(phase, seconds)),
        9 => (prop_oneof![0..2_usize, 0..PLAYERS], deed).prop_map(|(player, deed)| Step::Do(player, deed)),
    ];
    prop::collection::vec(step, 20..50)
}

/// One person's time in one match, or one life: the room's seed, the match or life, and their token.
type RunKey = (u32, u32, [u8; 16]);

/// The most that a run may count for.
#[derive(Clone, Copy, Debug, Default)]
struct Played {
    score: u64,
    /// How long they had the figure in each round.
    rounds: [u32; 5],
    is_match: bool,
    is_win: bool,
}

#[derive(Debug, Default)]
struct Account {
    played: BTreeMap<RunKey, Played>,
    /// The best score that the screen has shown, and the podiums, each by its fingerprint and with whether it was won.
    shown_score: u64,
    podiums: BTreeSet<(String, bool)>,
    /// The seat of the run that is in progress, until the player gives it up or sees its end.
    seat_in_run: Option<String>,
    /// The player is in the private room or has been, and has neither left it nor been told that it is full.
    knows_room: bool,
    /// They have been paused or out of sight, which is the only way to be away.
    has_been_away: bool,
    frozen_for: u32,
    offline_for: u32,
}

/// How the ledger reads a mode's room.
trait Observed: AnyRoom {
    /// Brings the seat's run up to date after a tick. It fills in the middle of the key.
    fn observe(&self, seat: Seat, memory: &mut Memory, runs: &mut BTreeMap<RunKey, Played>, key: RunKey);
    fn note_tick(&self, _memory: &mut Memory) {}

    /// `None` if it will not come by waiting.
    fn is_near(&self, _phase: Phase, _seconds: u32) -> Option<bool> {
        None
    }
}

#[derive(Default)]
struct Memory {
    matches: u32,
    was_playing: bool,
    /// How long each of the match's rounds has lasted.
    rounds: [u32; 5],
    lives: [(u32, bool); 4],
}

impl Observed for party::Room {
    fn note_tick(&self, memory: &mut Memory) {
        if self.is_playing() && !memory.was_playing {
            (memory.matches, memory.rounds) = (memory.matches + 1, Default::default());
        }
        memory.rounds[self.party().round_index] += u32::from(self.party().phase == Phase::Play);
        memory.was_playing = self.is_playing();
    }

    fn observe(&self, seat: Seat, memory: &mut Memory, runs: &mut BTreeMap<RunKey, Played>, (seed, _, token): RunKey) {
        let (party, key) = (self.party(), (seed, memory.matches, token));
        let run = if self.is_playing() { Some(runs.entry(key).or_default()) } else { runs.get_mut(&key) };
        let Some(run) = run else { return };
        if party.phase == Phase::Play {
            run.rounds[party.round_index] += 1;
        }
        // The ledger looks between ticks, so it may be one out.
        let is_half = |&round: &usize| 2 * (run.rounds[round] + 1) >= memory.rounds[round];
        let rounds = (0..party.standings.rounds.len()).filter(is_half);
        run.score = rounds.map(|round| u64::from(party.standings.rounds[round][seat.index()])).sum();
        if party.outcome().is_some() && run.score > 0 {
            let beats = |&other: &Seat| other == seat || u64::from(party.standings.points(other)) <= run.score;
            (run.is_match, run.is_win) = (true, party.standings.order()[0] == seat && Seat::ALL.iter().all(beats));
        }
    }

    fn is_near(&self, phase: Phase, seconds: u32) -> Option<bool> {
        self.is_playing().then(|| self.party().phase == phase && self.party().left() <= seconds * SECOND + 3)
    }
}

impl Observed for roam::Room {
    fn observe(&self, seat: Seat, memory: &mut Memory, runs: &mut BTreeMap<RunKey, Played>, (seed, _, token): RunKey) {
        let (status, (life, was_down)) = (self.world().figure(seat).status, &mut memory.lives[seat.index()]);
        assert_eq!(status.driver, Driver::Human);
        *life += u32::from(std::mem::replace(was_down, !status.is_standing()) && status.is_standing());
        runs.entry((seed, *life, token)).or_default().score = status.score.into();
    }
}

struct History<R> {
    line: Line<R>,
    memory: Memory,
    accounts: [Account; PLAYERS],
}

impl<R: Observed> History<R> {
    fn check(seed: u32, is_private: bool, steps: &[Step]) {
        let mut line = Line::<R>::new(seed, is_private);
        for player in 0..PLAYERS {
            line.guests.push(super::guest::Guest::new(R::HOME, player as u32));
            line.guests[player].ticks_per_frame = 6;
        }
        let mut history = Self { line, memory: Memory::default(), accounts: Default::default() };
        let opening = [Step::Do(0, Deed::Press), Step::Do(1, Deed::Press)];
        opening.iter().chain(steps).for_each(|&step| history.take(step));
        history.assert_nobody_is_stranded();
        (0..PLAYERS).for_each(|player| history.settle(player));
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Wait(seconds) => (0..seconds * SECOND).for_each(|_| self.tick()),
            Step::Near(phase, seconds) => {
                while self.line.room.is_near(phase, seconds) == Some(false) {
                    self.tick();
                }
            }
            Step::Do(player, deed) => {
                self.act(player, deed);
                (0..SECOND / 2).for_each(|_| self.tick());
            }
        }
    }

    fn act(&mut self, player: usize, deed: Deed) {
        let (guest, account) = (&mut self.line.guests[player], &mut self.accounts[player]);
        match deed {
            Deed::Reload => {
                account.frozen_for = 0;
                self.line.reload(player);
            }
            Deed::Drop if guest.seat.is_some() => guest.drop_connection(),
            Deed::Drop => {}
            Deed::Freeze(seconds) => account.frozen_for = seconds * SECOND,
            Deed::Outage(seconds) => account.offline_for = seconds * SECOND,
            Deed::SlowLine(is_slow) => guest.delay = if is_slow { 850.0 } else { USUAL_DELAY },
            Deed::Idle(is_idle) => guest.is_idle = is_idle,
            _ if guest.is_frozen() => {}
            Deed::Choose(input) => guest.visitor.send(Input::Choices(input)),
            Deed::Pause => drop(guest.visitor.press(Action::Pause)),
            Deed::Leave => {
                guest.visitor.press(Action::SystemBack);
                guest.visitor.press(Action::SystemBack);
                (account.seat_in_run, account.knows_room) = (None, false);
            }
            Deed::Press => drop(match guest.visitor.view.screen {
                Screen::Home if guest.visitor.view.online.can_return => guest.visitor.press(FriendsInput::BackToRoom),
                Screen::Home if self.line.is_private => {
                    guest.visitor.press(Screen::Friends);
                    guest.visitor.press(FriendsInput::Join(invitation()))
                }
                Screen::Home => guest.visitor.press(HomeInput::Online),
                Screen::Friends => guest.visitor.press(Action::Home),
                _ => guest.visitor.press(Action::Confirm),
            }),
        }
    }

    fn tick(&mut self) {
        for (guest, account) in self.line.guests.iter_mut().zip(&mut self.accounts) {
            guest.set_frozen(account.frozen_for > 0);
            guest.set_offline(account.offline_for > 0);
            account.frozen_for = account.frozen_for.saturating_sub(1);
            account.offline_for = account.offline_for.saturating_sub(1);
        }
        self.line.tick();
        let line = &self.line;
        line.room.note_tick(&mut self.memory);
        for seat in Seat::ALL.into_iter().filter(|&seat| line.seats.is_taken(seat)) {
            let (player, token) = line.owners[seat.index()].unwrap();
            line.room.observe(seat, &mut self.memory, &mut self.accounts[player].played, (line.seed, 0, token.secret));
        }
        (0..PLAYERS).for_each(|player| self.read_screen(player));
    }

    fn read_screen(&mut self, player: usize) {
        let (guest, account) = (&self.line.guests[player], &mut self.accounts[player]);
        let (visitor, view) = (&guest.visitor, &guest.visitor.view);
        account.has_been_away |= guest.is_frozen() || view.screen == Screen::Paused;
        account.shown_score = account.shown_score.max(view.score);
        assert!(visitor.notice() != Some(Notice::SeatLost) || account.has_been_away, "{player} was never away");

        if visitor.notice() == Some(Notice::RoomFull) {
            (account.seat_in_run, account.knows_room) = (None, false);
        }
        let has_code = guest.query.contains("room=");
        assert!(has_code || !account.knows_room, "{player} has lost the room's code");
        account.knows_room |= has_code && view.online.room.is_some() && view.address.as_ref() == Some(&guest.query);

        let ticket = view.online.seat.as_ref().and_then(|seat| seat.ticket.as_ref()?.split(' ').next());
        if let Some(seat) = ticket.filter(|_| view.scene.is_some()) {
            let is_told = guest.news().iter().any(|news| matches!(news, News::NewFigure | News::NewRoom));
            assert!(account.seat_in_run.as_deref().is_none_or(|had| had == seat) || is_told, "{player} was not told");
            account.seat_in_run = matches!(view.screen, Screen::Playing | Screen::Paused).then(|| seat.into());
        }

        if view.screen != Screen::Over {
            return;
        }
        let party = if let Some(Scene::WorldParty(party)) = &view.scene { Some(party) } else { None };
        assert!(party.is_none_or(|party| party.lobby.is_none() || party.phase == Phase::Over), "a result of no match");
        assert!(view.online.room.is_some() || visitor.notice().is_some(), "{player} lost the room with no word");
        if party.is_some_and(|party| party.phase == Phase::Over) {
            account.podiums.insert((visitor.ending().fingerprint, visitor.ending().outcome == Outcome::Won));
        }
    }

    /// With the troubles over, the obvious button leads back into play, unless the room is full.
    fn assert_nobody_is_stranded(&mut self) {
        for (guest, account) in self.line.guests.iter_mut().zip(&mut self.accounts) {
            (guest.delay, account.frozen_for, account.offline_for) = (USUAL_DELAY, 0, 0);
        }
        // The rest press nothing, and one of them may be the host.
        for player in [PLAYERS - 1, 0] {
            let is_served = |this: &Self| {
                let guest = &this.line.guests[player];
                let is_playing = guest.visitor.view.screen == Screen::Playing && guest.seat.is_some();
                is_playing || guest.visitor.notice() == Some(Notice::RoomFull)
            };
            let is_in = (0..40).any(|_| {
                self.take(Step::Do(player, Deed::Press));
                self.take(Step::Wait(1));
                is_served(self)
            });
            assert!(is_in, "{player} is stuck on {:?}", self.line.screens()[player]);
        }
    }

    /// What is saved is at least what the screen promised, and at most what was played.
    fn settle(&mut self, player: usize) {
        self.line.guests[player].visitor.arcade.wind_up();
        let (guest, account) = (&self.line.guests[player], &self.accounts[player]);
        let mut saved = guest.scores(R::mode());
        let mut played = Vec::from_iter(account.played.values().map(|run| run.score));
        [&mut saved, &mut played].into_iter().for_each(|scores| scores.sort_unstable_by(|a, b| b.cmp(a)));
        let is_earned = saved.len() <= played.len() && saved.iter().zip(&played).all(|(saved, played)| saved <= played);
        assert!(is_earned, "{player} has {saved:?} saved, and played {played:?}");
        let best = guest.visitor.arcade.profile().record_of(R::mode()).best;
        assert_eq!((best, saved.first().copied().unwrap_or(0)), (account.shown_score.max(best), best), "{player}");

        let count = |is: fn(&Played) -> bool| account.played.values().filter(|run| is(run)).count() as u64;
        let (podiums, wins) = (account.podiums.len() as u64, account.podiums.iter().filter(|it| it.1).count() as u64);
        assert!((podiums..=count(|run| run.is_match)).contains(&guest.count("matches")), "{player}: {account:?}");
        assert!((wins..=count(|run| run.is_win)).contains(&guest.count("wins")), "{player}: {account:?}");
    }
}

fn config() -> ProptestConfig {
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { ProptestConfig::default().cases } else { 6 };
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn in_party_what_is_saved_was_played_and_what_was_shown_is_saved(seed in 2..999_u32, is_private: bool, steps in steps()) {
        History::<party::Room>::check(seed, is_private, &steps);
    }

    #[test]
    fn in_roam_what_is_saved_was_played_and_what_was_shown_is_saved(seed in 2..999_u32, is_private: bool, steps in steps()) {
        History::<roam::Room>::check(seed, is_private, &steps);
    }
}
