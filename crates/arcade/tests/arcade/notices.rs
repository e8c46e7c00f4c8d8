use super::*;

#[test]
fn a_notice_ends_with_the_screen_that_caused_it() {
    let mut visitor = Visitor::new();
    visitor.press(Screen::Settings);
    visitor.press(Screen::Data);
    visitor.send(Input::Data(DataInput::Import(b"[]".into())));
    assert_eq!(visitor.notice(), Some(Notice::NotAProfile));
    visitor.press(Action::Back);
    assert_eq!((visitor.notice(), &visitor.cause()), (None, &None));

    visitor.press(Action::Back);
    visitor.choose(GameId::World, "roam");
    visitor.press(HomeInput::Online);
    assert_eq!(visitor.notice(), Some(Notice::NoServer));
    visitor.choose(GameId::Flap, "classic");
    assert_eq!(visitor.notice(), None);
}

#[test]
fn a_notice_about_the_save_lasts_until_it_is_dismissed() {
    let mut visitor = Visitor::new();
    visitor.arcade.notify(Notice::CannotSave);
    visitor.press(Screen::Today);
    visitor.send(Input::Challenge("a typo".into()));
    assert_eq!(visitor.notice(), None);
    visitor.press(Action::Start);
    assert_eq!((visitor.notice(), visitor.view.notice.as_ref().unwrap().is_lasting), (Some(Notice::CannotSave), true));
    visitor.press(Action::Dismiss);
    assert_eq!(visitor.notice(), None);
}

#[test]
fn a_menu_that_cannot_be_fetched_leaves_the_player_where_they_were() {
    let mut visitor = Visitor::new();
    visitor.choose(GameId::Flap, "classic");
    visitor.press(Screen::Settings);
    visitor.press(Screen::Comfort);
    visitor.send(Input::LoadFailed);
    let (notice, View { game, screen, .. }) = (visitor.notice(), visitor.view);
    assert_eq!((game, screen, notice), (GameId::Flap, Screen::Settings, Some(Notice::CannotLoad)));
}
