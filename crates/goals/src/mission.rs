use games::{GameId, Mode};
use profile::{MissionRecord, Profile};

use crate::feats::Feat;

/// A mission's number climbs to its highest in this many returns.
const RISES: u32 = 3;

#[derive(Debug)]
pub struct Mission {
    /// Profiles store it, so it never changes and is never given to another mission.
    pub id: &'static str,
    /// It is not dealt below this rank.
    pub rank: u8,
    pub scope: Scope,
    pub feat: Feat,
    pub span: Span,
    /// What it asks for the first time, and the most that it will ever ask.
    pub first: u32,
    pub most: u32,
    pub stars: u8,
    /// Only a match counts, which takes several people at one device.
    pub is_together: bool,
    /// Others come back this many times for each time that it does.
    pub(crate) rarity: u32,
}

/// Where a mission can be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    /// Any mode's daily challenge.
    Daily,
    Game(GameId),
    Mode(&'static Mode),
    /// Journey. It is dealt only once this stage, the first that has what it asks for, is open.
    FromStage(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    OneRun,
    /// Every run adds to it.
    Total,
}

/// A mission as one player has it.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub mission: &'static Mission,
    pub record: MissionRecord,
}

/// A row of a table of missions. `targets` has what it asks for the first time, and the most.
pub(crate) const fn mission(
    id: &'static str,
    rank: u8,
    scope: Scope,
    feat: Feat,
    span: Span,
    targets: [u32; 2],
    stars: u8,
) -> Mission {
    Mission { id, rank, scope, feat, span, first: targets[0], most: targets[1], stars, is_together: false, rarity: 1 }
}

impl Mission {
    /// It comes back a third as often as others.
    pub(crate) const fn rare(self) -> Self {
        Self { rarity: 3, ..self }
    }

    pub(crate) const fn together(self) -> Self {
        Self { is_together: true, ..self }
    }

    pub fn target(&self, round: u32) -> u32 {
        self.first + ((self.most - self.first) * round.min(RISES)).div_ceil(RISES)
    }

    pub fn progress(&'static self, profile: &Profile) -> Progress {
        Progress { mission: self, record: profile.goals.mission(self.id) }
    }
}

impl Progress {
    pub fn target(&self) -> u32 {
        self.mission.target(self.record.round)
    }

    /// Two devices can each add part of a total, so that it is met with no run to finish it. The next run does.
    pub fn value(&self) -> u32 {
        self.record.value.min(self.target())
    }
}

impl Scope {
    pub fn has(self, mode: &Mode) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Daily => mode.daily.is_some(),
            Self::Game(game) => mode.game == game,
            Self::Mode(only) => mode == only,
            Self::FromStage(_) => mode.stage_count() > 0,
        }
    }

    /// Where to go for it: the first of the `preferred` modes that will do, or else any that will.
    pub fn destination(self, preferred: &[&'static Mode]) -> &'static Mode {
        let mut modes = preferred.iter().copied().chain(Mode::all()).chain(Mode::all().filter_map(|mode| mode.made));
        modes.find(|mode| self.has(mode)).expect("every scope has a mode")
    }
}
