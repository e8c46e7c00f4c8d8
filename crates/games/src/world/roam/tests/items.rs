use super::*;

fn pick_up(meadow: &mut Meadow, thing: Thing) {
    meadow.world.lay(thing, meadow.at(ME));
    meadow.wait(SECOND / 2);
}

#[test]
fn food_heals_up_to_ten_hearts_and_a_hunted_meal_heals_more() {
    let mut meadow = Meadow::new();
    meadow.status(ME).hearts = 3;
    let hearts = [Food::Apple, Food::Carrot, Food::Egg].map(|food| {
        pick_up(&mut meadow, Thing::Food(food));
        meadow.status(ME).hearts
    });
    assert_eq!(hearts, [5, 9, 10]);
    assert_eq!(meadow.things(), []);
}

#[test]
fn a_garment_takes_its_own_place_in_the_outfit() {
    let mut meadow = Meadow::new();
    for garment in [Garment::Crown, Garment::Shorts, Garment::TopHat] {
        pick_up(&mut meadow, Thing::Garment(garment));
    }
    assert_eq!(meadow.status(ME).outfit, [Some(Garment::TopHat), None, Some(Garment::Shorts), None]);
}

#[test]
fn more_of_the_same_weapon_adds_ammunition_up_to_two_loads() {
    let mut meadow = Meadow::new();
    let ammo = [7, 7, 7].map(|ammo| {
        pick_up(&mut meadow, Thing::Weapon(Weapon::Bow, ammo));
        meadow.status(ME).ammo
    });
    assert_eq!((meadow.status(ME).weapon, ammo), (Weapon::Bow, [7, 14, 20]));
}

#[test]
fn a_walker_swaps_weapons_and_leaves_the_old_one_behind() {
    let mut meadow = Meadow::duel(Weapon::Hammer, 10 * TILE);
    pick_up(&mut meadow, Thing::Weapon(Weapon::Bow, 5));
    assert_eq!(meadow.status(ME).weapon, Weapon::Hammer);
    meadow.walk(ME, EAST);
    meadow.wait(SECOND);
    assert_eq!((meadow.status(ME).weapon, meadow.status(ME).ammo), (Weapon::Bow, 5));
    assert_eq!(meadow.things(), [Thing::Weapon(Weapon::Hammer, 12)]);
}

#[test]
fn the_oldest_item_makes_room_and_the_rest_wilt() {
    let mut meadow = Meadow::new();
    let far = Spot::new(WIDTH, HEIGHT);
    meadow.world.lay(Thing::Garment(Garment::Crown), far);
    for _ in 0..TUNING.most_items {
        meadow.world.lay(Thing::Food(Food::Egg), far);
    }
    assert_eq!(meadow.things(), vec![Thing::Food(Food::Egg); TUNING.most_items]);
    meadow.wait(TUNING.item_life);
    assert_eq!(meadow.things(), []);
}

#[test]
fn the_meadow_grows_back() {
    let mut meadow = Meadow { world: World::new(TUNING, 1), events: Vec::new() };
    let stock = (meadow.things().len(), meadow.world.animals.all.len());
    assert_eq!(stock, (TUNING.food + TUNING.weapons + TUNING.clothes, TUNING.animals));
    meadow.world.items.all.clear();
    meadow.world.animals.all.clear();
    meadow.wait(25 * SECOND);
    assert_eq!((meadow.things().len(), meadow.world.animals.all.len()), stock);
}
