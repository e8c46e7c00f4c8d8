//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::fmt::Debug;

use games::catch::{
    Aspect, Bar, Bonus, Catch, Emoji, Event, Field, Flight, FlightId, Hazard, Input, Kind, Level, Point, Press, Size,
    TICK_MS, Tempo, Timer, Travel, Tuning, Worth,
};
use games::{Game, Run, Tick};
use serde::Serialize;
use serde::de::DeserializeOwned;

variants! {
    Bonus { Dynamite, Parcel, Rocket, Snail }
    Hazard { Skull, Crossbones, Poo }
    Emoji { Good(Level), Bonus(Bonus), Bad(Hazard) }
    Kind { Good, Bonus, Bad }
    Worth { Low, High, Newest }
    Event {
        Spawned { size: Size },
        Caught { id: FlightId, at: Point, points: u64, worth: Worth },
        Stung { id: FlightId, at: Point, lost: u64 },
        Collected { id: FlightId, at: Point, bonus: Bonus },
        Vaporised { id: FlightId, at: Point },
        Missed { at: Point },
        LevelUp,
    }
}
some_variants! { Input { Press(Press), Resize(Aspect), Continue } }
literals! {
    Point { x: i32, y: i32 }
    Field { width: i32, height: i32 }
    Press { at: Point, lag_ms: u8 }
    Timer { left: Tick, total: Tick }
}
fields! { Flight { id: u32, emoji: Emoji, size: Size, radius: i32, born: Travel, duration: Travel, base: u8 } }
items! {
    (TICK_MS, Press::MAX_LAG_MS, Aspect::PHONE, Aspect(1), Size(1)) => (u32, u8, Aspect, Aspect, Size);
    (Bonus::ALL, Hazard::ALL) => ([Bonus; 4], [Hazard; 3]);
    [Bar::EMPTY, Bar::FULL, const { Bar::points(1) }, const { Bar::hundredths(1) }] => [Bar; 4];
    (Bar::as_points, Bar::whole_points) => (fn(Bar) -> f64, fn(Bar) -> u32);
    [Tempo::HALF, Tempo::NORMAL, Tempo::DOUBLE] => [Tempo; 3];
    (Tempo::factor, Tempo::over_ms) => (fn(Tempo) -> f64, fn(Tempo, u32) -> Travel);
    (Travel::ZERO + const { Travel::from_ms(1) } - Flight::SWELL).as_ms() => f64;
    Worth::of => fn(Level, Level) -> Worth;
    Emoji::all().collect() => Vec<Emoji>;
    (Emoji::character, Emoji::kind, Emoji::layer) => (fn(Emoji) -> &'static str, fn(Emoji) -> Kind, fn(Emoji) -> u8);
    (Point::distance_squared, Point::is_within) => (fn(Point, Point) -> u64, fn(Point, i32, Point) -> bool);
    Field::new => fn(Aspect) -> Field;
    Flight::LEGS => i32;
    (Flight::exit, Flight::is_flying) => (fn(&Flight) -> Travel, fn(&Flight, Travel) -> bool);
    (Flight::waypoint, Flight::drawn_radius) => (fn(&Flight, Field, i32) -> Point, fn(&Flight, Travel) -> i32);
    (Level::COUNT, Level::FIRST, Level::LAST, Level::all().collect()) => (usize, Level, Level, Vec<Level>);
    (Level::new, Level::number, Level::next) => (fn(i32) -> Level, fn(Level) -> u8, fn(Level) -> Option<Level>);
    (Level::multiplier, Level::tempo) => (fn(Level) -> u64, fn(Level) -> Tempo);
    <Catch as Game>::new => fn(&'static Tuning, u32) -> Catch;
    (Catch::level, Catch::bar, Catch::continues) => (fn(&Catch) -> Level, fn(&Catch) -> Bar, fn(&Catch) -> u32);
    (Catch::tempo, Catch::victory_lap) => (fn(&Catch) -> Tempo, fn(&Catch) -> Option<Timer>);
    (Catch::drain_per_tick, Catch::ticks_to_next_event) => (fn(&Catch) -> Bar, fn(&Catch) -> Tick);
    |game| game.bonus_timers().collect() => fn(&Catch) -> Vec<(Bonus, Timer)>;
}
traits! {
    [Copy + Debug + PartialEq + Serialize] Bonus, Emoji, Kind, Level, Point, Event;
    [Copy + Serialize + DeserializeOwned] Input;
    [Clone + Serialize + Send] Catch;
}

#[test]
fn a_press_on_a_good_emoji_catches_it() {
    let mut run = Run::<Catch>::under(1, 5).unwrap();
    run.advance_to(300);
    let game = run.game();
    let flight = game.flying().find(|flight| flight.emoji.kind() == Kind::Good).unwrap();
    let (emoji, at) = (flight.emoji, flight.centre(game.field(), game.travel()));
    run.apply(Input::Press(Press { at, lag_ms: 0 }));
    assert!(matches!(run.take_events().last(), Some(Event::Caught { .. })));
    assert_eq!(Vec::from_iter(run.game().caught()), [(emoji, 1)]);
    assert_eq!(Run::<Catch>::replay(run.recording()).unwrap().fingerprint(), run.fingerprint());
}
