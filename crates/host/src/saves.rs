//! The saves in one browser: the one that a tab has open, and how what was played anonymously reaches its player.

use arcade::credited;
use profile::{OpenRun, Profile};

use crate::accounts::{AccountStorage, Accounts, GUEST, UNKNOWN, is_anonymous};
use crate::host::FileStore;
use crate::keeper::Keeper;
use crate::notes::{read_list, write_list};
use crate::storage::{Note, Slot, Storage};

/// Where a tab's replays and files go. Replays are too large to be stored with the profile, which they could crowd out.
pub trait Replays {
    fn keep(&self, name: &str, replay: Vec<u8>);
    fn forget(&self, name: &str);
    fn offer(&self, name: &str, file: Vec<u8>);
    /// Asks for every kept replay to be given to [`crate::Tab::shelve`] again.
    fn reload(&self);
}

pub(crate) struct Saves<A: AccountStorage, R> {
    storage: A,
    replays: R,
    accounts: Accounts,
    /// Of the one that is open.
    pub name: String,
    pub keeper: Keeper<A::Save>,
    /// It was not there when this tab opened it, so it holds nothing of an earlier visitor's.
    is_new: bool,
    /// The portal has told this tab that a guest is playing.
    is_named_guest: bool,
    /// Those of the open save have yet to be asked for.
    needs_replays: bool,
    /// The others that this tab has had open, with what it could not store of them.
    unsaved: Vec<(String, Profile)>,
}

impl<A: AccountStorage, R: Replays> Saves<A, R> {
    /// That of whoever played last.
    pub fn open_last(storage: A, replays: R) -> (Self, Profile) {
        let accounts = Accounts::load(&storage);
        let name = accounts.save_name();
        let (keeper, profile) = Keeper::open(storage.save(&name));
        (
            Self {
                storage,
                replays,
                accounts,
                name,
                keeper,
                is_new: false,
                is_named_guest: false,
                needs_replays: false,
                unsaved: Vec::new(),
            },
            profile,
        )
    }

    /// Where to play until the portal has named the player. A guest who is logging in stays, since their save will follow
    /// them. So does anyone where no account has played.
    pub fn for_unknown_player(&mut self) -> Option<String> {
        self.accounts.refresh(&self.storage);
        let stays = !self.accounts.has_any() || self.name.starts_with(UNKNOWN) || self.is_named_guest;
        (!stays).then(|| self.accounts.anonymous(UNKNOWN))
    }

    /// Hands this player what is theirs. Returns the save to open, if that changes anything.
    pub fn for_player(&mut self, account: Option<&str>) -> Option<String> {
        self.accounts.refresh(&self.storage);
        self.accounts.switch_to(account);
        self.is_named_guest = account.is_none();
        let (name, guest) = (self.accounts.save_name(), self.accounts.anonymous(GUEST));
        let has_guest_played = account.is_some() && self.exists(&guest);
        if has_guest_played {
            self.accounts.hand_over(&guest, &name);
        }
        if self.name.starts_with(UNKNOWN) && self.is_new && self.exists(&self.name) {
            self.accounts.hand_over(&self.name, &name);
        }
        self.accounts.store(&self.storage);
        (has_guest_played || name != self.name).then_some(name)
    }

    /// Whether the player of the open save may be the one whose save this is.
    pub fn may_lead_to(&self, name: &str) -> bool {
        let owner = self.accounts.owner_of(&self.name);
        owner == name || is_anonymous(owner)
    }

    /// Returns its profile, with all that it is heir to. `left` is the profile of the save that was open.
    pub fn open(&mut self, name: String, left: &Profile) -> Profile {
        let mut unsaved = std::mem::take(&mut self.unsaved);
        if self.keeper.is_behind() {
            unsaved.push((self.name.clone(), left.clone()));
        }
        let (keeper, mut profile) = Keeper::open(self.storage.save(&name));
        (self.name, self.keeper) = (name, keeper);
        let (stored, mut merged) = (profile.clone(), Vec::new());
        for (name, more) in unsaved {
            if self.owns(&name) { profile.absorb(&more) } else { self.unsaved.push((name, more)) }
        }
        for name in self.accounts.handed_over().filter(|name| self.owns(name) && self.exists(name)) {
            let (other, more) = Keeper::open(self.storage.save(name));
            profile = credited(profile);
            profile.absorb(&credited(more));
            if !other.is_behind() && self.keeper.add_left_runs(other.left_runs()) {
                merged.push(name);
            }
        }
        if profile != stored {
            self.keeper.save(&profile);
        }
        if !self.keeper.is_behind() {
            merged.into_iter().for_each(|name| self.storage.remove_save(name));
        }
        self.is_new = profile == Profile::default();
        self.needs_replays = true;
        profile
    }

    /// Tries again to store all that could not be. `profile` is that of the open save.
    pub fn catch_up(&mut self, profile: &Profile) {
        if self.keeper.is_behind() {
            self.keeper.save(profile);
        }
        self.unsaved.retain(|(name, profile)| {
            let (mut keeper, _) = Keeper::open(self.storage.save(name));
            keeper.save(profile);
            keeper.is_behind()
        });
    }

    /// Whether a visit that ended before the portal had named its player has left something, which this player has not
    /// turned down. Only they can say whether it is theirs.
    pub fn has_unclaimed(&self) -> bool {
        let name = self.accounts.anonymous(UNKNOWN);
        self.exists(&name) && !read_list::<String>(&self.storage.save(&name), Note::Declined).contains(&self.name)
    }

    /// The open save must then be opened again.
    pub fn claim(&mut self) {
        let unclaimed = self.accounts.anonymous(UNKNOWN);
        self.accounts.refresh(&self.storage);
        self.accounts.hand_over(&unclaimed, &self.name);
        self.accounts.store(&self.storage);
    }

    pub fn decline(&self) {
        let unclaimed = self.storage.save(&self.accounts.anonymous(UNKNOWN));
        let mut names: Vec<String> = read_list(&unclaimed, Note::Declined);
        names.push(self.name.clone());
        write_list(&unclaimed, Note::Declined, &names).ok();
    }

    /// A guest's cloud still holds what went to the account that they logged in to. The next guest must not get it too.
    pub fn is_earlier_guests(&self, cloud: &str) -> bool {
        let holds = |name: &str| {
            let stored = Profile::decode(&self.storage.save(name).read(Slot::Main).ok()??).ok()?;
            let mut both = Profile::decode(cloud.as_bytes()).ok()?;
            both.absorb(&stored);
            Some(both == stored)
        };
        let heirs = self.accounts.handed_over().map(|name| self.accounts.owner_of(name));
        self.name.starts_with(GUEST) && heirs.chain([""]).any(|name| !is_anonymous(name) && holds(name) == Some(true))
    }

    pub fn ask_for_replays(&mut self) {
        if std::mem::take(&mut self.needs_replays) {
            self.replays.reload();
        }
    }

    /// The name that the arcade knows a stored replay by, unless it is another player's. One that was inherited moves.
    pub fn take_replay<'a>(&mut self, stored_name: &'a str, replay: &[u8]) -> Option<&'a str> {
        let (save, name) = stored_name.rsplit_once('/').unwrap_or(("", stored_name));
        if save != self.name && self.owns(save) {
            self.keep(name, replay.into());
            self.replays.forget(stored_name);
        }
        (save == self.name || self.owns(save)).then_some(name)
    }

    fn owns(&self, name: &str) -> bool {
        self.accounts.owner_of(name) == self.name
    }

    fn exists(&self, name: &str) -> bool {
        name == self.name && self.keeper.is_behind()
            || self.unsaved.iter().any(|unsaved| unsaved.0 == name)
            || matches!(self.storage.save(name).read(Slot::Main), Ok(Some(_)))
    }
}

impl<A: AccountStorage, R: Replays> FileStore for Saves<A, R> {
    fn save(&mut self, profile: Profile) {
        self.keeper.save(&profile);
        if self.name.starts_with(UNKNOWN) {
            self.storage.save(&self.name).remove_note(Note::Declined).ok();
        }
    }

    fn save_run(&mut self, run: OpenRun) {
        self.keeper.save_run(run);
    }

    fn keep(&mut self, name: &str, replay: Vec<u8>) {
        let separator = if self.name.is_empty() { "" } else { "/" };
        self.replays.keep(&[&self.name, separator, name].concat(), replay);
    }

    fn offer(&mut self, name: &str, file: Vec<u8>) {
        self.replays.offer(name, file);
    }
}
