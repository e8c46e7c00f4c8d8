//! One browser on a portal, and the people who use it. They answer the game's questions truthfully.

use arcade::{Action, Input, Notice, PortalEvent};

use crate::device::{Cloud, Device, Written};
use crate::ledger::{ACCOUNTS, Deeds, Ledger, Player};
use crate::page::Page;

pub struct Visit {
    pub page: Page,
    /// Whom the portal last named in this tab.
    pub named: Option<Player>,
    /// If not, `named` is only the guest whose save a browser with no account opens.
    has_heard_portal: bool,
    /// What it last read of that player's cloud, which the SDK may give it again.
    pub cached: Cloud,
}

pub struct Machine {
    pub device: Device,
    pub visits: Vec<Visit>,
    pub guests_cloud: Cloud,
    index: usize,
    /// The account that is logged in, for all tabs.
    account: Option<usize>,
    /// How many guests have logged in.
    guests: usize,
    has_had_account: bool,
    /// Who has played here without being named, and has not been named since.
    unclaimed: Option<Player>,
}

impl Machine {
    pub fn new(index: usize, account: Option<usize>) -> Self {
        let (device, visits, guests_cloud, guests, has_had_account, unclaimed) = Default::default();
        let mut machine = Self { device, visits, guests_cloud, index, account, guests, has_had_account, unclaimed };
        machine.open();
        machine
    }

    /// Returns the new tab, in which nobody has been named.
    pub fn open(&mut self) -> usize {
        // Until an account has been named here, all play is a guest's.
        let named = (!self.has_had_account).then(|| self.guest());
        self.visits.push(Visit {
            page: Page::open_unnamed(&self.device),
            named,
            has_heard_portal: false,
            cached: Cloud::default(),
        });
        self.visits.len() - 1
    }

    /// Whose progress this tab should show.
    pub fn player_in(&self, tab: usize) -> Player {
        self.visits[tab].named.unwrap_or(self.person())
    }

    /// The player, unless the game could not be expected to get this right. It cannot tell two unnamed players apart, and
    /// it needs storage to remember whose an anonymous save is.
    pub fn sit_down_at(&mut self, tab: usize) -> Option<Player> {
        let (player, named) = (self.player_in(tab), self.visits[tab].named);
        if self.is_failing() && !matches!(named, Some(Player::Account(_))) {
            return None;
        }
        (named.is_some() || *self.unclaimed.get_or_insert(player) == player).then_some(player)
    }

    /// The portal answers. Returns whether it has, which during an outage is only if no anonymous save is waiting.
    pub fn name(&mut self, tab: usize, ledger: &mut Ledger) -> bool {
        let (person, guest) = (self.person(), self.guest());
        if self.is_failing() && self.has_anonymous_save(ledger) {
            return false;
        }
        if self.account.is_some() && self.has_guests_save(ledger) {
            ledger.log_in(guest, person);
            (self.guests, self.has_had_account) = (self.guests + 1, true);
        }
        let visit = &mut self.visits[tab];
        if visit.named.replace(person) != Some(person) {
            visit.cached = Cloud::default();
        }
        visit.has_heard_portal = true;
        visit.page.log_in(self.account.map(|account| ACCOUNTS[account]));
        let is_theirs = self.unclaimed.take_if(|player| *player == person).is_some();
        if visit.page.notice() == Some(Notice::Unclaimed) {
            assert!(is_theirs || self.unclaimed.is_some(), "a player was asked about a game that nobody played");
            visit.page.send(if is_theirs {
                Input::Portal(PortalEvent::Claimed)
            } else {
                Input::Action(Action::Dismiss)
            });
        }
        true
    }

    /// Someone logs in or out in this tab, and the portal has yet to say who. The other tabs that it had named stay as
    /// they are, and the rest are closed.
    pub fn change_player(&mut self, tab: usize, account: Option<usize>, ledger: &mut Ledger) {
        if self.is_failing() && (self.unclaimed.is_some() || self.visits.iter().any(|visit| visit.named.is_none())) {
            return;
        }
        self.name_guest(ledger);
        let mut visit = self.visits.remove(tab);
        self.visits.retain(|visit| visit.named.is_some());
        self.account = account;
        if visit.named.is_none() {
            self.open();
            return;
        }
        visit.page.forget_player();
        let may_stay_guest = visit.has_heard_portal || !self.has_had_account;
        visit.named.take_if(|player| matches!(player, Player::Account(_)) || !may_stay_guest);
        self.visits.push(visit);
    }

    /// A guest has no name to claim anything by later, so the portal names them before they leave.
    pub fn name_guest(&mut self, ledger: &mut Ledger) {
        for tab in 0..self.visits.len() {
            if self.visits[tab].named.is_none() && self.person() == self.guest() {
                self.name(tab, ledger);
            }
        }
    }

    /// Twice, since a tab may answer with a write of its own.
    pub fn tell_tabs(&mut self, written: &[Written]) {
        for written in [written, &[]] {
            self.visits.iter_mut().for_each(|visit| visit.page.hear(written));
        }
    }

    pub fn has_anonymous_save(&self, ledger: &Ledger) -> bool {
        self.has_guests_save(ledger) || self.unclaimed.is_some()
    }

    fn has_guests_save(&self, ledger: &Ledger) -> bool {
        !self.has_had_account || ledger.of(self.guest()) != Deeds::default()
    }

    pub fn is_failing(&self) -> bool {
        self.device.writes_left.get().is_some()
    }

    fn person(&self) -> Player {
        self.account.map_or(self.guest(), Player::Account)
    }

    fn guest(&self) -> Player {
        Player::Guest { machine: self.index, number: self.guests }
    }
}
