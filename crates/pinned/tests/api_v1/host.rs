//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::cell::RefCell;
use std::io;

use arcade::profile::Profile;
use arcade::{Action, Input, Notice, Screen};
use net::Heard;
use serde_json::Value;
use shell::host::{Host, Outlet};
use shell::keeper::{Keeper, News, Slot, Storage};
use shell::network::{BROKEN, MOST_UNHEARD, Network};

use crate::app::{opening, request};
use crate::sound::Log;

variants! {
    News { Found(Profile), Trouble(Notice), SavingAgain }
    Slot { Main, Backup }
}
items! { (MOST_UNHEARD, Unplugged::CAN_HOST) => (usize, bool); }

#[derive(Default)]
struct Unplugged(Vec<Heard>);

impl Network for Unplugged {
    fn open(&mut self, _: &str) {
        self.0.push(Heard::Closed(BROKEN));
    }

    fn send(&mut self, _: Vec<u8>) {}

    fn close(&mut self) {}

    fn take_heard(&mut self) -> Vec<Heard> {
        std::mem::take(&mut self.0)
    }

    fn start_hosting(&mut self) -> Option<String> {
        None
    }

    fn stop_hosting(&mut self) {}
}

struct Memory<'a>(&'a RefCell<[Option<Vec<u8>>; 2]>);

impl Storage for Memory<'_> {
    type Lock = ();

    fn lock(&self) {}

    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow()[slot as usize].clone())
    }

    fn write(&self, slot: Slot, profile: &Value) -> io::Result<()> {
        self.0.borrow_mut()[slot as usize] = Some(profile.to_string().into_bytes());
        Ok(())
    }

    fn set_aside(&self) -> io::Result<()> {
        self.0.borrow_mut()[Slot::Main as usize] = None;
        Ok(())
    }
}

struct Disk<'a>(Keeper<Memory<'a>>);

impl Outlet for Disk<'_> {
    fn save(&mut self, profile: Profile) {
        self.0.save(&profile);
    }

    fn keep(&mut self, _: &str, _: Vec<u8>) {}

    fn offer(&mut self, _: &str, _: Vec<u8>) {}
}

#[test]
fn a_callers_shell_hosts_the_arcade() {
    let slots = RefCell::new([Some(b"damaged".to_vec()), None]);
    let (mut keeper, profile) = Keeper::open(Memory(&slots));
    let mut host = Host::<Log, Unplugged>::new(profile, 1);
    let news = keeper.take_news();
    assert_eq!(news, [News::Trouble(Notice::Reset)]);
    assert!(host.hear(news));
    host.shelve("catch-best", b"no replay");

    let mut disk = Disk(keeper);
    host.update(request(0.0, [opening("world"), Input::Volume(30), Input::Action(Action::Online)]), &mut disk).unwrap();
    let view = host.update(request(30.0, []), &mut disk).unwrap();
    assert_eq!((view.screen, view.notice), (Screen::Home, Some(Notice::Unreachable)));
    host.set_suspended(true, &mut disk);
    host.wind_up(&mut disk);
    assert_eq!(Keeper::open(Memory(&slots)).1.settings.volume, 30);
}
