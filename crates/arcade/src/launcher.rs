use games::catch::Land;
use games::catch::journey::Card;
use games::{Day, Dice, Mode, RunId, Seed, Stream};
use goals::medals::DailyMedal;

use crate::challenge::Challenge;
use crate::screen::Screen;

/// Where the next run's seed and rules come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Source {
    /// The link's seed if there is one, and otherwise a fresh one.
    #[default]
    Free,
    Daily,
    /// The daily, against the robot that holds this medal.
    Robot(DailyMedal),
    /// A friend's run, as typed.
    Typed(Challenge),
    /// The best run, to race it.
    Ghost,
    /// An entry on a board, likewise.
    Entry,
    /// The chosen mode's match, for the people at this device. It has the link's seed too, but answers no challenge.
    Match,
    /// `speed`, in percent, is one that the player was offered for it.
    Stage {
        number: u32,
        speed: Option<u8>,
    },
    /// The made stage whose card is open.
    Made,
    /// The stage in the editor, from its start or from a card. `is_full_speed` sets the player's slower speed aside.
    Test {
        from: Option<Card>,
        is_full_speed: bool,
    },
}

impl Source {
    /// At the player's own speed.
    pub fn stage(number: u32) -> Self {
        Self::Stage { number, speed: None }
    }

    /// At the player's own speed.
    pub fn test(from: Option<Card>) -> Self {
        Self::Test { from, is_full_speed: false }
    }

    pub fn is_made(self) -> bool {
        matches!(self, Self::Made | Self::Test { .. })
    }

    /// Where Back leads from its run.
    pub fn way_back(self) -> Screen {
        match self {
            Self::Made => Screen::Made,
            Self::Test { .. } => Screen::Editor,
            _ => Screen::Home,
        }
    }
}

/// Names the run that ▶️ or 🔄 starts. Only a fresh seed gets the newest rules: a daily, a shared seed and a ghost are
/// played under the rules that they were made with.
pub(crate) struct Launcher {
    pub source: Source,
    /// It holds for one game, until the player asks for free play.
    pub linked: Option<Challenge>,
    /// The one that a link last led to, whether or not it was open.
    pub linked_stage: Option<u32>,
    /// A stage's number, with its speed.
    slowed: Option<(u32, u8)>,
    /// Those that the page cannot draw yet.
    pub lacking: Vec<Land>,
    seeds: Dice,
    pub runs_started: u32,
    /// The small games of the last run that had any.
    pub last_played: u16,
}

impl Launcher {
    pub fn new(entropy: Seed) -> Self {
        Self {
            source: Source::Free,
            linked: None,
            linked_stage: None,
            slowed: None,
            lacking: Vec::new(),
            seeds: Dice::new(entropy, Stream::Seeds),
            runs_started: 0,
            last_played: 0,
        }
    }

    /// The friend's run that the next one answers.
    pub fn challenge(&self, mode: &'static Mode) -> Option<Challenge> {
        match (self.source, self.linked) {
            (Source::Typed(challenge), _) | (Source::Free, Some(challenge)) => challenge.in_mode(mode),
            _ => None,
        }
    }

    /// Whether the player is likely to come back to the next run's seed.
    pub fn is_seed_chosen(&self, mode: &'static Mode) -> bool {
        self.source != Source::Free || self.challenge(mode).is_some()
    }

    /// Whether a fresh seed should be drawn again, because its games are too like the last run's. A solo run may be passed
    /// on, so its seed alone must decide them.
    pub fn is_stale(&self, mode: &'static Mode, games: u16) -> bool {
        const MOST_ENCORES: u32 = 2;
        !self.is_seed_chosen(mode) && (games & self.last_played).count_ones() > MOST_ENCORES
    }

    /// `None` for a seed whose rules this build lacks. That seed is then forgotten.
    pub fn next(&mut self, mode: &'static Mode, today: Day, ghost: Option<RunId>) -> Option<RunId> {
        let run = match (self.source, self.challenge(mode)) {
            (Source::Ghost | Source::Entry, _) if ghost.is_some() => ghost,
            (Source::Stage { number, .. }, _) => RunId::under(mode, mode.newest_rules, number),
            (Source::Daily | Source::Robot(_), _) => mode.daily_run(today),
            (Source::Match, _) => {
                let linked = self.linked.filter(|linked| linked.mode.match_mode() == Some(mode));
                Some(RunId::new(mode, linked.map_or_else(|| self.seeds.raw(), |linked| linked.code.seed)))
            }
            (_, Some(challenge)) => RunId::under(mode, challenge.code.rules, challenge.code.seed),
            (_, None) => Some(RunId::new(mode, self.seeds.raw())),
        };
        if run.is_none() && std::mem::take(&mut self.source) == Source::Free {
            self.linked = None;
        }
        run
    }

    /// The next run's stage, if the page cannot draw it yet.
    pub fn stage_without_land(&self) -> Option<u32> {
        let Source::Stage { number, .. } = self.source else { return None };
        self.lacking.contains(&Land::at(number)).then_some(number)
    }

    /// A stage that was slowed stays so for as long as the player keeps coming back to it.
    pub fn speed(&mut self, usual: u8) -> u8 {
        let Source::Stage { number, speed } = self.source else { return usual };
        self.slowed = speed.map(|speed| (number, speed)).or(self.slowed.filter(|slowed| slowed.0 == number));
        self.slowed.map_or(usual, |(_, speed)| speed.min(usual))
    }

    /// For when the stage has been cleared.
    pub fn end_slowing(&mut self) {
        if let Source::Stage { speed, .. } = &mut self.source {
            (*speed, self.slowed) = (None, None);
        }
    }
}
