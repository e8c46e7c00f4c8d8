//! The input is somebody else's text. It goes into every box, and wherever a page, a portal or the system has one.

use arcade::profile::Profile;
use arcade::{
    Action, Arrival, ArrivalInput, BoardsInput, Content, Flags, FriendsInput, HomeInput, Input, KeyOutcome, Matter,
    Page, PortalEvent, Screen, SettingsInput, View, WorkshopInput, portals,
};

use crate::network::greeting;
use crate::player::{Player, SERVER};

pub fn samples() -> Vec<Vec<u8>> {
    let code = String::from_utf8_lossy(&crate::stage::samples()[0]).into_owned();
    let mut guest = Player::at_home(Profile::default(), "world");
    guest.send([Input::Home(HomeInput::Online)]);
    let ticket = seat(&mut guest).online.seat.and_then(|seat| seat.ticket).expect("a seat has a ticket");
    let texts = [
        "game=catch&mode=rush&beat=120&seed=77v2",
        "?utm=a%26b&game=catch&mode=journey&stage=1",
        "edit=1",
        "[12:30, 01.01.2027] Ann: 🐤 Flap 🌱 123 456 🎯 12 https://example.org/?game=flap&seed=123456",
        "Сид 4 294 967 295",
        "Room BCKMP!",
        "emoji-arcade://example.org:8443/?game=world&room=BCKMP",
        "(emoji-arcade:///?game=catch&mode=journey&stage=1)",
        &format!("emoji-arcade:///?made={code}"),
        "Come: <http://192.168.1.2:7878/?game=world&room=BCKMP>.",
        "192, 168, 1, 2: 7878",
        "wss://example.org:8443/play/ws",
        "Key: 0123456789abcdef0123456789abcdef@http://fuzz.",
        &format!("made={code}&beat=9"),
        &format!("Try “{}\n{}”.", &code[..20], &code[20..]),
        &ticket,
    ];
    texts.map(Vec::from).into()
}

pub fn exercise(bytes: &[u8]) -> bool {
    let text = &*String::from_utf8_lossy(bytes);
    on_a_portal(text);
    [as_an_address, as_a_link, in_the_boxes, as_a_key, as_a_server, as_a_ticket]
        .map(|place| place(text))
        .contains(&true)
}

fn as_an_address(text: &str) -> bool {
    let page = Page { query: text.into(), locales: vec![text.into()], stats: Some(text.into()), ..Page::default() };
    let view = Player::on_page(Profile::default(), page).send([Input::Loaded]);
    if let Some(address) = &view.address {
        let reloaded = Player::at_address(Profile::default(), address.clone()).send([]);
        assert_eq!(reloaded.address, view.address, "a reload leads back");
    }
    view.screen != Screen::Home && view.notice.is_none()
}

/// One that the system hands to the app in the midst of a run.
fn as_a_link(text: &str) -> bool {
    let Some(link) = Arrival::link(text) else { return false };
    let mut player = Player::on_page(Profile::default(), Page::default());
    player.press([Action::Start]);
    player.arcade.receive(link);
    let view = player.send([]);
    assert!(matches!(view.content, Content::Play(_)), "a run was ended unasked");
    while player.send([]).arrival.is_some_and(|card| !card.is_armed) {}
    assert!(player.send([Input::Arrival(ArrivalInput::Open)]).arrival.is_none(), "the card closes");
    view.arrival.is_some_and(|card| matches!(card.matter, Matter::Question { .. }))
}

fn in_the_boxes(text: &str) -> bool {
    let boxes = [
        ("flap", Screen::Today, Input::Challenge(text.into())),
        ("world", Screen::Friends, Input::Friends(FriendsInput::Join(text.into()))),
        ("catch", Screen::Workshop, Input::Workshop(WorkshopInput::Code(text.into()))),
    ];
    let is_taken = |(game, screen, input)| {
        // With no server of its own, as in the app, a link may name one.
        let mut player = Player::on_page(Profile::default(), Page { query: format!("game={game}"), ..Page::default() });
        assert_eq!(player.go([screen]).screen, screen);
        let view = player.send([input]);
        assert!(view.screen != screen || view.notice.is_some(), "{screen:?} neither takes it nor says why not");
        view.notice.is_none() || view.notice.is_some_and(|notice| notice.cause.is_none())
    };
    boxes.map(is_taken).contains(&true)
}

fn as_a_key(text: &str) -> bool {
    let mut player = Player::at_home(Profile::default(), "catch");
    player.go([Screen::Boards]);
    let view = player.send([BoardsInput::ShowKey(true), BoardsInput::Key(text.into())].map(Input::Boards));
    let Content::Boards(boards) = view.content else { panic!("the boards are showing") };
    boards.key.as_ref().and_then(|key| key.outcome).expect("it is answered") == KeyOutcome::Taken
}

fn as_a_server(text: &str) -> bool {
    let mut player = Player::on_page(Profile::default(), Page { query: "game=world".into(), ..Page::default() });
    player.send([Input::Settings(SettingsInput::Server(text.into()))]);
    player.go([Screen::Settings, Screen::Privacy]);
    player.go([]);
    player.send([Input::Home(HomeInput::Online)]).screen == Screen::Connecting
}

fn as_a_ticket(text: &str) -> bool {
    let page = Page { ticket: Some(text.into()), server: Some(SERVER.into()), ..Page::default() };
    let mut player = Player::on_page(Profile::default(), page);
    player.send([Input::Loaded]).screen == Screen::Connecting && seat(&mut player).online.room.is_some()
}

fn on_a_portal(text: &str) {
    let flags = Flags { ad_gap_seconds: Some(text.into()), ad_free_runs: Some(text.into()) };
    let mut player = Player::on_portal(portals::crazy_games());
    for event in [PortalEvent::Username, PortalEvent::Payload, PortalEvent::Join] {
        player.send([event(text.into()), PortalEvent::Flags(flags.clone())].map(Input::Portal));
    }
}

fn seat(player: &mut Player) -> View {
    greeting().into_iter().for_each(|heard| player.arcade.hear(heard));
    player.send([]);
    player.send([])
}
