use super::*;

#[test]
fn a_notice_ends_with_the_screen_that_caused_it() {
    let mut visitor = Visitor::new();
    visitor.press(Action::Settings);
    visitor.press(Action::Data);
    visitor.send(Input::Import(b"[]".into()));
    assert_eq!(visitor.view.notice, Some(Notice::NotAProfile));
    visitor.press(Action::Back);
    assert_eq!((visitor.view.notice, &visitor.view.cause), (None, &None));

    visitor.press(Action::Back);
    visitor.send(Input::Choose(GameId::World));
    visitor.press(Action::Online);
    assert_eq!(visitor.view.notice, Some(Notice::NoServer));
    visitor.send(Input::Choose(GameId::Flap));
    assert_eq!(visitor.view.notice, None);
}

#[test]
fn a_notice_about_the_save_lasts_until_it_is_dismissed() {
    let mut visitor = Visitor::new();
    visitor.arcade.notify(Notice::CannotSave);
    visitor.press(Action::Daily);
    visitor.send(Input::Challenge("a typo".into()));
    assert_eq!(visitor.view.notice, None);
    visitor.press(Action::Start);
    assert_eq!((visitor.view.notice, visitor.view.is_notice_lasting), (Some(Notice::CannotSave), true));
    visitor.press(Action::Dismiss);
    assert_eq!(visitor.view.notice, None);
}

#[test]
fn a_menu_that_cannot_be_fetched_leaves_the_player_where_they_were() {
    let mut visitor = Visitor::new();
    visitor.send(Input::Choose(GameId::Flap));
    visitor.press(Action::Settings);
    visitor.press(Action::Comfort);
    visitor.send(Input::LoadFailed);
    let View { game, screen, notice, .. } = visitor.view;
    assert_eq!((game, screen, notice), (GameId::Flap, Screen::Settings, Some(Notice::CannotLoad)));
}
