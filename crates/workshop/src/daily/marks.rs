//! A remix's marks. They follow from what its sky is worth, and are fitted to simulated players.

use games::catch::journey::stage::{Goal, Item, Role, Stage, Wave};

/// The time in which no wave starts: before the first, and around the finale.
const QUIET_MS: u32 = 9000;
/// A rocket brings more waves.
const ROCKET_PERCENT: u32 = 120;

pub(super) fn marks(stage: &Stage) -> [u32; 3] {
    // A slow player is held back by their hand and not by the sky, so the first mark goes by the goal alone.
    let (first, percents) = match stage.goal {
        // Its meter adds the seconds and the hearts that are left at its fall.
        Goal::Boss { .. } => return [0, 95, 118].map(|bonus| stage.boss_health() + bonus),
        Goal::Collect(_) => (35, [180, 310]),
        Goal::Score => (20, [190, 315]),
        Goal::Rescue => (40, [210, 320]),
        Goal::Combo => (30, [290, 480]),
        Goal::Recipe(_) => (40, [170, 285]),
    };
    let [second, third] = percents.map(|percent| worth(stage) * percent / 100 / 5 * 5);
    [first, second, third]
}

/// About what catching everything gives, with no multiplier.
fn worth(stage: &Stage) -> u32 {
    let of_wave = |wave: &Wave| wave.of.items().map(|item| points(item, stage)).sum::<u32>();
    let of_list = |waves: &[Wave]| {
        let round: u32 = waves.iter().map(|wave| wave.length() as u32 * wave.times).sum();
        let points: u32 = waves.iter().map(|wave| of_wave(wave) * wave.times).sum();
        points * (stage.seconds * 1000 - QUIET_MS) / round.max(1)
    };
    let worth = of_list(&stage.waves) + of_list(&stage.also) + stage.finale.as_ref().map_or(0, of_wave);
    if stage.items().any(|item| item.role() == Role::Rocket) { worth * ROCKET_PERCENT / 100 } else { worth }
}

fn points(item: Item, stage: &Stage) -> u32 {
    let of_fruit = match &stage.goal {
        Goal::Collect(wanted) if wanted.contains(&item.emoji) => 3,
        Goal::Recipe(_) => 3,
        _ => 1,
    };
    match item.role() {
        Role::Fruit => of_fruit,
        Role::Gold => 3,
        Role::Friend => 5,
        // Small ones of a recipe are mostly out of turn.
        Role::Big if matches!(stage.goal, Goal::Recipe(_)) => of_fruit,
        Role::Big => 3 * of_fruit,
        Role::Parcel => 8,
        _ => 0,
    }
}
