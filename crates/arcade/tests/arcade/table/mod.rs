//! The people at one device. Whatever is the same in every kind of match is tested in each of them.

mod histories;
mod joining;
mod matches;
mod pads;
mod race;
mod records;
mod seats;

use ::replay::Replay;
use arcade::cabinets::world::steering::Steering;
use games::world::party;
use games::{Corner, Mode, Player};

use super::*;

const WASD: Device = Device::Keys(KeyboardHalf::Left);
const ARROWS: Device = Device::Keys(KeyboardHalf::Right);
const PADS: [Device; 2] = [Device::Pad(0), Device::Pad(1)];

impl Visitor {
    /// On the screen where they join this match.
    fn gathered(mode: &Mode, devices: &[Device]) -> Self {
        let query = format!("game={}&mode={}&seed=5", mode.game.name(), mode.solo().name);
        let mut visitor = Self::with(Profile::default(), at_query(&query));
        assert_eq!(visitor.press(Screen::Join), Screen::Join);
        visitor.join(devices);
        visitor
    }

    fn in_match(mode: &Mode, devices: &[Device]) -> Self {
        let mut visitor = Self::gathered(mode, devices);
        assert_eq!(visitor.press(Action::Start), Screen::Playing);
        visitor
    }

    fn join(&mut self, devices: &[Device]) {
        devices.iter().for_each(|device| _ = self.press(TableInput::Join(device.clone())));
    }

    /// Opens the screen where they join this match, from wherever they are.
    fn move_to(&mut self, mode: &Mode) {
        self.visit(Screen::Settings).press(Action::Home);
        self.choose(mode.game, mode.solo().name);
        assert_eq!(self.press(Screen::Join), Screen::Join);
    }

    #[track_caller]
    fn table(&self) -> &TableView {
        self.view.table.as_ref().expect("the table is showing")
    }

    fn each<T>(&self, read: impl Fn(&TablePlayer) -> T) -> Vec<T> {
        self.table().players.iter().map(read).collect()
    }

    fn devices(&self) -> Vec<Device> {
        self.each(|player| player.device.clone())
    }

    /// Something for every kind of match, from this device or from none.
    fn mash(&mut self, device: Option<&Device>, walk: [f64; 2]) {
        let steer = Control::Steer(Steering { walk, ..Steering::default() });
        let inputs = [steer, Control::Primary, Control::Tap { x: 2000.0, y: 2000.0 }].map(|control| match device {
            Some(device) => TableInput::Control(device.clone(), control).input(),
            None => Input::Control(control),
        });
        self.call(self.view.now, inputs.map(|input| Stamped { at: self.view.now, input }).into());
    }

    /// In long steps, as on a slow device.
    fn pass(&mut self, ms: u32) {
        (0..ms / 250).for_each(|_| self.call(self.view.now + 250.0, Vec::new()));
    }

    /// The first player mashes, and the result has only just come.
    fn play_to_the_end(&mut self) {
        let first = self.devices().remove(0);
        for _ in 0..2000 {
            if self.is_over() {
                return;
            }
            self.mash(Some(&first), [1.0, 0.0]);
            self.pass(250);
        }
        panic!("the match has not ended");
    }

    fn play_out(&mut self) {
        self.play_to_the_end();
        self.wait_until(|visitor| visitor.table().is_armed);
    }

    /// The names and the files of the replays that the shell was told to keep.
    fn shelved(&self) -> impl DoubleEndedIterator<Item = (&str, Replay)> {
        self.commands.iter().filter_map(|command| match command {
            ShellCommand::Keep { name, bytes } => Some((name.as_str(), Replay::decode(bytes).unwrap())),
            _ => None,
        })
    }

    /// Pauses, which stores the match so far.
    fn tape(&mut self) -> Vec<u8> {
        self.press(Action::Pause);
        self.shelved().next_back().unwrap().1.tape().into()
    }
}
