//! The duel, played by two simulated people.

mod report;

use games::catch::Aspect;
use games::catch::rush::duel::{Duel, Input, PLAYERS};
use games::catch::rush::{self, Rush};
use games::{Entrant, Game, Handicap, Run, Seed};
pub use report::{frenzies, table, wins};

use crate::catch::player::Player;
use crate::people::Person;

/// Half of an upright phone, in which a CSS pixel has this many times the field units that it has in the whole one.
const HALF_PHONE: Aspect = Aspect(1220);
const SHRINKING: f64 = 1.4;

/// Each has errors of their own, so two of a kind do not draw.
pub fn play(people: [(Person, Handicap); 2], seed: Seed) -> Run<Duel> {
    let mut run = Run::<Duel>::new(seed);
    run.apply(Input::Resize(HALF_PHONE));
    let mut hands = PLAYERS.map(|player| {
        let (person, handicap) = people[player.index()];
        run.apply(Input::Enter(player, Entrant { handicap, ..Entrant::default() }));
        let luck = seed.wrapping_mul(2).wrapping_add(player.index() as Seed);
        Player::new(Person { aim_error: SHRINKING * person.aim_error, ..person }, luck)
    });
    while run.game().outcome().is_none() {
        for (player, hand) in PLAYERS.into_iter().zip(&mut hands) {
            match hand.act::<Rush>(&run.game().halves[player.index()].rush, run.tick()) {
                Some(rush::Input::Press(press)) => run.apply(Input::Press(player, press)),
                Some(rush::Input::Slide(slide)) => run.apply(Input::Slide(player, slide)),
                Some(rush::Input::Resize(_)) | None => {}
            }
        }
        run.advance_to(run.tick() + 1);
    }
    run
}
