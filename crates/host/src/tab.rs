//! One open page of the web game. It shares its storage with other tabs, and with other accounts.

use arcade::PortalEvent;
use arcade::{BadTime, Input, Reply, Request};
use profile::{OpenRun, Profile};
use synth::Speaker;

use crate::accounts::{AccountStorage, Accounts};
use crate::host::{FileStore, Host};
use crate::keeper::Keeper;
use crate::network::Network;
use crate::storage::Storage;

/// Where a tab's replays and files go. Replays are too large to be stored with the profile, which they could crowd out.
pub trait Replays {
    fn keep(&self, name: &str, replay: Vec<u8>);
    fn offer(&self, name: &str, file: Vec<u8>);
    /// Asks for every kept replay to be given to [`Tab::shelve`] again.
    fn reload(&self);
}

pub struct Tab<A: AccountStorage, R, S, N> {
    host: Host<S, N>,
    storage: A,
    accounts: Accounts,
    save: Save<A::Save, R>,
    /// The other saves that this tab has had open, with what it could not store of them.
    unsaved: Vec<(String, Profile)>,
}

struct Save<S, R> {
    name: String,
    keeper: Keeper<S>,
    replays: R,
}

impl<S, R> Save<S, R> {
    fn replay_prefix(&self) -> String {
        if self.name.is_empty() { String::new() } else { format!("{}/", self.name) }
    }
}

impl<S: Storage, R: Replays> FileStore for Save<S, R> {
    fn save(&mut self, profile: Profile) {
        self.keeper.save(&profile);
    }

    fn save_run(&mut self, run: OpenRun) {
        self.keeper.save_run(run);
    }

    fn keep(&mut self, name: &str, replay: Vec<u8>) {
        self.replays.keep(&(self.replay_prefix() + name), replay);
    }

    fn offer(&mut self, name: &str, file: Vec<u8>) {
        self.replays.offer(name, file);
    }
}

impl<A: AccountStorage, R: Replays, S: Speaker, N: Network> Tab<A, R, S, N> {
    /// It starts hidden.
    pub fn open(storage: A, replays: R, entropy: u32) -> Self {
        let accounts = Accounts::load(&storage);
        let name = accounts.save_name();
        let (keeper, profile) = Keeper::open(storage.save(&name));
        let (host, save) = (Host::new(profile, entropy), Save { name, keeper, replays });
        let mut tab = Self { host, storage, accounts, save, unsaved: Vec::new() };
        tab.refresh();
        tab
    }

    pub fn update(&mut self, request: Request) -> Result<Reply, BadTime> {
        for stamped in &request.inputs {
            if let Input::Portal(PortalEvent::Account(account)) = &stamped.input {
                self.switch_to(account.as_deref());
            }
        }
        let mut reply = self.host.update(request, &mut self.save)?;
        if self.host.hear(self.save.keeper.take_events()) {
            reply.view.wake_at = Some(reply.view.now);
        }
        Ok(reply)
    }

    pub fn host(&mut self) -> &mut Host<S, N> {
        &mut self.host
    }

    /// One that belongs to another save is passed over.
    pub fn shelve(&mut self, name: &str, replay: &[u8]) {
        if let Some(name) = name.strip_prefix(&self.save.replay_prefix()) {
            self.host.arcade().shelve(name, replay);
        }
    }

    /// Takes in what other tabs have stored.
    pub fn refresh(&mut self) {
        self.save.keeper.refresh();
        self.host.hear(self.save.keeper.take_events());
        self.host.arcade().set_left_runs(self.save.keeper.left_runs());
    }

    pub fn show(&mut self) {
        let idle = self.host.arcade().writer().is_none().then(|| self.save.keeper.borrow_writer());
        self.refresh();
        if let Some(idle) = idle.flatten() {
            self.host.arcade().count_as(Some(idle));
        }
    }

    /// A phone may end a hidden tab without a word, so this leaves everything stored.
    pub fn hide(&mut self) {
        self.host.set_suspended(true, &mut self.save);
        self.put_away();
    }

    /// A run in progress counts as finished.
    pub fn close(&mut self) {
        self.host.wind_up(&mut self.save);
        self.put_away();
    }

    fn put_away(&mut self) {
        let (arcade, keeper) = (self.host.arcade(), &mut self.save.keeper);
        if keeper.is_behind() {
            keeper.save(arcade.profile());
        }
        if arcade.writer().is_some_and(|writer| keeper.return_writer(writer)) {
            arcade.count_as(None);
        }
        self.host.hear(self.save.keeper.take_events());
    }

    fn switch_to(&mut self, account: Option<&str>) {
        self.accounts.switch_to(account, &self.storage);
        let name = self.accounts.save_name();
        if name == self.save.name {
            return;
        }
        self.host.arcade().close_profile();
        self.close();
        let (keeper, mut profile) = Keeper::open(self.storage.save(&name));
        let left = std::mem::replace(&mut self.save.name, name);
        if std::mem::replace(&mut self.save.keeper, keeper).is_behind() {
            self.unsaved.push((left, self.host.arcade().profile().clone()));
        }
        if let Some(index) = self.unsaved.iter().position(|(name, _)| *name == self.save.name) {
            profile.absorb(&self.unsaved.remove(index).1);
            self.save.keeper.save(&profile);
        }
        self.host.arcade().open_profile(profile);
        self.show();
        self.save.replays.reload();
    }
}
