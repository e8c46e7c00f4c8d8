//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::fmt::Debug;

use arcade::cabinets::GameId;
use arcade::cabinets::world::{Aim, Steering, Trigger};
use arcade::calendar::{Day, Moment, daily_seed};
use arcade::json::{self, JsonError};
use arcade::online::Address;
use arcade::portal::{AdId, AdSignal, PortalEvent};
use arcade::profile::{Comfort, Language, Profile};
use arcade::replay::{Replay, Shelf, Transport};
use arcade::{
    Action, Activity, Arcade, Audio, BadTime, Control, Cue, Effect, Frame, Input, Notice, Page, Request, Screen,
    Stamped, View,
};
use games::catch::Size;
use games::world::{Face, Motif};
use net::protocol::RoomCode;
use net::{Heard, Wire};
use serde::Serialize;
use serde::de::DeserializeOwned;

some_variants! {
    Input {
        Open(Page), Action(Action), Control(Control), Choose(GameId), Loaded, LoadFailed, Focus(bool), Resize(f64),
        Volume(u8), Language(Language), Server(String), Join(String), Comfort(Comfort), Clock(Moment), Seed(u32),
        Watch(Shelf), Transport(Transport), OpenReplay(Vec<u8>), Import(Vec<u8>), Portal(PortalEvent),
    }
    Action {
        Start, Pause, Resume, Restart, Continue, Finish, Home, Settings, Looks, Comfort, Keys, Data, Export, Records,
        Album, Daily, Ghost, SaveReplay, Leaders, Online, Friends, CreateRoom, Host, Agree, Sound, Night, Dismiss,
        Confirm, TogglePause, Back, SystemBack,
    }
    Control { Tap { x: f64, y: f64 }, Primary, Steer(Steering), Face(Face), Brush(Option<Motif>) }
    Aim { Assisted, At([f64; 2]), Along([f64; 2]) }
    Trigger { Released, Held, Auto }
    Transport { PlayOrPause, NextRate, ToggleGrid, Seek(u32) }
    PortalEvent { Ready { language: String }, Paused(bool), Ad { id: AdId, signal: AdSignal }, Cloud(Option<String>) }
    AdSignal { Opened, Rewarded, Closed, Failed }
}
variants! {
    GameId { Catch, Flap, World }
    Effect {
        Audio(Audio), Play(Cue), Save(Profile), Keep { name: String, bytes: Vec<u8> },
        Offer { name: String, bytes: Vec<u8> }, Wire(Wire), Host(bool),
    }
    Activity { Playing, InMenus, Paused }
    Cue {
        Spawn(Size), Catch, BadCatch, Bonus, Miss, Button, LevelUp, GameOver, NewBest, Win, Flap, Point, Hit, Fall,
        Medal, Swing, Twang, Squirt, Bonk, Munch, Equip, Boom,
    }
}
literals! {
    Steering { walk: [f64; 2], aim: Aim, trigger: Trigger }
    Audio { enabled: bool, volume: u8, activity: Activity }
    Frame { view: View, effects: Vec<Effect> }
}
items! {
    arcade::typescript => fn() -> String;
    (Arcade::new, Arcade::absorb) => (fn(Profile, u32) -> Arcade, fn(&mut Arcade, &Profile));
    [Arcade::set_suspended, Arcade::file_run] => [fn(&mut Arcade, bool); 2];
    [Arcade::notify, Arcade::withdraw] => [fn(&mut Arcade, Notice); 2];
    (Arcade::take_effects, Arcade::shelve) => (fn(&mut Arcade) -> Vec<Effect>, fn(&mut Arcade, &str, &[u8]));
    (Arcade::allow_hosting, Arcade::hear) => (fn(&mut Arcade), fn(&mut Arcade, Heard));
    Arcade::hosting_at => fn(&mut Arcade, Option<&str>);
    GameId::ALL => [GameId; 3];
    (GameId::name, GameId::named) => (fn(GameId) -> &'static str, fn(&str) -> Option<GameId>);
    daily_seed => fn(GameId, Day) -> u32;
    (Address::parse, Address::socket) => (fn(&str) -> Option<Address>, fn(&Address) -> String);
    Address::invitation => fn(&Address, RoomCode) -> String;
}
traits! {
    [Clone + Debug + Serialize + DeserializeOwned] Request, Stamped, Input, Page, PortalEvent;
    [Copy + Debug + Serialize + DeserializeOwned] Action, Control, GameId, Steering, Transport;
    [Copy + Debug + Eq] Action, GameId, Audio, Cue;
    [Clone + Debug + PartialEq] Effect;
    [std::error::Error + PartialEq] BadTime, JsonError;
    [Default] Page, Steering;
    [Send] Arcade;
}

pub fn opening(game: &str) -> Input {
    let (game, seed, server) = (Some(game.into()), Some("5".into()), Some("127.0.0.1:1".into()));
    Input::Open(Page { game, seed, room: None, server, locale: "en".into(), prefers_dark: false })
}

pub fn request<const N: usize>(now: f64, inputs: [Input; N]) -> Request {
    Request { now, inputs: inputs.map(|input| Stamped { at: now, input }).into() }
}

#[test]
fn a_run_is_played_and_kept() {
    let mut arcade = Arcade::new(Profile::default(), 1);
    let inputs = [opening("flap"), Input::Action(Action::Start), Input::Control(Control::Primary)];
    let Frame { mut view, mut effects } = arcade.update(request(0.0, inputs)).unwrap();
    while view.screen == Screen::Playing {
        let mut frame = arcade.update(request(view.now + 100.0, [])).unwrap();
        view = frame.view;
        effects.append(&mut frame.effects);
    }
    assert!(effects.contains(&Effect::Play(Cue::Flap)));
    let kept =
        effects.iter().find_map(|effect| if let Effect::Keep { bytes, .. } = effect { Some(bytes) } else { None });
    let label = Replay::decode(kept.unwrap()).unwrap().label;
    assert_eq!(label.fingerprint.unwrap().to_string(), view.result.unwrap().fingerprint);
    assert_eq!(arcade.update(request(f64::NAN, [])).err(), Some(BadTime));
}

#[test]
fn a_request_is_read_from_json() {
    let value = json::parse(br#"{"now": 5, "inputs": [{"at": 4, "input": {"volume": 30.0}}]}"#).unwrap();
    let request: Request = json::read(&value).unwrap();
    assert!(matches!(request.inputs[..], [Stamped { input: Input::Volume(30), .. }]));
    let errors: [Option<JsonError>; 2] = [json::parse(b"{").err(), json::read::<Page>(&value).err()];
    assert!(errors.iter().all(Option::is_some));
}
