//! The keeper on storage that is damaged, full or blocked.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use arcade::Notice;
use games::GameId::Catch;
use host::{Keeper, Note, Slot, Storage, StorageEvent};
use profile::{Profile, VERSION};

#[derive(Default)]
struct Disk {
    slots: [Option<Vec<u8>>; 2],
    aside: Vec<Vec<u8>>,
    is_full: bool,
    is_blocked: bool,
}

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<Disk>>);

impl Memory {
    fn put(&self, text: &str) {
        self.0.borrow_mut().slots[0] = Some(text.into());
    }

    fn check(&self, is_writing: bool) -> io::Result<()> {
        let disk = self.0.borrow();
        if disk.is_blocked || is_writing && disk.is_full { Err(io::Error::other("refused")) } else { Ok(()) }
    }

    fn open(&self) -> (Keeper<Self>, u64) {
        let (keeper, profile) = Keeper::open(self.clone());
        (keeper, profile.record_of(Catch.original_mode()).best)
    }
}

impl Storage for Memory {
    type Lock = ();

    fn lock(&self) {}

    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        self.check(false).map(|()| self.0.borrow().slots[slot as usize].clone())
    }

    fn write(&self, slot: Slot, json: &str) -> io::Result<()> {
        self.check(true).map(|()| self.0.borrow_mut().slots[slot as usize] = Some(json.into()))
    }

    fn set_aside(&self) -> io::Result<()> {
        self.check(true)?;
        let disk = &mut *self.0.borrow_mut();
        disk.aside.extend(disk.slots[0].take());
        Ok(())
    }

    fn read_note(&self, _: Note) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write_note(&self, _: Note, _: &str) -> io::Result<()> {
        panic!("these tests have no runs and no writers")
    }

    fn remove_note(&self, _: Note) -> io::Result<()> {
        Ok(())
    }
}

fn scored(best: u64) -> Profile {
    let mut profile = Profile::default();
    profile.record_of_mut(Catch.original_mode()).best = best;
    profile
}

#[test]
fn a_first_run_saves_without_a_word() {
    let memory = Memory::default();
    let (mut keeper, best) = memory.open();
    keeper.save(&scored(7));
    keeper.save(&scored(8));
    assert_eq!((best, keeper.take_events(), memory.open().1), (0, vec![], 8));
}

#[test]
fn a_damaged_profile_is_set_aside_and_the_last_good_one_restored() {
    for damage in ["", "{}", "[]", "{\"version\":1,\"games\":{\"ca", "{\"version\":1,\"games\":7}", "\0\0\0"] {
        let memory = Memory::default();
        memory.open().0.save(&scored(70));
        memory.put(damage);
        let (mut keeper, best) = memory.open();
        assert_eq!((best, keeper.take_events()), (70, vec![StorageEvent::Trouble(Notice::Restored)]), "{damage}");
        assert_eq!(memory.0.borrow().aside, [damage.as_bytes()]);
        assert_eq!(memory.open().0.take_events(), [], "the repair is itself saved");
    }
}

#[test]
fn damage_with_no_backup_starts_afresh_and_says_so() {
    let memory = Memory::default();
    memory.put("oops");
    assert_eq!(memory.open().0.take_events(), [StorageEvent::Trouble(Notice::Reset)]);
    assert_eq!(memory.0.borrow().aside, [b"oops"]);
}

#[test]
fn damage_that_cannot_be_set_aside_is_never_overwritten() {
    let memory = Memory::default();
    memory.open().0.save(&scored(70));
    memory.put("oops");
    memory.0.borrow_mut().is_full = true;
    let (mut keeper, best) = memory.open();
    keeper.save(&scored(80));
    assert_eq!((best, keeper.take_events()), (70, vec![StorageEvent::Trouble(Notice::CannotSave)]));
    assert_eq!(memory.read(Slot::Main).unwrap().unwrap(), b"oops");
}

#[test]
fn a_newer_profile_is_never_overwritten_even_if_it_appears_later() {
    let newer = &*format!(r#"{{"version":{},"games":"anything"}}"#, VERSION + 1);
    let memory = Memory::default();
    let (opened_before, _) = memory.open();
    memory.put(newer);
    for mut keeper in [opened_before, memory.open().0] {
        keeper.save(&scored(5));
        keeper.save(&scored(6));
        assert_eq!(keeper.take_events(), [StorageEvent::Trouble(Notice::Newer)]);
        assert_eq!(memory.0.borrow().slots, [Some(newer.into()), None]);
    }
}

#[test]
fn blocked_storage_is_reported_once_and_so_is_its_return() {
    let memory = Memory::default();
    memory.open().0.save(&scored(70));
    memory.0.borrow_mut().is_blocked = true;
    let (mut keeper, _) = memory.open();
    keeper.save(&scored(5));
    assert_eq!(keeper.take_events(), [StorageEvent::Trouble(Notice::CannotSave)]);

    memory.0.borrow_mut().is_blocked = false;
    keeper.save(&scored(6));
    assert_eq!(keeper.take_events(), [StorageEvent::Found(scored(70)), StorageEvent::SavingAgain]);
    assert_eq!(memory.open().1, 70);
}

#[test]
fn two_copies_never_lose_each_others_best() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open().0, memory.open().0);
    first.save(&scored(900));
    second.save(&scored(10));
    second.save(&scored(20));
    assert_eq!(second.take_events(), [StorageEvent::Found(scored(900))]);
    assert_eq!(memory.open().1, 900);
}
