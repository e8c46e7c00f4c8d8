use std::collections::BTreeMap;

use games::Game;
use games::Run;
use games::catch::journey::{Event, Flight, Input, Journey};
use games::catch::{Aspect, Bonus, Point};
use sim::catch::Player;
use sim::catch::journey::stages;
use sim::people::steady::NOVICE;

/// The share of `under` that `over` covers, by counting points of a grid.
fn hidden_share(game: &Journey, under: &Flight, over: &Flight) -> f64 {
    let [low, high] = [under, over].map(|flight| flight.centre(game.field, game.now));
    if !low.is_within(under.radius + over.radius, high) {
        return 0.0;
    }
    let grid = (-10..=10).flat_map(|x| (-10..=10).map(move |y| (x, y))).filter(|(x, y)| x * x + y * y <= 100);
    let point = |(x, y)| Point { x: low.x + under.radius * x / 10, y: low.y + under.radius * y / 10 };
    grid.clone().filter(|&at| point(at).is_within(over.radius, high)).count() as f64 / grid.count() as f64
}

/// The novice is slow and never slides, so it leaves much in the sky.
#[test]
fn outside_a_parcel_no_emoji_hides_a_third_of_another_for_more_than_a_second() {
    const LOOKS_A_SECOND: u32 = 10;
    let mut faults = Vec::new();
    for (stage, aspect) in stages().flat_map(|stage| [500, 1000, 2000].map(|aspect| (stage, Aspect(aspect)))) {
        let (mut run, mut player) = (Run::<Journey>::new(stage), Player::new(NOVICE, stage));
        let (mut hidden_for, mut shower_ends) = (BTreeMap::new(), 0);
        run.apply(Input::Resize(aspect));
        while run.game().outcome().is_none() {
            player.act(run.game(), run.tick()).into_iter().for_each(|input| run.apply(input));
            run.advance_to(run.tick() + 1);
            let is_parcel = |event: &Event| matches!(event, Event::Collected { bonus: Some(Bonus::Parcel), .. });
            if run.take_events().iter().any(is_parcel) {
                shower_ends = run.game().now + 6000;
            }
            if run.tick() % (100 / LOOKS_A_SECOND) != 1 {
                continue;
            }
            let (game, before) = (run.game(), std::mem::take(&mut hidden_for));
            let flying = Vec::from_iter(game.flying().map(|flight| ((game.look(flight).layer, flight.id), flight)));
            for (&(low, under), &(high, over)) in flying.iter().flat_map(|it| flying.iter().map(move |over| (it, over)))
            {
                if game.now > shower_ends && low < high && hidden_share(game, under, over) > 1.0 / 3.0 {
                    let looks = before.get(&(under.id, over.id)).unwrap_or(&0) + 1;
                    hidden_for.insert((under.id, over.id), looks);
                    let pair = [over, under].map(|flight| game.look(flight).emoji);
                    faults.extend(
                        (looks == LOOKS_A_SECOND + 1).then(|| format!("{stage} {aspect:?} {pair:?} {}", game.now)),
                    );
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
