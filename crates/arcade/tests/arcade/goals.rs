//! Missions, ranks and the wardrobe, as the page meets them.

use ::goals::medals::DailyMedal;
use ::goals::wardrobe::{ITEMS, Source};
use serde_json::json;

use super::*;

const NOON: u32 = 1_800_014_400;
const DAY: u32 = 24 * 3600;

impl Visitor {
    fn rewards(&self) -> Rewards {
        self.result().rewards.clone()
    }

    /// Since this was last asked.
    fn take_marked(&mut self) -> Vec<(&'static str, u32)> {
        let marked = |command| if let PageCommand::MarkMissions { missions } = command { missions } else { Vec::new() };
        self.asked.drain(..).flat_map(marked).map(|mission| (mission.id, mission.value)).collect()
    }
}

fn with_goals(goals: serde_json::Value) -> Visitor {
    let profile = Profile::decode(json!({ "version": 1, "goals": goals }).to_string().as_bytes()).unwrap();
    Visitor::with(profile, Page::default())
}

fn dealt(id: &str) -> Visitor {
    with_goals(json!({ "missions": { id: { "0": { "dealt": 1 } } } }))
}

/// Fifteen catches finish two of the first three missions, and the run's end the third.
pub fn after_a_first_run() -> Visitor {
    let mut visitor = Visitor::playing();
    (0..15).for_each(|_| visitor.catch(Kind::Good));
    visitor.lose();
    visitor
}

#[test]
fn a_first_visit_shows_three_missions_and_stores_nothing() {
    let mut visitor = Visitor::new();
    let MissionsView { missions, rank } = visitor.visit(Screen::Missions).missions();
    assert_eq!((missions.len(), rank.rank, rank.stars), (3, 1, 0));
    assert_eq!(visitor.stored(), Profile::default());
}

#[test]
fn a_mission_is_marked_heard_and_saved_the_moment_that_it_is_finished() {
    let mut visitor = Visitor::playing();
    for _ in 0..14 {
        visitor.catch(Kind::Good);
        assert!(visitor.take_marked().iter().all(|&(id, _)| id != "catches-1"));
    }
    visitor.take_sounds();
    visitor.catch(Kind::Good);
    assert_eq!(visitor.take_marked(), [("catches-1", 15)]);
    assert!(visitor.take_sounds().contains(&Sound::Mission));
    assert_eq!(visitor.stored().goals.mission("catches-1").round, 1);

    visitor.catch(Kind::Good);
    assert!(visitor.take_marked().is_empty());
}

#[test]
fn progress_is_kept_by_a_pause_by_leaving_and_by_closing_and_is_counted_once() {
    let mut visitor = Visitor::playing();
    let mut catch_then = |leave: fn(&mut Visitor)| {
        (0..2).for_each(|_| visitor.catch(Kind::Good));
        leave(&mut visitor);
        visitor.stored().goals.mission("catches-1").value
    };
    let pause = |visitor: &mut Visitor| {
        [Action::Pause, Action::Resume].into_iter().for_each(|action| _ = visitor.press(action));
        visitor.wait(1100.0);
    };
    let leave = |visitor: &mut Visitor| _ = [Action::Pause, Action::Home, Action::Start].map(|it| visitor.press(it));
    let close = |visitor: &mut Visitor| {
        visitor.arcade.wind_up();
        visitor.commands.extend(visitor.arcade.take_commands());
    };
    assert_eq!([catch_then(pause), catch_then(leave), catch_then(close)], [2, 4, 6]);
}

#[test]
fn a_first_result_has_the_three_missions_an_item_stickers_and_an_invitation_to_journey() {
    let mut visitor = after_a_first_run();
    let rewards = visitor.rewards();
    assert!(rewards.missions.iter().all(|mission| mission.before == 0 && mission.value == mission.target));
    assert_eq!((rewards.stars_before, rewards.rank.stars, rewards.rank_before, rewards.rank.rank), (0, 3, 1, 2));
    assert_eq!((rewards.items.len(), rewards.stickers[0]), (1, "🍓"));
    assert!(matches!(rewards.next, Some(Suggestion::Journey)));

    visitor.press(Input::Wear(rewards.items[0].id.into()));
    assert!(visitor.view.screen == Screen::Over && visitor.rewards().items[0].is_worn);
    assert!(json!(visitor.view.worn).to_string().contains(rewards.items[0].id));

    visitor.press(ResultInput::Follow);
    assert_eq!((visitor.view.screen, visitor.view.mode), (Screen::Home, "journey"));
    assert!(visitor.visit(Screen::Missions).missions().missions.iter().all(|mission| mission.value == 0));
}

#[test]
fn a_later_result_repeats_no_reward() {
    let mut visitor = after_a_first_run();
    visitor.press(Action::Restart);
    visitor.lose();
    let rewards = visitor.rewards();
    assert!(rewards.items.is_empty() && rewards.stickers.is_empty());
}

#[test]
fn a_suggested_mission_is_under_way_or_in_a_mode_that_has_never_been_played() {
    let (mut visitor, mut suggested) = (after_a_first_run(), 0);
    for catches in [0, 3, 12, 40, 1, 25] {
        visitor.press(Action::Restart);
        (0..catches).for_each(|_| visitor.catch(Kind::Good));
        visitor.lose();
        let Some(Suggestion::Mission(mission)) = visitor.rewards().next else { continue };
        let is_elsewhere = mission.game.is_some_and(|game| game != GameId::Catch)
            || mission.mode.is_some_and(|mode| mode != "classic");
        assert!(is_elsewhere || (1..mission.target).contains(&mission.value), "{mission:?}");
        suggested += 1;
    }
    assert!(suggested > 0);
}

#[test]
fn a_daily_that_was_played_slowly_is_not_suggested_again() {
    let stages = json!({ "1": { "stars": 3 }, "2": { "stars": 3 }, "3": { "stars": 3 }, "4": { "stars": 3 } });
    let saved = json!({
        "version": 1, "games": { "catch-journey": { "stages": stages } }, "settings": { "comfort": { "speed": 70 } }
    });
    let mut visitor = Visitor::with(Profile::decode(saved.to_string().as_bytes()).unwrap(), Page::default());
    let suggests_daily = |visitor: &mut Visitor| {
        visitor.press(Action::Start);
        visitor.catch(Kind::Good);
        visitor.lose();
        matches!(visitor.rewards().next, Some(Suggestion::Daily))
    };
    assert!(suggests_daily(&mut visitor));
    assert!(!suggests_daily(visitor.visit(Screen::Today)));
}

#[test]
fn the_taps_that_end_a_run_press_nothing_of_the_goals() {
    let mut visitor = Visitor::playing();
    visitor.wait_until(|visitor| visitor.is_over());
    for input in [ResultInput::Follow.input(), Screen::Missions.input(), Action::Home.input()] {
        assert_eq!(visitor.press(input), Screen::Over);
    }
}

#[test]
fn a_continued_run_counts_as_one() {
    let mut visitor =
        with_goals(json!({ "missions": { "more-runs": { "0": { "dealt": 1 } }, "pipes-1": { "0": { "dealt": 2 } } } }));
    visitor.press(Action::Start);
    visitor.catch(Kind::Good);
    visitor.lose();
    assert_eq!(visitor.press(Action::Continue), Screen::Playing);
    visitor.lose();
    let runs =
        visitor.visit(Screen::Missions).missions().missions.iter().find(|it| it.id == "more-runs").unwrap().value;
    assert_eq!((runs, visitor.stored().goals.mission("pipes-1").idle_runs), (1, 1));
}

#[test]
fn pressing_a_mission_goes_to_where_it_can_be_done() {
    for (id, game, mode, screen) in [
        ("rush-combo-1", GameId::Catch, "rush", Screen::Home),
        ("meals-1", GameId::World, "roam", Screen::Home),
        ("first-daily", GameId::Catch, "classic", Screen::Today),
    ] {
        let mut visitor = dealt(id);
        visitor.press(Screen::Missions);
        assert_eq!(visitor.press(MissionsInput::Pursue(id.into())), screen);
        assert_eq!((visitor.view.game, visitor.view.mode), (game, mode));
    }
}

#[test]
fn both_screens_are_one_back_from_home_and_start_no_run() {
    let mut visitor = Visitor::new();
    for menu in [Screen::Missions, Screen::Wardrobe] {
        visitor.press(menu);
        visitor.press(Action::Confirm);
        assert_eq!((visitor.view.screen, visitor.view.depth), (menu, 1));
        visitor.press(Action::SystemBack);
        assert_eq!(visitor.view.screen, Screen::Home);
    }
}

#[test]
fn only_an_item_that_is_owned_can_be_worn_and_it_is_new_until_the_wardrobe_is_left() {
    let mut visitor = with_goals(json!({ "stars": 6 }));
    assert!(visitor.home().has_new_item);
    let (plain, locked) = (visitor.view.worn, ITEMS.iter().find(|item| item.source == Source::Album).unwrap());
    visitor.press(Screen::Wardrobe);
    [locked.id, "", "no such thing"].into_iter().for_each(|id| _ = visitor.press(Input::Wear(id.into())));
    assert_eq!(visitor.view.worn, plain);
    assert_eq!(visitor.wardrobe().items.iter().filter(|item| item.is_new).count(), 2);
    visitor.press(Action::Home);
    assert!(!visitor.home().has_new_item);
}

#[test]
fn a_rank_that_is_reached_in_catch_gives_a_prize_for_catch_and_an_older_profile_still_brings_its_own() {
    let mut visitor = with_goals(
        json!({ "stars": 9, "missions": { "pipes-1": { "done": [1, 9] }, "catches-1": { "0": { "dealt": 1 } } } }),
    );
    visitor.press(Action::Start);
    (0..15).for_each(|_| visitor.catch(Kind::Good));
    visitor.lose();
    let Rewards { items, rank, .. } = visitor.rewards();
    assert_eq!((rank.rank, items[0].id, rank.next_item), (4, "bubble-frog", Some("burst-hearts")));

    visitor.arcade.absorb(&Profile::decode(br#"{ "version": 1, "goals": { "stars": 10 } }"#).unwrap());
    visitor.press(Action::Home);
    let items = visitor.visit(Screen::Wardrobe).wardrobe().items.clone();
    let item = |id| *items.iter().find(|item| item.id == id).unwrap();
    assert!(item("bubble-frog").is_owned && item("bird-pig").is_owned);
    assert_eq!((item("burst-hearts").is_owned, item("burst-hearts").source), (false, Source::Rank(5)));
}

#[test]
fn what_is_worn_changes_no_run() {
    let endings = [false, true].map(|is_dressed| {
        let mut visitor = with_goals(json!({ "stars": 5000 }));
        visitor.press(Screen::Wardrobe);
        for item in ITEMS.iter().filter(|_| is_dressed) {
            visitor.press(Input::Wear(item.id.into()));
        }
        let fingerprints = GameId::ALL.map(|game| {
            visitor.send(Input::Open(at_query(&format!("game={}&seed=5", game.name()))));
            visitor.press(Action::Start);
            visitor.send(Input::Control(Control::Primary));
            visitor.wait(3000.0);
            visitor.press(Action::Finish);
            visitor.lose();
            let fingerprint = visitor.ending().fingerprint;
            visitor.press(Action::Home);
            fingerprint
        });
        (visitor.view.worn, fingerprints)
    });
    assert!(endings[0].0 != endings[1].0 && endings[0].1 == endings[1].1);
}

#[test]
fn watching_or_opening_a_replay_earns_nothing() {
    let mut played = after_a_first_run();
    played.press(Action::SaveReplay);
    let offer = |command: &ShellCommand| match command {
        ShellCommand::Offer { bytes, .. } => Some(bytes.clone()),
        _ => None,
    };
    let mut visitor = Visitor::new();
    visitor.press(Screen::Records);
    visitor.send(Input::Records(RecordsInput::Open(played.commands.iter().find_map(offer).unwrap())));
    visitor.wait(120_000.0);
    assert_eq!((visitor.view.screen, visitor.view.score), (Screen::Replay, played.view.score));
    assert!(!visitor.take_sounds().contains(&Sound::Mission));
    assert_eq!(visitor.arcade.profile(), &Profile::default());
}

#[test]
fn a_daily_fills_the_calendar_hints_at_tomorrow_and_no_clock_takes_it_away() {
    let mut visitor = Visitor::new();
    visitor.send(Input::Clock(NOON));
    visitor.press(Screen::Today);
    assert!(visitor.today().tomorrow.is_none() && visitor.today().calendar.days_played == 0);
    visitor.press(Action::Start);
    while visitor.view.score < 1000 {
        visitor.catch(Kind::Good);
    }
    visitor.lose();
    let Rewards { medal, daily, rank, .. } = visitor.rewards().clone();
    let (daily, stars) = (daily.unwrap(), rank.stars);
    let TodayView { day, calendar, .. } = visitor.glance(Screen::Today, |it| it.today().clone());
    let medals = [medal, calendar.days.iter().find(|it| it.day == day).unwrap().medal, daily.next.map(|it| it.medal)];
    assert_eq!(medals, [DailyMedal::Bronze, DailyMedal::Bronze, DailyMedal::Silver].map(Some));
    assert!(daily.tomorrow.is_some() && calendar.days_played == 1 && stars == 3 + 1);

    for wall in [NOON - 400 * DAY, NOON + 4000 * DAY, 0, u32::MAX] {
        visitor.send(Input::Clock(wall));
        let days = visitor.glance(Screen::Today, |it| it.today().calendar.days_played);
        assert_eq!((visitor.home().rank.stars, days), (stars, 1));
    }
}

#[test]
fn a_save_from_before_there_were_missions_gets_its_credit_however_it_arrives() {
    let file = include_bytes!("../../../../tests/stored/bce6017/profiles/v1-played.json").to_vec();
    let opened = Visitor::with(Profile::decode(&file).unwrap(), Page::default());
    assert!(opened.home().rank.rank > 5 && opened.home().has_new_item);

    let mut visitor = Visitor::playing();
    visitor.leave();
    for _ in 0..2 {
        visitor.in_data(DataInput::Import(file.clone()));
        assert_eq!(visitor.home().rank.stars, opened.home().rank.stars);
    }
}
