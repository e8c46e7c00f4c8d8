use games::catch::classic::Catch;
use games::catch::{Emoji, FlightId, Kind};
use serde::Serialize;
use ts_rs::TS;

/// Hints show up to this level, on every run until the player has once got past it.
pub const LAST_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    Tap,
    Avoid,
    FillBar,
    Newest,
}

/// Advice laid over an ordinary run. It is read from the game and never changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Hint {
    pub lesson: Lesson,
    /// The emoji to point at.
    pub target: Option<FlightId>,
}

impl Hint {
    pub(super) fn for_game(game: &Catch) -> Option<Self> {
        let level = game.level;
        let oldest = |wanted: &dyn Fn(Emoji) -> bool| game.flying().find(|f| wanted(f.emoji)).map(|f| f.id);
        let newest = oldest(&|emoji| emoji == Emoji::Good(level));
        let hazard = oldest(&|emoji| emoji.kind() == Kind::Bad);
        let catches: u32 = game.caught().filter(|(emoji, _)| emoji.kind() == Kind::Good).map(|(_, count)| count).sum();

        let (lesson, target) = match level.number() {
            number if number > LAST_LEVEL => return None,
            _ if catches < 2 => (Lesson::Tap, newest),
            2 => (Lesson::Newest, newest),
            _ if hazard.is_some() => (Lesson::Avoid, hazard),
            1 => (Lesson::FillBar, None),
            _ => (Lesson::Newest, None),
        };
        Some(Self { lesson, target })
    }
}
