use proptest::prelude::*;

use super::super::programme::Programme;
use super::*;
use crate::{Corner, Entrant, Handicap, Outcome};

/// The newest rules, with these games.
fn rules_with(games: Vec<&'static Minigame>) -> &'static Rules {
    Box::leak(Box::new(Rules { games: games.leak(), ..Party::newest_rules().clone() }))
}

/// Each round's game, by its position, and its arena.
fn rounds_of(rules: &'static Rules, seed: Seed, choice: Choice) -> (Vec<usize>, Vec<&'static str>) {
    Programme::draw(rules, seed, choice, Corner::ALL).0.rounds.iter().map(|&(game, arena)| (game, arena.name)).unzip()
}

fn unbegun(rules: &'static Rules, orders: &[(Seat, Order)]) -> Rig {
    let mut rig = Rig { party: Party::new(rules, 5), events: Vec::new() };
    orders.iter().for_each(|&(seat, order)| rig.order(seat, order));
    rig
}

fn entering(handicap: Handicap) -> Order {
    Order::Enter(Entrant { handicap, ..Entrant::default() })
}

proptest! {
    #[test]
    fn any_choice_gives_five_rounds_of_its_games_as_varied_as_it_allows(seed: Seed, games: u16, other: u16) {
        let rules = Party::newest_rules();
        let (games, count) = (GameSet(games & other), rules.games.len());
        let ticked = Vec::from_iter((0..count).filter(|&game| games.has(game)));
        let allowed = if ticked.is_empty() { Vec::from_iter(0..count) } else { ticked };
        let (drawn, arenas) = rounds_of(rules, seed, Choice { games, last: GameSet(other), ..Choice::default() });
        let distinct = allowed.iter().filter(|game| drawn.contains(game)).count();
        prop_assert!(drawn.len() == 5 && drawn.iter().all(|game| allowed.contains(game)) && distinct == allowed.len().min(5));
        prop_assert!(allowed.len() == 1 || drawn.windows(2).all(|pair| pair[0] != pair[1]));
        prop_assert!(rules.arenas.iter().all(|arena| arenas.contains(&arena.name)));
    }

    #[test]
    fn two_matches_in_a_row_share_at_most_three_of_seven_games_or_more(seeds: [Seed; 2], count in 7..=10_usize) {
        let rules = rules_with(vec![Party::newest_rules().games[0]; count]);
        let last = Party::new(rules, seeds[0]).games();
        let next = unbegun(rules, &[(A, Order::Choose(Choice { last, ..Choice::default() }))]).party.games();
        let (drawn, _) = rounds_of(rules, seeds[1], Choice { last, ..Choice::default() });
        prop_assert!((last.0 & next.0).count_ones() <= 3 && drawn.iter().filter(|&&game| last.has(game)).count() <= 3);
    }
}

#[test]
fn a_first_match_opens_on_the_meadow_and_a_later_one_anywhere() {
    let openings = |last| {
        let opening = |seed| rounds_of(Party::newest_rules(), seed, Choice { last, ..Choice::default() }).1[0];
        std::collections::BTreeSet::from_iter((0..60).map(opening))
    };
    assert_eq!((Vec::from_iter(openings(GameSet(0))), openings(GameSet(3)).len()), (vec!["meadow"], 5));
}

#[test]
fn choices_count_only_before_the_first_tick_and_never_under_rules_1() {
    let choice = Choice { games: GameSet(2), bots: Strength::Hard, last: GameSet(1) };
    let orders = [(B, Order::Choose(choice)), (A, entering(Handicap::Heavy))];
    let chosen = unbegun(&rules::V2, &orders).party;
    assert_eq!((chosen.games(), chosen.field.runner(A).handicap), (GameSet(2), Handicap::Heavy));
    assert_eq!(chosen.field.skill().error, rules::V2.tuning.skill(Strength::Hard).error);
    for (rules, ticks) in [(&rules::V1, 0), (&rules::V2, 1)] {
        let [plain, ordered] = [&orders[..0], &orders[..]].map(|orders| {
            let mut rig = unbegun(rules, &[]);
            rig.wait(ticks);
            orders.iter().for_each(|&(seat, order)| rig.order(seat, order));
            rig.wait(20 * SECOND);
            rig.party.digest()
        });
        assert_eq!(plain, ordered);
    }
}

#[test]
fn each_level_of_a_handicap_slows_the_walk_and_the_next_dash_in_every_round() {
    let figures = Handicap::ALL.map(|handicap| {
        let mut rig = Rig::begun(unbegun(&rules::V2, &[(A, entering(handicap))]).party);
        rig.order(A, Order::Walk(Some(EAST)));
        rig.wait(1);
        let walk = rig.party.field.runner(A).velocity.0;
        while rig.party.round_index == 0 {
            rig.wait(1);
        }
        (walk, rig.party.field.runner(A).dash_gap(rig.party.field.tuning))
    });
    assert_eq!(figures, [(34, 45), (30, 58), (27, 72)]);
}

#[test]
fn a_change_of_corners_is_at_once_before_the_match_and_later_waits_for_the_next_round() {
    let rules = rules_with(vec![&rounds::paint::V1]);
    let mut rig = unbegun(rules, &[(A, Order::Corner(Corner::TopRight))]);
    let corners = |rig: &Rig| [A, C].map(|seat| rig.party.field.corner_of(seat));
    let (x, y) = rig.party.field.arena.centre().offset_to(rig.at(A));
    assert!(x > 0 && y < 0);
    rig.wait(1);
    rig.order(A, Order::Corner(Corner::BottomLeft));
    assert_eq!(corners(&rig), [Corner::TopRight, Corner::BottomLeft]);
    while rig.party.round_index == 0 {
        rig.wait(1);
    }
    assert_eq!(corners(&rig), [Corner::BottomLeft, Corner::TopRight]);
}

#[test]
fn at_a_shared_device_the_run_has_the_best_persons_score_and_is_won_by_any_of_them() {
    let mut party = unbegun(&rules::V2, &[(A, entering(Handicap::None)), (B, entering(Handicap::None))]).party;
    party.phase = Phase::Over;
    for (round, outcome) in [([1, 3, 5, 2], (3, Some(Outcome::Finished))), ([2, 5, 1, 3], (8, Some(Outcome::Won)))] {
        party.standings.rounds.push(round);
        assert_eq!((party.score(), party.outcome()), outcome);
    }
}

#[test]
fn teams_pair_the_leader_with_the_last_share_their_points_and_do_not_barge_each_other() {
    static DOUBLES: Minigame = Minigame { is_for_teams: true, ..rounds::paint::V1 };
    for seed in 0..12 {
        let mut rig = Rig::begun(Party::new(rules_with(vec![&DOUBLES]), seed));
        let [leader, second, third, last] = rig.party.standings.order();
        assert_eq!([leader, second].map(|seat| rig.party.field.mate(seat)), [Some(last), Some(third)]);
        rig.put(last, rig.party.field.arena.centre());
        rig.order(leader, Order::Walk(Some(EAST)));
        rig.barge(leader, last);
        assert_eq!((rig.count(Deed::Dashed), rig.count(Deed::Barged { by: leader })), (1, 0));
        rig.wait(rig.party.left());
        assert_eq!([leader, last, second, third].map(|seat| rig.party.standings.points(seat)), [4, 4, 2, 2]);
    }
    let mut standings = Standings::new(&mut Dice::new(1, Stream::Spawns));
    standings.award_teams([0; SEATS], [Team::Left, Team::Right, Team::Right, Team::Left], [4, 3, 2], 2);
    assert_eq!(standings.rounds, [[6; SEATS]]);
}

#[test]
fn the_digest_of_rules_2_tells_apart_whatever_could_change_the_match() {
    let changes: [fn(&mut Party); 8] = [
        |party| party.field.runners[1].shove.0 += 1,
        |party| party.field.runners[2].handicap = Handicap::Light,
        |party| party.field.runners[3].empower(Power::Speed, 9),
        |party| party.field.power_up = Some(PowerUp { power: Power::Giant, at: Spot::default() }),
        |party| party.field.arena = Arena::new(&arena::layout::ICE, None),
        |party| _ = party.field.dice.raw(),
        |party| party.occupants[1].0 = Driver::Bot,
        |party| party.programme.choice.bots = Strength::Easy,
    ];
    let party = Rig::on("meadow", "paint").party;
    for (index, change) in changes.into_iter().enumerate() {
        let mut changed = party.clone();
        change(&mut changed);
        assert_ne!(changed.digest(), party.digest(), "change {index}");
    }
}
