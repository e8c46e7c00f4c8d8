use super::name::Name;
use crate::catch::journey::stage::Stage;
use crate::catch::journey::{Journey, Tuning};
use crate::{Game, Outcome};

/// Serialises as its code. Only one that passes [`Made::check`] is safe to play, as is any that was read from a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Made {
    /// The version of Journey's rules that it plays by, for good.
    pub rules: u8,
    pub name: Name,
    pub stage: Stage,
}

impl Made {
    /// Version 1 has no marks.
    pub(super) const OLDEST_RULES: u8 = 2;
    pub(super) const NEWEST_RULES: u8 = Journey::RULES.len() as u8;

    pub fn new(name: Name, stage: Stage) -> Self {
        Self { rules: Self::NEWEST_RULES, name, stage }
    }

    /// One of Journey's own stages, just as it is.
    pub fn remix(number: u32, name: Name) -> Self {
        Self::new(name, Journey::newest_rules().stage(number))
    }

    pub fn tuning(&self) -> &'static Tuning {
        Journey::rules(self.rules).unwrap_or_else(Journey::newest_rules)
    }

    /// It has no number.
    pub fn game(&self) -> Journey {
        Journey::of(self.tuning(), 0, self.stage.clone())
    }

    /// It stays the same through a new name or new marks, and changes with any other edit.
    pub fn design(&self) -> Stage {
        self.stage.design()
    }

    /// With the game's result as its top mark. `None` unless that is a clear of this design, without a continue.
    pub fn with_marks_from(&self, game: &Journey) -> Option<Self> {
        let is_proof = game.outcome() == Some(Outcome::Won) && game.continues == 0;
        (is_proof && game.stage.design() == self.design())
            .then(|| Self { stage: self.stage.topped_by(game.meter().value), ..*self })
    }
}
