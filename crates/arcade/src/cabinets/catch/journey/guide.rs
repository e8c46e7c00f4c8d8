//! The way along which a hand shows how to slide.

use games::catch::Point;
use games::catch::journey::{Journey, Millis, SLIDING_STAGE};

/// The hand is shown for as long as the stage's idea is.
const LESSON: Millis = 7000;
/// It is halfway along this long after it is sent out.
const LEAD: Millis = 1000;
/// The stage opens with one row, all of which has appeared by then.
const OPENING_ROW: Millis = 2000;
const SHORTEST_WAY: usize = 4;

/// `None` outside the lesson, and empty once the player has taken some of the row.
pub(super) fn way(game: &Journey) -> Option<Vec<Point>> {
    if game.number != SLIDING_STAGE || game.is_version_1() || game.now >= LESSON {
        return None;
    }
    let then = game.now + LEAD;
    let row = game.flying().chain(game.coming()).filter(|flight| flight.appeared < OPENING_ROW && flight.exit > then);
    // From left to right. A call to `sort` would add 2 kB to Journey's download.
    let mut way: Vec<Point> = Vec::new();
    for point in row.map(|flight| flight.centre(game.field, then)) {
        way.insert(way.partition_point(|other| other.x <= point.x), point);
    }
    Some(if way.len() >= SHORTEST_WAY && game.flying().next().is_some() { way } else { Vec::new() })
}
