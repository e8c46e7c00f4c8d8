use std::fmt::Write;
use std::ops::Range;

use arcade::cabinets::Scene;
use arcade::cabinets::world::roam::scene::RoamScene;
use arcade::cabinets::world::steering::{Aim, Steering, Trigger};
use arcade::profile::Profile;
use arcade::{Action, Arcade, Content, Control, Input, Request, Stamped, View};
use games::GameId;
use games::Seed;
use games::world::Spot;
use games::world::roam::{Happening, Motif, Thing, Weapon};
use goals::{Feat, Feats};

use super::bots::{percentile, seconds_to_find_idler};
use crate::trace::Trace;

/// The newcomer looks at the screen and moves their thumb this often.
const GLANCE_MS: u32 = 400;
const FRAME_MS: u32 = 50;
const PHONE: f64 = 360.0 / 640.0;

/// Someone on a phone who keeps a thumb down and walks straight at whatever is nearest. They never dodge or retreat.
pub struct FirstGame {
    /// Until they had eaten, hunted, or traded a blow.
    pub seconds_to_action: f64,
    pub knock_outs: u32,
    pub falls: u32,
    inputs: Vec<Stamped>,
    last: View,
}

impl FirstGame {
    pub fn play(seed: Seed, seconds: u32) -> Self {
        let mut arcade = Arcade::new(Profile::default(), 0);
        let mut inputs = Vec::new();
        let mut call = |now: u32, given: Vec<Input>| {
            let given = Vec::from_iter(given.into_iter().map(|input| Stamped { at: now.into(), input }));
            inputs.extend(given.clone());
            arcade.respond(Request { now: now.into(), inputs: given }).expect("times are valid").view
        };
        let mut view = call(0, [Input::Resize(PHONE)].into_iter().chain(Trace::opening(GameId::World, seed)).collect());
        let mut seconds_to_action = f64::INFINITY;
        for now in (FRAME_MS..1000 * seconds).step_by(FRAME_MS as usize) {
            if has_action(scene(&view)) {
                seconds_to_action = seconds_to_action.min(f64::from(now) / 1000.0);
            }
            let thumb =
                now.is_multiple_of(GLANCE_MS).then(|| Input::Control(Control::Steer(steer(scene(&view), now, None))));
            view = call(now, Vec::from_iter(thumb));
        }
        let last = call(1000 * seconds, vec![Input::Action(Action::Pause), Input::Action(Action::Finish)]);
        let tally = scene(&last).tally;
        Self { seconds_to_action, knock_outs: tally.knock_outs, falls: tally.falls, inputs, last }
    }
}

/// The same newcomer once the tutorial is over, after one feat, until they have enough or the time is up. Returns what
/// they did, and in how many seconds.
pub fn pursue(seed: Seed, wanted: Feat, seconds: Range<u32>, is_enough: impl Fn(&Feats) -> bool) -> (Feats, f64) {
    let mut profile = Profile::default();
    profile.record_of_mut(GameId::World.original_mode()).taught = true;
    let (mut arcade, mut feats, mut now) = (Arcade::new(profile, 0), Feats::default(), 0);
    let mut given = Vec::from_iter([Input::Resize(PHONE)].into_iter().chain(Trace::opening(GameId::World, seed)));
    while now < 1000 * seconds.start || now < 1000 * seconds.end && !is_enough(&feats) {
        let inputs = given.drain(..).map(|input| Stamped { at: now.into(), input }).collect();
        let view = arcade.respond(Request { now: now.into(), inputs }).expect("times are valid").view;
        let scene = scene(&view);
        feats.follow_roam(scene.you, &scene.figures[scene.you.index()].status, &scene.events);
        now += GLANCE_MS / 2;
        if now.is_multiple_of(GLANCE_MS) {
            let brush = (wanted == Feat::Stamps && scene.brush.is_none()).then_some(Control::Brush(Some(Motif::Star)));
            given
                .extend(brush.into_iter().chain([Control::Steer(steer(scene, now, Some(wanted)))]).map(Input::Control));
        }
    }
    (feats, f64::from(now) / 1000.0)
}

fn scene(view: &View) -> &RoamScene {
    match &view.scene {
        Some(Scene::WorldRoam(scene)) => scene,
        _ => unreachable!("Roam is being played"),
    }
}

fn has_action(scene: &RoamScene) -> bool {
    scene.events.iter().any(|event| match event.what {
        Happening::Hurt(blow) => event.seat == scene.you || blow.by == scene.you,
        Happening::Took { thing: Thing::Food(_), .. } | Happening::Hunted { .. } => event.seat == scene.you,
        _ => false,
    })
}

fn steer(scene: &RoamScene, now: u32, wanted: Option<Feat>) -> Steering {
    let me = &scene.figures[scene.you.index()];
    let here = me.at.unwrap_or_default();
    let is_useful = |thing| match thing {
        Thing::Weapon(..) if wanted == Some(Feat::FistKnockOuts) => false,
        Thing::Weapon(..) => me.status.weapon == Weapon::Fists,
        Thing::Food(_) => true,
        Thing::Garment(garment) if me.status.outfit[garment.slot()].is_some() => false,
        Thing::Garment(garment) => {
            wanted == Some(Feat::Garments) || wanted == Some(Feat::HatKnockOuts) && garment.slot() == 0
        }
    };
    let foes = scene.figures.iter().filter(|other| other.status.is_standing()).filter_map(|other| other.at);
    let items = scene.items.iter().filter(|item| is_useful(item.thing)).map(|item| item.at);
    let animals = scene.animals.iter().map(|(_, animal)| animal.at);
    let sights = foes.chain(items).chain(animals).filter(|&at| at != here && scene.camera.frames(at));
    // With nothing in sight they head for a different quarter of the map every few seconds.
    let quarter = (now / 5000) as i32;
    let roam = Spot::new(3000 + 6000 * (quarter % 2), 2000 + 4000 * (quarter / 2 % 2));
    let (x, y) = here.offset_to(sights.min_by_key(|at| at.distance_squared(here)).unwrap_or(roam));
    let length = f64::from(x).hypot(y.into()).max(1.0);
    let walk = [x, y].map(|part| (f64::from(part) / length * 100.0).round() / 100.0);
    Steering { walk, aim: Aim::Assisted, trigger: Trigger::Auto }
}

pub fn trace(seed: Seed, seconds: u32) -> Trace {
    let FirstGame { inputs, last, .. } = FirstGame::play(seed, seconds);
    let Content::Result(result) = last.content else { unreachable!("the game has been finished") };
    Trace { inputs, end: last.now, score: last.score, fingerprint: result.ending.fingerprint.clone() }
}

pub(super) fn table(seeds: u32) -> String {
    let games = Vec::from_iter((1..=seeds).map(|seed| FirstGame::play(seed, 180)));
    let mut table = String::from("| | Least | Median | 99% | Most |\n|---|---|---|---|---|\n");
    let mut row = |name: &str, values: Vec<f64>| {
        let cells = [0, 50, 99, 100].map(|percent| format!("{:.0}", percentile(values.iter().copied(), percent)));
        writeln!(table, "| {name} | {} |", cells.join(" | ")).ok();
    };
    row("Seconds until a newcomer eats, hunts or fights", games.iter().map(|game| game.seconds_to_action).collect());
    row("Bots that they knock out in three minutes", games.iter().map(|game| game.knock_outs.into()).collect());
    row("Times that they are knocked out", games.iter().map(|game| game.falls.into()).collect());
    for (name, hides) in [("Seconds until a bot hits an idle player", false), ("…who hides in a corner", true)] {
        row(name, (1..=seeds).map(|seed| seconds_to_find_idler(seed, hides)).collect());
    }
    table
}
