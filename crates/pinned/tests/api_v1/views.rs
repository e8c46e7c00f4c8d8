//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::fmt::Debug;

use arcade::cabinets::catch::{CatchScene, Hint, Lesson, Trajectory};
use arcade::cabinets::flap::{BirdView, FlapScene, PipeView};
use arcade::cabinets::world::{Step, WorldScene};
use arcade::cabinets::{GameId, Scene};
use arcade::online::{Connection, OnlineView, RoomView};
use arcade::portal::{AdKind, Errand};
use arcade::profile::{Comfort, Language};
use arcade::replay::{ReplayView, ViewerView};
use arcade::{ContinueOffer, Notice, RunResult, Screen, View};
use games::catch::{self, Emoji, Field, Kind, Level, Point, Worth};
use games::world::{self, Animal, Item, Motif, Seat, Spot, Stamp, Status};
use games::{Outcome, flap};
use serde::Serialize;

variants! {
    Scene { Catch(CatchScene), Flap(FlapScene), World(Box<WorldScene>) }
    Screen {
        Home, Settings, Looks, Comfort, Keys, Data, Records, Album, Daily, Replay, Leaders, Friends, Hosting,
        Connecting, Ready, Playing, Paused, Over,
    }
    Notice {
        Restored, Reset, Newer, CannotSave, NoVideo, CannotLoad, NotAReplay, ReplayTruncated, ReplayAltered,
        ReplayTooLong, NotAProfile, FileNewer, FileTooLarge, CannotWrite, Imported, BadAddress, NoServer, CannotHost,
        Unreachable, OtherVersion, NoSuchRoom, RoomFull, ServerBusy, ServerClosed, SeatLost, Disconnected,
    }
    Errand {
        ShowAd { id: u32, kind: AdKind }, Submit { game: GameId, score: u64 }, Sync,
        Upload { profile: String, damaged: Option<String> },
    }
    AdKind { Rewarded, Fullscreen }
    ContinueOffer { Free, Video }
    Connection { Good, Stalled, Rejoining }
    Lesson { Tap, Avoid, FillBar, Newest }
    Step { Walk, Eat, Arm, Hunt, Fight, Express }
}
fields! {
    View {
        now: f64, wake_at: Option<f64>, every_frame: bool, pace: f64, game: GameId, screen: Screen, score: u64,
        best: u64, speed: u8, sound: bool, volume: u8, night: bool, language: Language, comfort: Comfort,
        buzz: Option<u8>, notice: Option<Notice>, countdown: Option<u8>, result: Option<RunResult>,
        viewer: Option<ViewerView>, scene: Option<Scene>, online: OnlineView, has_portal: bool, errands: Vec<Errand>,
    }
    RunResult {
        outcome: Outcome, is_new_best: bool, continues: u32, offer: Option<ContinueOffer>, is_armed: bool, seed: u32,
        daily: Option<u32>, fingerprint: String,
    }
    OnlineView { has_server: bool, can_host: bool, setting: String, room: Option<RoomView> }
    RoomView { code: String, link: Option<String>, is_private: bool, connection: Connection, ping: Option<u32> }
    ViewerView { replay: ReplayView, position: f64, is_playing: bool, rate: u32, is_grid: bool, cut: u32 }
    ReplayView { score: u64, seed: u32, length: f64, began: u32, speed: u8, is_daily: bool, is_verifiable: bool }
    CatchScene {
        field: Field, level: Level, last_level: Level, emoji: Emoji, next_emoji: Option<Emoji>, travel: f64, tempo: f64,
        flying: Vec<u32>, coming: Vec<u32>, launched: Vec<Trajectory>, events: Vec<catch::Event>, hint: Option<Hint>,
    }
    Trajectory {
        id: u32, emoji: Emoji, kind: Kind, worth: Option<Worth>, layer: u8, radius: i32, born: f64, duration: f64,
        swell: f64, path: Vec<Point>,
    }
    Hint { lesson: Lesson, target: Option<u32> }
    FlapScene {
        width: f64, ground: f64, distance: f64, bird: BirdView, ghost: Option<BirdView>, pipe_width: f64,
        pipes: Vec<PipeView>, medal: Option<flap::Medal>, next_medal_at: Option<u64>, events: Vec<flap::Event>,
    }
    BirdView { x: f64, y: f64, radius: f64, speed: f64, has_crashed: bool }
    PipeView { x: f64, gap_top: f64, gap_bottom: f64 }
    WorldScene {
        you: Seat, animals: Vec<(u8, Animal)>, items: Vec<Item>, stamps: Vec<Stamp>, time: f64,
        events: Vec<world::Event>, is_winding_up: bool, brush: Option<Motif>,
    }
}
// These fields can be read, though their types have no public path.
items! {
    |view| view.records.and_then(|records| records.best.or(records.latest)) => fn(View) -> Option<ReplayView>;
    |view| view.records?.daily.map(|it| (it.day, it.seed, it.streak)) => fn(View) -> Option<(u32, u32, u32)>;
    |scene| (scene.bar.value, scene.bar.whole, scene.bar.drain_per_second) => fn(CatchScene) -> (f64, u32, f64);
    |scene| (scene.timers[0].left, scene.caught[0].count) => fn(CatchScene) -> (u32, u32);
    |scene| (scene.figures[0].at, scene.figures[0].status) => fn(WorldScene) -> (Option<Spot>, Status);
    |scene| (scene.camera.centre, scene.shots[0].at, scene.tally.hunts) => fn(WorldScene) -> (Spot, Spot, u32);
    |scene| Some((scene.land?.plants, scene.advice?.step)) => fn(WorldScene) -> Option<(Vec<Spot>, Step)>;
}
traits! {
    [Clone + Debug + Serialize] View, Scene, Errand, RunResult;
    [Copy + Debug + Eq + Serialize] Screen, Notice;
}
