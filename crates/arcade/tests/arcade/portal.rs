use arcade::AdSignal::{Closed, Failed, Opened, Rewarded};
use arcade::profile::Language;
use serde_json::json;

use super::*;

impl Visitor {
    pub fn on_portal() -> Self {
        Self::new().with_portal()
    }

    pub fn with_portal(mut self) -> Self {
        self.send(Input::Portal(PortalEvent::Ready { language: "en".into() }));
        self
    }

    fn asking_for_a_video() -> Self {
        let mut visitor = Self::on_portal();
        visitor.press(Action::Start);
        visitor.catch(Kind::Good);
        visitor.lose();
        visitor.press(Action::Continue);
        visitor
    }

    fn asking_for_a_fullscreen_ad() -> Self {
        let mut visitor = Self::on_portal();
        for action in [Action::Start, Action::Restart] {
            visitor.press(action);
            visitor.lose();
        }
        visitor.press(Action::Restart);
        visitor
    }

    pub fn ads(&self) -> Vec<AdKind> {
        self.asked
            .iter()
            .filter_map(|e| if let PageCommand::ShowAd { kind, .. } = e { Some(*kind) } else { None })
            .collect()
    }

    /// Callbacks of the latest ad.
    pub fn signal(&mut self, signals: &[AdSignal]) {
        for &signal in signals {
            self.send(Input::Portal(PortalEvent::Ad { id: self.ads().len() as u32 - 1, signal }));
        }
    }

    /// Hands over a cloud save, and returns what is uploaded in answer.
    fn sync(&mut self, stored: Option<&str>) -> Option<(String, Option<String>)> {
        self.asked.clear();
        self.send(Input::Portal(PortalEvent::Cloud { profile: stored.map(Into::into), later: None }));
        self.asked.iter().find_map(|command| match command.clone() {
            PageCommand::WriteCloud { upload: CloudUpload { profile, damaged } } => Some((profile, damaged)),
            _ => None,
        })
    }
}

fn saved_with_best(best: u64) -> String {
    json!({ "version": 1, "games": { "catch": { "best": best } }, "settings": { "volume": 30 } }).to_string()
}

#[test]
fn a_watched_video_continues_the_run_as_often_as_the_player_likes() {
    let mut visitor = Visitor::asking_for_a_video();
    for used in 1..=3 {
        assert_eq!(visitor.audio().readiness, Readiness::Silent, "it is muted before the ad opens");
        visitor.signal(&[Opened, Rewarded]);
        visitor.wait(600_000.0);
        assert_eq!(visitor.press(Action::Restart), Screen::Over);
        visitor.signal(&[Closed]);
        assert_eq!(visitor.play().countdown, Some(3));
        visitor.lose();
        assert_eq!(visitor.ending().continues, used);
        visitor.press(Action::Continue);
    }
}

#[test]
fn whatever_the_callbacks_it_rewards_at_most_once_never_plays_behind_the_ad_and_never_sticks() {
    const SIGNALS: [AdSignal; 4] = [Opened, Rewarded, Closed, Failed];
    for (length, code) in (0..=4).flat_map(|length| (0..4_usize.pow(length)).map(move |code| (length, code))) {
        let signals: Vec<_> = (0..length).map(|place| SIGNALS[code / 4_usize.pow(place) % 4]).collect();
        let mut visitor = Visitor::asking_for_a_video();
        let (mut is_showing, mut has_closed) = (false, false);
        for &signal in &signals {
            visitor.signal(&[signal]);
            visitor.wait(1100.0);
            has_closed |= signal == Closed;
            is_showing = signal == Opened || is_showing && signal != Closed;
            assert!(!is_showing || visitor.view.screen != Screen::Playing, "{signals:?}");
        }
        if !has_closed && matches!(signals.last(), Some(Opened | Rewarded)) {
            visitor.signal(&[Closed]);
        }
        visitor.wait(15_000.0);
        visitor.press(Action::Resume);
        visitor.lose();
        assert_eq!(visitor.ending().continues, u32::from(signals.contains(&Rewarded)), "{signals:?}");
        assert_eq!(visitor.audio().readiness, Readiness::Idle, "{signals:?}");
    }
}

#[test]
fn a_video_that_never_opens_is_given_up_with_a_word_and_honoured_if_it_comes_late() {
    let mut visitor = Visitor::asking_for_a_video();
    visitor.lose();
    assert_eq!(visitor.notice(), Some(Notice::NoVideo));
    visitor.signal(&[Opened, Rewarded, Closed]);
    assert_eq!((visitor.play().countdown, visitor.notice()), (Some(3), None));
}

#[test]
fn a_late_video_pauses_the_next_run_and_does_not_continue_it() {
    let mut visitor = Visitor::asking_for_a_video();
    visitor.lose();
    visitor.press(Action::Restart);
    visitor.signal(&[Opened]);
    visitor.wait(5000.0);
    assert_eq!(visitor.view.screen, Screen::Paused);
    visitor.signal(&[Rewarded, Closed]);
    visitor.lose();
    assert_eq!(visitor.ending().continues, 0);
}

#[test]
fn fullscreen_ads_skip_the_first_restart_and_then_keep_two_minutes_apart() {
    let mut visitor = Visitor::on_portal();
    visitor.press(Action::Start);
    let mut shown = Vec::new();
    for restart in 1..=18 {
        visitor.lose();
        if visitor.press(Action::Restart) == Screen::Over {
            shown.push((restart, visitor.view.now));
            visitor.signal(&[Opened, Closed]);
        }
    }
    assert_eq!((shown[0].0, visitor.ads()), (2, vec![AdKind::Fullscreen; 3]));
    assert!(shown.windows(2).all(|pair| pair[1].1 - pair[0].1 >= 120_000.0));
}

#[test]
fn a_restart_goes_ahead_when_its_ad_is_throttled_or_fails() {
    for signals in [&[Closed][..], &[Failed, Closed]] {
        let mut visitor = Visitor::asking_for_a_fullscreen_ad();
        visitor.signal(signals);
        assert_eq!((visitor.view.screen, visitor.audio().readiness), (Screen::Playing, Readiness::Live));
    }
}

#[test]
fn no_play_begins_while_a_slow_ad_is_on_its_way_whatever_the_player_presses() {
    for ask in [Visitor::asking_for_a_fullscreen_ad, Visitor::asking_for_a_video] {
        let mut visitor = ask();
        for _ in 0..29 {
            visitor.wait(500.0);
            visitor.send(Input::Portal(PortalEvent::Pressed));
            for action in [Action::Restart, Action::Continue, Action::Home, Action::Start] {
                assert_eq!(visitor.press(action), Screen::Over);
            }
        }
        visitor.signal(&[Opened]);
        visitor.wait(300.0);
        visitor.send(Input::Portal(PortalEvent::Pressed));
        assert_eq!(visitor.view.screen, Screen::Over, "a press as the ad appears does not mean that it has gone");
        visitor.signal(&[Rewarded, Closed]);
        assert_eq!((visitor.play().countdown, visitor.ads().len()), (Some(3), 1));
    }
}

#[test]
fn after_an_ad_that_never_answers_the_run_waits_for_the_player_and_no_other_is_asked_for() {
    let mut visitor = Visitor::asking_for_a_fullscreen_ad();
    visitor.wait(600_000.0);
    assert_eq!((visitor.view.screen, visitor.play().countdown), (Screen::Paused, None));
    visitor.press(Action::Resume);
    visitor.lose();
    assert_eq!((visitor.press(Action::Restart), visitor.ads().len()), (Screen::Playing, 1));
}

#[test]
fn a_run_started_behind_the_platforms_own_ad_waits_for_it() {
    let mut visitor = Visitor::on_portal();
    visitor.send(Input::PortalPaused(true));
    assert_eq!((visitor.press(Action::Confirm), visitor.audio().readiness), (Screen::Paused, Readiness::Silent));
    visitor.send(Input::PortalPaused(false));
    visitor.wait(1050.0);
    assert_eq!(visitor.view.screen, Screen::Playing);
}

#[test]
fn the_portals_language_replaces_the_browsers_but_not_the_players() {
    let mut visitor = Visitor::new();
    let ready = Input::Portal(PortalEvent::Ready { language: "uz".into() });
    visitor.send(ready.clone());
    assert_eq!(visitor.view.language, Language::Ru);
    visitor.send(Input::Settings(SettingsInput::Language(Language::En)));
    visitor.send(ready);
    assert_eq!(visitor.view.language, Language::En);
}

#[test]
fn only_a_new_best_is_submitted() {
    let mut visitor = Visitor::on_portal();
    visitor.press(Action::Start);
    visitor.catch(Kind::Good);
    visitor.lose();
    visitor.press(Action::Restart);
    visitor.lose();
    visitor.asked.retain(|command| !matches!(command, PageCommand::SubmitScore { board, .. } if board == "stars"));
    assert_eq!(visitor.submitted(), [("catch", visitor.view.best)]);
}

#[test]
fn the_cloud_and_the_local_profile_each_end_with_the_better_best() {
    let mut visitor = Visitor::on_portal();
    visitor.sync(Some(&saved_with_best(500)));
    assert_eq!((visitor.stored().record_of(GameId::Catch.original_mode()).best, visitor.volume()), (500, 30));
    let (uploaded, _) = visitor.sync(Some(&saved_with_best(20))).unwrap();
    assert_eq!(Profile::decode(uploaded.as_bytes()).unwrap().record_of(GameId::Catch.original_mode()).best, 500);
    visitor.asked.clear();
    visitor.send(Input::Portal(PortalEvent::Cloud { profile: Some(uploaded), later: None }));
    assert_eq!(visitor.asked, []);
}

#[test]
fn a_run_in_progress_does_not_come_back_from_the_cloud_as_a_best() {
    let mut visitor = Visitor::on_portal();
    visitor.press(Action::Start);
    visitor.catch(Kind::Good);
    let (uploaded, _) = visitor.sync(None).unwrap();
    visitor.sync(Some(&uploaded));
    assert_eq!(visitor.view.best, 0);
}

#[test]
fn a_guest_gets_a_cloud_save_only_by_scoring_and_an_account_by_any_change() {
    for account in [None, Some("ann")] {
        let mut visitor = Visitor::on_portal();
        visitor.send(Input::Portal(PortalEvent::Account(account.map(Into::into))));
        assert_eq!(visitor.sync(None), None);
        visitor.press(Action::Night);
        assert_eq!(visitor.sync(None).is_some(), account.is_some());
        visitor.press(Action::Start);
        visitor.catch(Kind::Good);
        visitor.lose();
        assert!(visitor.sync(None).is_some());
    }
}

#[test]
fn a_damaged_cloud_save_is_kept_aside_and_a_newer_one_is_left_alone() {
    let mut visitor = Visitor::on_portal();
    assert_eq!(visitor.sync(Some("{oops")).unwrap().1.as_deref(), Some("{oops"));
    assert_eq!(visitor.notice(), None);
    assert_eq!((visitor.sync(Some(r#"{"version":9}"#)), visitor.notice()), (None, Some(Notice::Newer)));
}

#[test]
fn a_press_on_the_page_ends_an_ad_that_never_closes_and_gives_only_a_reward_that_was_earned() {
    for (signals, screen) in [(&[Opened][..], Screen::Over), (&[Opened, Rewarded], Screen::Paused)] {
        let mut visitor = Visitor::asking_for_a_video();
        visitor.signal(signals);
        visitor.send(Input::Portal(PortalEvent::Pressed));
        assert_eq!(visitor.audio().readiness, Readiness::Silent, "the second half of a double tap shows nothing");
        visitor.wait(30_000.0);
        visitor.send(Input::Portal(PortalEvent::Pressed));
        assert_eq!(visitor.view.screen, screen);
        visitor.lose();
        visitor.signal(&[Closed]);
        assert_eq!(visitor.ending().continues, signals.len() as u32 - 1);
    }
}

#[test]
fn a_press_on_the_page_lifts_a_platform_pause_and_leaves_the_run_for_the_player_to_resume() {
    let mut visitor = Visitor::on_portal();
    visitor.press(Action::Start);
    visitor.send(Input::PortalPaused(true));
    visitor.send(Input::Portal(PortalEvent::Pressed));
    visitor.wait(5000.0);
    assert_eq!(visitor.view.screen, Screen::Paused);
    visitor.press(Action::Resume);
    visitor.wait(1050.0);
    assert_eq!((visitor.view.screen, visitor.audio().readiness), (Screen::Playing, Readiness::Live));
}
