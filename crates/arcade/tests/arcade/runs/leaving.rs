//! A run counts the same however it is left, and a result claims only what its own run has brought.

use ::goals::medals::DailyMedal;
use games::{catch, flap};

use super::device::{Device, Exit};
use crate::*;

fn dealt(ids: [&str; 3]) -> Device {
    let mut profile = Profile::default();
    ids.into_iter().for_each(|id| profile.goals.deal_mission(id));
    Device::holding(profile)
}

impl Visitor {
    fn mission_values(&mut self) -> Vec<(&'static str, u32)> {
        self.glance(Screen::Missions, |it| it.missions().missions.iter().map(|it| (it.id, it.value)).collect())
    }
}

#[test]
fn a_daily_flight_counts_for_its_score_medals_streak_and_missions_however_it_is_left() {
    for exit in Exit::ALL {
        let mut device = dealt(["more-dailies", "more-runs", "pipes-3"]);
        let mut page = device.open();
        page.start_run(&flap::classic::MODE, None);
        assert_eq!(page.score_times(10), 10);
        device.leave(&mut page, exit);

        page.choose(GameId::Flap, "classic");
        assert_eq!(page.mission_values(), [("more-dailies", 1), ("more-runs", 1), ("pipes-3", 10)], "{exit:?}");
        let (TodayView { streak, counts, .. }, DailyView { best, medal, .. }) =
            page.glance(Screen::Today, |it| (it.today().clone(), it.daily().clone()));
        assert_eq!((best, streak, medal), (Some(10), 1, Some(DailyMedal::Bronze)), "{exit:?}");
        assert_eq!((counts.get("bronze"), page.home().rank.stars, page.view.best), (Some(&1), 1, 10), "{exit:?}");
    }
}

#[test]
fn a_run_that_another_tab_takes_for_dead_and_that_then_goes_on_counts_once() {
    let mut device = dealt(["catches-3", "more-runs", "pipes-3"]);
    let mut first = device.open();
    first.start_run(&catch::classic::MODE, Some(5));
    first.catch_good(3);
    device.store(&mut first);
    let mut second = device.open();
    second.start_run(&catch::classic::MODE, Some(5));
    device.leave(&mut second, Exit::Home);

    device.show(&mut first);
    first.catch_good(2);
    device.leave(&mut first, Exit::Reload);
    assert_eq!(first.mission_values()[..2], [("catches-3", 5), ("more-runs", 1)]);
    assert_eq!(first.counts().values().sum::<u64>(), 5);
}

#[test]
fn a_second_tabs_result_claims_none_of_the_firsts_rewards() {
    for is_over_first in [false, true] {
        let mut device = Device::holding(Profile::default());
        let (mut first, mut second) = (device.open(), device.open());
        second.start_run(&catch::classic::MODE, None);
        if is_over_first {
            second.lose();
        }
        device.store(&mut second);
        first.start_run(&catch::classic::MODE, None);
        while first.view.score < 1000 {
            first.catch(Kind::Good);
        }
        first.lose();
        let Rewards { rank, stars_before, items, medal, stickers, .. } = &first.result().rewards;
        assert!(rank.stars - stars_before == 4 && medal.is_some() && !items.is_empty() && !stickers.is_empty());
        device.store(&mut first);

        device.show(&mut second);
        second.lose();
        let Rewards { rank, stars_before, rank_before, items, medal, stickers, missions, .. } =
            &second.result().rewards;
        assert_eq!((rank.stars, *stars_before, *rank_before, *medal), (4, 4, rank.rank, None));
        assert!(items.is_empty() && stickers.is_empty() && missions.iter().all(|it| it.value < it.target));
        assert!(!second.asked.iter().any(|command| matches!(command, PageCommand::MarkMissions { .. })));
    }
}

#[test]
fn a_stages_best_from_another_tab_is_the_one_to_beat() {
    let mut other = Profile::default();
    other.record_of_mut(&catch::journey::MODE).note_stage_best(games::RunId::new(&catch::journey::MODE, 1), 100, 1);
    let mut page = Visitor::with(other.clone(), at_query("mode=journey&stage=1"));
    page.press(Action::Start);
    other.record_of_mut(&catch::journey::MODE).note_stage_best(games::RunId::new(&catch::journey::MODE, 1), 100, 9000);
    page.arcade.absorb(&other);
    page.clear_and_rest();
    assert!(!page.ending().is_new_best);
}

#[test]
fn one_daily_played_thrice_is_one_daily_and_the_mission_leads_to_another() {
    let mut device = dealt(["more-dailies", "more-runs", "pipes-3"]);
    let mut page = device.open();
    for _ in 0..3 {
        page.start_run(&flap::classic::MODE, None);
        page.score_times(1);
        page.lose();
        assert_eq!(page.result().rewards.missions[0].value, 1);
        device.leave(&mut page, Exit::Home);
    }
    page.visit(Screen::Missions).press(MissionsInput::Pursue("more-dailies".into()));
    assert_eq!(page.daily().best, None);
}

#[test]
fn racing_a_ghost_on_todays_seed_is_the_daily_and_on_yesterdays_is_not() {
    let mut device = Device::holding(Profile::default());
    let mut page = device.open();
    page.start_run(&flap::classic::MODE, None);
    page.score_times(1);
    device.leave(&mut page, Exit::Home);
    for (daily, medal) in [(Some(device.now.day()), Some(DailyMedal::Bronze)), (None, None)] {
        page.press(HomeInput::Ghost);
        page.send(Input::Control(Control::Primary));
        page.score_times(5);
        page.lose();
        assert_eq!((page.ending().daily, page.result().rewards.medal), (daily, medal));
        device.leave(&mut page, Exit::Home);
        page.send(Input::Clock(device.now.moment + 24 * 3600));
    }
}

#[test]
fn a_daily_flight_shows_the_dailys_medal_and_no_other() {
    let mut page = Device::holding(Profile::default()).open();
    page.start_run(&flap::classic::MODE, None);
    assert_eq!(page.score_times(15), 15);
    page.lose();
    assert_eq!((page.flap_scene().medal, page.flap_scene().next_medal_at), (None, None));
    assert!(!page.take_sounds().contains(&Sound::Medal));
    assert_eq!(page.result().rewards.medal, Some(DailyMedal::Silver));
}

#[test]
fn a_slow_score_is_marked_as_a_ghosts_and_is_no_score_to_beat_in_a_link_or_a_pasted_result() {
    let mut page = Device::holding(Profile::default()).open();
    page.set_speed(50);
    page.start_run(&flap::classic::MODE, Some(5));
    page.score_times(1);
    page.lose();
    assert_eq!(page.result().query, "game=flap&seed=5");
    page.press(Action::Home);
    page.set_speed(100);
    page.press(HomeInput::Ghost);
    assert_eq!(page.rival().map(|rival| (rival.score, rival.is_slow)), Some((1, true)));

    for (speed, score) in [("", Some(12)), (" 🐢 50%", None)] {
        page.visit(Screen::Today).send(Input::Challenge(format!("🐤 Emoji Arcade: Flap\n🎯 12{speed}\n🌱 Seed 7")));
        assert_eq!(page.rival().map(|rival| rival.score), score);
    }
}
