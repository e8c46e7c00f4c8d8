//! Inputs of each kind, with any values.

use ::goals::wardrobe::ITEMS;
use arcade::cabinets::catch::reticle::ReticleInput;
use arcade::cabinets::world::steering::{Aim, Steering, Trigger};
use games::{Corner, Player};
use serde::de::DeserializeOwned;

use super::*;

const TYPED: [&str; 8] = ["", "BCDFG", "192.168.1.2:80", "wss://a/ws", "world", "４２ 🍓\0", "4294967296", "?room=%"];

impl Monkey {
    pub(super) fn number(&mut self, most: f64) -> f64 {
        match self.dice.percent(2) {
            true => self.dice.pick(&[f64::NAN, f64::INFINITY, -1e300, 0.0, 1e-300, 3e9]),
            false => f64::from(self.dice.within(-200..=1000)) * most / 1000.0,
        }
    }

    /// One of those that an input can name at this path.
    pub(super) fn any<T: DeserializeOwned>(&mut self, path: &[&str]) -> T {
        let names = reach::variants(path);
        serde_json::from_value(names[self.dice.below(names.len() as u32) as usize].clone().into()).unwrap()
    }

    pub(super) fn text(&mut self) -> String {
        self.dice.pick(&TYPED).into()
    }

    pub(super) fn control(&mut self) -> Control {
        let [a, b, c, d] = [(); 4].map(|()| self.number(2.0) - 1.0);
        let flight = self.visitor.flights.last().filter(|_| sky_of(&self.visitor.view).is_some());
        match (self.dice.below(13), flight.map(|flight| self.visitor.drawn_at(flight))) {
            (0..3, Some((x, y))) => Control::Tap { x, y },
            (0..4, _) => Control::Tap { x: self.number(5000.0), y: self.number(5000.0) },
            (4..6, _) => Control::Primary,
            (6, _) if a > 0.0 => Control::Face(self.any(&["control", "face"])),
            (6, _) => Control::Brush((b > -0.5).then(|| self.any(&["control", "brush"]))),
            (10 | 11, _) => Control::Slide {
                from: [(); 2].map(|()| self.number(5000.0)),
                to: [(); 2].map(|()| self.number(5000.0)),
            },
            (12, _) => Control::Reticle((c > -0.5).then_some(ReticleInput {
                direction: [a, b],
                is_pressed: d > 0.0,
                from: None,
            })),
            _ => Control::Steer(Steering {
                walk: [a, b],
                aim: self.dice.pick(&[Aim::Assisted, Aim::At([c, d]), Aim::Along([c, d])]),
                trigger: self.dice.pick(&[Trigger::Released, Trigger::Held, Trigger::Auto]),
            }),
        }
    }

    pub(super) fn goal_input(&mut self) -> Input {
        let live = match &self.visitor.view.content {
            Content::Missions(view) => view.missions[self.dice.below(3) as usize].id,
            _ => "",
        };
        match self.dice.below(4) {
            0 => Input::Missions(MissionsInput::Pursue(live.into())),
            1 => Input::Missions(MissionsInput::Swap(live.into())),
            2 => Input::Wear(ITEMS[self.dice.below(12) as usize].id.into()),
            _ => Input::Result(ResultInput::Follow),
        }
    }

    pub(super) fn boards_input(&mut self) -> BoardsInput {
        match self.dice.below(11) {
            0 | 1 => BoardsInput::Submit([self.dice.raw(); 4]),
            2 => BoardsInput::Remove,
            3 => BoardsInput::Week(self.dice.percent(50)),
            4 => BoardsInput::Step(self.dice.raw() as i8),
            5 => BoardsInput::More,
            6 => BoardsInput::Reload,
            7 => BoardsInput::Watch("/boards/x".into()),
            8 => BoardsInput::ShowKey(self.dice.percent(80)),
            9 => BoardsInput::Key(format!("{:032x}@{}", self.dice.raw(), TYPED[self.dice.below(8) as usize])),
            _ => BoardsInput::Race("/boards/x".into()),
        }
    }

    pub(super) fn portal_event(&mut self) -> PortalEvent {
        let signal = self.dice.pick(&[AdSignal::Opened, AdSignal::Rewarded, AdSignal::Closed, AdSignal::Failed]);
        match self.dice.below(60) {
            0 => PortalEvent::Prompted(self.any(&["portal", "prompted"])),
            1 if self.dice.percent(20) => PortalEvent::AdsOff,
            1 => PortalEvent::Muted(self.dice.percent(50)),
            2 => PortalEvent::Account(self.dice.percent(50).then(|| self.text())),
            3 if self.dice.percent(50) => PortalEvent::AccountUnknown,
            3 => PortalEvent::Claimed,
            4 => PortalEvent::Flags(Flags { ad_gap_seconds: Some(self.text()), ad_free_runs: Some(self.text()) }),
            5 | 6 => PortalEvent::Payload(self.code()),
            7 => PortalEvent::Username(self.text()),
            8 => PortalEvent::Join(self.text()),
            9 => PortalEvent::OpenRoom,
            10 => PortalEvent::InviteLink { code: room::code().to_string(), link: self.text() },
            11..15 => PortalEvent::Pressed,
            15..28 => {
                let [profile, later, damaged] = [100, 20, 20]
                    .map(|odds| String::from_utf8(self.file.clone()).ok().filter(|_| self.dice.percent(odds)));
                PortalEvent::Cloud { profile, later, damaged }
            }
            _ => PortalEvent::Ad { id: self.last_ad.saturating_sub(self.dice.below(5) / 4), signal },
        }
    }

    /// What the page reports of the device.
    pub(super) fn news(&mut self) -> Input {
        match self.dice.below(5) {
            0 => Input::PrefersDark(self.dice.percent(50)),
            1 => Input::TimeZone(self.dice.pick(&[0, 180, -720, 840, i16::MIN, i16::MAX])),
            2 => Input::FileTooLarge,
            3 => Input::StorageMayBeCleared,
            _ => Input::FrameTimes((0..self.dice.below(200)).map(|_| self.dice.pick(&[0, 16, 90, u32::MAX])).collect()),
        }
    }

    pub(super) fn records_input(&mut self) -> RecordsInput {
        match self.dice.below(6) {
            0 => RecordsInput::Open(self.file.clone()),
            1 => RecordsInput::WatchOldBest,
            2 => RecordsInput::WatchUnlisted,
            _ => RecordsInput::Watch(self.dice.pick(&Shelf::ALL)),
        }
    }

    pub(super) fn table_input(&mut self) -> TableInput {
        let (pad, player) = (self.dice.below(3), self.dice.pick(&Player::ALL));
        let device = match self.dice.below(6) {
            0 => Device::Touch(self.dice.pick(&Corner::ALL)),
            1 => Device::Key(self.text()),
            2 => Device::Keys(self.dice.pick(&[KeyboardHalf::Left, KeyboardHalf::Right])),
            3 if self.dice.percent(50) => Device::Mouse,
            _ => Device::Pad(pad),
        };
        match self.dice.below(40) {
            0 => TableInput::Dropped(pad),
            1..4 => {
                self.dice.pick::<fn(_) -> _>(&[TableInput::Leave, TableInput::Figure, TableInput::Handicap])(player)
            }
            _ if self.visitor.view.screen != Screen::Playing => TableInput::Join(device),
            _ => TableInput::Control(device, self.control()),
        }
    }
}
