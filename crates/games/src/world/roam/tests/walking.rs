use super::*;

#[test]
fn a_seed_makes_one_map_with_trees_rocks_water_and_plants() {
    for seed in 0..50 {
        let map = Map::new(TUNING, seed);
        for terrain in [Terrain::Tree, Terrain::Rock, Terrain::Water] {
            assert!(map.obstacles.iter().filter(|one| one.terrain == terrain).count() >= 3, "{terrain:?} on {seed}");
        }
        assert!(map.plants(seed).len() > 100);
        assert_eq!(map, Map::new(TUNING, seed));
        assert_ne!(map, Map::new(TUNING, seed + 1));
    }
}

#[test]
fn a_figure_fits_between_any_two_obstacles() {
    for seed in 0..50 {
        let obstacles = Map::new(TUNING, seed).obstacles;
        for (index, one) in obstacles.iter().enumerate() {
            for other in &obstacles[..index] {
                assert!(one.at.distance(other.at) - one.radius - other.radius > 2 * RADIUS + TUNING.walk);
            }
        }
    }
}

#[test]
fn every_direction_is_about_as_fast_as_a_straight_one_and_none_is_faster() {
    for direction in (0..=255).map(Angle) {
        let mut meadow = Meadow::new();
        meadow.walk(ME, direction);
        meadow.wait(SECOND);
        let straight = TUNING.walk * SECOND as i32;
        assert!((straight * 95 / 100..=straight).contains(&meadow.at(ME).distance(MIDDLE)), "{direction:?}");
        assert!(MIDDLE.toward(meadow.at(ME)).turn_to(direction).abs() <= 1);
    }
}

#[test]
fn the_edge_stops_a_walker() {
    let mut meadow = Meadow::new();
    meadow.walk(ME, Angle(32));
    meadow.wait(20 * SECOND);
    assert_eq!(meadow.at(ME), Spot::new(WIDTH - RADIUS, HEIGHT - RADIUS));
}

#[test]
fn an_obstacle_stops_a_walker_head_on_and_lets_them_slide_past_otherwise() {
    for terrain in [Terrain::Tree, Terrain::Rock, Terrain::Water] {
        let walked = |off_centre| {
            let mut meadow = Meadow::new();
            meadow.plant(terrain, MIDDLE.shifted(2 * TILE, off_centre), TILE / 2);
            meadow.walk(ME, EAST);
            meadow.wait(2 * SECOND);
            MIDDLE.offset_to(meadow.at(ME)).0
        };
        assert!(walked(0) <= 2 * TILE - TILE / 2 - RADIUS);
        assert!(walked(40) > 4 * TILE);
    }
}

#[test]
fn the_way_leads_from_anywhere_to_anywhere() {
    for seed in 0..200 {
        let (map, dice) = (Map::new(TUNING, seed), &mut Dice::new(seed, Stream::Bots));
        let (mut at, to) = (map.free_spot(dice), map.free_spot(dice));
        for _ in 0..at.distance(to) * 3 / 2 / TUNING.walk + 30 {
            at = map.nearest_free(at.moved(map.way(at, to), TUNING.walk));
        }
        assert!(at.is_within(2 * TUNING.walk, to), "seed {seed}");
    }
}
