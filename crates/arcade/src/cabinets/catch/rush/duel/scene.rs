use games::catch::rush::Millis;
use games::catch::rush::duel::{Charge, Duel, Event, Gift, Half, Surprise};
use games::{Game, Handicap, Player};
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::catch::rush::scene::RushScene;

/// Both scores count as this much more, so that the first few catches do not fill the bar.
const BALLAST: f64 = 20.0;
/// The bar shows a lead as this many times its share of all the points.
const EMPHASIS: f64 = 2.0;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DuelScene {
    /// By player.
    pub halves: [HalfView; 2],
    /// 3, 2 and 1 before the start, and 0 from then on.
    pub count_in: u32,
    /// `None` while the scores are level.
    pub leader: Option<Player>,
    /// The leader has just overtaken the other.
    pub has_overtaken: bool,
    /// How far the tug of war has gone, from -1 for the second player to 1 for the first.
    pub pull: f64,
    pub is_over: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DuelHalf")]
pub struct HalfView {
    pub rush: RushScene,
    pub figure: &'static str,
    pub handicap: Handicap,
    /// How many times a catch counts while its player is behind.
    pub boost: u64,
    pub score: u64,
    pub charge: Charge,
    /// The other player's, on its way here or opened.
    pub gift: Option<GiftView>,
}

/// Times are on the sky's `travel` clock.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "DuelGift")]
pub struct GiftView {
    pub surprise: Surprise,
    pub sent: Millis,
    pub opens: Millis,
    pub ends: Millis,
}

impl DuelScene {
    pub(super) fn new(duel: &Duel, halves: [HalfView; 2], events: &[Event]) -> Self {
        let [first, second] = halves.each_ref().map(|half| half.score as f64 + BALLAST);
        Self {
            halves,
            count_in: duel.count_in(),
            leader: duel.leader(),
            has_overtaken: duel.leader().is_some_and(|player| events.contains(&Event::TookLead { player })),
            pull: (EMPHASIS * (first - second) / (first + second)).clamp(-1.0, 1.0),
            is_over: duel.outcome().is_some(),
        }
    }
}

impl HalfView {
    pub(super) fn new(half: &Half, rush: RushScene) -> Self {
        let gift = half.gift.map(|Gift { surprise, sent }| {
            let opens = sent + Gift::FLIGHT;
            GiftView { surprise, sent, opens, ends: opens + Gift::SHOW }
        });
        let Half { entrant, boost, charge, .. } = *half;
        Self {
            rush,
            figure: entrant.figure.emoji(),
            handicap: entrant.handicap,
            boost,
            score: half.score(),
            charge,
            gift,
        }
    }
}
