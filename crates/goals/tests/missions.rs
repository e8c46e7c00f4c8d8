#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use std::collections::BTreeSet;

use games::catch::{self, journey, rush};
use games::{Game, Mode, Run, flap, world};
use goals::medals::{self, DailyMedal};
use goals::missions::{self, LIVE, Mission, Scope, Span};
use goals::wardrobe::{ITEMS, Item, Slot, Source, Worn};
use goals::{Feats, Rank, Standing, Tracker, credit_earlier_play};
use profile::{Earnings, Entry, Profile};
use proptest::prelude::*;
use serde_json::{Value, json};

fn live(profile: &Profile) -> Vec<&'static str> {
    missions::live(profile, Standing::of(profile).rank()).iter().map(|progress| progress.mission.id).collect()
}

fn stars(profile: &Profile) -> u32 {
    Standing::of(profile).stars
}

fn open(json: Value) -> Profile {
    Profile::decode(json.to_string().as_bytes()).unwrap()
}

fn merged(a: &Profile, b: &Profile) -> Profile {
    let mut both = a.clone();
    both.absorb(b);
    both
}

fn finish(profile: &mut Profile, id: &str) {
    profile.goals.mission_mut(id).finish(missions::named(id).unwrap().stars.into());
}

fn with_runs_of(mode: &Mode) -> Profile {
    let mut profile = Profile::default();
    (0..5).for_each(|start| profile.record_of_mut(mode).note_result(Entry(start, 1, 100), None));
    profile
}

/// A run of Classic Flap that passes this many pipes.
fn pipes(count: usize) -> Feats {
    let mut feats = Feats::default();
    feats.follow(Run::<flap::classic::Flap>::new(1).game(), &vec![flap::classic::Event::Scored; count]);
    feats
}

fn fly(profile: &mut Profile, writer: u32, count: usize) {
    Tracker::start(profile, &flap::classic::MODE, None).store(profile, writer, &pipes(count));
}

fn dealt(id: &str) -> Profile {
    let mut profile = Profile::default();
    profile.goals.deal_mission(id);
    profile
}

#[test]
fn there_are_ninety_missions_over_fifteen_feats_and_a_third_at_most_are_totals() {
    assert!(missions::all().len() >= 90);
    assert_eq!(BTreeSet::from_iter(missions::all().into_iter().map(|mission| mission.id)).len(), missions::all().len());
    assert!(BTreeSet::from_iter(missions::all().into_iter().map(|mission| mission.feat)).len() >= 15);
    assert!(
        3 * missions::all().into_iter().filter(|mission| mission.span == Span::Total).count() <= missions::all().len()
    );
}

#[test]
fn missions_get_harder_with_rank_and_return_with_higher_numbers() {
    let kind = |mission: &Mission| (mission.feat, mission.scope, mission.span, mission.is_together);
    for mission in missions::all() {
        assert!(mission.target(1) > mission.target(0) && mission.target(u32::MAX) == mission.most, "{}", mission.id);
        let like = |other: &&Mission| kind(other) == kind(mission);
        let mut later = missions::all().into_iter().filter(like).filter(|other| other.rank > mission.rank);
        assert!(later.all(|other| other.first > mission.first && other.stars >= mission.stars), "{}", mission.id);
    }
}

#[test]
fn each_of_thirty_ranks_gives_one_item_and_there_are_45_to_earn() {
    assert!(Rank::LAST.number() > 30 && Rank::all().map(Rank::least_stars).is_sorted_by(|a, b| a < b));
    for rank in Rank::all().skip(1) {
        assert_eq!(ITEMS.iter().filter(|item| item.source == Source::Rank(rank.number())).count(), 1);
        assert_eq!(
            [rank.least_stars() - 1, rank.least_stars()].map(|stars| Rank::for_stars(stars) == rank),
            [false, true]
        );
    }
    assert!(ITEMS.iter().filter(|item| item.source != Source::Start).count() >= 45);
    assert_eq!(BTreeSet::from_iter(ITEMS.iter().map(|item| item.id)).len(), ITEMS.len());
    assert!(ITEMS.iter().all(|item| item.slot.worn(&Profile::default()).source == Source::Start));
}

#[test]
fn a_newcomers_three_missions_are_done_by_playing_the_first_game() {
    let hand = missions::live(&Profile::default(), Rank::for_stars(0));
    assert_eq!(hand.iter().filter(|progress| progress.mission.scope.has(&catch::classic::MODE)).count(), LIVE);
}

#[test]
fn whatever_mode_is_played_most_three_are_live_and_one_is_for_it_for_ever() {
    for mode in Mode::all() {
        let mut profile = with_runs_of(mode);
        // After the first missions, which keep to the modes that have been opened.
        profile.goals.mission_mut("first-runs").finish(15);
        let mut elsewhere = 0;
        for _ in 0..150 {
            let rank = Standing::of(&profile).rank();
            Tracker::start(&mut profile, mode, None);
            let hand = missions::live(&profile, rank);
            assert_eq!(BTreeSet::from_iter(hand.iter().map(|progress| progress.mission.id)).len(), LIVE);
            elsewhere += usize::from(hand.iter().any(|progress| !progress.mission.scope.has(mode)));
            let here =
                hand.iter().find(|progress| progress.mission.scope.has(mode)).unwrap_or_else(|| panic!("{hand:?}"));
            finish(&mut profile, here.mission.id);
        }
        assert!(elsewhere > 140, "{}", mode.key());
    }
}

#[test]
fn the_first_missions_keep_to_the_modes_that_have_been_opened_and_journey() {
    for (mode, rank) in Mode::all().flat_map(|mode| [Rank::for_stars(2), Rank::LAST].map(|rank| (mode, rank))) {
        let (mut profile, mut has_led_elsewhere) = (with_runs_of(mode), false);
        for _ in 0..30 {
            let hand = missions::live(&profile, rank);
            let is_near = |it: &missions::Progress| it.mission.scope.has(mode) || it.mission.scope.has(&journey::MODE);
            has_led_elsewhere |= !hand.iter().all(is_near);
            assert!(hand.len() == LIVE && (!has_led_elsewhere || profile.goals.mission_stars() >= 15), "{hand:?}");
            finish(&mut profile, hand[0].mission.id);
        }
        assert!(has_led_elsewhere, "{}", mode.key());
    }
}

#[test]
fn a_mission_that_was_dealt_for_a_mode_that_was_never_opened_stays() {
    let both = merged(&with_runs_of(&catch::classic::MODE), &dealt("meals-1"));
    assert_eq!(live(&both)[0], "meals-1");
}

#[test]
fn finishing_one_brings_the_next_and_leaves_the_other_two() {
    let mut profile = Profile::default();
    let mut met = BTreeSet::new();
    (1..=60).for_each(|stage| profile.record_of_mut(&journey::MODE).note_clear(stage, 1, false));
    for _ in 0..400 {
        Tracker::start(&mut profile, &catch::classic::MODE, None);
        let before = live(&profile);
        finish(&mut profile, before[0]);
        let kept = live(&profile).iter().filter(|id| before[1..].contains(id)).count();
        assert!(kept == 2, "{before:?} became {:?}", live(&profile));
        met.insert(before[0]);
    }
    assert_eq!(met.len(), missions::all().iter().filter(|mission| !mission.is_together).count());
}

#[test]
fn a_mission_is_not_dealt_before_its_stage_is_open() {
    let mut profile = with_runs_of(&journey::MODE);
    for _ in 0..300 {
        let first = missions::live(&profile, Rank::LAST)[0].mission;
        assert!(!matches!(first.scope, Scope::FromStage(2..)), "{}", first.id);
        finish(&mut profile, first.id);
    }
}

#[test]
fn a_mission_may_be_swapped_after_five_runs_in_which_it_has_not_moved() {
    let mut profile = dealt("pipes-2");
    let swap = |profile: &mut Profile| missions::swap(profile, Standing::of(profile).rank(), "pipes-2");
    for count in [0, 0, 0, 0, 3, 0, 0, 0, 0, 0] {
        assert!(!swap(&mut profile));
        fly(&mut profile, 1, count);
    }
    let (before, stale) = (live(&profile), profile.clone());
    assert!(swap(&mut profile));
    assert_eq!(live(&profile)[..2], before[1..]);
    assert!(!live(&merged(&profile, &stale)).contains(&"pipes-2"));
    assert_eq!((profile.goals.mission("pipes-2").value, stars(&profile)), (3, stars(&stale)));
}

#[test]
fn a_swap_brings_another_mission_at_every_rank_whichever_mode_is_played_most() {
    for (mode, rank, index) in
        Mode::all().flat_map(|mode| Rank::all().flat_map(move |rank| [0, 2].map(|it| (mode, rank, it))))
    {
        let mut profile = with_runs_of(mode);
        profile.goals.note_stars(rank.least_stars());
        Tracker::start(&mut profile, mode, None);
        let id = live(&profile)[index];
        (0..5).for_each(|_| profile.goals.mission_mut(id).note_idle_run());
        assert!(missions::swap(&mut profile, rank, id));
        assert!(live(&profile).len() == LIVE && !live(&profile).contains(&id), "{id} at {rank:?} in {}", mode.key());
    }
}

#[test]
fn a_total_adds_up_over_runs_pauses_and_devices_and_is_paid_once() {
    let (mut phone, mut laptop) = (dealt("pipes-2"), dealt("pipes-2"));
    let mut tracker = Tracker::start(&mut phone, &flap::classic::MODE, None);
    for so_far in [4, 4, 9] {
        tracker.store(&mut phone, 1, &pipes(so_far));
    }
    fly(&mut laptop, 2, 8);
    let (mut phone, mut laptop) = (merged(&phone, &laptop), merged(&laptop, &phone));
    assert_eq!((phone.goals.mission("pipes-2").value, stars(&phone)), (17, 0));

    fly(&mut phone, 1, 8);
    fly(&mut laptop, 2, 30);
    let both = merged(&phone, &laptop);
    assert_eq!((both.goals.mission("pipes-2").round, both.goals.mission("pipes-2").value, stars(&both)), (1, 0, 1));
}

#[test]
fn a_mission_that_another_tab_finishes_in_mid_run_is_not_paid_again() {
    let mut here = dealt("pipes-1");
    let (mut tracker, mut there) = (Tracker::start(&mut here, &flap::classic::MODE, None), here.clone());
    fly(&mut there, 2, 9);
    here.absorb(&there);
    assert!(tracker.store(&mut here, 1, &pipes(9)).is_empty());
    assert!(tracker.missions.iter().all(|tracked| tracked.before.mission.id != "pipes-1"));
    assert_eq!((here.goals.mission("pipes-1"), stars(&here)), (there.goals.mission("pipes-1"), 1));
}

#[test]
fn a_mission_for_one_run_keeps_the_best_and_moves_only_in_its_own_mode() {
    let mut profile = dealt("flap-pipes-2");
    [7, 8, 3].into_iter().for_each(|count| fly(&mut profile, 1, count));
    Tracker::start(&mut profile, &world::roam::MODE, None).store(&mut profile, 1, &pipes(50));
    assert_eq!((profile.goals.mission("flap-pipes-2").value, profile.goals.mission("flap-pipes-2").round), (8, 0));
}

#[test]
fn medals_pay_by_day_and_mode_at_any_speed_and_days_need_not_be_in_a_row() {
    assert!(Mode::all().all(|mode| medals::targets(mode).is_some_and(|it| it.is_sorted()) == mode.daily.is_some()));
    let (mut profile, [bronze, silver, gold]) = (Profile::default(), medals::targets(&rush::MODE).unwrap());
    let days = [(10, bronze - 1, 100), (20, bronze, 100), (20, silver, 100), (900, gold, 50), (900, bronze, 100)];
    for (start, (day, score, speed)) in (0..).zip(days) {
        profile.record_of_mut(&rush::MODE).note_result(Entry(start, score, speed), Some(day));
    }
    let earned = [10, 20, 900].map(|day| DailyMedal::earned(&profile, &rush::MODE, day));
    assert_eq!(earned, [None, Some(DailyMedal::Silver), Some(DailyMedal::Gold)]);
    let standing = Standing::of(&profile);
    assert_eq!((standing.stars, standing.days), (5, 3));
    let sources = Vec::from_iter(standing.items.iter().map(|item| item.source));
    assert!(sources.contains(&Source::Days(2)) && sources.contains(&Source::GoldDailies(1)));
    assert!(!sources.contains(&Source::Days(5)));
}

#[test]
fn stars_outlast_the_ten_years_for_which_a_daily_is_remembered() {
    let mut profile = Profile::default();
    profile.record_of_mut(&flap::classic::MODE).note_result(Entry(0, 500, 100), Some(0));
    fly(&mut profile, 1, 0);
    (1..4000).for_each(|day| profile.record_of_mut(&flap::classic::MODE).note_result(Entry(day, 0, 100), Some(day)));
    assert_eq!((profile.record_of(&flap::classic::MODE).daily_best(0), stars(&profile)), (None, 3));
}

#[test]
fn a_profile_from_the_first_release_gets_credit_once_and_an_empty_one_none() {
    let games = json!({
        "catch": { "best": 9000, "counts": { "🍓": 90, "🫐": 2, "🧨": 20 } },
        "flap": { "best": 21, "counts": { "silver": 1 }, "days": [[20_000, 16]] },
        "world": { "best": 310, "counts": { "hunts": 3 } },
    });
    let [mut phone, mut laptop] = [(); 2].map(|()| open(json!({ "version": 1, "games": games })));
    [&mut phone, &mut laptop].into_iter().for_each(credit_earlier_play);
    let done =
        Vec::from_iter(missions::all().into_iter().map(|it| it.id).filter(|id| phone.goals.mission(id).round == 1));
    let proven = "first-daily catches-1 level-1 level-2 bonuses-2 pipes-1 pipes-2 flap-pipes-1 medals-1 flap-pipes-2 hunts-1 world-score-1";
    assert_eq!(done.join(" "), proven);
    let sources = Vec::from_iter(Standing::of(&phone).items.iter().map(|item| item.source));
    assert!(
        sources.contains(&Source::Medal(flap::classic::Medal::Silver))
            && !sources.contains(&Source::Medal(flap::classic::Medal::Gold))
    );

    let mut both = merged(&phone, &laptop);
    credit_earlier_play(&mut both);
    assert_eq!((both, stars(&phone)), (phone.clone(), 19 + 2));

    let mut empty = Profile::default();
    credit_earlier_play(&mut empty);
    assert_eq!(empty, Profile::default());
}

#[test]
fn a_mission_and_an_item_that_this_build_lacks_are_kept_and_their_stars_count() {
    let goals = json!({
        "missions": { "juggle-1": { "done": [2, 5], "2": { "dealt": 1, "best": 4 } } },
        "worn": { "bird": [7, "bird-phoenix"], "scarf": [7, "silk"] },
        "seen": { "bird-phoenix": true },
    });
    let mut profile = open(json!({ "version": 1, "goals": goals }));
    fly(&mut profile, 1, 0);
    assert_eq!((live(&profile).len(), stars(&profile)), (LIVE, 5));
    assert_eq!(Worn::of(&profile), Worn::of(&Profile::default()));
    let kept = open(profile.to_json()).goals;
    assert_eq!([kept.worn("bird"), kept.worn("scarf")], [Some("bird-phoenix"), Some("silk")]);
    let mission = kept.mission("juggle-1");
    assert_eq!(
        (mission.round, mission.dealt, mission.value, kept.has_seen_item("bird-phoenix")),
        (2, Some(1), 4, true)
    );
}

#[test]
fn nonsense_under_goals_costs_nothing_else() {
    let missions = [json!(7), json!({ "catches-1": [], "golds-1": { "done": [1e30, -4], "0": "?" } })];
    let huge = json!({ "missions": { "pipes-1": { "done": [u64::MAX, u64::MAX] } }, "worn": { "bird": [u64::MAX] } });
    for goals in missions.map(|it| json!({ "missions": it })).into_iter().chain([json!("?"), json!([1]), huge]) {
        let mut profile = open(json!({ "version": 1, "games": { "flap": { "best": 7 } }, "goals": goals }));
        fly(&mut profile, 1, 40);
        assert_eq!((live(&profile).len(), profile.record_of(&flap::classic::MODE).best), (LIVE, 7));
    }
}

#[test]
fn the_item_that_was_put_on_last_is_worn_whatever_the_clock_says() {
    let birds: Vec<&Item> = ITEMS.iter().filter(|item| item.slot == Slot::Bird).collect();
    let mut profile = Profile::default();
    birds[1].put_on(&mut profile, 5000);
    let stale = profile.clone();
    birds[2].put_on(&mut profile, 10);
    assert_eq!(Worn::of(&merged(&stale, &profile)).bird, birds[2].id);
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Fly(usize),
    Finish(usize),
    Swap(usize),
    TakeIn(usize),
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        4 => (0..12_usize).prop_map(Step::Fly),
        2 => (0..LIVE).prop_map(Step::Finish),
        1 => (0..LIVE).prop_map(Step::Swap),
        2 => (0..3_usize).prop_map(Step::TakeIn),
    ];
    prop::collection::vec((0..3_usize, step), 0..60)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn three_devices_agree_in_any_order_and_each_finished_round_is_paid_once(steps in steps()) {
        let mut devices = [(); 3].map(|()| with_runs_of(&flap::classic::MODE));
        let mut finished = BTreeSet::new();
        for (device, step) in steps {
            let (others, profile) = (devices.clone(), &mut devices[device]);
            let hand = live(profile);
            match step {
                Step::Fly(count) => fly(profile, device as u32, count),
                Step::Finish(index) => finish(profile, hand[index]),
                Step::Swap(index) => drop(missions::swap(profile, Standing::of(profile).rank(), hand[index])),
                Step::TakeIn(other) => profile.absorb(&others[other]),
            }
            prop_assert!(stars(profile) >= stars(&others[device]));
            finished.extend(missions::all().into_iter().flat_map(|it| (0..profile.goals.mission(it.id).round).map(|round| (it.id, round, it.stars))));
        }
        let [a, b, c] = &devices;
        let all = merged(&merged(a, b), c);
        prop_assert_eq!(&all, &merged(c, &merged(b, a)));
        prop_assert_eq!(&all, &merged(&all, a));
        prop_assert_eq!(stars(&all), finished.iter().map(|&(.., stars)| u32::from(stars)).sum::<u32>());
        prop_assert_eq!(live(&all).len(), LIVE);
    }
}

#[test]
fn a_run_with_no_points_does_not_count_as_one() {
    let mut profile = dealt("first-runs");
    profile.goals.deal_mission("first-daily");
    assert!(Tracker::start(&mut profile, &flap::classic::MODE, Some(7)).store(&mut profile, 1, &pipes(0)).is_empty());
}

#[test]
fn a_daily_counts_once_however_often_and_on_however_many_devices_it_is_played() {
    let mut scored = Feats::default();
    let mut run = Run::<flap::classic::Flap>::new(1);
    while run.game().score() == 0 {
        let next = run.game().pipes.first().map_or(flap::HEIGHT / 2, |pipe| pipe.gap_top + flap::HEIGHT / 8);
        if run.game().bird.y > next {
            run.apply(flap::Input::Flap);
        }
        run.advance_to(run.tick() + 1);
        assert_eq!(run.game().outcome(), None);
    }
    scored.follow(run.game(), &[]);
    let play = |profile: &mut Profile, writer, mode, day| {
        let mut tracker = Tracker::start(profile, mode, Some(day));
        tracker.store(profile, writer, &scored);
        tracker.missions[0].value()
    };
    let (mut phone, mut laptop) = (dealt("more-dailies"), dealt("more-dailies"));
    assert_eq!([1, 2, 3].map(|writer| play(&mut phone, writer, &flap::classic::MODE, 7)), [1; 3]);
    play(&mut laptop, 4, &flap::classic::MODE, 7);
    let mut both = merged(&phone, &laptop);
    assert_eq!(play(&mut both, 1, &flap::trek::MODE, 7), 2);
    assert_eq!(play(&mut both, 1, &flap::trek::MODE, 8), 3);
    assert_eq!(both.goals.mission("more-dailies").round, 1);
}

#[test]
fn a_mission_that_is_under_way_stays_whichever_mode_becomes_the_favourite() {
    for (first, then) in Mode::all().flat_map(|first| Mode::all().map(move |then| (first, then))) {
        for under_way in [&[2][..], &[0, 2], &[0, 1, 2]] {
            let mut profile = with_runs_of(first);
            profile.goals.note_stars(30);
            ["level-1", "meals-1", "pipes-1"].into_iter().for_each(|id| profile.goals.deal_mission(id));
            let mut starts = 1..;
            for favourite in [then, first, then] {
                Tracker::start(&mut profile, favourite, None);
                let hand = live(&profile);
                under_way.iter().for_each(|&index| profile.goals.mission_mut(hand[index]).note_best(1));
                for start in starts.by_ref().take(100) {
                    profile.record_of_mut(favourite).note_result(Entry(10 * start, 1, 100), None);
                }
                assert_eq!(missions::favourite_mode(&profile), favourite);
                let now = live(&profile);
                assert!(under_way.iter().all(|&index| now.contains(&hand[index])), "{hand:?} became {now:?}");
            }
        }
    }
}

#[test]
fn a_resumed_run_that_moves_to_another_profile_counts_there_only_what_no_page_has_counted() {
    let (mut unnamed, mut own) = (Profile::default(), dealt("pipes-3"));
    fly(&mut own, 1, 4);
    let mut tracker = Tracker::start(&mut unnamed, &flap::classic::MODE, None);
    tracker.resume(&pipes(4));
    tracker.change_hand(&missions::live(&own, Standing::of(&own).rank()), &mut own, &Earnings::default());
    tracker.store(&mut own, 2, &pipes(7));
    assert_eq!(own.goals.mission("pipes-3").value, 7);
}
