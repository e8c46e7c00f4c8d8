use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Every field has this area, so its shape changes neither how crowded it is nor how large an emoji looks.
const AREA: i64 = 4096 * 4096;

/// The field's width over its height, in thousandths. Values outside 1:2 to 2:1 count as the nearer limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aspect(pub u16);

impl Aspect {
    pub const PHONE: Self = Self(650);
}

/// A place on the field, in field units from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn distance_squared(self, other: Self) -> u64 {
        let square = |a: i32, b: i32| u64::from(a.abs_diff(b)).pow(2);
        square(self.x, other.x).saturating_add(square(self.y, other.y))
    }

    pub fn is_within(self, radius: i32, of: Self) -> bool {
        self.distance_squared(of) <= u64::from(radius.unsigned_abs()).pow(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Field {
    pub width: i32,
    pub height: i32,
}

impl Field {
    pub fn new(aspect: Aspect) -> Self {
        let width = (AREA * i64::from(aspect.0.clamp(500, 2000)) / 1000).isqrt();
        let height = (AREA / width).min(2 * width);
        Self { width: width as i32, height: height as i32 }
    }
}
