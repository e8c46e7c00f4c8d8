//! While the web page is still fetching parts of the engine. tests/browser/wasm.spec.ts has the rest.

use net::{Heard, Wire};

use super::*;

fn without_world() -> Visitor {
    let mut visitor =
        Visitor::with(Profile::default(), Page { server: Some("ws://test/ws".into()), ..Page::default() });
    visitor.arcade.set_missing("world", true);
    visitor
}

fn wires(visitor: &Visitor) -> Vec<&Wire> {
    visitor.commands.iter().filter_map(|it| if let ShellCommand::Wire(wire) = it { Some(wire) } else { None }).collect()
}

#[test]
fn an_invitation_in_another_games_seed_box_waits_for_worlds_code() {
    let mut visitor = without_world();
    visitor.press(Screen::Today);
    visitor.send(Input::Challenge("http://test/?game=world&room=BCDFG".into()));
    visitor.send(Input::Loaded);
    assert_eq!((visitor.view.game, visitor.view.screen, wires(&visitor).len()), (GameId::World, Screen::Home, 0));
    visitor.arcade.set_missing("world", false);
    visitor.send(Input::Loaded);
    assert_eq!(visitor.view.screen, Screen::Connecting);
}

#[test]
fn a_server_is_not_heard_until_the_code_for_rooms_has_come() {
    let mut visitor = without_world();
    visitor.arcade.set_missing("world", false);
    visitor.arcade.set_missing("world-rooms", true);
    visitor.choose(GameId::World, "roam");
    visitor.press(HomeInput::Online);
    visitor.arcade.hear(Heard::Opened);
    visitor.wait(100.0);
    assert!(matches!(wires(&visitor)[..], [Wire::Open(_)]));
    visitor.arcade.set_missing("world-rooms", false);
    visitor.wait(100.0);
    assert!(matches!(wires(&visitor)[..], [Wire::Open(_), Wire::Send(_)]));
}

#[test]
fn the_boards_are_asked_for_nothing_until_their_code_has_come() {
    let mut visitor = without_world();
    let has_asked = |visitor: &Visitor| visitor.commands.iter().any(|it| matches!(it, ShellCommand::Fetch(_)));
    visitor.arcade.set_missing("boards", true);
    assert_eq!(visitor.press(Screen::Boards), Screen::Boards);
    visitor.send(Input::Boards(BoardsInput::Reload));
    assert!(!has_asked(&visitor));
    visitor.arcade.set_missing("boards", false);
    visitor.send(Input::Loaded);
    assert!(has_asked(&visitor));
}

#[test]
fn the_page_is_told_to_fetch_the_boards_code_for_a_player_who_sends_entries_even_in_a_mode_with_no_daily() {
    let mut visitor = without_world();
    assert!(!visitor.view.needs_boards);
    visitor.press(Screen::Boards);
    visitor.send(Input::Boards(BoardsInput::Submit([1; 4])));
    visitor.press(Action::Home);
    visitor.choose(GameId::Catch, "journey");
    assert!(visitor.view.needs_boards && visitor.press(Screen::Boards) == Screen::Home);
}

#[test]
fn a_run_has_no_music_until_that_has_come() {
    let mut visitor = without_world();
    let plays = |it: &ShellCommand| matches!(it, ShellCommand::Music(command) if command.music().is_some());
    visitor.arcade.set_missing("music", true);
    visitor.press(Action::Start);
    assert!(!visitor.commands.iter().any(plays));
    visitor.arcade.set_missing("music", false);
    visitor.wait(100.0);
    assert!(visitor.commands.iter().any(plays));
}

#[test]
fn a_run_that_ends_before_the_rest_has_come_is_stored_and_shows_its_result_then() {
    let mut visitor = Visitor::playing();
    visitor.arcade.set_missing("rest", true);
    visitor.catch(Kind::Good);
    while visitor.view.screen != Screen::Over {
        visitor.wait(200.0);
    }
    assert!(matches!(visitor.view.content, Content::Nothing {}));
    assert!(visitor.stored().record_of(GameId::Catch.original_mode()).best > 0);
    assert!(visitor.commands.iter().any(|it| matches!(it, ShellCommand::Keep { name, .. } if name == "catch-best")));
    visitor.arcade.set_missing("rest", false);
    visitor.send(Input::Loaded);
    assert!(matches!(visitor.view.content, Content::Result(_)));
}

#[test]
fn a_link_is_followed_when_the_rest_comes_unless_the_player_has_begun_to_play() {
    for (has_begun, game) in [(false, GameId::Flap), (true, GameId::Catch)] {
        let mut visitor = Visitor::new();
        visitor.arcade.set_missing("rest", true);
        visitor.send(Input::Open(Page { query: "?game=flap".into(), ..Page::default() }));
        assert_eq!(visitor.view.game, GameId::Catch);
        if has_begun {
            visitor.press(Action::Start);
        }
        visitor.arcade.set_missing("rest", false);
        visitor.wait(100.0);
        assert_eq!(visitor.view.game, game);
    }
}
