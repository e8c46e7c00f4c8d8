use games::world::roam::{HEIGHT, SIGHT, WIDTH};
use games::world::{Spot, TILE};
use serde::Serialize;
use ts_rs::TS;

/// Hands, weapons and shots are drawn this far above the ground.
pub const WAIST: i32 = TILE * 6 / 10;
/// How far past the map's edges the camera goes: further up and down, where the HUD would hide a figure.
const BEYOND_X: i32 = 2 * TILE;
const BEYOND_Y: i32 = 5 * TILE;
/// Things are drawn taller and wider than the spot that they stand on.
const MARGIN: i32 = 2 * TILE;

/// The part of the meadow that is on screen. Its shape is the screen's, and its area is always the same.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Camera {
    pub centre: Spot,
    pub half_width: i32,
    pub half_height: i32,
}

impl Camera {
    pub fn following(figure: Spot, aspect: f64) -> Self {
        let stretch = aspect.clamp(0.4, 2.5).sqrt();
        let (half_width, half_height) = ((f64::from(SIGHT) * stretch) as i32, (f64::from(SIGHT) / stretch) as i32);
        let x = i32::from(figure.x).clamp(half_width - BEYOND_X, WIDTH - half_width + BEYOND_X);
        let y = (i32::from(figure.y) - WAIST).clamp(half_height - BEYOND_Y, HEIGHT - half_height + BEYOND_Y);
        Self { centre: Spot::new(x, y), half_width, half_height }
    }

    pub fn shows(&self, at: Spot) -> bool {
        self.is_within(MARGIN, at)
    }

    /// Whether it is well on screen, and not just showing at the edge.
    pub fn frames(&self, at: Spot) -> bool {
        self.is_within(0, at)
    }

    /// The ground under whatever is drawn at waist height here. `x` and `y` run from -1 to 1 across the view.
    pub fn spot_at(&self, [x, y]: [f64; 2]) -> Spot {
        let reach = |share: f64, half: i32| (share.clamp(-1.0, 1.0) * f64::from(half)) as i32;
        self.centre.shifted(reach(x, self.half_width), reach(y, self.half_height) + WAIST)
    }

    fn is_within(&self, margin: i32, at: Spot) -> bool {
        let (x, y) = self.centre.offset_to(at);
        x.abs() <= self.half_width + margin && y.abs() <= self.half_height + margin
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_phone_a_figure_at_either_end_of_the_meadow_is_clear_of_the_hud() {
        for y in [0, HEIGHT] {
            let figure = Spot::new(WIDTH / 2, y);
            let camera = Camera::following(figure, 9.0 / 16.0);
            assert!(camera.half_height - camera.centre.offset_to(figure).1.abs() > 4 * TILE);
        }
    }
}
