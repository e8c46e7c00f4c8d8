//! Journey, played by simulated people.

mod marks;
mod report;
mod sky;
mod tricks;
mod tries;

use games::catch::journey::Journey;
pub use marks::{WEAKEST, marks_table, suggested_marks};
pub use report::{pass_rate, stages, table};
pub use tricks::has_new_trick;
pub use tries::{FirstClear, MOST_TRIES, Summary, Try, play, win_rate};

use crate::people::Person;
use crate::visit::{Played, Visit};

pub(super) fn visit(person: Person, visit: Visit) -> Played {
    let mut player = Try::at(visit.seed).player(person, visit.luck);
    let (run, played) = visit.play_to_end::<Journey, _>(|game, tick| player.act(game, tick));
    Played { stage_stars: run.game().stars(), caught: run.game().caught().collect(), ..played }
}
