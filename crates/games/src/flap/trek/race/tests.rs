use super::*;
use crate::flap::trek::{self, Prize};
use crate::flap::{Bird, WIDTH};
use crate::{Handicap, Run};

const RULES: &Tuning = &tuning::V1;
const ANN: Player = Player::ALL[0];
const BOB: Player = Player::ALL[1];

fn race_of(handicaps: &[Handicap], seed: Seed) -> Race {
    let mut race = Race::new(RULES, seed);
    for (player, &handicap) in Player::ALL.into_iter().zip(handicaps) {
        race.apply(Input::Enter(player, Entrant { handicap, ..Entrant::default() }), &mut Vec::new());
    }
    race
}

fn racer(race: &Race, player: Player) -> &Racer {
    race.flock.racer(player).unwrap()
}

fn is_flying(race: &Race) -> bool {
    matches!(race.phase, Phase::Flight { .. })
}

/// The middle of the gap that the bird is in or comes to next.
fn safe(race: &Race, racer: &Racer) -> i32 {
    let next = race.course.pipes().iter().find(|pipe| pipe.right() + RULES.course.radius > racer.flier.x).unwrap();
    next.gap().0.midpoint(next.gap().1)
}

fn greedy(race: &Race, racer: &Racer) -> i32 {
    let here = race.course.pickups().iter().find(|pickup| (pickup.x - racer.flier.x).abs() < RULES.course.radius);
    here.map_or(safe(race, racer), |pickup| pickup.y)
}

type Line = fn(&Race, &Racer) -> i32;

/// Plays a tick with each player's bird held on its line. One that is in a bubble leaves it.
fn hold(race: &mut Race, lines: &[Line]) -> Vec<Event> {
    let mut events = Vec::new();
    for (player, line) in Player::ALL.into_iter().zip(lines) {
        if is_flying(race) && racer(race, player).status == Status::Carried {
            race.apply(Input::Flap(player), &mut events);
        }
        if racer(race, player).status == Status::Flying {
            let y = line(race, racer(race, player));
            race.flock.racer_mut(player).unwrap().flier.bird = Bird { y, speed: 0 };
        }
    }
    race.step(&mut events);
    events
}

fn play_round(race: &mut Race, lines: &[Line]) -> Vec<Event> {
    let mut events = Vec::new();
    while !matches!(events.last(), Some(Event::RoundWon { .. })) {
        events.extend(hold(race, lines));
    }
    events
}

#[test]
fn a_match_ends_with_one_winner_though_nobody_presses_and_a_round_takes_20_to_30_seconds() {
    for seed in 0..80 {
        let (mut race, mut ticks) = (race_of(&[Handicap::None; 4], seed), 0);
        while race.outcome().is_none() {
            ticks += u32::from(is_flying(&race));
            if hold(&mut race, &[]).iter().any(|event| matches!(event, Event::RoundWon { .. })) {
                let seconds = (std::mem::take(&mut ticks) + SECOND / 2) / SECOND;
                assert!((20..=30).contains(&seconds), "{seconds} s on seed {seed}");
                assert_eq!(race.course.stretch.number, race.finish());
            }
            assert!(is_flying(&race) || race.course.pipes().iter().all(|it| it.x >= WIDTH || it.right() < 0));
        }
        let mut wins = Vec::from_iter(race.flock.racers().iter().map(|racer| (racer.rounds_won, racer.points)));
        wins.sort_unstable();
        assert_eq!((wins, race.score()), (vec![(2, 0), (2, 0), (2, 0), (3, 0)], 3));
    }
}

#[test]
fn a_round_begins_with_a_count_that_no_press_can_hurry() {
    let (mut run, mut events) = (Run::<Race>::new(1), Vec::new());
    while !is_flying(run.game()) {
        run.apply(Input::Flap(ANN));
        run.advance_to(run.tick() + 1);
        events.extend(run.take_events().into_iter().filter(|&event| event != Event::Waved { player: ANN }));
    }
    assert_eq!(events, [Event::Counted, Event::Counted, Event::Counted, Event::Began]);
    assert_eq!(run.tick(), RULES.count + 1);
}

#[test]
fn every_bird_gets_every_pipe_star_and_shield_wherever_it_flies_in_the_flock() {
    for seed in 0..20 {
        let mut race = race_of(&[Handicap::None; 4], seed);
        let events = play_round(&mut race, &[greedy as Line; 4]);
        let (leader, pipes) = (race.flock.leader(), race.course.pipes_passed);
        assert!(leader.stars > 0 && !events.iter().any(|event| matches!(event, Event::TookLead { .. })));
        for racer in race.flock.racers() {
            assert_eq!((racer.pipes, racer.stars, racer.points), (pipes, leader.stars, pipes + 2 * leader.stars));
            let shield = Event::Flight { player: racer.player, event: trek::Event::ShieldTaken };
            assert_eq!(events.iter().filter(|&&event| event == shield).count(), 1);
        }
        assert!(race.course.pickups().iter().all(|it| it.prize == Prize::Star || it.x < 0 || it.x > WIDTH));
    }
}

#[test]
fn stars_take_a_bird_to_the_front_and_three_rounds_win_the_match() {
    let (mut race, mut calls) = (race_of(&[Handicap::None; 4], 3), Vec::new());
    while race.outcome().is_none() {
        for event in hold(&mut race, &[safe, greedy, safe, safe]) {
            if let Event::RoundWon { .. } | Event::MatchPoint = event {
                calls.push(event);
            }
            if let Event::RoundWon { .. } = event {
                let places = Vec::from_iter(race.flock.racers().iter().map(|racer| racer.flier.x));
                assert_eq!(places, [0, 1, 2, 3].map(|place| RULES.course.bird_x - place * RULES.spacing));
            }
        }
    }
    let won = Event::RoundWon { player: BOB };
    assert_eq!((calls, race.winner()), (vec![won, won, Event::MatchPoint, won], Some(BOB)));
}

#[test]
fn a_fallen_bird_is_back_in_a_gap_within_a_second_and_a_half_and_protected_once_it_flaps() {
    let lines: [Line; 2] = [|_, _| 0, |_, _| RULES.course.ground];
    for (seed, line) in (0..20).zip(lines.into_iter().cycle()) {
        let (mut race, mut out, mut returns) = (race_of(&[Handicap::None; 2], seed), 0, 0);
        while race.outcome().is_none() {
            let was_carried = is_flying(&race) && racer(&race, ANN).status == Status::Carried;
            let events = hold(&mut race, &[line, safe]);
            let (ann, bob) = (racer(&race, ANN), racer(&race, BOB));
            out = if matches!(ann.status, Status::Tumbling(_) | Status::Lifted(_)) { out + 1 } else { 0 };
            assert!(2 * out < 3 * SECOND && matches!(bob.status, Status::Flying | Status::Carried));
            assert!(!was_carried || !is_flying(&race) || ann.flier.grace > SECOND);
            if events.contains(&Event::Returned { player: ANN }) {
                returns += 1;
                assert!(!ann.flier.is_touching_a_pipe(&race.course), "seed {seed}");
            }
        }
        assert!(returns > 10);
        assert_eq!(racer(&race, ANN).pipes, 0, "a pipe that protection lets a bird through gives no point");
    }
}

#[test]
fn a_bubble_carries_its_bird_through_every_gap() {
    for seed in 0..20 {
        let mut race = race_of(&[Handicap::None; 4], seed);
        while race.outcome().is_none() {
            hold(&mut race, &[]);
            assert!(race.flock.racers().iter().all(|it| !it.flier.is_touching_a_pipe(&race.course)), "seed {seed}");
        }
    }
}

#[test]
fn a_handicap_gives_the_others_a_head_start_in_every_round() {
    let mut race = race_of(&[Handicap::Heavy, Handicap::None, Handicap::Light], 1);
    let [_, light, heavy] = RULES.head_starts;
    for _ in 0..2 {
        while !is_flying(&race) {
            hold(&mut race, &[]);
        }
        let grid = Vec::from_iter(race.flock.racers().iter().map(|racer| (racer.player.index(), racer.points)));
        assert_eq!(grid, [(1, heavy), (2, heavy - light), (0, 0)]);
        play_round(&mut race, &[safe as Line; 3]);
    }
}

#[test]
fn a_late_entry_and_a_press_of_nobodys_change_nothing() {
    let (mut race, mut events) = (race_of(&[Handicap::None; 2], 1), Vec::new());
    hold(&mut race, &[]);
    let (before, heavy) = (race.digest(), Entrant { handicap: Handicap::Heavy, ..Entrant::default() });
    for input in [Input::Enter(ANN, heavy), Input::Enter(Player::ALL[3], heavy), Input::Flap(Player::ALL[2])] {
        race.apply(input, &mut events);
    }
    assert_eq!((race.digest(), events), (before, Vec::new()));
}
