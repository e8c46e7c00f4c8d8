use super::*;

/// Lets a bot drive the player's figure, and returns its orders.
fn drive(meadow: &mut Meadow, seed: Seed, ticks: Tick) -> Vec<Order> {
    let mut bot = Bot::new(&meadow.world, ME, seed);
    let mut given = Vec::new();
    for _ in 0..ticks {
        for order in bot.think(&meadow.world) {
            meadow.order(ME, order);
            given.push(order);
        }
        meadow.wait(1);
    }
    given
}

#[test]
fn what_is_out_of_sight_changes_nothing_that_a_bot_does() {
    let orders = |distance: i32| {
        let mut meadow = Meadow::duel(Weapon::Fists, distance);
        meadow.world.lay(Thing::Weapon(Weapon::Bow, 5), MIDDLE.shifted(0, distance));
        drive(&mut meadow, 1, 1)
    };
    assert_eq!(orders(SIGHT + 1), orders(2 * SIGHT));
    assert_ne!(orders(SIGHT - 1), orders(2 * SIGHT));
}

#[test]
fn a_bot_reacts_late() {
    let mut meadow = Meadow::duel(Weapon::Bow, 3 * TILE);
    drive(&mut meadow, 1, SECOND / 2);
    assert_eq!(meadow.count(|what| matches!(what, Happening::Attacked(_))), 0);
}

#[test]
fn a_bot_hits_a_still_target_mostly_but_not_always() {
    let (mut shots, mut hits) = (0, 0);
    for seed in 0..40 {
        let mut meadow = Meadow::duel(Weapon::Bow, 4 * TILE);
        drive(&mut meadow, seed, 4 * SECOND);
        shots += meadow.count(|what| matches!(what, Happening::Attacked(_)));
        hits += meadow.count(|what| matches!(what, Happening::Hurt(_)));
    }
    assert!((40..90).contains(&(100 * hits / shots)), "{hits} of {shots}");
}

#[test]
fn a_bot_eats_when_hurt_and_leaves_food_alone_otherwise() {
    for (hearts, meals) in [(3, 1), (MAX_HEARTS, 0)] {
        let mut meadow = Meadow::new();
        meadow.status(ME).hearts = hearts;
        meadow.world.lay(Thing::Food(Food::Apple), MIDDLE.shifted(4 * TILE, TILE));
        drive(&mut meadow, 2, 2 * SECOND);
        assert_eq!(meadow.count(|what| matches!(what, Happening::Took { .. })), meals);
    }
}

#[test]
fn a_bot_fights_a_bot_exactly_as_it_fights_a_person() {
    let [bot, person] = [Driver::Bot, Driver::Human].map(|driver| {
        let mut meadow = Meadow::duel(Weapon::Fists, 4 * TILE);
        meadow.status(FOE).driver = driver;
        (drive(&mut meadow, 1, 4 * SECOND), meadow.status(FOE).hearts)
    });
    assert_eq!(bot, person);
    assert!(bot.1 < MAX_HEARTS);
}
