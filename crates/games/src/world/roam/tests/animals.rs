use super::*;

fn with_animal(species: Species, distance: i32) -> Meadow {
    let mut meadow = Meadow::new();
    meadow.world.animals.add(Beast::new(species, MIDDLE.shifted(distance, 0), TUNING));
    meadow
}

fn animal(meadow: &Meadow) -> Animal {
    meadow.world.animals.all[0].1.animal
}

#[test]
fn an_animal_left_alone_wanders_and_rests() {
    let mut meadow = with_animal(Species::Hen, 15 * TILE);
    let start = animal(&meadow).at;
    let gaits = Vec::from_iter((0..10 * SECOND).map(|_| {
        meadow.wait(1);
        animal(&meadow).gait
    }));
    assert!(gaits.contains(&Gait::Strolling) && gaits.contains(&Gait::Resting) && !gaits.contains(&Gait::Fleeing));
    assert_ne!(animal(&meadow).at, start);
}

#[test]
fn an_animal_flees_from_a_figure() {
    let mut meadow = with_animal(Species::Hen, 2 * TILE);
    meadow.wait(SECOND);
    assert_eq!(animal(&meadow).gait, Gait::Fleeing);
    assert!(animal(&meadow).at.x > MIDDLE.shifted(4 * TILE, 0).x);
}

#[test]
fn every_animal_can_be_run_down_with_fists_and_leaves_food_and_points() {
    for &species in World::newest_rules().species {
        let mut meadow = with_animal(species, 4 * TILE);
        while !meadow.world.animals.all.is_empty() {
            let aim = meadow.at(ME).toward(animal(&meadow).at);
            meadow.order(ME, Order::Hold(Controls { walk: Some(aim), aim, attack: true }));
            meadow.wait(1);
            assert!(meadow.world.tick < 8 * SECOND, "{species:?} got away");
        }
        assert_eq!(meadow.things(), [Thing::Food(World::newest_rules().breed(species).leaves)]);
        assert_eq!(meadow.status(ME).score, TUNING.breed(species).points);
        let struck = meadow.count(|what| what == Happening::Struck(species));
        assert_eq!(struck + 1, TUNING.breed(species).hearts.into());
    }
}
