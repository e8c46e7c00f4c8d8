use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Main,
    /// The last good copy. It is written first.
    Backup,
}

/// What is stored beside the profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// Each mode's latest [`profile::OpenRun`]. One that has ended stays, and the profile shows that it has.
    Runs,
    /// The [`profile::IdleWriter`]s. Whoever takes one off the list is the only one to count under it.
    Writers,
    /// The second part of a profile of version 1. It is merged with the first, and removed once that has been saved.
    Later,
    /// The tab that last took a writer off the list.
    Borrower,
    /// Of an unknown player's save: the saves of those who have said that it is not theirs.
    Declined,
}

impl Note {
    pub const ALL: [Self; 5] = [Self::Runs, Self::Writers, Self::Later, Self::Borrower, Self::Declined];

    pub fn name(self) -> &'static str {
        ["runs", "writers", "later", "borrower", "declined"][self as usize]
    }
}

pub trait Storage {
    /// Holds other copies of the game off until dropped, where the platform can. See [`crate::Keeper::refresh`].
    type Lock;

    fn lock(&self) -> Self::Lock;
    /// `None` if nothing is stored there.
    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>>;
    fn write(&self, slot: Slot, json: &str) -> io::Result<()>;
    /// Moves the main slot's contents to where they will never be overwritten.
    fn set_aside(&self) -> io::Result<()>;

    fn read_note(&self, note: Note) -> io::Result<Option<Vec<u8>>>;
    fn write_note(&self, note: Note, json: &str) -> io::Result<()>;
    fn remove_note(&self, note: Note) -> io::Result<()>;
}
