use arcade::profile::Language;

use super::*;

#[test]
fn it_opens_on_catch_and_sleeps() {
    let view = Visitor::new().view;
    assert_eq!((view.game, view.screen, view.wake_at), (GameId::Catch, Screen::Home, None));
}

#[test]
fn buttons_for_another_screen_are_ignored() {
    let mut visitor = Visitor::new();
    for action in [Action::Pause, Action::Resume, Action::Restart, Action::Continue, Action::Back] {
        assert_eq!(visitor.press(action), Screen::Home);
    }
    assert_eq!(visitor.press(Action::Start), Screen::Playing);
    visitor.catch(Kind::Good);
    for action in [Action::Start, Action::Restart, Action::Home, Action::Confirm]
        .map(Input::Action)
        .into_iter()
        .chain([Input::Go(Screen::Settings)])
    {
        assert_eq!(visitor.press(action), Screen::Playing);
        assert!(visitor.view.score > 0);
    }
}

#[test]
fn keys_stand_for_the_button_that_suits_the_screen() {
    let mut visitor = Visitor::new();
    assert_eq!(visitor.press(Screen::Settings), Screen::Settings);
    assert_eq!(visitor.press(Action::Back), Screen::Home);
    assert_eq!(visitor.press(Action::Confirm), Screen::Playing);
    visitor.lose();
    assert_eq!(visitor.press(Action::Confirm), Screen::Playing);
}

#[test]
fn one_continue_per_run_is_free() {
    let mut visitor = Visitor::playing();
    visitor.catch(Kind::Good);
    let score = visitor.view.score;
    visitor.lose();
    assert_eq!((visitor.press(Action::Continue), visitor.view.score), (Screen::Playing, score));
    visitor.lose();
    let result = visitor.ending();
    assert_eq!((result.continues, result.offer, result.is_new_best), (1, None, true));
    assert_eq!(visitor.press(Action::Continue), Screen::Over);

    visitor.press(Action::Restart);
    visitor.lose();
    assert_eq!(visitor.ending().offer, Some(ContinueOffer::Free));
}

#[test]
fn a_seed_in_the_url_repeats_the_run_and_any_other_text_is_ignored() {
    let fingerprints = |seed: &str| {
        let mut visitor = Visitor::with(Profile::default(), at_query(&format!("seed={seed}")));
        [Action::Start, Action::Restart].map(|action| {
            visitor.press(action);
            visitor.lose();
            visitor.ending().fingerprint
        })
    };
    for (seed, repeats) in [("123", true), ("-1", false), ("4294967296", false), ("🍓", false)] {
        let [first, second] = fingerprints(seed);
        assert_eq!(first == second, repeats, "{seed}");
    }
}

#[test]
fn the_language_is_the_first_of_the_browsers_that_the_game_has() {
    use Language::*;
    for (locales, language) in
        [("az tr en", Tr), ("uk de-AT", De), ("ja uz-Latn", Ru), ("in_ID", Id), ("ja", En), ("", En)]
    {
        let page = Page { locales: locales.split_whitespace().map(String::from).collect(), ..Page::default() };
        assert_eq!(Visitor::with(Profile::default(), page).view.language, language, "{locales}");
    }
}

#[test]
fn language_and_night_follow_the_system_until_the_player_chooses() {
    let page = Page { locales: vec!["kk-KZ".into()], prefers_dark: true, ..Page::default() };
    let mut visitor = Visitor::with(Profile::default(), page.clone());
    assert_eq!((visitor.view.language, visitor.view.night), (Language::Ru, true));
    visitor.send(Input::PrefersDark(false));
    assert!(!visitor.view.night);
    visitor.send(Input::PrefersDark(true));
    visitor.press(Action::Night);
    visitor.send(Input::Settings(SettingsInput::Language(Language::En)));
    let view = Visitor::with(visitor.stored(), page).view;
    assert_eq!((view.language, view.night), (Language::En, false));
}

#[test]
fn a_load_that_fails_late_leaves_a_run_alone() {
    let mut visitor = Visitor::new();
    visitor.choose(GameId::Flap, "classic");
    visitor.choose(GameId::Catch, "classic");
    visitor.press(Action::Start);
    visitor.send(Input::LoadFailed);
    assert_eq!((visitor.view.screen, visitor.notice()), (Screen::Playing, None));
}

#[test]
fn a_seed_from_later_rules_is_refused_once_and_free_play_goes_on() {
    let mut visitor = Visitor::with(Profile::default(), at_query("seed=5v200"));
    assert_eq!((visitor.press(Action::Start), visitor.notice()), (Screen::Home, Some(Notice::FileNewer)));
    assert_eq!(visitor.press(Action::Start), Screen::Playing);

    let mut visitor = Visitor::new();
    visitor.press(Screen::Today);
    visitor.send(Input::Challenge("77v200".into()));
    assert_eq!((visitor.view.screen, visitor.notice()), (Screen::Today, Some(Notice::FileNewer)));
    visitor.send(Input::Challenge("77".into()));
    visitor.lose();
    assert_eq!(visitor.ending().code, "77");
}
