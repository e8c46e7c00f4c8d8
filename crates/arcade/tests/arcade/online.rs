//! The arcade against a real room, over a simulated line: 150 ms there and back, with 40 ms of jitter.

use std::collections::VecDeque;

use arcade::cabinets::world::steering::Steering;
use games::world::{Seat, TILE};
use games::{Dice, Stream};
use net::Authority;
use net::protocol::{
    Acked, Attire, Dressed, Farewell, Hello, ItemId, JoinRequest, Pace, Pong, RoomCode, ToClient, ToServer, Token,
};
use net::roam::Room;
use net::{Heard, Wire};

use super::world::EAST;
use super::*;

const FRAME: f64 = 1000.0 / 60.0;

struct Match {
    visitor: Visitor,
    room: Room,
    /// Each with the time at which it arrives.
    up: VecDeque<(f64, ToServer)>,
    down: VecDeque<(f64, Heard)>,
    is_seated: bool,
    requests: Vec<JoinRequest>,
    stalled_until: f64,
    is_server_down: bool,
    pace: Pace,
    batch_length: usize,
    frames: u32,
    dice: Dice,
}

fn at_home(query: &str) -> Visitor {
    Visitor::with(
        Profile::default(),
        Page { query: format!("game=world{query}"), server: Some("ws://test/ws".into()), ..Page::default() },
    )
}

impl Match {
    fn new() -> Self {
        let mut room = Room::new(3);
        room.join();
        room.take_update();
        let mut this = Self {
            visitor: at_home(""),
            room,
            up: VecDeque::new(),
            down: VecDeque::new(),
            is_seated: false,
            requests: Vec::new(),
            stalled_until: 0.0,
            is_server_down: false,
            pace: Pace::default(),
            batch_length: 0,
            frames: 0,
            dice: Dice::new(1, Stream::Cosmetics),
        };
        assert_eq!(this.visitor.press(HomeInput::Online), Screen::Connecting);
        this.play(600.0);
        assert_eq!(this.visitor.view.screen, Screen::Playing);
        this
    }

    fn play(&mut self, ms: f64) {
        (0..(ms / FRAME).round() as u32).for_each(|_| self.frame());
    }

    fn arrival(&mut self) -> f64 {
        self.stalled_until.max(self.visitor.view.now + f64::from(self.dice.within(55..=95)))
    }

    fn send_down(&mut self, heard: Heard) {
        let arrival = self.arrival();
        self.down.push_back((arrival, heard));
    }

    fn frame(&mut self) {
        let now = self.visitor.view.now + FRAME;
        for command in
            Vec::from_iter(self.visitor.commands.extract_if(.., |command| matches!(command, ShellCommand::Wire(_))))
        {
            let arrival = self.arrival();
            match command {
                ShellCommand::Wire(Wire::Send(bytes)) => {
                    self.up.push_back((arrival, ToServer::decode(&bytes).unwrap()))
                }
                ShellCommand::Wire(Wire::Open(_)) => {
                    (self.is_seated, self.up, self.down) = Default::default();
                    self.send_down(if self.is_server_down { Heard::Closed(1006) } else { Heard::Opened });
                }
                _ => {}
            }
        }
        self.serve(now);
        while let Some((_, heard)) = self.down.pop_front_if(|(arrival, _)| *arrival <= now) {
            self.visitor.arcade.hear(heard);
        }
        self.visitor.call(now, Vec::new());
    }

    fn serve(&mut self, now: f64) {
        while let Some((_, message)) = self.up.pop_front_if(|(arrival, _)| *arrival <= now) {
            match message {
                _ if self.is_server_down => {}
                ToServer::Hello(_, hello) => {
                    let token = Token { room: RoomCode::from_random(1), secret: [1; 16] };
                    self.send_down(Heard::Message(self.room.welcome(Seat::FIRST, token, false).encode()));
                    self.is_seated = true;
                    self.requests.push(hello.request);
                }
                ToServer::Commands(batch) => {
                    self.batch_length = batch.commands.len();
                    self.room.receive(Seat::FIRST, &batch);
                }
                ToServer::Ping(number) => self.send_down(Heard::Message(Pong(number).encode())),
                ToServer::Leave => self.is_seated = false,
                ToServer::Start | ToServer::Choose(..) => panic!("Roam has no match to start"),
            }
        }
        self.frames += 1;
        if self.frames.is_multiple_of(2) {
            self.room.tick();
        }
        if self.frames.is_multiple_of(2 * self.pace.interval()) {
            let update = Acked { ack: self.room.ack(Seat::FIRST), update: self.room.take_update() };
            if self.is_seated {
                self.send_down(Heard::Message(update.encode()));
            }
        }
    }

    fn truth(&self) -> games::world::Spot {
        self.room.world().figure(Seat::FIRST).body.at
    }

    fn connection(&self) -> Connection {
        self.visitor.view.online.room.as_ref().unwrap().connection
    }

    fn assert_answers_in_the_next_frame(&mut self, steering: Steering) {
        let before = self.visitor.here();
        self.visitor.steer(steering);
        self.frame();
        assert!(self.visitor.here().distance(before) >= 5);
    }
}

#[test]
fn the_own_figure_answers_in_the_next_frame_moves_evenly_and_ends_where_the_server_has_it() {
    let mut game = Match::new();
    game.assert_answers_in_the_next_frame(EAST);
    for _ in 0..30 {
        let before = game.visitor.here();
        game.frame();
        let step = game.visitor.here().distance(before);
        assert!((10..=26).contains(&step), "a frame is 18 units of walking, not {step}");
    }
    game.visitor.steer(Steering::default());
    game.play(600.0);
    assert_eq!(game.visitor.here(), game.truth());
    assert!((110..=230).contains(&game.visitor.view.online.room.unwrap().ping.unwrap()));
}

#[test]
fn on_a_crowded_server_it_sends_fewer_batches_and_the_picture_never_waits_for_an_update() {
    let mut game = Match::new();
    game.pace = Pace { is_crowded: true };
    game.send_down(Heard::Message(game.pace.encode()));
    game.play(2000.0);
    game.assert_answers_in_the_next_frame(EAST);
    let mut stalls = 0;
    for frame in 0..600 {
        let (before, time) = (game.visitor.here(), game.visitor.world().time);
        game.frame();
        assert!(frame > 30 || (10..=26).contains(&game.visitor.here().distance(before)));
        stalls += u32::from(game.visitor.world().time - time < 0.25);
    }
    game.visitor.steer(Steering::default());
    game.play(700.0);
    assert_eq!((game.batch_length, game.visitor.here()), (3, game.truth()));
    assert!(stalls < 12, "{stalls} of 600 frames");
}

#[test]
fn a_five_second_stall_is_shown_and_then_recovers_without_a_burst_of_stale_movement() {
    let mut game = Match::new();
    game.stalled_until = game.visitor.view.now + 5000.0;
    let before = game.truth();
    game.visitor.steer(EAST);
    game.play(4000.0);
    assert_eq!(game.connection(), Connection::Stalled);
    game.visitor.steer(Steering::default());
    game.play(2000.0);
    assert_eq!((game.connection(), game.visitor.here(), game.requests.len()), (Connection::Good, game.truth(), 1));
    assert!(game.truth().is_within(TILE / 2, before));
    assert!(game.visitor.world().time > f64::from(game.room.world().tick) - 8.0);
    game.assert_answers_in_the_next_frame(EAST);
}

#[test]
fn a_dropped_connection_is_dialled_again_with_its_token() {
    let mut game = Match::new();
    game.is_server_down = true;
    game.send_down(Heard::Closed(1006));
    game.visitor.steer(EAST);
    game.play(10_000.0);
    assert_eq!(game.connection(), Connection::Rejoining);
    game.is_server_down = false;
    game.visitor.steer(Steering::default());
    game.play(2000.0);
    assert!(matches!(game.requests[..], [JoinRequest::Public, JoinRequest::Rejoin(_)]));
    assert_eq!((game.connection(), game.visitor.view.screen), (Connection::Good, Screen::Playing));
}

#[test]
fn a_server_that_stays_away_ends_the_game_and_play_again_asks_for_the_same_seat() {
    let mut game = Match::new();
    (game.is_server_down, game.is_seated) = (true, false);
    game.play(37_000.0);
    assert_eq!((game.visitor.view.screen, game.visitor.notice()), (Screen::Over, Some(Notice::Disconnected)));
    game.is_server_down = false;
    game.visitor.press(Action::Restart);
    game.play(600.0);
    assert_eq!((game.visitor.view.screen, game.visitor.notice()), (Screen::Playing, None));
    assert!(matches!(game.requests[..], [JoinRequest::Public, JoinRequest::Rejoin(_)]));
}

#[test]
fn pausing_does_not_stop_an_online_room_but_shelters_the_player() {
    let mut game = Match::new();
    game.visitor.steer(EAST);
    assert_eq!(game.visitor.press(Action::Pause), Screen::Paused);
    let time = game.visitor.world().time;
    game.play(6000.0);
    assert!(game.visitor.world().time > time + 170.0 && game.visitor.world().figures[0].is_shielded);
    game.visitor.press(Action::Resume);
    game.frame();
    assert_eq!(game.visitor.view.screen, Screen::Playing);

    game.visitor.press(Action::Pause);
    game.visitor.press(Action::Home);
    assert!(game.visitor.commands.contains(&ShellCommand::Wire(Wire::Send(ToServer::Leave.encode()))));
    assert!(game.visitor.commands.contains(&ShellCommand::Wire(Wire::Close)));
}

#[test]
fn an_online_life_is_recorded_from_its_snapshots_and_is_not_verifiable() {
    let mut game = Match::new();
    while game.visitor.view.score == 0 {
        game.visitor.head_for_prey();
        game.play(100.0);
    }
    game.visitor.leave();
    let replay = game.visitor.kept(GameId::World, Shelf::Best).unwrap();
    let mut watcher = Visitor::opening(replay.as_bytes().to_vec());
    assert!(!watcher.viewer().replay.is_verifiable);
    watcher.wait_until(|watcher| !watcher.view.every_frame);
    assert_eq!(watcher.view.score, game.visitor.view.best);
}

#[test]
fn each_refusal_is_explained_at_home() {
    let cases = [
        (1006, Notice::Unreachable),
        (Farewell::OtherVersion.code(), Notice::OtherVersion),
        (Farewell::RoomFull.code(), Notice::RoomFull),
        (Farewell::NoSuchRoom.code(), Notice::NoSuchRoom),
        (Farewell::TooManyRooms.code(), Notice::ServerBusy),
    ];
    for (code, notice) in cases {
        let mut visitor = at_home("&room=bcdfg");
        visitor.send(Input::Loaded);
        assert_eq!(visitor.view.screen, Screen::Connecting);
        visitor.arcade.hear(Heard::Closed(code));
        visitor.wait(100.0);
        assert_eq!((visitor.view.screen, visitor.notice()), (Screen::Home, Some(notice)));
        assert_eq!(visitor.press(Action::Start), Screen::Playing, "▶️ is still the offline game");
    }
}

#[test]
fn hosting_waits_for_consent_and_ends_at_home() {
    let mut visitor = at_home("");
    visitor.arcade.allow_hosting();
    let hosting = |visitor: &Visitor| {
        Vec::from_iter(visitor.commands.iter().filter(|e| matches!(e, ShellCommand::Host(_))).cloned())
    };
    for action in
        [FriendsInput::Host.input(), Screen::Friends.input(), FriendsInput::Host.input(), Screen::Hosting.input()]
    {
        visitor.press(action);
    }
    assert_eq!((visitor.view.screen, hosting(&visitor)), (Screen::Hosting, vec![]));
    visitor.press(FriendsInput::Host);
    visitor.arcade.hosting_at(Some("192.168.1.4:7878"));
    visitor.press(Action::Home);
    assert!(visitor.commands.contains(&ShellCommand::Wire(Wire::Open("ws://192.168.1.4:7878/ws".into()))));
    assert_eq!(hosting(&visitor), [ShellCommand::Host(true), ShellCommand::Host(false)]);
}

#[test]
fn an_address_is_taken_in_every_form_that_people_have_it_and_a_bad_one_changes_nothing() {
    let forms = [
        ("example.org", "wss://example.org/ws"),
        (" https://example.org/arcade/?game=world&room=BCDFG ", "wss://example.org/arcade/ws"),
        ("WSS://example.org:8443/ws", "wss://example.org:8443/ws"),
        ("192.168.1.20:8080", "ws://192.168.1.20:8080/ws"),
        ("den.local", "ws://den.local/ws"),
        ("http://[::1]:8080/", "ws://[::1]:8080/ws"),
    ];
    for (typed, url) in forms {
        assert_eq!(Address::parse(typed).map(|address| address.socket()).as_deref(), Some(url));
    }
    let mut visitor = Visitor::new();
    visitor.send(Input::Settings(SettingsInput::Server("example.org".into())));
    for bad in ["ftp://example.org", "two words", "://", "<b>", "me@example.org"] {
        visitor.send(Input::Settings(SettingsInput::Server(bad.into())));
        assert_eq!(
            (visitor.notice(), visitor.stored().settings.server.as_str()),
            (Some(Notice::BadAddress), "example.org")
        );
    }
}

impl Match {
    /// A new page, which has only the old one's ticket.
    fn reload(&mut self) {
        let ticket = self.visitor.view.online.seat.clone().unwrap().ticket.unwrap();
        let now = self.visitor.view.now;
        let page = Page { ticket: Some(ticket), server: Some("ws://test/ws".into()), ..Page::default() };
        self.visitor = Visitor::with(Profile::default(), page);
        self.visitor.wait(now);
        self.visitor.send(Input::Loaded);
    }
}

#[test]
fn a_reloaded_page_gets_its_figure_back_and_can_move_it() {
    let mut game = Match::new();
    game.play(5000.0);
    game.reload();
    game.play(800.0);
    assert!(matches!(game.requests[..], [JoinRequest::Public, JoinRequest::Rejoin(_)]));
    let before = game.truth();
    game.visitor.steer(EAST);
    game.play(600.0);
    assert!(!game.truth().is_within(TILE, before));
}

#[test]
fn a_reloaded_page_whose_seat_has_gone_takes_a_new_one() {
    let mut game = Match::new();
    game.reload();
    game.visitor.arcade.hear(Heard::Closed(Farewell::NoSuchSeat.code()));
    game.visitor.wait(1.0);
    game.play(800.0);
    assert_eq!((game.visitor.view.screen, game.visitor.notice()), (Screen::Playing, None));
    assert_eq!(game.requests, [JoinRequest::Public; 2]);
}

#[test]
fn a_server_that_has_forgotten_the_seat_lost_the_connection_and_the_player_was_not_away() {
    let mut game = Match::new();
    game.send_down(Heard::Closed(Farewell::NoSuchSeat.code()));
    game.play(200.0);
    assert_eq!((game.visitor.view.screen, game.visitor.notice()), (Screen::Over, Some(Notice::Disconnected)));
}

#[test]
fn a_first_dial_that_times_out_is_tried_three_times() {
    let mut visitor = at_home("");
    visitor.press(HomeInput::Online);
    visitor.wait_until(|visitor| visitor.view.screen == Screen::Home);
    let dials = visitor.commands.iter().filter(|command| matches!(command, ShellCommand::Wire(Wire::Open(_))));
    assert_eq!((dials.count(), visitor.notice()), (3, Some(Notice::Unreachable)));
}

#[test]
fn the_hello_names_the_outfit_and_the_stamps_that_are_worn() {
    let mut profile = Profile::default();
    profile.goals.note_stars(100);
    let page = Page { query: "game=world".into(), server: Some("ws://test/ws".into()), ..Page::default() };
    let mut visitor = Visitor::with(profile, page);
    visitor.visit(Screen::Wardrobe).send(Input::Wear("outfit-pirate".into()));
    visitor.press(Action::Home);
    visitor.press(HomeInput::Online);
    visitor.arcade.hear(Heard::Opened);
    visitor.call(visitor.view.now + FRAME, Vec::new());
    let Some(ShellCommand::Wire(Wire::Send(hello))) =
        visitor.commands.iter().rfind(|command| matches!(command, ShellCommand::Wire(_)))
    else {
        panic!("it says hello")
    };
    assert_eq!(Hello::decode(hello).unwrap().attire, Attire::new("outfit-pirate", "stamp-plain"));
}

#[test]
fn others_are_drawn_in_what_they_wear_and_in_the_default_for_an_unknown_or_misplaced_item() {
    let mut game = Match::new();
    let worn = |game: &Match| game.visitor.world().company.attires.unwrap().map(|attire| [attire.outfit, attire.stamp]);
    let plain = ["outfit-plain", "stamp-plain"];
    assert_eq!(worn(&game), [plain; 4], "the server has said nothing of them");

    let attires = [
        Attire::default(),
        Attire::new("outfit-wizard", "stamp-pond"),
        Attire::new("outfit-of-2040", "stamp-neon"),
        Attire::new("bird-pig", "constructor"),
    ];
    game.send_down(Heard::Message(Dressed(attires).encode()));
    game.play(300.0);
    assert_eq!(worn(&game), [plain, ["outfit-wizard", "stamp-pond"], ["outfit-plain", "stamp-neon"], plain]);
    assert_eq!(game.connection(), Connection::Good);
}

#[test]
fn every_item_has_an_id_that_the_protocol_carries() {
    for item in ::goals::wardrobe::ITEMS {
        assert_eq!(ItemId::new(item.id.as_bytes()).as_bytes(), item.id.as_bytes());
    }
}

#[test]
fn a_game_in_a_room_cannot_be_restarted_and_its_result_knows_that_it_was_finished() {
    let Match { mut visitor, .. } = Match::new();
    visitor.press(Action::Pause);
    assert!(!visitor.play().can_restart);
    assert_eq!(visitor.press(Action::Restart), Screen::Paused);
    assert_eq!(visitor.press(Action::Finish), Screen::Over);
    assert!(visitor.result().was_stopped);
}

#[test]
fn a_link_to_the_players_own_room_changes_nothing_and_any_other_keeps_the_seat_until_it_is_accepted() {
    let mut game = Match::new();
    let own = game.visitor.view.online.room.clone().unwrap().link.unwrap();
    assert_eq!((game.visitor.follow(&own), &game.visitor.view.arrival), (Screen::Playing, &None));
    game.visitor.follow("emoji-arcade://?game=flap");
    game.play(3000.0);
    assert_eq!((game.visitor.stake(), game.connection()), (Some(Stake::Room), Connection::Good));
    game.visitor.answer(ArrivalInput::Stay);
    game.play(100.0);
    assert_eq!((game.visitor.view.screen, game.requests.len()), (Screen::Playing, 1));
}
