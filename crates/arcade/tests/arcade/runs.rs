//! What a run counts for, however it is slowed, continued or cut short.

mod device;
mod leaving;
mod ledger;
mod streaks;

use super::coming_back::CHRISTMAS;
use super::*;

impl Visitor {
    fn charted(&mut self) -> (Vec<u64>, Option<u64>) {
        let records = self.glance(Screen::Records, |it| it.records().clone());
        (records.recent.iter().map(|entry| entry.1).collect(), records.best.as_ref().map(|replay| replay.score))
    }

    fn start_daily(&mut self) {
        self.send(Input::Clock(CHRISTMAS));
        self.press(Screen::Today);
        self.press(Action::Start);
    }
}

#[test]
fn a_run_that_loses_points_after_a_continue_counts_as_it_stood_before_on_the_card_the_chart_and_the_replay() {
    let mut visitor = Visitor::playing();
    visitor.catch_good(8);
    visitor.lose();
    let (first, fingerprint) = (visitor.view.score, visitor.ending().fingerprint);
    visitor.press(Action::Continue);
    visitor.catch(Kind::Bad);
    let last = visitor.view.score;
    visitor.lose();
    visitor.press(Action::SaveReplay);

    let result = visitor.ending();
    assert!(last < first);
    assert_eq!((visitor.view.score, visitor.view.best, result.is_new_best), (first, first, true));
    assert_eq!((result.last_score, result.fingerprint), (Some(last), fingerprint));
    assert_eq!(visitor.charted(), (vec![first], Some(first)));
    let saved = ::replay::Replay::decode(&visitor.offered()).unwrap();
    assert_eq!((saved.header().score, saved.verify()), (first, Ok(())));
}

#[test]
fn a_slow_best_keeps_its_replay_whatever_is_played_at_full_speed() {
    let mut visitor = Visitor::new();
    visitor.set_speed(50);
    let slow = visitor.catch_strawberries(4);
    visitor.set_speed(100);
    visitor.catch_strawberries(0);
    assert_eq!(visitor.charted().1, Some(slow), "a run that scored nothing is no better to watch");
    let full = visitor.catch_strawberries(1);
    assert_eq!(visitor.charted().1, Some(full));
    visitor.set_speed(70);
    assert_eq!(visitor.charted().1, Some(slow));
}

#[test]
fn a_slow_best_that_the_first_release_kept_moves_to_its_own_name() {
    let mut slow = Visitor::new();
    slow.set_speed(50);
    slow.catch_strawberries(2);
    let bytes = slow.kept(GameId::Catch, Shelf::Latest).unwrap().as_bytes().to_vec();
    let mut next = Visitor::with(slow.stored(), Page::default());
    next.arcade.shelve("catch-best", &bytes);
    next.wait(1.0);
    assert!(next.commands.contains(&ShellCommand::Keep { name: "catch-slow-best".into(), bytes }));
}

#[test]
fn a_slow_daily_keeps_the_streak_and_has_a_best_of_its_own() {
    let mut visitor = Visitor::new();
    let mut play = |speed, catches| {
        visitor.set_speed(speed);
        visitor.start_daily();
        visitor.catch_good(catches);
        let score = visitor.view.score;
        visitor.leave();
        (score, visitor.glance(Screen::Today, |it| (it.daily().best, it.daily().slow_best, it.today().streak)))
    };
    let (slow, day) = play(50, 4);
    assert_eq!(day, (Some(0), Some(slow), 1));
    let (full, day) = play(100, 1);
    assert_eq!(day, (Some(full), Some(slow), 1));
}

#[test]
fn a_daily_that_is_cut_short_counts_with_the_score_that_it_had() {
    let mut visitor = Visitor::new();
    visitor.catch_strawberries(8);
    visitor.start_daily();
    visitor.catch_good(2);
    assert_eq!(visitor.stored().record_of(GameId::Catch.original_mode()).daily_best(20_812), Some(visitor.view.score));
}

#[test]
fn a_medal_that_was_saved_at_a_pause_and_then_bettered_does_not_come_back_in_a_merge() {
    let mut visitor = Visitor::ready_to_flap();
    visitor.fly_to(10);
    visitor.press(Action::Pause);
    let at_the_pause = visitor.stored();
    visitor.press(Action::Resume);
    visitor.wait_until(|visitor| visitor.view.screen == Screen::Playing);
    visitor.fly_to(20);
    visitor.lose();
    visitor.arcade.absorb(&at_the_pause);
    assert_eq!(visitor.counts(), [("bronze".into(), 0), ("silver".into(), 1)].into());
}
