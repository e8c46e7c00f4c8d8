use games::Mode;

use super::*;

#[test]
fn one_press_chooses_any_mode_from_any_other() {
    let mut visitor = Visitor::new();
    for (from, to) in Mode::all().flat_map(|from| Mode::all().map(move |to| (from, to))) {
        visitor.choose(from.game, from.name);
        visitor.choose(to.game, to.name);
        assert_eq!((visitor.view.screen, visitor.view.game, visitor.view.mode), (Screen::Home, to.game, to.name));
    }
}

#[test]
fn a_menu_is_on_the_home_once_it_has_something_to_show() {
    let mut visitor = Visitor::new();
    for mode in Mode::all() {
        visitor.choose(mode.game, mode.name);
        assert_eq!(visitor.home().doors, [], "nothing has been played");
    }

    visitor.choose(GameId::Catch, "classic");
    visitor.press(Action::Start);
    visitor.lose();
    visitor.press(Action::Home);
    assert_eq!(visitor.home().doors, [Screen::Today, Screen::Missions, Screen::Records]);

    let mut winner = goals::after_a_first_run();
    winner.press(Action::Home);
    assert!(winner.home().doors.contains(&Screen::Wardrobe));
    assert_eq!(Visitor::with(winner.stored(), Page::default()).home().doors, winner.home().doors);
}
