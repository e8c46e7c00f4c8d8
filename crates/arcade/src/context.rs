//! What outlasts any one screen.

use std::borrow::Cow;

use games::catch::journey::made::Made;
use games::{Mode, Seed};
use parts::Part;
use profile::{Choice, Profile, Settings};

use crate::boards::Boards;
use crate::chooser::Chooser;
use crate::clock::Clock;
use crate::desk::state::Desk;
use crate::environment::Environment;
use crate::first_mode::first_mode;
use crate::launcher::{Launcher, Source};
use crate::online::{Address, Online};
use crate::outbox::Outbox;
use crate::pause::{Pauses, Reason};
use crate::play::ContinueTerms;
use crate::portal::Portal;
use crate::records::Records;
use crate::showcase::Showcase;
use crate::stages::Stages;
use crate::table::Table;
use crate::tally::state::Tally;

/// Every screen is given this. Each part keeps its own state, and none knows of a screen.
pub(crate) struct Context {
    /// The one that is chosen, played or watched.
    pub mode: &'static Mode,
    /// While Today or the workshop is open, or a screen that was opened from one: the one that was chosen before.
    pub home_mode: Option<&'static Mode>,
    pub clock: Clock,
    pub environment: Environment,
    pub pauses: Pauses,
    pub records: Records,
    pub launcher: Launcher,
    pub table: Table,
    pub chooser: Chooser,
    pub desk: Desk,
    pub showcase: Showcase,
    pub online: Online,
    pub boards: Boards,
    /// `None` unless the app's publisher has set them up.
    #[cfg(not(target_family = "wasm"))]
    pub updates: Option<crate::updates::Updates>,
    /// `None` until a portal's SDK has started, which it may never do.
    pub portal: Option<Portal>,
    pub tally: Tally,
    pub outbox: Outbox,
    #[cfg(not(target_family = "wasm"))]
    pub doorstep: crate::arrivals::Doorstep,
}

impl Context {
    pub fn new(profile: Profile, entropy: Seed) -> Self {
        Self {
            mode: first_mode(&profile.settings),
            home_mode: None,
            clock: Clock::default(),
            environment: Environment::default(),
            pauses: Pauses::default(),
            records: Records::new(profile, entropy),
            launcher: Launcher::new(entropy),
            table: Table::default(),
            chooser: Chooser::default(),
            desk: Desk::default(),
            showcase: Showcase::default(),
            online: Online::default(),
            boards: Boards::default(),
            #[cfg(not(target_family = "wasm"))]
            updates: None,
            portal: None,
            tally: Tally::default(),
            outbox: Outbox::default(),
            #[cfg(not(target_family = "wasm"))]
            doorstep: Default::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.records.settings()
    }

    pub fn choose(&mut self, choice: Choice) {
        self.records.edit().settings.choose(choice, self.clock.moment());
    }

    /// The next visit opens on it too.
    pub fn choose_mode(&mut self, mode: &'static Mode) {
        self.mode = mode;
        self.choose(Choice::Mode(mode));
        self.online.invitation = None;
    }

    /// The profile as the player is shown it: the runs that other pages left open count as finished.
    pub fn shown_profile(&self) -> Cow<'_, Profile> {
        self.records.with_left_runs(self.clock.local_time())
    }

    /// `None` unless the mode is played in stages.
    pub fn stages(&self) -> Option<Stages<'_>> {
        Stages::of(self.mode, self.records.profile().record_of(self.mode))
    }

    /// The one that the launcher names: that of the open card, or the one in the editor.
    pub fn made_stage(&self) -> Option<Made> {
        match self.launcher.source {
            Source::Made => self.showcase.made(),
            Source::Test { .. } => Some(self.desk.editor()?.made().clone()),
            _ => None,
        }
    }

    /// The server that keeps the player's boards, unless a portal has boards of its own.
    pub fn boards_server(&self) -> Option<Address> {
        self.online.boards_server(self.settings()).filter(|_| !self.has_portal_boards())
    }

    /// Whether a server keeps boards for the mode's daily.
    pub fn has_daily_boards(&self) -> bool {
        self.mode.daily.is_some() && self.boards_server().is_some()
    }

    /// Whether there is any board to show for the mode.
    pub fn has_boards(&self) -> bool {
        self.has_portal_boards() || self.has_daily_boards()
    }

    pub fn has_portal_boards(&self) -> bool {
        self.portal.as_ref().is_some_and(|portal| !portal.description.boards.is_empty())
    }

    pub fn allows_files(&self) -> bool {
        self.portal.as_ref().is_none_or(|portal| portal.description.allows_files)
    }

    pub fn allows_links(&self) -> bool {
        self.portal.as_ref().is_none_or(|portal| portal.description.allows_links)
    }

    pub fn continue_terms(&self) -> ContinueTerms {
        let terms = |portal: &Portal| parts::Portal.run(|| portal.continue_terms(self.launcher.runs_started));
        self.portal.as_ref().map_or(ContinueTerms::OneFree, terms)
    }

    pub fn save_changes(&mut self) {
        if self.records.notice_changes() {
            self.outbox.save(self.records.profile().clone());
        }
    }

    /// Drops what belonged to the screen that has just been left.
    pub fn leave_screen(&mut self) {
        self.pauses.set(Reason::Menu, false);
        self.pauses.set(Reason::Gamepad, false);
        self.chooser.is_open = false;
        self.outbox.leave_screen();
        self.portal.iter_mut().for_each(|portal| portal.ads.forget_purposes());
    }
}
