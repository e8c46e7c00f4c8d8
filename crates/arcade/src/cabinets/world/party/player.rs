use games::world::party::{Award, Power, Presence, Runner, Team, Tuning};
use games::world::{Angle, Driver, Name, Spot};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    pub driver: Driver,
    pub name: Name,
    /// The animal of a person at a shared device.
    pub figure: Option<&'static str>,
    /// Only a name, since the halves are at the bottom and the top of an upright screen.
    pub team: Option<Team>,
    pub at: Spot,
    pub aim: Angle,
    pub radius: i32,
    pub presence: Presence,
    /// From 0 to 100, through a fall or the way back.
    pub progress: u32,
    pub is_dizzy: bool,
    pub is_frozen: bool,
    pub power: Option<PowerView>,
    /// From 0 to 100: how near the next dash is.
    pub charge: u32,
    /// What its arrow points to, if it is a person's at this device.
    pub target: Option<Spot>,
    /// In this round.
    pub score: u32,
    /// What this round has given, once it is over.
    pub gained: Option<u32>,
    pub points: u32,
    /// In the match so far, from 1.
    pub place: usize,
    /// Once the match is over.
    pub award: Option<Award>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "PartyPowerView")]
pub struct PowerView {
    pub power: Power,
    /// From 100 down to 0.
    pub left: u32,
}

impl PowerView {
    pub(super) fn of(runner: &Runner, tuning: &Tuning) -> Option<Self> {
        let power = runner.power()?;
        Some(Self { power, left: 100 * runner.powered / tuning.powers.as_ref()?.length })
    }
}
