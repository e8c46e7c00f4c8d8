//! How the screen is shared out.

use games::Corner;
use serde::Serialize;
use ts_rs::TS;

use super::device::DeviceKind;
use super::person::Person;

/// In shares of the room available for play, from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayerZone")]
pub struct Zone {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// Its owner sits across the table, so what is in it is drawn upside down.
    pub is_turned: bool,
}

/// Those who play by touch have one each, and so has everybody if the screen `is_split`. No two overlap.
pub(super) fn zone_of(person: &Person, people: &[Person], is_split: bool, aspect: f64) -> Option<Zone> {
    let is_touch = |person: &Person| person.device.kind() == DeviceKind::Touch;
    if !is_split && !is_touch(person) {
        return None;
    }
    let (own, is_wide) = (person.entrant.corner, aspect >= 1.0);
    let owners = people.iter().filter(|other| is_split || is_touch(other));
    let others = Vec::from_iter(owners.map(|other| other.entrant.corner).filter(|&corner| corner != own));
    // Whether it is the right one of two columns, and the top one of two rows. `None` takes both.
    let (is_right, is_top) = match others[..] {
        [] if is_wide => (Some(own.is_right()), None),
        [] => (None, Some(own.is_top())),
        [other] if is_split && is_wide => (Some(across(own) > across(other)), None),
        [other] if is_split => (None, Some(upward(own) > upward(other))),
        [other] if own.is_top() == other.is_top() => (Some(own.is_right()), None),
        [other] if is_wide && own.is_right() != other.is_right() => (Some(own.is_right()), None),
        [_] => (None, Some(own.is_top())),
        _ => (Some(own.is_right()), Some(own.is_top())),
    };
    let ((x, width), (y, height)) = (span(is_right), span(is_top.map(|is_top| !is_top)));
    Some(Zone { x, y, width, height, is_turned: is_touch(person) && own.is_top() && is_top != Some(false) })
}

fn across(corner: Corner) -> (bool, bool) {
    (corner.is_right(), corner.is_top())
}

fn upward(corner: Corner) -> (bool, bool) {
    (corner.is_top(), corner.is_right())
}

/// The start and the length of one of two halves, or of both.
fn span(is_second: Option<bool>) -> (f64, f64) {
    match is_second {
        None => (0.0, 1.0),
        Some(false) => (0.0, 0.5),
        Some(true) => (0.5, 0.5),
    }
}
