use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::catch::{Point, TICK_MS};
use crate::{Run, Tick};

/// One seed with no twist, and one with each.
const SEEDS: [Seed; 8] = [5, 1_000_001, 2_000_002, 3_000_003, 4_000_004, 5_000_005, 6_000_006, 7_000_007];
const THORNS: Seed = SEEDS[4];
const SHAPES: [Aspect; 4] = [Aspect(500), Aspect::PHONE, Aspect(1000), Aspect(2000)];

fn sky(seed: Seed) -> Vec<Flight> {
    Rush::new(Rush::newest_rules(), seed).coming().to_vec()
}

struct Player(Run<Rush>);

impl Player {
    fn new(seed: Seed) -> Self {
        Self(Run::new(seed))
    }

    fn game(&self) -> &Rush {
        self.0.game()
    }

    fn wait_until(&mut self, is_done: impl Fn(&Rush) -> bool) {
        while !is_done(self.game()) {
            assert_eq!(self.game().outcome(), None, "the run ended first");
            self.0.advance_to(self.0.tick() + 1);
        }
    }

    /// Waits for emoji of this role that have arrived, and gives their centres.
    fn find(&mut self, role: Role) -> Vec<Point> {
        let settled = |game: &Rush| {
            let flights = game.flying().filter(|flight| flight.role == role && game.now() - flight.born > 600);
            Vec::from_iter(flights.map(|flight| flight.centre(game.field, game.now())))
        };
        self.wait_until(|game| !settled(game).is_empty());
        settled(self.game())
    }

    fn tap(&mut self, at: Point) -> Vec<Event> {
        self.0.take_events();
        self.0.apply(Input::Press(Press { at, lag_ms: TICK_MS as u8 }));
        self.0.take_events()
    }

    fn slide(&mut self, from: Point, to: Point) {
        self.0.apply(Input::Slide(Slide { from, to, lag_ms: TICK_MS as u8 }));
    }

    /// Returns the points that it scored.
    fn catch(&mut self, role: Role) -> i64 {
        let (at, before) = (self.find(role)[0], self.game().score());
        self.tap(at);
        self.game().score() as i64 - before as i64
    }

    fn build_combo(&mut self, length: u32) {
        while self.game().combo.length < length {
            self.wait_until(|game| game.flying().any(|flight| flight.role != Role::Spike));
            let game = self.game();
            let flight = game.flying().find(|flight| flight.role != Role::Spike).unwrap();
            self.tap(flight.centre(game.field, game.now()));
        }
    }
}

#[test]
fn it_lasts_a_minute_and_cannot_be_lost() {
    let mut run = Run::<Rush>::new(1);
    assert_eq!(run.game().seconds_left(), 60);
    run.advance_to(Tick::MAX);
    assert_eq!((run.tick(), run.game().outcome(), run.game().seconds_left()), (6000, Some(Outcome::Finished), 0));
}

#[test]
fn what_spawns_follows_from_the_seed_alone() {
    let mut busy = Player::new(7);
    busy.0.apply(Input::Resize(Aspect(2000)));
    busy.build_combo(45);
    assert!(busy.game().combo.frenzy().is_some());
    assert!(sky(7).ends_with(busy.game().coming()) && busy.game().coming().len() > 100);
    assert_ne!(sky(7), sky(8));
}

#[test]
fn gold_comes_at_least_every_two_seconds_and_changes_its_kind_every_ten() {
    for seed in SEEDS {
        let gold = Vec::from_iter(sky(seed).into_iter().filter(|flight| flight.role == Role::Gold));
        let times = [&[0][..], &Vec::from_iter(gold.iter().map(|flight| flight.born)), &[60_000]].concat();
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] < 2000), "{times:?}");
        for pair in gold.windows(2) {
            assert_eq!(pair[0].emoji == pair[1].emoji, pair[0].born / 10_000 == pair[1].born / 10_000);
        }
    }
}

#[test]
fn the_sky_is_mostly_good_and_richest_in_the_finale() {
    for seed in SEEDS {
        let (flights, game) = (sky(seed), Rush::new(Rush::newest_rules(), seed));
        assert!(flights.iter().filter(|flight| flight.role == Role::Spike).count() * 10 < flights.len() * 3);
        let mut worth = [0; 12];
        flights.iter().for_each(|flight| worth[flight.born as usize / 5000] += game.points_for(flight.role));
        assert_eq!(worth.iter().max(), worth.last());
        assert!(worth[0] < worth[8]);
    }
}

#[test]
fn on_any_field_every_emoji_stays_inside_and_a_formation_hides_none_of_its_own() {
    for (seed, field) in SEEDS.into_iter().flat_map(|seed| SHAPES.map(|aspect| (seed, Field::new(aspect)))) {
        let flights = sky(seed);
        for flight in &flights {
            let is_inside = |value, size| (flight.radius..=size - flight.radius).contains(&value);
            let mut path = (0..=Flight::LEGS).map(|index| flight.waypoint(field, index));
            assert!(path.all(|at| is_inside(at.x, field.width) && is_inside(at.y, field.height)));

            let time = flight.placement.start + 850;
            for other in flights.iter().filter(|other| other.placement == flight.placement && other.id < flight.id) {
                let (here, there) = (flight.centre(field, time), other.centre(field, time));
                let room = (flight.radius + other.radius) * 9 / 10;
                assert!(!here.is_within(room, there), "{field:?}\n{flight:?}\n{other:?}");
            }
        }
    }
}

#[test]
fn a_slide_takes_all_that_it_passes_and_a_tap_only_one() {
    let mut player = Player::new(5);
    player.wait_until(|game| game.now() > 2000);
    let fruit = player.find(Role::Fruit);
    let beside = |at: &&Point| at.is_within(520, fruit[0]);
    let between =
        fruit[1..].iter().find(beside).map(|at| Point { x: (at.x + fruit[0].x) / 2, y: (at.y + fruit[0].y) / 2 });
    player.tap(between.unwrap());
    assert_eq!(player.game().combo.length, 1);

    fruit.windows(2).for_each(|pair| player.slide(pair[0], pair[1]));
    assert!(player.game().flying().all(|flight| flight.role != Role::Fruit));
    assert!(player.game().combo.length >= fruit.len() as u32);
}

#[test]
fn the_multiplier_rises_in_steps_and_a_frenzy_doubles_it_for_four_seconds() {
    let mut player = Player::new(5);
    let multipliers = [1, 4, 5, 14, 15, 30, 39, 40].map(|length| {
        player.build_combo(length);
        player.game().combo.multiplier()
    });
    assert_eq!(multipliers, [1, 1, 2, 2, 3, 4, 4, 8]);
    let began = player.game().now();
    let before = player.game().score();
    player.build_combo(41);
    assert!([8, 24].contains(&(player.game().score() - before)));
    while player.game().combo.frenzy().is_some() {
        player.build_combo(player.game().combo.length + 1);
        player.0.advance_to(player.0.tick() + 10);
    }
    assert!((4000..5000).contains(&(player.game().now() - began)));
    assert_eq!(player.game().combo.multiplier(), 4);
}

#[test]
fn gold_is_worth_three_fruit() {
    let mut player = Player::new(5);
    assert_eq!([player.catch(Role::Gold), player.catch(Role::Fruit)], [3, 1]);
}

#[test]
fn a_spike_costs_ten_and_ends_the_combo_and_its_frenzy() {
    let mut player = Player::new(THORNS);
    player.build_combo(40);
    assert_eq!(player.catch(Role::Spike), -10);
    let combo = &player.game().combo;
    assert_eq!((combo.length, combo.longest, combo.multiplier(), combo.frenzy()), (0, 40, 1, None));
    assert_eq!(Player::new(THORNS).catch(Role::Spike), 0, "a score never falls below zero");
}

#[test]
fn a_spike_is_harmless_until_it_can_be_noticed_and_at_its_very_edge() {
    let mut player = Player::new(THORNS);
    player.wait_until(|game| game.flying().any(|flight| flight.role == Role::Spike));
    let game = player.game();
    let at = game.flying().find(|flight| flight.role == Role::Spike).unwrap().centre(game.field, game.now());
    player.slide(at, at);
    let at = player.find(Role::Spike)[0];
    player.slide(Point { x: at.x + 190, y: at.y - 5 }, Point { x: at.x + 190, y: at.y + 5 });
    assert_eq!(player.game().accuracy.bad, 0);
    player.slide(Point { x: at.x + 190, y: at.y }, at);
    assert_eq!(player.game().accuracy.bad, 1);
}

#[test]
fn dawdling_ends_the_combo_only_while_there_is_something_to_catch() {
    let mut player = Player::new(5);
    player.build_combo(1);
    player.wait_until(|game| game.combo.length == 0);
    // The first formation comes at one second, and is noticed 0.3 s later.
    assert_eq!(player.game().now(), 1300 + 1500 - TICK_MS as Millis);
}

#[test]
fn one_near_miss_gives_the_time_back_and_a_wide_one_costs_nothing() {
    let lasts_until = |misses: &[(Millis, i32)]| {
        let mut player = Player::new(5);
        player.build_combo(1);
        for &(time, below) in misses {
            player.wait_until(|game| game.now() >= time);
            let game = player.game();
            let lowest = game.flying().map(|flight| flight.centre(game.field, time)).max_by_key(|at| at.y).unwrap();
            assert!(matches!(player.tap(Point { y: lowest.y + below, ..lowest })[..], [Event::Missed { .. }]));
        }
        player.wait_until(|game| game.combo.length == 0);
        player.game().now()
    };
    assert_eq!(lasts_until(&[(2000, 900)]), lasts_until(&[]));
    assert_eq!(lasts_until(&[(2000, 350)]), 3500);
    assert_eq!(lasts_until(&[(2000, 350), (2500, 350)]), 3500);
}

#[test]
fn a_stroke_that_starts_in_empty_sky_is_a_miss_only_if_it_takes_nothing() {
    let mut player = Player::new(5);
    let (gold, nowhere) = (player.find(Role::Gold)[0], Point { x: -900, y: -900 });
    player.tap(nowhere);
    player.slide(nowhere, gold);
    assert_eq!(player.game().accuracy.percent(), 100);
    player.tap(nowhere);
    assert_eq!(player.game().accuracy.percent(), 50);
}

#[test]
fn catching_nothing_is_a_d_and_catching_everything_an_s() {
    for seed in SEEDS {
        let mut player = Player::new(seed);
        assert!(matches!((player.game().grade(), player.game().next_grade()), (Grade::D, Some((Grade::C, 1..)))));
        player.build_combo(sky(seed).iter().filter(|flight| flight.role != Role::Spike).count() as u32);
        assert_eq!((player.game().grade(), player.game().next_grade()), (Grade::S, None));
        assert!(player.game().score() < 4000, "scores stay small");
    }
}

#[test]
fn each_day_of_the_week_has_its_own_twist_and_each_twist_changes_the_run() {
    // A Monday.
    let week = (20_808..20_815).map(|day| Twist::of(MODE.daily_run(day).unwrap().seed));
    assert!(week.eq(Twist::WEEK.map(Some)));
    assert_eq!([0, 999_999, 8_000_000].map(Twist::of), [None; 3]);

    let has = |twist, is_sign: fn(&Flight) -> bool| {
        assert!(
            SEEDS.iter().all(|&seed| sky(seed).iter().all(is_sign) == (Twist::of(seed) == Some(twist))),
            "{twist:?}"
        );
    };
    has(Twist::Rain, |flight| flight.placement.is_falling);
    has(Twist::Spin, |flight| flight.placement.spin != 0);
    has(Twist::Breeze, |flight| flight.placement.swing != 0);
    let most =
        |role| SEEDS.into_iter().max_by_key(|&seed| sky(seed).iter().filter(|flight| flight.role == role).count());
    let expected = [Twist::Gold, Twist::Thorns, Twist::Feast].map(Some);
    assert_eq!([Role::Gold, Role::Spike, Role::Fruit].map(|role| most(role).and_then(Twist::of)), expected);
    let mut fever = Player::new(SEEDS[5]);
    fever.build_combo(25);
    assert!(fever.game().combo.frenzy().is_some());
}

#[test]
fn the_finale_is_announced_and_counted_down() {
    let mut run = Run::<Rush>::new(5);
    run.advance_to(5499);
    assert_eq!(run.take_events().iter().filter(|event| **event == Event::GoldChanged).count(), 5);
    assert!(!run.game().is_finale());
    run.advance_to(6000);
    let counts = [4, 3, 2, 1].map(|seconds_left| Event::Counted { seconds_left });
    let events = run.take_events().into_iter().filter(|event| *event != Event::FormationCame);
    assert!(events.eq([Event::FinaleBegan].into_iter().chain(counts)));
}

#[test]
fn nothing_that_shows_changes_before_the_next_event() {
    let mut player = Player::new(5);
    let shown = |game: &Rush| {
        let flying = Vec::from_iter(game.flying().map(|flight| flight.id));
        (flying, game.seconds_left(), game.combo.multiplier(), game.combo.length, game.is_combo_at_risk())
    };
    player.build_combo(41);
    while player.game().outcome().is_none() {
        let (before, wake) = (shown(player.game()), player.0.tick() + player.game().ticks_to_next_event());
        player.0.advance_to(wake - 1);
        assert_eq!(shown(player.game()), before);
        player.0.advance_to(wake);
    }
}

fn point() -> impl Strategy<Value = Point> {
    let part = || prop_oneof![9 => 0..5000, 1 => any::<i32>()];
    (part(), part()).prop_map(|(x, y)| Point { x, y })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_inputs_are_safe_and_replay_to_the_same_state(
        seed in 0..9_000_000_u32,
        inputs in prop::collection::vec((0..60_u32, 0..20_u8, point(), point(), any::<u8>(), any::<u16>()), 0..300),
    ) {
        let mut run = Run::<Rush>::new(seed);
        for (wait, kind, from, to, lag_ms, aspect) in inputs {
            run.advance_to(run.tick() + wait);
            run.apply(match kind {
                0 => Input::Resize(Aspect(aspect)),
                1..8 => Input::Press(Press { at: from, lag_ms }),
                _ => Input::Slide(Slide { from, to, lag_ms }),
            });
            prop_assert!(run.game().accuracy.percent() <= 100);
        }
        prop_assert_eq!(Run::<Rush>::replay(run.recording()).unwrap().fingerprint(), run.fingerprint());
    }
}
