//! The game's side of the boards, against a stand-in that judges entries by the server's own rules.

use ::replay::Replay;
use boards::{Board, Entry, Grant, OWN_ENTRIES, Period, Place, Refusal, Refused, Removed, Standings};
use serde_json::to_vec;

use super::*;

const DAY: u32 = 20_819;
const NOON: u32 = DAY * 86_400 + 43_200;
const SERVER: &str = "https://arcade.example";

#[derive(Default)]
struct StandIn {
    /// Each with its player's authorization, the best first.
    entries: Vec<(String, Replay)>,
    /// Every request is answered with this.
    fault: Option<(u16, Vec<u8>)>,
    /// The method and the path of each request.
    asked: Vec<String>,
}

impl StandIn {
    fn refusing(&mut self, refusal: Refusal) {
        self.fault = Some((refusal.status(), to_vec(&Refused::from(refusal)).unwrap()));
    }

    fn count(&self, start: &str) -> usize {
        self.asked.iter().filter(|line| line.starts_with(start)).count()
    }

    fn scores(&self) -> Vec<u64> {
        self.entries.iter().map(|(_, run)| run.header().score).collect()
    }

    /// A ticket is the page's time.
    fn answer(&mut self, request: &HttpRequest, now: f64) -> (u16, Vec<u8>) {
        let path = request.url.strip_prefix(SERVER).unwrap();
        self.asked.push(format!("{} {path}", request.method));
        if let Some(fault) = self.fault.clone() {
            return fault;
        }
        let player = request.authorization.clone().unwrap_or_default();
        let (path, query) = path.split_once('?').unwrap_or((path, ""));
        let body = match (request.method, &Vec::from_iter(path.split('/'))[2..]) {
            ("DELETE", _) if path == OWN_ENTRIES => {
                to_vec(&Removed { removed: self.entries.extract_if(.., |(owner, _)| *owner == player).count() })
            }
            ("POST", [.., "tickets"]) => to_vec(&Grant { ticket: now.to_string(), place: self.place(&player) }),
            ("POST", [game, mode, date]) => {
                let board = Board::parse(game, mode, date).unwrap();
                let run = boards::admit(board.mode, board.period.first_day(), &request.body).unwrap();
                let given: f64 = query.strip_prefix("ticket=").unwrap().parse().unwrap();
                assert!(now - given >= run.length().as_secs_f64() * 1000.0 - 0.001, "it came too soon");
                boards::verify(&run, &mut || true).unwrap();
                self.entries.retain(|(owner, _)| *owner != player);
                self.entries.push((player.clone(), run));
                self.entries.sort_by_key(|(_, run)| std::cmp::Reverse(run.header().score));
                to_vec(&self.place(&player))
            }
            ("GET", [_, _, _, file]) => Ok(self.entries[file.parse::<usize>().unwrap() - 1].1.as_bytes().into()),
            _ => {
                let entry = |(rank, (owner, run)): (u64, &(String, Replay))| Entry {
                    rank,
                    name: "Milmoli".into(),
                    emoji: "🦊".into(),
                    score: run.header().score,
                    replay: format!("{path}/{rank}"),
                    is_you: *owner == player,
                };
                let entries = Vec::from_iter((1..).zip(&self.entries).map(entry));
                to_vec(&Standings { total: entries.len() as u64, entries, you: None })
            }
        };
        (200, body.unwrap())
    }

    fn place(&self, player: &str) -> Option<Place> {
        let index = self.entries.iter().position(|(owner, _)| owner == player)?;
        Some(Place::new(index as u64 + 1, self.entries[index].1.header().score, self.entries.len() as u64))
    }
}

impl Visitor {
    fn near_boards(profile: Profile, game: &str, mode: &str) -> Self {
        let mut visitor =
            Self::with(profile, Page { query: format!("game={game}"), server: Some(SERVER.into()), ..Page::default() });
        visitor.send(Input::Clock(NOON));
        visitor.send(Input::Home(HomeInput::Mode(mode.into())));
        visitor
    }

    fn opted_in(game: &str, mode: &str, secret: u32, server: &mut StandIn) -> Self {
        let mut visitor = Self::near_boards(Profile::default(), game, mode);
        visitor.press(Screen::Boards);
        visitor.send(Input::Boards(BoardsInput::Submit([secret; 4])));
        visitor.exchange(server);
        visitor
    }

    fn reloaded(&self, game: &str, mode: &str) -> Self {
        let mut again = Self::near_boards(self.stored(), game, mode);
        for command in &self.commands {
            if let ShellCommand::Keep { name, bytes } = command {
                again.arcade.shelve(name, bytes);
            }
        }
        again.send(Input::Loaded);
        again
    }

    /// Answers requests until there are no more.
    fn exchange(&mut self, server: &mut StandIn) {
        while let Some(index) = self.commands.iter().position(|command| matches!(command, ShellCommand::Fetch(_))) {
            let ShellCommand::Fetch(request) = self.commands.remove(index) else { unreachable!() };
            let (status, body) = server.answer(&request, self.view.now);
            self.arcade.fetched(HttpResponse { id: request.id, status, body });
            self.call(self.view.now, Vec::new());
        }
    }

    /// Until the arcade has nothing more to wake for, or that many seconds have passed.
    fn stay(&mut self, server: &mut StandIn, seconds: f64) {
        let end = self.view.now + 1000.0 * seconds;
        self.exchange(server);
        while let Some(next) = self.next_call().filter(|&next| next < end) {
            self.call(next, Vec::new());
            self.exchange(server);
        }
    }

    /// From the boards' screen or a result.
    fn fly_daily(&mut self, score: u64, server: &mut StandIn) {
        self.press(if self.view.screen == Screen::Over { Action::Restart } else { Action::Start });
        self.exchange(server);
        self.fly_to(score);
        self.lose();
        self.exchange(server);
    }

    fn entry(&self) -> Option<EntryState> {
        if self.is_over() { self.result().entry } else { self.boards().entry }
    }

    fn board(&self) -> &BoardView {
        self.boards().board.as_ref().unwrap()
    }

    fn choose_first(&mut self, input: fn(String) -> BoardsInput, server: &mut StandIn) {
        self.send(Input::Boards(input(self.board().standings.as_ref().unwrap().entries[0].replay.clone())));
        self.exchange(server);
    }
}

#[test]
fn there_are_boards_only_for_a_daily_with_a_server_that_keeps_them_and_no_portal() {
    let opens = |mut visitor: Visitor, input| {
        visitor.send(input);
        (
            visitor.home().has_boards,
            visitor.press(Screen::Boards),
            visitor.commands.iter().any(|it| matches!(it, ShellCommand::Fetch(_))),
        )
    };
    let near = |mode| Visitor::near_boards(Profile::default(), "catch", mode);
    assert_eq!(opens(near("rush"), Input::Loaded), (true, Screen::Boards, true));
    assert_eq!(opens(Visitor::new(), Input::Loaded), (false, Screen::Home, false));
    assert_eq!(opens(near("journey"), Input::Loaded), (false, Screen::Home, false));
    assert_eq!(
        opens(near("rush"), Input::Open(Page { server: Some(SERVER.into()), lacks_boards: true, ..Page::default() })),
        (false, Screen::Home, false)
    );
    let portal = Input::Portal(arcade::PortalEvent::Ready { language: "en".into() });
    assert_eq!(opens(near("classic"), portal), (true, Screen::Boards, false));
}

#[test]
fn only_a_daily_that_beats_the_players_entry_is_sent_and_the_result_shows_its_place() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    for score in [2, 1, 3] {
        visitor.fly_daily(score, server);
    }
    assert_eq!((server.scores(), visitor.entry()), (vec![3], Some(EntryState::Placed(Place::new(1, 3, 1)))));
    assert_eq!([server.count("POST /boards/flap/classic/2027-01-01/tickets"), server.count("POST")], [2, 4]);

    visitor.press(Action::Home);
    visitor.fly_daily(4, server);
    let mut comfort = visitor.view.comfort.clone();
    comfort.speed = 90;
    visitor.send(Input::Settings(SettingsInput::Comfort(comfort)));
    visitor.press(Screen::Boards);
    visitor.fly_daily(5, server);
    visitor.stay(server, 60.0);
    assert_eq!(
        (server.scores(), visitor.next_call()),
        (vec![3], Some(visitor.view.now + 16.0).filter(|_| visitor.view.every_frame)),
        "neither a free run nor a slow one"
    );
}

#[test]
fn nothing_is_sent_before_the_player_opts_in_and_an_earlier_run_then_waits_its_length() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::near_boards(Profile::default(), "flap", "classic");
    visitor.press(Screen::Daily);
    visitor.fly_daily(3, server);
    assert_eq!((server.asked.len(), visitor.press(Screen::Boards)), (0, Screen::Boards));
    visitor.send(Input::Boards(BoardsInput::Submit([7; 4])));
    visitor.exchange(server);
    assert!(matches!(visitor.entry(), Some(EntryState::Waiting(4..))), "{:?}", visitor.entry());
    visitor.stay(server, 60.0);
    assert_eq!((visitor.board().standings.as_ref().unwrap().entries[0].is_you, visitor.next_call()), (true, None));
    assert_eq!(*visitor.stored().settings.board_secret, "00000007".repeat(4));
}

#[test]
fn an_entry_that_could_not_be_sent_is_tried_again_ever_more_slowly_and_after_a_reload() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    server.fault = Some((200, b"<html>Log in to our Wi-Fi".into()));
    visitor.fly_daily(2, server);
    assert_eq!(visitor.entry(), Some(EntryState::Delayed));
    visitor.press(Action::Home);
    server.refusing(Refusal::Busy);
    visitor.stay(server, 600.0);
    assert!((8..=12).contains(&server.count("POST")), "{:?}", server.asked);

    server.fault = None;
    let mut visitor = visitor.reloaded("catch", "classic");
    visitor.stay(server, 60.0);
    assert_eq!(server.scores(), [2]);
}

#[test]
fn after_a_reload_a_run_is_sent_again_only_if_the_board_has_lost_it() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.fly_daily(2, server);
    server.asked.clear();
    visitor.reloaded("flap", "classic").stay(server, 60.0);
    assert_eq!(server.asked, ["POST /boards/flap/classic/2027-01-01/tickets"]);
    server.entries.clear();
    visitor.reloaded("flap", "classic").stay(server, 60.0);
    assert_eq!(server.scores(), [2]);
}

#[test]
fn a_refusal_for_good_is_shown_and_the_run_is_not_sent_again() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    server.refusing(Refusal::OtherRules);
    visitor.fly_daily(1, server);
    visitor.press(Screen::Boards);
    visitor.stay(server, 600.0);
    assert_eq!((visitor.entry(), visitor.next_call()), (Some(EntryState::Refused(Refusal::OtherRules)), None));
    assert_eq!(visitor.board().trouble, Some(Trouble::Refused(Refusal::OtherRules)));

    server.fault = Some((404, b"not found\n".into()));
    visitor.send(Input::Boards(BoardsInput::Reload));
    visitor.exchange(server);
    assert_eq!(visitor.board().trouble, Some(Trouble::NoBoards));
}

#[test]
fn removing_stops_the_sending_and_says_if_it_failed() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.fly_daily(2, server);
    visitor.press(Screen::Boards);
    for (fault, removal, left) in [(Some((200, b"<html>".into())), Removal::Failed, 1), (None, Removal::Done, 0)] {
        server.fault = fault;
        visitor.send(Input::Boards(BoardsInput::Remove));
        visitor.stay(server, 600.0);
        let shown = visitor.boards();
        assert_eq!((shown.removal, shown.is_submitting, server.entries.len()), (Some(removal), false, left));
    }
    visitor.reloaded("flap", "classic").stay(server, 600.0);
    assert_eq!((visitor.board().standings.as_ref().unwrap().total, server.entries.len()), (0, 0));
}

#[test]
fn the_leader_is_watched_and_raced_and_the_race_counts_as_the_daily() {
    let server = &mut StandIn::default();
    Visitor::opted_in("flap", "classic", 1, server).fly_daily(2, server);
    let mut visitor = Visitor::opted_in("flap", "classic", 2, server);
    visitor.choose_first(BoardsInput::Watch, server);
    assert_eq!((visitor.view.screen, visitor.view.depth), (Screen::Replay, 2));
    assert_eq!((visitor.press(Action::Back), visitor.view.best), (Screen::Boards, 0));

    visitor.choose_first(BoardsInput::Race, server);
    let rival = visitor.rival().unwrap();
    assert_eq!((rival.rank, rival.score, visitor.flight().ghost.is_some()), (Some(1), 2, true));
    visitor.fly_to(3);
    visitor.lose();
    visitor.exchange(server);
    assert_eq!((visitor.ending().daily, server.scores()), (Some(DAY), vec![3, 2]));
}

#[test]
fn a_race_in_rush_shows_the_lead_over_that_entry() {
    let server = &mut StandIn::default();
    let mut leader = Visitor::opted_in("catch", "rush", 1, server);
    leader.press(Action::Start);
    leader.exchange(server);
    leader.catch(Kind::Good);
    leader.lose();
    leader.exchange(server);
    let mut visitor = Visitor::opted_in("catch", "rush", 2, server);
    visitor.choose_first(BoardsInput::Race, server);
    visitor.wait(10_000.0);
    let lead = visitor.rush().lead;
    assert_eq!(lead, Some(-(server.scores()[0] as i64)));
}

#[test]
fn past_days_and_weeks_can_be_seen_and_later_ones_cannot() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "trek", 1, server);
    let inputs = [
        BoardsInput::Step(1),
        BoardsInput::Step(-1),
        BoardsInput::Week(true),
        BoardsInput::Step(1),
        BoardsInput::Step(-1),
    ];
    let shown = inputs.map(|input| {
        visitor.send(Input::Boards(input));
        visitor.exchange(server);
        (visitor.board().day, visitor.board().is_current)
    });
    let monday = Period::week_of(DAY).first_day();
    assert_eq!(shown, [(DAY, true), (DAY - 1, false), (monday, true), (monday, true), (monday - 7, false)]);
    assert_eq!(server.asked.last().unwrap(), "GET /boards/flap/trek/2026-W52?limit=10");
}

#[test]
fn a_daily_that_was_paused_when_the_app_was_killed_is_sent() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("catch", "rush", 1, server);
    visitor.press(Action::Start);
    visitor.catch(Kind::Good);
    visitor.press(Action::Pause);
    visitor.reloaded("catch", "rush").stay(server, 60.0);
    assert_eq!(server.scores(), [visitor.view.score]);
}

#[test]
fn a_later_run_that_is_no_better_still_shows_the_present_place() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    for score in [2, 1] {
        visitor.fly_daily(score, server);
    }
    Visitor::opted_in("flap", "classic", 2, server).fly_daily(4, server);
    visitor.wait(61_000.0);
    visitor.fly_daily(1, server);
    assert_eq!(visitor.entry(), Some(EntryState::Placed(Place::new(2, 2, 2))));
}

#[test]
fn an_import_never_opts_in_and_brings_its_secret_only_to_a_profile_that_has_none() {
    let server = &mut StandIn::default();
    let mut owner = Visitor::opted_in("flap", "classic", 1, server);
    owner.fly_daily(1, server);
    let file = owner.stored().to_json().to_string().into_bytes();
    let mut chooser = Visitor::new();
    chooser.send(Input::Settings(SettingsInput::Volume(30)));
    let mut other = Visitor::opted_in("flap", "classic", 2, server);
    other.press(Action::Home);
    let after = [Visitor::new(), chooser, other].map(|mut visitor| {
        visitor.in_data(Input::Data(DataInput::Import(file.clone())));
        let settings = visitor.stored().settings;
        (*settings.submit, settings.board_secret[..8].to_owned())
    });
    assert_eq!(after, [(false, "00000001".into()), (false, "00000001".into()), (true, "00000002".into())]);
}
