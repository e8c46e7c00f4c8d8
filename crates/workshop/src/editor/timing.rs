//! The times that suit each shape, path and trick. The usual ones are those of Journey's own stages.

use games::catch::journey::stage::{Millis, Path, Phase, Role, Shape, Trick, Wave, limits};

/// The time that each pace gives, in percent of the usual one.
pub(super) const PACES: [Millis; 4] = [125, 100, 80, 60];
pub(super) const USUAL_PACE: usize = 1;
/// The finale's last emoji must come while there is still time to catch it.
const FINALE_STEP: Millis = 300;

/// The index of the step that is nearest to the value.
pub(super) fn nearest(steps: impl IntoIterator<Item = i32>, value: i32) -> usize {
    steps.into_iter().enumerate().min_by_key(|(_, step)| step.abs_diff(value)).map_or(0, |(index, _)| index)
}

pub(super) fn wave_pace(wave: &Wave) -> usize {
    nearest(PACES, 100 * wave.life / usual_life(wave))
}

/// The step changes with the life, so that the wave keeps its form.
pub(super) fn set_wave_pace(wave: &mut Wave, pace: usize) {
    let life = usual_life(wave) * PACES[pace] / 100;
    let step = (wave.step * life).unsigned_abs().div_ceil(wave.life.unsigned_abs()) as Millis;
    (wave.life, wave.step) = (life, step.min(*limits::STEP.end()));
}

/// Gives the wave the pace that it had, if the change calls for other times.
pub(super) fn keeping_pace(wave: &mut Wave, change: impl FnOnce(&mut Wave) -> Option<()>) -> Option<()> {
    let (pace, usual) = (wave_pace(wave), usual_life(wave));
    change(wave)?;
    if usual_life(wave) != usual {
        set_wave_pace(wave, pace);
    }
    Some(())
}

pub(super) fn set_path(wave: &mut Wave, path: Path) -> Option<()> {
    keeping_pace(wave, |wave| {
        if wave.path != path {
            wave.path = path;
            place(wave);
        }
        Some(())
    })
}

/// A wave that is too small to show the shape repeats its emoji.
pub(super) fn set_shape(wave: &mut Wave, shape: Shape, is_finale: bool) {
    let (step, fewest) = match shape {
        Shape::Scatter | Shape::Train => (550, 1),
        Shape::Row => (0, 1),
        Shape::Vee => (300, 3),
        Shape::Zigzag => (550, 4),
        Shape::Arch => (120, 5),
        Shape::Grid | Shape::Ring | Shape::Flower => (50, 6),
        Shape::Star | Shape::Coil => (70, 10),
        Shape::Heart => (70, 12),
    };
    let step = step * PACES[wave_pace(wave)] / 100;
    (wave.shape, wave.step) = (shape, if is_finale { step.min(FINALE_STEP) } else { step });
    wave.of = wave.of.iter().copied().cycle().take(wave.of.len().max(fewest)).collect();
    place(wave);
}

pub(super) fn phase_pace(phase: &Phase) -> usize {
    nearest(PACES, 100 * phase.pace / trick_time(phase.trick, USUAL_PACE))
}

pub(super) fn trick_time(trick: Trick, pace: usize) -> Millis {
    let usual = match trick {
        Trick::Crawl => 750,
        Trick::Throw => 2900,
        Trick::Steal => 1350,
        Trick::Hide => 3500,
        Trick::Split => 5600,
    };
    usual * PACES[pace] / 100
}

fn usual_life(wave: &Wave) -> Millis {
    match wave.path {
        // One that gets away costs a heart.
        _ if wave.of.items().any(|item| item.role() == Role::Friend) => 9000,
        Path::Rise | Path::Fall | Path::Snake | Path::Orbit => 5600,
        Path::Hang | Path::Cross | Path::Belt | Path::Slide | Path::Spiral => 4800,
        Path::Toss | Path::Bounce | Path::Comet => 4400,
    }
}

/// A great figure goes in the middle, and anything else wherever there is room.
fn place(wave: &mut Wave) {
    let is_great = matches!(wave.shape, Shape::Heart | Shape::Star | Shape::Coil);
    (wave.lane, wave.depth) = is_great.then_some((50, 46)).unzip();
}
