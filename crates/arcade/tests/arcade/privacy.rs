//! The privacy screen says what is true of this copy of the game.

use super::*;

const SERVER: &str = "wss://rooms.example/ws";
const STATS: &str = "https://counts.example";

fn at(server: Option<&str>, stats: Option<&str>) -> Visitor {
    Visitor::with(
        Profile::default(),
        Page { server: server.map(Into::into), stats: stats.map(Into::into), ..Page::default() },
    )
}

impl Visitor {
    fn privacy(&mut self) -> PrivacyView {
        self.press(Screen::Settings);
        self.press(Screen::Privacy);
        let Content::Privacy(privacy) = &self.view.content else { panic!("the privacy screen did not open") };
        PrivacyView::clone(privacy)
    }

    fn is_told(&mut self, words: &str) -> bool {
        self.privacy().statement.sections.iter().flat_map(|section| &section.lines).any(|line| line.contains(words))
    }
}

#[test]
fn it_names_the_servers_that_the_build_names() {
    assert!(at(None, None).is_told("sends nothing"));
    let mut visitor = at(Some(SERVER), Some(STATS));
    assert!(visitor.is_told("server is https://rooms.example.") && visitor.is_told("go to https://counts.example."));
    assert!(visitor.is_told("Remove my entries"));
    assert_eq!(visitor.press(Action::Back), Screen::Settings);
}

#[test]
fn a_friends_computer_has_no_boards_to_tell_of() {
    let page = Page { server: Some(SERVER.into()), lacks_boards: true, ..Page::default() };
    assert!(!Visitor::with(Profile::default(), page).is_told("Remove my entries"));
}

#[test]
fn the_switch_is_there_only_where_it_changes_something() {
    assert_eq!(at(Some(SERVER), None).privacy().is_counting, None);
    let page = Page { stats: Some(STATS.into()), refuses_tracking: true, ..Page::default() };
    let mut refuser = Visitor::with(Profile::default(), page);
    assert!(refuser.privacy().is_counting.is_none() && refuser.is_told("none of this is sent"));

    let mut visitor = at(None, Some(STATS));
    assert_eq!(visitor.privacy().is_counting, Some(true));
    visitor.send(Input::Settings(SettingsInput::Counters(false)));
    assert_eq!(visitor.privacy().is_counting, Some(false));
    assert!(visitor.is_told("You have turned this off"));
}

#[test]
fn each_portal_is_told_of_as_it_describes_itself_and_with_no_outside_address() {
    for (portal, is_crazy) in [(portals::yandex(), false), (portals::crazy_games(), true)] {
        let mut visitor = at(Some(SERVER), Some(STATS));
        visitor.send(crate::portal::ready(portal, "en"));
        assert!(visitor.is_told("shows any ads") && !visitor.is_told("example"));
        let of_crazy = ["CrazyGames keeps the rest", "your name on CrazyGames", "Remove my entries"];
        assert_eq!(of_crazy.map(|words| visitor.is_told(words)), [is_crazy; 3]);
        let of_yandex = ["playing on Yandex Games", "a copy of your progress", "go to its leaderboards"];
        assert_eq!(of_yandex.map(|words| visitor.is_told(words)), [!is_crazy; 3]);
    }
}

#[test]
fn the_app_names_the_server_that_its_player_has_typed() {
    let mut visitor = Visitor::new();
    visitor.arcade.run_as_app();
    assert!(visitor.is_told("the app’s data") && !visitor.is_told("server is"));
    visitor.send(Input::Settings(SettingsInput::Server("192.168.1.20:8080".into())));
    assert!(visitor.is_told("server is http://192.168.1.20:8080."));
}

#[test]
fn only_an_app_with_updates_says_where_it_asks_for_them() {
    let mut visitor = Visitor::new();
    visitor.arcade.run_as_app();
    assert!(!visitor.is_told("newest"));
    visitor.arcade.allow_updates("https://updates.example/latest.json");
    assert!(visitor.is_told("asks https://updates.example/latest.json which version is the newest"));
}
