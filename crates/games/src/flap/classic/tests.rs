use super::*;
use crate::Run;
use crate::flap::HEIGHT;

const RULES: &Tuning = &tuning::V1;

fn step(game: &mut Flap) -> Vec<Event> {
    let mut events = Vec::new();
    game.step(&mut events);
    events
}

/// Holds the bird in the middle of the next gap for one tick.
fn glide(game: &mut Flap) -> Vec<Event> {
    let next = game.pipes.iter().find(|pipe| pipe.x + RULES.pipe_width + RULES.radius > RULES.bird_x).unwrap();
    game.bird = Bird { y: next.gap_top + RULES.gap / 2, speed: 0 };
    step(game)
}

#[test]
fn the_bird_falls_at_2_16_heights_a_second_squared_up_to_0_94_a_second() {
    let mut game = Flap::new(RULES, 1);
    (0..25).for_each(|_| drop(step(&mut game)));
    assert_eq!(game.bird.speed * 75, 720_000);
    (0..20).for_each(|_| drop(step(&mut game)));
    assert_eq!(game.bird.speed, 940_000 / 75);
}

#[test]
fn a_flap_sets_the_speed_whatever_it_was() {
    for speed in [-8000, 0, 12_000] {
        let mut game = Flap::new(RULES, 1);
        game.bird.speed = speed;
        game.apply(Input::Flap, &mut Vec::new());
        assert_eq!(game.bird.speed * 75, -600_000);
    }
}

#[test]
fn touching_any_edge_or_corner_of_a_pipe_is_a_hit_and_a_hair_less_is_not() {
    let (r, top, bottom) = (RULES.radius, 300_000, 300_000 + RULES.gap);
    let (ahead, behind) = (RULES.bird_x, RULES.bird_x - RULES.pipe_width);
    // The pipe's x and the bird's y when they just touch, and the way out of contact.
    let contacts = [
        ("upper pipe's face", ahead + r, top - 50_000, (1, 0)),
        ("lower pipe's face", ahead + r, bottom + 50_000, (1, 0)),
        ("upper pipe's back", behind - r, top - 50_000, (-1, 0)),
        ("lower pipe's back", behind - r, bottom + 50_000, (-1, 0)),
        ("upper pipe's mouth", ahead - 50_000, top + r, (0, 1)),
        ("lower pipe's mouth", ahead - 50_000, bottom - r, (0, -1)),
        ("upper front corner", ahead + r * 3 / 5, top + r * 4 / 5, (0, 1)),
        ("lower front corner", ahead + r * 3 / 5, bottom - r * 4 / 5, (1, 0)),
        ("upper back corner", behind - r * 3 / 5, top + r * 4 / 5, (-1, 0)),
        ("lower back corner", behind - r * 3 / 5, bottom - r * 4 / 5, (0, -1)),
        ("upper pipe, above the screen", ahead + r, -HEIGHT, (1, 0)),
    ];
    for (name, x, y, (dx, dy)) in contacts {
        let touches = |x, y| Pipe { x, gap_top: top }.touches(Bird { y, speed: 0 }, RULES);
        assert!(touches(x, y) && !touches(x + dx, y + dy), "{name}");
    }
}

#[test]
fn touching_the_ground_ends_the_run() {
    for (clearance, outcome) in [(1, None), (0, Some(Outcome::Lost))] {
        let mut game = Flap::new(RULES, 1);
        game.bird = Bird { y: RULES.ground - RULES.radius - RULES.gravity - clearance, speed: 0 };
        assert_eq!(step(&mut game).contains(&Event::Hit), outcome.is_some());
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn flying_over_the_top_hits_the_first_pipe_at_the_same_time_in_every_run() {
    for seed in 0..20 {
        let mut run = Run::<Flap>::new(seed);
        while run.game().state == State::Flying {
            run.apply(Input::Flap);
            run.advance_to(run.tick() + 1);
        }
        assert_eq!((run.tick(), run.game().score), (193, 0), "which is 2.6 s");
    }
}

#[test]
fn after_a_hit_the_world_stops_and_the_bird_falls_whatever_is_pressed() {
    let mut game = Flap::new(RULES, 1);
    game.pipes[0].x = RULES.bird_x;
    game.bird.y = 100_000;
    assert_eq!(step(&mut game), [Event::Hit, Event::Fell]);
    let (pipes, mut events) = (game.pipes.clone(), Vec::new());
    while game.outcome().is_none() {
        game.apply(Input::Flap, &mut events);
        game.step(&mut events);
    }
    assert_eq!((game.pipes, events, game.bird.y), (pipes, vec![], RULES.ground - RULES.radius));
}

#[test]
fn each_pair_scores_once_and_pairs_come_evenly_with_gaps_in_range() {
    let mut game = Flap::new(RULES, 3);
    let scored_at: Vec<_> = (0..20_000).filter(|_| glide(&mut game).contains(&Event::Scored)).collect();
    assert!(scored_at.windows(2).all(|pair| pair[1] - pair[0] == 100));
    assert_eq!((scored_at.len(), game.score), (198, 198));
    assert!(game.pipes.len() < 10 && game.pipes.iter().all(|pipe| (188_000..=538_000).contains(&pipe.gap_top)));
}

#[test]
fn medals_begin_at_10_20_30_and_40() {
    use Medal::*;
    let medals = [9, 10, 19, 20, 29, 30, 39, 40, 400].map(Medal::for_score);
    assert_eq!(medals[0], None);
    assert_eq!(medals[1..], [Bronze, Bronze, Silver, Silver, Gold, Gold, Platinum, Platinum].map(Some));

    let mut game = Flap::new(RULES, 3);
    let earned = |_| glide(&mut game).iter().any(|event| matches!(event, Event::Earned { .. })).then_some(game.score);
    assert_eq!(Vec::from_iter((0..6000).filter_map(earned)), [10, 20, 30, 40]);
}

#[test]
fn the_digest_covers_no_pipe_that_version_1_had_dropped() {
    let digest_with = |x| {
        let mut game = Flap::new(RULES, 1);
        game.pipes.insert(0, Pipe { x, gap_top: 0 });
        game.digest()
    };
    let plain = Flap::new(RULES, 1).digest();
    assert_eq!([-2_000_000, -1_999_999].map(|x| digest_with(x) == plain), [true, false]);
}
