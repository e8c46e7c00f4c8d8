//! The input is a made stage's code. Its length and checksum are put right here, since no fuzzer would guess them.

#[cfg(test)]
mod tests;
mod visit;

use games::catch::journey::Guise::{Big, Cloud, Friend, Leaving};
use games::catch::journey::made::{Made, mended};
use games::catch::journey::stage::limits::MOST_COST;
use games::catch::journey::{Card, Input, Journey, Light, Millis, Rehearsal};
use games::catch::{Aspect, Kind, Press, Slide, TICK_MS};
use games::{Dice, Game, Stream};

const SECOND: u32 = 1000 / TICK_MS;
const MOST_FLASHES: usize = 3;
const LONGEST_REHEARSAL: Millis = 90_000;

/// Each way of playing strains a stage differently.
#[derive(Clone, Copy, Debug)]
enum Style {
    /// It saves its hearts, sets off every bonus and bursts every big one, and leaves the rest to fill the sky.
    Hoarding,
    Tidy,
    /// It slides through anything, and turns the screen.
    Wild,
}

#[allow(clippy::unwrap_used, reason = "the samples are part of the repository")]
pub fn samples() -> Vec<Vec<u8>> {
    let releases = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/stored")).unwrap();
    let files = releases.filter_map(|release| std::fs::read_to_string(release.unwrap().path().join("stages.tsv")).ok());
    String::from_iter(files).lines().filter_map(|line| Some(line.split_once('\t')?.0.into())).collect()
}

pub fn exercise(bytes: &[u8]) -> bool {
    Made::find_in(&String::from_utf8_lossy(bytes));
    let code = mended(bytes);
    let Ok(made) = Made::from_code(&code) else { return false };
    assert_eq!(made.code(), code);
    assert_eq!(Made::new(made.name, made.design()).check(), Ok(()));
    visit::follow_link(&code);
    for style in [Style::Hoarding, Style::Tidy, Style::Wild] {
        let game = play(&made, style);
        assert!(made.with_marks_from(&game).is_none_or(|proven| proven.check().is_ok()), "{code}");
    }
    let row = |index| [Card::Wave(index), Card::Also(index), Card::Dish(index), Card::Phase(index)];
    rehearse(&made, None);
    rehearse(&made, Some(Card::Finale));
    row(made.stage.seed as usize % 3).into_iter().for_each(|card| rehearse(&made, Some(card)));
    true
}

/// A stage's card shows a rehearsal before anything is pressed, so that too must end, and stay small.
fn rehearse(made: &Made, card: Option<Card>) {
    let mut rehearsal = Rehearsal::new(made.tuning(), &made.stage, card);
    while rehearsal.advance() {
        let game = rehearsal.game();
        let is_small = game.now < LONGEST_REHEARSAL && game.flying().count() as u32 <= 2 * MOST_COST;
        assert!(is_small, "{card:?} of\n{}", made.to_toml());
    }
}

/// Holds it to its clock, its cost and the limit on flashes.
fn play(made: &Made, style: Style) -> Journey {
    let (mut game, mut dice, cost) = (made.game(), Dice::new(made.stage.seed, Stream::Bots), made.stage.cost());
    let (mut events, mut nightfalls) = (Vec::new(), Vec::new());
    let pause = dice.pick(&[1, 20, 90]);
    for tick in 0..made.stage.seconds * SECOND {
        let was_dark = game.light() == Light::Dark;
        if let Some(input) = (dice.below(pause) == 0).then(|| style.input(&game, &mut dice)).flatten() {
            game.apply(input, &mut events);
        }
        if game.outcome().is_some() {
            break;
        }
        game.step(&mut events);
        events.clear();
        assert!(game.ticks_to_next_event() > 0);
        assert!(game.flying().count() as u32 <= cost, "{style:?} at {tick}: over {cost} in\n{}", made.to_toml());
        nightfalls.retain(|&fell| fell + SECOND > tick);
        nightfalls.extend((!was_dark && game.light() == Light::Dark).then_some(tick));
        assert!(nightfalls.len() <= MOST_FLASHES, "{style:?} at {tick}: it flashes in\n{}", made.to_toml());
    }
    assert!(game.outcome().is_some(), "it outlasts its clock");
    game
}

impl Style {
    fn input(self, game: &Journey, dice: &mut Dice) -> Option<Input> {
        let targets = game.flying().filter(|flight| {
            let look = game.look(flight);
            match self {
                Self::Hoarding => look.kind == Kind::Bonus || matches!(look.guise, Big | Cloud | Friend | Leaving),
                Self::Tidy => look.is_worth_a_press(),
                Self::Wild => true,
            }
        });
        let places = Vec::from_iter(targets.map(|flight| flight.centre(game.field, game.now)));
        let [from, to] = (!places.is_empty()).then(|| [(); 2].map(|()| dice.pick(&places)))?;
        Some(match self {
            Self::Wild if dice.percent(5) => Input::Resize(Aspect(dice.raw() as u16)),
            Self::Wild if dice.percent(80) => Input::Slide(Slide { from, to, lag_ms: dice.raw() as u8 }),
            _ => Input::Press(Press { at: to, lag_ms: TICK_MS as u8 }),
        })
    }
}
