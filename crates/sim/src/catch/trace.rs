use arcade::cabinets::GameId;
use arcade::{Control, Input, Stamped};
use games::Seed;
use games::catch::{self, Aspect, TICK_MS};

use super::{Skill, play};
use crate::Trace;

pub fn trace(skill: Skill, seed: Seed) -> Trace {
    let run = play(skill, seed);
    let resize = Stamped { at: 0.0, input: Input::Resize(f64::from(Aspect::PHONE.0) / 1000.0) };
    let taps = run.recording().inputs.iter().filter_map(|&(tick, input)| {
        let catch::Input::Press(press) = input else { return None };
        let tap = Control::Tap { x: press.at.x.into(), y: press.at.y.into() };
        Some(Stamped { at: ((tick + 1) * TICK_MS - u32::from(press.lag_ms)).into(), input: Input::Control(tap) })
    });
    Trace::new(GameId::Catch, &run, std::iter::once(resize).chain(taps))
}
