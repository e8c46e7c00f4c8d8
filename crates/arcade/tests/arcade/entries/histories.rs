//! Random histories of one simulated player with two devices, against a ledger of what was played and promised.

use games::Day;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Copy, Debug)]
enum Line {
    Up,
    Down,
    Busy,
    LosingAnswers,
    RefusingEntries,
}

#[derive(Clone, Copy, Debug)]
enum Event {
    Fly {
        score: u64,
        speed: u8,
    },
    /// The page is reloaded at this score, in a pause.
    Abandon(u64),
    Reload,
    Switch,
    Remove,
    Hours(u8),
    Line(Line),
}

/// A daily that scored at full speed.
#[derive(Debug)]
struct Played {
    device: usize,
    day: Day,
    began: u32,
    score: u64,
    /// The switch was on, and no removal has been asked for or carried out since.
    is_owed: bool,
    /// Its device may send it.
    is_allowed: bool,
    /// The server took it, and the answer that said so was lost. Its device cannot tell that from an outage.
    is_in_doubt: bool,
    was_taken: bool,
}

#[derive(Default)]
struct Ledger {
    played: Vec<Played>,
    /// By device: the day and the score of each run that a notice has said is not on its board.
    told: [Vec<(Day, u64)>; 2],
    is_sending: [bool; 2],
    is_removal_owed: bool,
}

struct History {
    devices: [Visitor; 2],
    server: StandIn,
    ledger: Ledger,
}

impl History {
    fn new() -> Self {
        let mut server = StandIn::default();
        let mut first = Visitor::opted_in("flap", "classic", 1, &mut server);
        let second = first.second_device(&mut server);
        Self { devices: [first, second], server, ledger: Ledger { is_sending: [true; 2], ..Ledger::default() } }
    }

    fn happen(&mut self, device: usize, event: Event) {
        let Self { devices, server, ledger } = self;
        let (visitor, own) = (&mut devices[device], |run: &&mut Played| run.device == device);
        match event {
            Event::Fly { score, speed } => {
                visitor.play_at(speed);
                visitor.visit(Screen::Today).fly_daily(score, server);
                self.note_run(device);
                self.check_result(device);
            }
            Event::Abandon(score) => {
                visitor.play_at(100);
                visitor.visit(Screen::Today).exchange(server);
                visitor.press(Action::Start);
                visitor.fly_to(score);
                visitor.press(Action::Pause);
                *visitor = visitor.reloaded("flap", "classic");
                self.note_run(device);
            }
            Event::Reload => *visitor = visitor.reloaded("flap", "classic"),
            Event::Switch => {
                ledger.is_sending[device] ^= true;
                // Turning it on asks for the latest runs to be put on the board, even if they were once removed.
                ledger.played.iter_mut().filter(own).for_each(|run| run.is_allowed = ledger.is_sending[device]);
                visitor.on_boards(BoardsInput::Submit([3; 4]), server);
                assert_eq!(visitor.boards().is_submitting, ledger.is_sending[device]);
            }
            Event::Remove => {
                visitor.on_boards(BoardsInput::Remove, server);
                (ledger.is_sending[device], ledger.is_removal_owed) = (false, true);
                ledger.played.iter_mut().filter(own).for_each(|run| (run.is_owed, run.is_allowed) = (false, false));
                let removal = visitor.boards().removal;
                assert!(removal == Some(Removal::Failed) || removal == Some(Removal::Done) && server.rows.is_empty());
            }
            Event::Hours(hours) => server.now += 1000.0 * HOUR * f64::from(hours),
            Event::Line(line) => {
                (server.fault, server.objection, server.loses_answers) = (None, None, false);
                match line {
                    Line::Up => {}
                    Line::Down => server.go_down(),
                    Line::Busy => server.refusing(Refusal::Busy),
                    Line::LosingAnswers => server.loses_answers = true,
                    Line::RefusingEntries => server.objection = Some(Refusal::Copied),
                }
            }
        }
        self.rest(device);
        self.rest(1 - device);
    }

    /// The device is left on the home for longer than any retry, and its notices are read.
    fn rest(&mut self, device: usize) {
        self.check_server();
        self.read_notices(device);
        self.devices[device].sleep(&mut self.server, 121.0);
        let asked = self.server.asked.len();
        self.devices[device].stay(&mut self.server, 200.0);
        let is_needless = |it: &HttpRequest| !self.ledger.is_sending[device] && it.method != "DELETE";
        assert!(!self.server.asked[asked..].iter().any(is_needless));
        self.check_server();
        self.read_notices(device);
    }

    fn note_run(&mut self, device: usize) {
        let profile = self.devices[device].stored();
        let &arcade::profile::Entry(began, score, speed) =
            profile.record_of(GameId::Flap.original_mode()).recent.last().unwrap();
        let is_on = self.ledger.is_sending[device];
        if score > 0 && speed == 100 {
            let (day, is_in_doubt, was_taken) = (began / 86_400, false, false);
            let run = Played { device, day, began, score, is_owed: is_on, is_allowed: is_on, is_in_doubt, was_taken };
            self.ledger.played.push(run);
        }
    }

    fn check_result(&self, device: usize) {
        let visitor = &self.devices[device];
        let (day, score, is_slow) = (visitor.ending().daily.unwrap(), visitor.view.score, visitor.view.speed < 100);
        let on_board = self.server.best_on(day);
        let has_better = self.ledger.played.iter().any(|run| run.day == day && run.score > score);
        let is_true = match visitor.entry() {
            shown if !self.ledger.is_sending[device] => shown.is_none(),
            shown if is_slow => shown == Some(EntryState::Slowed),
            shown if score == 0 => shown == Some(EntryState::NoScore),
            Some(EntryState::Placed(place)) => (place.score, on_board) == (score, Some(score)),
            Some(EntryState::Beaten(Some(place))) => place.score > score && on_board == Some(place.score),
            Some(EntryState::Beaten(None)) => has_better,
            Some(EntryState::Refused(_)) => on_board < Some(score),
            // The end of the history holds these promises to account.
            Some(EntryState::Waiting(_) | EntryState::Sending | EntryState::Delayed) => true,
            _ => false,
        };
        assert!(is_true, "{:?} for {score}, with {on_board:?} on the board", visitor.entry());
    }

    fn read_notices(&mut self, device: usize) {
        while let Some((day, score, _)) = self.devices[device].told() {
            let mut runs =
                self.ledger.played.iter().filter(|run| (run.device, run.day, run.score) == (device, day, score));
            let is_on_board =
                |run: &Played| self.server.rows.iter().any(|row| row.run.header().conditions.began == run.began);
            assert!(runs.any(|run| !is_on_board(run)), "a false report of {score} on day {day}");
            self.ledger.told[device].push((day, score));
            self.devices[device].press(Action::Dismiss);
        }
    }

    /// Takes account of what the server has done since the last call.
    fn check_server(&mut self) {
        let Self { server, ledger, .. } = self;
        if std::mem::take(&mut server.removals) > 0 {
            ledger.is_removal_owed = false;
            for run in ledger.played.iter_mut().filter(|run| run.was_taken || !run.is_allowed) {
                run.is_owed = false;
            }
        }
        for taken in server.taken.drain(..) {
            let run = ledger.played.iter_mut().find(|run| run.began == taken.header().conditions.began).unwrap();
            assert!(run.is_allowed || run.is_in_doubt, "it was not to be sent, or not again: {run:?}");
            (run.is_allowed, run.was_taken, run.is_in_doubt) = (false, true, server.loses_answers);
        }
        // A run that a board has, or has bettered, is owed no longer.
        for run in ledger.played.iter_mut().filter(|run| server.best_on(run.day) >= Some(run.score)) {
            run.is_owed = false;
        }
    }

    /// Once the line is back, nothing that was promised is left undone in silence.
    fn finish(mut self) {
        self.happen(0, Event::Line(Line::Up));
        for device in [0, 1] {
            if !self.ledger.is_sending[device] {
                self.happen(device, Event::Switch);
            }
        }
        let Ledger { played, told, is_removal_owed, .. } = &self.ledger;
        assert!(!is_removal_owed);
        for run in played.iter().filter(|run| run.is_owed) {
            let is_told = told[run.device].iter().any(|&(day, score)| day == run.day && score >= run.score);
            assert!(is_told, "dropped in silence: {run:?}");
        }
        assert!(self.devices.iter().all(|visitor| visitor.next_call().is_none()), "something is still being tried");
    }
}

fn events() -> impl Strategy<Value = Event> {
    use Line::*;
    prop_oneof![
        5 => (0..4u64, select(&[100, 100, 100, 100, 90][..])).prop_map(|(score, speed)| Event::Fly { score, speed }),
        1 => (1..3u64).prop_map(Event::Abandon),
        2 => Just(Event::Reload),
        1 => Just(Event::Switch),
        2 => Just(Event::Remove),
        3 => select(&[1, 13, 24, 60][..]).prop_map(Event::Hours),
        4 => select(&[Up, Up, Down, Down, Busy, LosingAnswers, RefusingEntries][..]).prop_map(Event::Line),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(28), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_run_is_sent_once_or_reported_and_every_result_and_removal_is_true(
        story in prop::collection::vec((0..2usize, events()), 4..20),
    ) {
        let mut history = History::new();
        story.into_iter().for_each(|(device, event)| history.happen(device, event));
        history.finish();
    }
}
