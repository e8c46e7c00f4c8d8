use super::*;

#[test]
fn a_link_leads_where_the_same_query_does_on_the_web_from_any_menu_and_stores_nothing() {
    let made = made_link();
    let queries = ["game=flap", "game=catch&mode=rush&beat=7&seed=5v2", "game=catch&mode=journey&stage=1"];
    let mut profile = Profile::default();
    (1..=10).for_each(|number| profile.record_of_mut(&games::catch::journey::MODE).note_clear(number, 1, false));
    for query in queries.into_iter().chain(made.split('?').nth(1)) {
        let web = Visitor::with(profile.clone(), at_query(query));
        for from in [Screen::Home, Screen::Today, Screen::Workshop, Screen::Settings] {
            let mut app = Visitor::with(profile.clone(), Page::default());
            let before = app.visit(from).arcade.profile().clone();
            app.follow(&format!("emoji-arcade://open?{query}"));
            assert_eq!((app.view.screen, app.view.address.as_deref()), (web.view.screen, Some(query)), "{from:?}");
            assert_eq!((app.view.arrival, app.arcade.profile()), (None, &before), "{query}");
        }
    }
}

#[test]
fn a_link_is_taken_as_systems_messengers_and_people_leave_it() {
    for link in [
        "emoji-arcade://?beat=40&seed=123&mode=trek&game=flap",
        "emoji-arcade://open/?beat=40&seed=123&mode=trek&game=flap/",
        "emoji-arcade:///?beat=40&seed=123&game=flap&mode=trek.",
        "emoji-arcade://beat=40&seed=123&mode=trek&game=flap",
        "emoji-arcade:?game=flap&mode=trek&beat=40&seed=123",
        "EMOJI-ARCADE://OPEN?GAME=FLAP&MODE=TREK&BEAT=40&SEED=123",
        " <emoji-arcade://open?game=flap&mode=trek&beat=40&seed=123>,\n",
        "emoji-arcade://open?game=flap&amp;mode=trek&amp;beat=40&amp;seed=123",
        "emoji-arcade://open?game%3Dflap%26mode%3Dtrek%26beat%3D40%26seed%3D123",
        "emoji-arcade://example.org/play/?utm_source=chat&game=flap&mode=trek&beat=40&seed=123&fbclid=x9#top",
        "https://example.org/?game=flap&mode=trek&beat=40&seed=123",
    ] {
        let mut visitor = Visitor::new();
        visitor.follow(link);
        assert_eq!(visitor.view.address.as_deref(), CHALLENGE.split('?').nth(1), "{link}");
    }
}

#[test]
fn a_path_is_not_taken_for_a_link() {
    for path in ["emoji-arcade", "https", "emoji-arcade.emojireplay", r"C:\runs\a.emojireplay", "/tmp/game=flap", ""] {
        assert!(Arrival::link(path).is_none(), "{path}");
    }
}

#[test]
fn a_link_that_asks_only_for_the_app_disturbs_nothing() {
    for link in ["emoji-arcade:", "emoji-arcade://", "emoji-arcade://example.org/"] {
        let mut visitor = Visitor::playing();
        assert_eq!((visitor.follow(link), visitor.view.arrival), (Screen::Playing, None), "{link}");
    }
}

#[test]
fn one_that_comes_before_the_page_is_opened_once_and_not_again_at_a_reload() {
    let mut visitor = Visitor::new();
    visitor.arcade = Arcade::new(Profile::default(), 1);
    visitor.arcade.receive(replay());
    assert_eq!(visitor.press(Input::Open(Page::default())), Screen::Replay);
    assert_eq!(visitor.press(Action::Back), Screen::Home);
    assert_eq!(visitor.press(Input::Open(Page::default())), Screen::Home);
}

#[test]
fn every_released_replay_plays_even_over_another() {
    let mut visitor = Visitor::new();
    for file in replays::samples() {
        let score = ::replay::Replay::decode(&file).unwrap().header().score;
        assert_eq!(visitor.receive(Arrival::file("", Ok(file))), Screen::Replay);
        assert_eq!((visitor.viewer().replay.score, visitor.viewer().is_playing), (score, true));
    }
    assert_eq!(visitor.press(Action::Back), Screen::Home);
}

#[test]
fn of_several_the_first_sound_one_opens_and_failing_that_the_first_is_explained() {
    let bad = |name| Arrival::file(name, Err(FileTrouble::Missing));
    let mut visitor = Visitor::new();
    visitor.receive(Arrival::choose([bad("a"), bad("b")].into_iter()).unwrap());
    assert_eq!(visitor.trouble(), Some(ArrivalTrouble::Unread { name: "a".into(), why: FileTrouble::Missing }));
    let several = [bad("a"), replay(), Arrival::link(CHALLENGE).unwrap()];
    assert_eq!(visitor.receive(Arrival::choose(several.into_iter()).unwrap()), Screen::Replay);
    assert_eq!((visitor.view.arrival, visitor.view.pace), (None, 1.0));
}

#[test]
fn a_room_on_the_players_own_server_is_joined_at_once() {
    for place in ["", "open", "Example.org:443/"] {
        let mut visitor = Visitor::with_server("example.org");
        assert_eq!(visitor.follow(&format!("emoji-arcade://{place}?game=world&room=BCKMP.")), Screen::Connecting);
        assert_eq!((visitor.dialled().len(), &visitor.view.arrival), (1, &None), "{place}");
    }
}

#[test]
fn any_other_server_is_named_and_asked_about_and_never_stored() {
    for (answer, dialled) in [(ArrivalInput::Stay, &[][..]), (ArrivalInput::Open, &["wss://b.test/example.org/ws"])] {
        let mut visitor = Visitor::with_server("example.org");
        let before = visitor.arcade.profile().clone();
        visitor.follow("emoji-arcade://b.test/example.org/?game=world&room=BCKMP");
        let (subject, stranger) = (Subject::Room { code: "BCKMP".into() }, Some("b.test".into()));
        assert_eq!(visitor.view.arrival.clone().unwrap().matter, Matter::Question { subject, stake: None, stranger });
        visitor.press(ArrivalInput::Open);
        assert_eq!(visitor.dialled(), [""; 0], "a press that was meant for something else has answered");
        visitor.answer(answer);
        assert_eq!((&*visitor.dialled(), visitor.arcade.profile()), (dialled, &before));
    }
}

#[test]
fn a_link_of_ours_can_be_pasted_into_a_field() {
    for (place, socket) in [("192.168.1.4:7878/", "ws://192.168.1.4:7878/ws"), ("open", "wss://example.org/ws")] {
        let mut visitor = Visitor::with_server("example.org");
        visitor.choose(GameId::World, "roam");
        visitor.press(Screen::Friends);
        visitor.press(FriendsInput::Join(format!("Come! emoji-arcade://{place}?game=world&room=BCKMP")));
        assert_eq!(visitor.dialled(), [socket]);
    }
    let mut visitor = Visitor::new();
    visitor.visit(Screen::Today).press(Input::Challenge(CHALLENGE.into()));
    assert_eq!(visitor.view.address.as_deref(), CHALLENGE.split('?').nth(1));
    assert_eq!(visitor.visit(Screen::Today).press(Input::Challenge(made_link())), Screen::Made);
}
