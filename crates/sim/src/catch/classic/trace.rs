use arcade::{Control, Input, Stamped};
use games::GameId;
use games::catch::classic::{self, Bar, Catch};
use games::catch::{Aspect, TICK_MS};
use games::{Game, Run, Seed};

use super::report::play;
use crate::catch::player::Player;
use crate::people::{Person, steady};
use crate::trace::Trace;

pub fn trace(person: Person, seed: Seed) -> Trace {
    trace_of(&play(person, seed))
}

/// A run whose sky never gets busier, because its player taps only enough to keep the bar from emptying.
pub fn dawdling_trace(minutes: u32, seed: Seed) -> Trace {
    let (mut run, mut player) = (Run::<Catch>::new(seed), Player::new(steady::EXPERT, seed));
    for tick in 0..=minutes * 60 * Catch::TICKS_PER_SECOND {
        let is_needed = run.game().bar < Bar::points(50);
        if let Some(input) = player.act(run.game(), tick).filter(|_| is_needed) {
            run.apply(input);
        }
        run.advance_to(tick + 1);
        run.take_events();
    }
    trace_of(&run)
}

fn trace_of(run: &Run<Catch>) -> Trace {
    let resize = Stamped { at: 0.0, input: Input::Resize(f64::from(Aspect::PHONE.0) / 1000.0) };
    let taps = run.recording().inputs.iter().filter_map(|&(tick, input)| {
        let classic::Input::Press(press) = input else { return None };
        let tap = Control::Tap { x: press.at.x.into(), y: press.at.y.into() };
        Some(Stamped { at: ((tick + 1) * TICK_MS - u32::from(press.lag_ms)).into(), input: Input::Control(tap) })
    });
    Trace::new(GameId::Catch, run, std::iter::once(resize).chain(taps))
}
