use games::{Day, Dice, Mode, RunId, Seed, SeedCode, Stream};

/// Where the next run's seed and rules come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Source {
    /// The link's seed if there is one, and otherwise a fresh one.
    #[default]
    Free,
    Daily,
    /// A friend's run.
    Typed(SeedCode),
    /// The best run, to race it.
    Ghost,
}

/// Names the run that ▶️ or 🔄 starts. Only a fresh seed gets the newest rules: a daily, a shared seed and a ghost are
/// played under the rules that they were made with.
pub(crate) struct Launcher {
    source: Source,
    /// Named by the URL.
    linked: Option<SeedCode>,
    seeds: Dice,
    runs_started: u32,
}

impl Launcher {
    pub fn new(entropy: Seed) -> Self {
        Self { source: Source::Free, linked: None, seeds: Dice::new(entropy, Stream::Seeds), runs_started: 0 }
    }

    pub fn link(&mut self, code: Option<SeedCode>) {
        self.linked = code;
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn set_source(&mut self, source: Source) {
        self.source = source;
    }

    /// Whether the player is likely to come back to the next run's seed.
    pub fn is_seed_chosen(&self) -> bool {
        self.source != Source::Free || self.linked.is_some()
    }

    /// `None` for a seed whose rules this build lacks. That seed is then forgotten.
    pub fn next(&mut self, mode: &'static Mode, today: Day, ghost: Option<RunId>) -> Option<RunId> {
        let run = match (self.source, self.linked) {
            (Source::Ghost, _) if ghost.is_some() => ghost,
            (Source::Daily, _) => mode.daily_run(today),
            (Source::Typed(code), _) | (_, Some(code)) => code.run(mode),
            (_, None) => Some(RunId::new(mode, self.seeds.raw())),
        };
        if run.is_none() && std::mem::take(&mut self.source) == Source::Free {
            self.linked = None;
        }
        run
    }

    pub fn count_run(&mut self) {
        self.runs_started += 1;
    }

    pub fn runs_started(&self) -> u32 {
        self.runs_started
    }
}
