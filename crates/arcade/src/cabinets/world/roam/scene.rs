use games::Seed;
use games::world::roam::{
    Animal, Event, Face, HEIGHT, Happening, Id, Item, Map, Motif, Obstacle, Stamp, Status, WIDTH, Weapon,
};
use games::world::{Angle, SEATS, SECOND, Seat, Spot, TILE};
use net::protocol::Attires;
use net::roam::Picture;
use serde::Serialize;
use ts_rs::TS;

use super::advice::Advice;
use super::camera::{Camera, WAIST};
use super::tally::Tally;
use crate::cabinets::world::company::Company;

/// Holds only what is in sight. Lengths are in the world's own units.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoamScene {
    /// Given once.
    pub land: Option<Land>,
    pub camera: Camera,
    pub you: Seat,
    pub company: Company,
    pub figures: [FigureView; SEATS],
    pub animals: Vec<(Id, Animal)>,
    pub items: Vec<Item>,
    pub shots: Vec<ShotView>,
    pub stamps: Vec<Stamp>,
    /// The room's clock, in ticks.
    pub time: f64,
    /// Those in sight, and news from anywhere.
    pub events: Vec<Event>,
    /// The player has asked to attack. The blow itself waits for a tick, and online for the server.
    pub is_winding_up: bool,
    pub brush: Option<Motif>,
    /// The last that the player asked for. Their figure takes a moment to follow.
    pub chosen_face: Option<Face>,
    pub advice: Option<Advice>,
    pub tally: Tally,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LandMap")]
pub struct Land {
    pub tile: i32,
    pub width: i32,
    pub height: i32,
    pub waist: i32,
    pub ticks_per_second: u32,
    pub obstacles: Vec<Obstacle>,
    pub plants: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FigureView {
    /// `None` when it is out of sight.
    pub at: Option<Spot>,
    pub aim: Angle,
    pub status: Status,
    pub is_shielded: bool,
    /// How many it has on the ground, in sight or not.
    pub stamps: usize,
    /// Which way its snoring comes from, when it is asleep out of sight.
    pub snoring_from: Option<Angle>,
    /// Whole seconds, while it is knocked out.
    pub back_in: Option<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct ShotView {
    pub weapon: Weapon,
    pub at: Spot,
    pub direction: Angle,
}

impl Land {
    pub(super) fn new(map: &Map, seed: Seed) -> Self {
        let (obstacles, plants) = (map.obstacles.clone(), map.plants(seed));
        Self { tile: TILE, width: WIDTH, height: HEIGHT, waist: WAIST, ticks_per_second: SECOND, obstacles, plants }
    }
}

impl RoamScene {
    pub(super) fn new(
        picture: Picture,
        you: Seat,
        attires: Option<&Attires>,
        aspect: f64,
        mut events: Vec<Event>,
    ) -> Self {
        let Picture { snapshot, time, figures, mut animals, shots } = picture;
        let camera = Camera::following(figures[you.index()].0, aspect);
        let figure = |seat: Seat| {
            let ((at, aim), status) = (figures[seat.index()], snapshot.statuses[seat.index()]);
            let back_in = status.returns_at.map(|tick| tick.saturating_sub(snapshot.tick).div_ceil(SECOND));
            let is_shielded = status.is_standing() && !status.can_be_hit(snapshot.tick);
            let snoring_from = (status.is_asleep && !camera.frames(at)).then(|| camera.centre.toward(at));
            let stamps = snapshot.stamps.iter().filter(|(_, stamp)| stamp.by == seat).count();
            let at = camera.shows(at).then_some(at);
            FigureView { stamps, at, aim, status, is_shielded, snoring_from, back_in }
        };
        let is_news = |what| matches!(what, Happening::KnockedOut { .. } | Happening::Left { .. } | Happening::Joined);
        events.retain(|event| camera.shows(event.at) || event.seat == you || is_news(event.what));
        animals.retain(|(_, animal)| camera.shows(animal.at));
        let shots = shots.into_iter().filter(|&(_, at)| camera.shows(at));
        Self {
            land: None,
            camera,
            you,
            company: Company::new(snapshot.statuses.map(|status| status.driver), attires),
            figures: Seat::ALL.map(figure),
            animals,
            items: snapshot.items.iter().map(|(_, item)| *item).filter(|item| camera.shows(item.at)).collect(),
            shots: shots.map(|(shot, at)| ShotView { weapon: shot.weapon, at, direction: shot.direction }).collect(),
            stamps: snapshot.stamps.iter().map(|(_, stamp)| *stamp).filter(|stamp| camera.shows(stamp.at)).collect(),
            events,
            time,
            is_winding_up: false,
            brush: None,
            chosen_face: None,
            advice: None,
            tally: Tally::default(),
        }
    }
}
