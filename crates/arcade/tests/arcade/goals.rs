//! Missions, ranks and the wardrobe, as the page meets them.

use ::goals::medals::DailyMedal;
use ::goals::wardrobe::{ITEMS, Source};
use serde_json::json;

use super::*;

const NOON: u32 = 1_800_014_400;
const DAY: u32 = 24 * 3600;

impl Visitor {
    fn goals(&self) -> &GoalsView {
        self.view.goals.as_ref().expect("a run is in play")
    }

    fn mission(&self, id: &str) -> MissionView {
        *self.goals().missions.iter().find(|mission| mission.id == id).expect("it is not live")
    }

    fn obey(&mut self, input: GoalInput) -> Shown {
        self.send(Input::Goals(input));
        self.view.shown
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
fn after_a_first_run() -> Visitor {
    let mut visitor = Visitor::playing();
    (0..15).for_each(|_| visitor.catch(Kind::Good));
    visitor.lose();
    visitor
}

#[test]
fn a_first_visit_shows_three_missions_and_stores_nothing() {
    let mut visitor = Visitor::new();
    assert_eq!(visitor.obey(GoalInput::Missions), Shown::Menu(Menu::Missions));
    let goals = visitor.goals();
    assert_eq!((goals.missions.len(), goals.rank, goals.stars, goals.is_first_visit), (3, 1, 0, true));
    assert_eq!(visitor.stored(), Profile::default());
}

#[test]
fn a_mission_is_marked_heard_and_saved_the_moment_that_it_is_finished() {
    let mut visitor = Visitor::playing();
    for _ in 0..14 {
        visitor.catch(Kind::Good);
        assert!(visitor.view.finished_missions.iter().all(|mission| mission.id != "catches-1"));
    }
    visitor.take_sounds();
    visitor.catch(Kind::Good);
    assert_eq!(Vec::from_iter(visitor.view.finished_missions.iter().map(|it| (it.id, it.value))), [("catches-1", 15)]);
    assert!(visitor.take_sounds().contains(&Sound::Mission));
    assert_eq!(visitor.stored().mission("catches-1").round, 1);

    visitor.catch(Kind::Good);
    assert!(visitor.view.finished_missions.is_empty());
}

#[test]
fn progress_is_kept_by_a_pause_by_leaving_and_by_closing_and_is_counted_once() {
    let mut visitor = Visitor::playing();
    let mut catch_then = |leave: fn(&mut Visitor)| {
        (0..2).for_each(|_| visitor.catch(Kind::Good));
        leave(&mut visitor);
        visitor.stored().mission("catches-1").value
    };
    let pause = |visitor: &mut Visitor| {
        [Action::Pause, Action::Resume].into_iter().for_each(|action| _ = visitor.press(action));
        visitor.wait(1100.0);
    };
    let leave = |visitor: &mut Visitor| _ = [Action::Pause, Action::Home, Action::Start].map(|it| visitor.press(it));
    let close = |visitor: &mut Visitor| {
        visitor.arcade.file_run(true);
        visitor.commands.extend(visitor.arcade.take_commands());
    };
    assert_eq!([catch_then(pause), catch_then(leave), catch_then(close)], [2, 4, 6]);
}

#[test]
fn a_first_result_has_the_three_missions_an_item_stickers_and_an_invitation_to_journey() {
    let mut visitor = after_a_first_run();
    let (goals, rewards) = (visitor.goals(), visitor.goals().rewards.clone().unwrap());
    assert!(goals.missions.iter().all(|mission| mission.before == 0 && mission.value == mission.target));
    assert_eq!((rewards.stars_before, goals.stars, rewards.rank_before, goals.rank), (0, 3, 1, 2));
    assert_eq!((rewards.items.len(), rewards.stickers[0]), (1, "🍓"));
    assert!(matches!(rewards.next, Some(Suggestion::Journey)));

    visitor.obey(GoalInput::Wear(rewards.items[0].id.into()));
    assert!(visitor.view.screen == Screen::Over && visitor.goals().rewards.as_ref().unwrap().items[0].is_worn);
    assert!(json!(visitor.view.worn).to_string().contains(rewards.items[0].id));

    visitor.obey(GoalInput::Follow);
    assert_eq!((visitor.view.shown, visitor.view.mode), (Shown::Screen(Screen::Home), "journey"));
    assert!(visitor.goals().missions.iter().all(|mission| mission.value == 0));
}

#[test]
fn a_later_result_repeats_no_reward_and_suggests_a_mission() {
    let mut visitor = after_a_first_run();
    visitor.press(Action::Restart);
    visitor.lose();
    let rewards = visitor.goals().rewards.clone().unwrap();
    assert!(rewards.items.is_empty() && rewards.stickers.is_empty());
    assert!(matches!(rewards.next, Some(Suggestion::Mission(_))));
}

#[test]
fn the_taps_that_end_a_run_press_nothing_of_the_goals() {
    let mut visitor = Visitor::playing();
    visitor.wait_until(|visitor| visitor.view.result.is_some());
    for input in [GoalInput::Follow, GoalInput::Missions, GoalInput::Pursue("pipes-1".into())] {
        assert_eq!(visitor.obey(input), Shown::Screen(Screen::Over));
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
    visitor.press(Action::Home);
    assert_eq!((visitor.mission("more-runs").value, visitor.stored().mission("pipes-1").idle_runs), (1, 1));
}

#[test]
fn pressing_a_mission_goes_to_where_it_can_be_done() {
    for (id, game, mode, screen) in [
        ("rush-combo-1", GameId::Catch, "rush", Screen::Home),
        ("meals-1", GameId::World, "roam", Screen::Home),
        ("first-daily", GameId::Catch, "classic", Screen::Daily),
    ] {
        let mut visitor = dealt(id);
        visitor.obey(GoalInput::Missions);
        assert_eq!(visitor.obey(GoalInput::Pursue(id.into())), Shown::Screen(screen));
        assert_eq!((visitor.view.game, visitor.view.mode), (game, mode));
    }
}

#[test]
fn both_screens_are_one_back_from_home_and_start_no_run() {
    let mut visitor = Visitor::new();
    for (input, menu) in [(GoalInput::Missions, Menu::Missions), (GoalInput::Wardrobe, Menu::Wardrobe)] {
        visitor.obey(input);
        visitor.press(Action::Confirm);
        assert_eq!((visitor.view.shown, visitor.view.depth), (Shown::Menu(menu), 1));
        visitor.press(Action::SystemBack);
        assert_eq!(visitor.view.shown, Shown::Screen(Screen::Home));
    }
}

#[test]
fn only_an_item_that_is_owned_can_be_worn_and_it_is_new_until_the_wardrobe_is_left() {
    let mut visitor = with_goals(json!({ "stars": 6 }));
    let (plain, locked) = (visitor.view.worn, ITEMS.iter().find(|item| item.source == Source::Album).unwrap());
    visitor.obey(GoalInput::Wardrobe);
    [locked.id, "", "no such thing"].into_iter().for_each(|id| _ = visitor.obey(GoalInput::Wear(id.into())));
    assert_eq!((visitor.view.worn, visitor.goals().new_items), (plain, 2));
    assert_eq!(visitor.goals().wardrobe.iter().filter(|item| item.is_new).count(), 2);
    visitor.press(Action::Home);
    assert_eq!(visitor.goals().new_items, 0);
}

#[test]
fn what_is_worn_changes_no_run() {
    let endings = [false, true].map(|is_dressed| {
        let mut visitor = with_goals(json!({ "stars": 5000 }));
        for item in ITEMS.iter().filter(|_| is_dressed) {
            visitor.obey(GoalInput::Wear(item.id.into()));
        }
        let fingerprints = GameId::ALL.map(|game| {
            visitor.send(Input::Choose(game));
            visitor.send(Input::Link(format!("?game={}&seed=5", game.name())));
            visitor.press(Action::Start);
            visitor.send(Input::Control(Control::Primary));
            visitor.wait(3000.0);
            visitor.press(Action::Finish);
            visitor.lose();
            let fingerprint = visitor.view.result.clone().unwrap().fingerprint;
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
    visitor.press(Action::Records);
    visitor.send(Input::OpenReplay(played.commands.iter().find_map(offer).unwrap()));
    visitor.wait(120_000.0);
    assert_eq!((visitor.view.screen, visitor.view.score), (Screen::Replay, played.view.score));
    assert!(!visitor.take_sounds().contains(&Sound::Mission));
    assert_eq!(visitor.arcade.profile(), &Profile::default());
}

#[test]
fn a_daily_fills_the_calendar_hints_at_tomorrow_and_no_clock_takes_it_away() {
    let mut visitor = Visitor::new();
    visitor.send(Input::Clock(NOON));
    visitor.press(Action::Daily);
    assert!(visitor.goals().calendar.as_ref().is_some_and(|it| it.tomorrow.is_none() && it.days_played == 0));
    visitor.press(Action::Start);
    while visitor.view.score < 1000 {
        visitor.catch(Kind::Good);
    }
    visitor.lose();
    let (calendar, stars) = (visitor.goals().calendar.clone().unwrap(), visitor.goals().stars);
    let medals = [visitor.goals().rewards.as_ref().unwrap().medal, calendar.medal, calendar.days[27].medal];
    assert_eq!(medals, [Some(DailyMedal::Bronze); 3]);
    assert!(calendar.tomorrow.is_some() && calendar.days_played == 1 && stars == 3 + 1);

    visitor.press(Action::Home);
    visitor.press(Action::Daily);
    for wall in [NOON - 400 * DAY, NOON + 4000 * DAY, 0, u32::MAX] {
        visitor.send(Input::Clock(wall));
        assert_eq!((visitor.goals().stars, visitor.goals().calendar.as_ref().unwrap().days_played), (stars, 1));
    }
}

#[test]
fn a_save_of_the_first_release_gets_its_credit_however_it_arrives() {
    let file = include_bytes!("../../../../tests/saves/v1-played.json").to_vec();
    let opened = Visitor::with(Profile::decode(&file).unwrap(), Page::default());
    assert!(opened.goals().rank > 5 && opened.goals().new_items > 5 && !opened.goals().is_first_visit);

    let mut visitor = Visitor::playing();
    [Action::Pause, Action::Home, Action::Settings, Action::Data].into_iter().for_each(|it| _ = visitor.press(it));
    for _ in 0..2 {
        visitor.send(Input::Import(file.clone()));
        assert_eq!(visitor.goals().stars, opened.goals().stars);
    }
}
