//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::fmt::Debug;

use games::world::{
    Angle, Animal, Arms, Blow, Body, Bot, Controls, Driver, Event, Face, Figure, Food, Gait, Garment, Gesture, HEIGHT,
    Happening, Id, Input, Item, MAX_HEARTS, MAX_LAG, Map, Motif, Name, Obstacle, Order, RADIUS, SEATS, SECOND, SIGHT,
    Seat, Shot, Snapshot, Species, Spot, Stamp, Status, TILE, Terrain, Thing, Tuning, WIDTH, Weapon, World, tenths,
};
use games::{Dice, Game, Tick};
use serde::Serialize;
use serde::de::DeserializeOwned;

variants! {
    Species { Hen, Duck, Pig, Squirrel, Rabbit }
    Gait { Resting, Strolling, Fleeing, Winded }
    Driver { Human, Bot }
    Face { Smile, Laugh, Cool, Love, Cheeky, Angry, Scared, Sad }
    Motif { Blossom, Star, Rainbow, Paws, Gem, Note, Flame, Snowflake }
    Gesture { Face(Face), Stamp(Motif) }
    Food { Apple, Berries, Melon, Egg, Bread, Corn, Nuts, Carrot }
    Garment { TopHat, Crown, SunHat, Mortarboard, Ribbon, Coat, Dress, LabCoat, Kimono, Shorts, Boots, Brogues }
    Thing { Food(Food), Weapon(Weapon, u8), Garment(Garment) }
    Terrain { Tree, Rock, Water }
    Weapon { Fists, Hammer, Bow, Pistol }
    Happening {
        Attacked(Weapon), Blocked(Weapon), Hurt(Blow), KnockedOut { blow: Blow, points: u32 }, Returned,
        Struck(Species), Hunted { species: Species, points: u32 }, Took { thing: Thing, healed: u8 }, RanOut(Weapon),
        Expressed, Stamped, Left { driver: Driver, name: Name }, Joined,
    }
}
some_variants! { Order { Hold(Controls), Gesture(Gesture), Lag(u8), Seat(Driver), Shelter } }
literals! {
    Spot { x: i16, y: i16 }
    Input { seat: Seat, order: Order }
    Controls { walk: Option<Angle>, aim: Angle, attack: bool }
    Body { at: Spot, aim: Angle, is_walking: bool, shove: (Angle, u8) }
    Status {
        driver: Driver, name: Name, face: Face, outfit: [Option<Garment>; 4], hearts: u8, weapon: Weapon, ammo: u8,
        score: u32, returns_at: Option<Tick>, shielded_until: Tick, is_asleep: bool,
    }
    Animal { species: Species, at: Spot, heading: Angle, gait: Gait }
    Item { thing: Thing, at: Spot, laid_at: Tick }
    Shot { by: Seat, weapon: Weapon, from: Spot, direction: Angle, fired_at: Tick }
    Stamp { by: Seat, motif: Motif, at: Spot }
    Event { seat: Seat, at: Spot, what: Happening }
    Blow { by: Seat, weapon: Weapon, direction: Angle, hearts: u8 }
    Obstacle { terrain: Terrain, at: Spot, radius: i32 }
    Map { obstacles: Vec<Obstacle> }
    Snapshot {
        tick: Tick, bodies: [Body; 4], statuses: [Status; 4], animals: Vec<(Id, Animal)>, items: Vec<(Id, Item)>,
        shots: Vec<(Id, Shot)>, stamps: Vec<(u8, Stamp)>,
    }
}
fields! {
    Figure { body: Body, status: Status, controls: Controls, lag: u8 }
    Arms { reach: i32, hearts: u8, reload: Tick, ammo: u8, shove: u8, shot_speed: Option<i32> }
    Tuning {
        ponds: usize, groves: usize, trees_in_grove: usize, rocks: usize, walk: i32, knocked_out_for: Tick,
        shield: Tick, elbow_room: i32, shelter: Tick, shelter_gap: Tick, dozes_after: Tick, knock_out_points: u32,
        animals: usize, shyness: i32, breath: u8, food: usize, weapons: usize, clothes: usize, most_items: usize,
        item_life: Tick, pick_up: i32, stamps_each: usize, stamp_gap: Tick, face_gap: Tick,
    }
}
items! {
    [WIDTH, HEIGHT, RADIUS, SIGHT, TILE, const { tenths(1) }, Angle::QUARTER, Angle::HALF] => [i32; 8];
    (SEATS, SECOND, MAX_HEARTS, MAX_LAG, Angle(1), Name(1)) => (usize, Tick, u8, u8, Angle, Name);
    (Species::ALL, Food::WILD, Garment::ALL) => ([Species; 5], [Food; 3], [Garment; 12]);
    (Weapon::ALL, Weapon::FOUND, Seat::ALL) => ([Weapon; 4], [Weapon; 3], [Seat; 4]);
    (Species::leaves, Food::hearts, Garment::slot) => (fn(Species) -> Food, fn(Food) -> u8, fn(Garment) -> usize);
    Seat::try_from(1_u8).ok().map(Seat::index) => Option<usize>;
    (Body::limp, Body::after_tick) => (fn(Body) -> Controls, fn(Body, Controls, &Map, &Tuning) -> Body);
    (Status::is_standing, Status::can_be_hit) => (fn(&Status) -> bool, fn(&Status, Tick) -> bool);
    (Angle::of, Angle::turned) => (fn(f32, f32) -> Angle, fn(Angle, i32) -> Angle);
    Angle::turn_to => fn(Angle, Angle) -> i32;
    (Spot::new, Spot::shifted) => (fn(i32, i32) -> Spot, fn(Spot, i32, i32) -> Spot);
    (Spot::moved, Spot::offset_to) => (fn(Spot, Angle, i32) -> Spot, fn(Spot, Spot) -> (i32, i32));
    (Spot::toward, Spot::distance) => (fn(Spot, Spot) -> Angle, fn(Spot, Spot) -> i32);
    (Spot::distance_squared, Spot::is_within) => (fn(Spot, Spot) -> i64, fn(Spot, i32, Spot) -> bool);
    Spot::is_beside => fn(Spot, i32, Spot, Spot) -> bool;
    (Map::new, Map::plants) => (fn(&Tuning, u32) -> Map, fn(&Map, u32) -> Vec<Spot>);
    (Map::free_spot, Map::is_free) => (fn(&Map, &mut Dice) -> Spot, fn(&Map, Spot) -> bool);
    (Map::nearest_free, Map::way) => (fn(&Map, Spot) -> Spot, fn(&Map, Spot, Spot) -> Angle);
    Map::blocks_shot => fn(&Map, Spot, Spot) -> bool;
    (Shot::flown, Shot::at) => (fn(&Shot, Tick, &Tuning) -> i32, fn(&Shot, Tick, &Tuning) -> Spot);
    Tuning::arms => fn(&Tuning, Weapon) -> &Arms;
    |tuning, species| tuning.breed(species).points => fn(&Tuning, Species) -> u32;
    (World::tuning, World::map) => (fn(&World) -> &'static Tuning, fn(&World) -> &Map);
    World::figure => fn(&World, Seat) -> &Figure;
}
traits! {
    [Copy + Debug + Eq + Serialize + DeserializeOwned] Input, Event, Status, Body, Animal, Item, Shot, Stamp;
    [Clone + Debug + Eq + Serialize + DeserializeOwned] Snapshot;
    [Default] Controls;
}

#[test]
fn a_world_that_a_bot_played_is_stored_and_restored() {
    let mut world = World::new(World::rules(1).unwrap(), 9);
    let (mut bot, mut events, start) = (Bot::new(&world, Seat::FIRST, 1), Vec::new(), world.snapshot());
    while world.tick() < 5 * SECOND {
        for order in bot.think(&world) {
            world.apply(Input { seat: Seat::FIRST, order }, &mut events);
        }
        world.step(&mut events);
    }
    assert_ne!(world.snapshot().bodies[0].at, start.bodies[0].at);
    let read: World = postcard::from_bytes(&postcard::to_allocvec(&world.clone()).unwrap()).unwrap();
    assert_eq!(read.restored(1, 9).unwrap().snapshot(), world.snapshot());
}
