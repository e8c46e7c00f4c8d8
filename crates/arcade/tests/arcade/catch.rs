use arcade::cabinets::catch::classic::hints::Lesson;
use arcade::cabinets::catch::sky::SkyEvent;
use games::catch::Bonus;

use super::*;

impl Visitor {
    fn reach_level(&mut self, level: u8) {
        while self.scene().level.number() < level {
            self.catch(Kind::Good);
        }
    }

    /// Presses just outside a lone bad emoji as drawn, and then just inside.
    fn probe_the_edge_of_a_bad_emoji(&mut self) {
        let lone = |visitor: &Self| {
            let is_settled = |f: &&Sprite| f.kind == Kind::Bad && visitor.sky().travel - f.born > f.swell;
            let gap = |a, b| visitor.drawn_at(a).1 - visitor.drawn_at(b).1;
            let is_lone = |f| visitor.flights.iter().filter(|other| gap(f, other).abs() < 750.0).count() == 1;
            visitor.flights.iter().filter(is_settled).find(|f| is_lone(f)).cloned()
        };
        while lone(self).is_none() {
            self.catch(Kind::Good);
            self.wait(153.0);
        }
        let hazard = lone(self).unwrap();
        let (x, y) = self.drawn_at(&hazard);
        self.tap(x, y - f64::from(hazard.radius) - 6.0);
        assert!(matches!(self.sky().events[..], [SkyEvent::Missed { .. }]));
        self.tap(x, y - f64::from(hazard.radius) + 6.0);
        assert!(matches!(self.sky().events[..], [SkyEvent::Stung { .. }]));
    }
}

#[test]
fn what_is_drawn_is_what_is_hit_at_another_tempo_and_after_a_pause_and_a_resize() {
    let mut visitor = Visitor::playing();
    visitor.reach_level(5);
    visitor.wait(404.0);
    visitor.press(Action::Pause);
    visitor.send(Input::Resize(0.5));
    visitor.press(Action::Resume);
    visitor.wait(1057.0);
    assert_eq!(visitor.sky().tempo, 2.0);
    visitor.probe_the_edge_of_a_bad_emoji();
}

#[test]
fn the_page_sleeps_through_most_of_a_crowded_sky_and_each_emoji_is_still_heard_as_it_appears() {
    for speed in [100, 70] {
        let mut visitor = Visitor::with(Profile::default(), at_query("seed=5"));
        let comfort = arcade::profile::Comfort { speed, ..visitor.view.comfort.clone() };
        visitor.send(Input::Settings(SettingsInput::Comfort(comfort)));
        visitor.press(Action::Start);
        visitor.reach_level(18);
        visitor.wait_until(|visitor| visitor.sky().timers.is_empty() && visitor.coming.len() < 6);
        let (end, mut births, mut heard, mut calls) = (visitor.view.now + 2000.0, Vec::new(), Vec::new(), 0);
        while visitor.view.now < end {
            visitor.take_sounds();
            visitor.call(visitor.view.wake_at.unwrap(), Vec::new());
            let (now, sky) = (visitor.view.now, visitor.sky());
            let time_of = |flight: &Sprite| now + (flight.born - sky.travel) / sky.tempo / visitor.view.pace;
            births.extend(visitor.flights.last().into_iter().chain(&visitor.coming).map(time_of));
            heard.extend(visitor.take_sounds().iter().map(|sound| now + 1000.0 * sound.cue().1.as_secs_f64()));
            calls += 1;
        }
        assert!(heard.len() > 5 && calls < heard.len(), "{calls} calls for {heard:?}");
        assert!(heard.is_sorted_by(|a, b| b - a > 115.0), "{heard:?}");
        assert!(heard.iter().all(|time| births.iter().any(|birth| (birth - time).abs() < 2.0)), "{heard:?} {births:?}");
    }
}

#[test]
fn each_trajectory_is_sent_once() {
    let mut visitor = Visitor::playing();
    let mut sent = Vec::new();
    while visitor.view.screen == Screen::Playing {
        sent.extend(visitor.sky().launched.iter().map(|flight| flight.id));
        visitor.call(visitor.view.wake_at.unwrap(), Vec::new());
    }
    assert!(sent.len() > 15 && sent.iter().copied().eq(0..sent.len() as u32));
}

#[test]
fn whatever_presses_do_to_the_future_each_emoji_is_foretold_as_it_turns_out() {
    let mut visitor = Visitor::with(Profile::default(), at_query("seed=5"));
    visitor.press(Action::Start);
    let (mut foretold, mut checked) = (0, 0);
    while visitor.scene().level.number() < 12 {
        visitor.catch_where(|emoji| emoji.kind() != Kind::Bad);
        for _ in 0..3 {
            foretold += visitor.coming.len();
            visitor.wait(37.0);
        }
        // Only now and then, since a redraw would also put any mistake right.
        if visitor.view.score.is_multiple_of(5) {
            let believed = format!("{:?}", visitor.flights);
            visitor.send(Input::Loaded);
            assert_eq!(format!("{:?}", visitor.flights), believed);
            checked += visitor.flights.len();
        }
    }
    assert!(foretold > 500 && checked > 50, "{foretold} {checked}");
}

/// The page explains a bonus until the counts have it.
#[test]
fn every_screen_that_a_visit_can_start_a_run_from_has_the_counts() {
    let mut visitor = Visitor::with(Profile::default(), at_query("seed=5"));
    visitor.press(Action::Start);
    visitor.catch(Kind::Good);
    visitor.lose();
    let counts = visitor.visit(Screen::Today).today().counts.clone();
    assert_eq!(counts.values().sum::<u64>(), 1);
    assert_eq!(Visitor::with(visitor.stored(), at_query("game=catch&mode=journey&stage=1")).map().counts, counts);
}

#[test]
fn a_parcel_burst_makes_few_spawn_sounds() {
    let parcel = Emoji::Bonus(Bonus::Parcel);
    let seeded = |seed: u32| Visitor::with(Profile::default(), at_query(&format!("seed={seed}")));
    let opens_with_a_parcel = |visitor: &mut Visitor| {
        visitor.press(Action::Start);
        visitor.wait(300.0);
        emoji_of(&visitor.flights[0]) == parcel
    };
    let mut visitor = (0..).map(seeded).find_map(|mut v| opens_with_a_parcel(&mut v).then_some(v)).unwrap();
    visitor.take_sounds();
    visitor.catch_where(|emoji| emoji == parcel);
    visitor.wait(1000.0);
    let spawns = visitor.take_sounds().into_iter().filter(|sound| *sound != Sound::Bonus).count();
    assert_eq!((visitor.sky().flying.len(), spawns), (100, 9));
}

#[test]
fn hints_change_no_rule_and_stop_once_they_are_learnt() {
    let mut pupil = Visitor::playing();
    assert_eq!(pupil.scene().hint.unwrap().lesson, Lesson::Tap);
    pupil.reach_level(2);
    assert_eq!(pupil.scene().hint.unwrap().lesson, Lesson::Newest);
    pupil.reach_level(4);
    assert_eq!(pupil.scene().hint, None);
    pupil.lose();

    let mut graduate = Visitor::with(pupil.stored(), at_query(&format!("seed={}", pupil.ending().code)));
    graduate.press(Action::Start);
    assert_eq!(graduate.scene().hint, None);
    graduate.reach_level(4);
    graduate.lose();
    assert_eq!(graduate.ending().fingerprint, pupil.ending().fingerprint);
}
