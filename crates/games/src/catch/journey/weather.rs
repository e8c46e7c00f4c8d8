//! Gusts and darkness.

use serde::Serialize;
use ts_rs::TS;

use super::flight::Spot;
use super::path::sine;
use super::stage::Wind;
use super::{Journey, Millis};

/// From a gust's first push until all is back in its place.
const GUST: Millis = 2600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Light {
    Lit,
    /// Darkness is about to fall.
    Dimming,
    Dark,
}

impl Wind {
    /// Where an emoji is that would be at `spot` in still air.
    pub(super) fn blow(self, spot: Spot, at: Millis) -> Spot {
        let (gust, age) = (at / self.every, at % self.every);
        if gust == 0 || age > GUST {
            return spot;
        }
        let swell = sine(age as f32 / GUST as f32 / 2.0);
        spot.toward(Spot { across: (gust % 2) as f32, ..spot }, swell * swell * self.strength as f32 / 100.0)
    }
}

impl Journey {
    /// 1 for a gust to the right and -1 for one to the left, from its warning until it has peaked. Otherwise 0.
    pub fn gust(&self) -> i32 {
        let Some(Wind { every, .. }) = self.stage.wind else { return 0 };
        let warned = self.now + self.tuning.warning;
        let is_blowing = warned >= every && warned % every < self.tuning.warning + GUST / 2;
        if is_blowing { warned / every % 2 * 2 - 1 } else { 0 }
    }

    pub fn light(&self) -> Light {
        match self.dark_from() - self.now {
            ..=0 => Light::Dark,
            wait if wait <= self.tuning.warning => Light::Dimming,
            _ => Light::Lit,
        }
    }

    /// The times at which [`Self::gust`] or [`Self::light`] may next change.
    pub(super) fn weather_changes(&self) -> impl Iterator<Item = Millis> {
        let next = |period: Millis, phase: Millis| self.now + (phase - self.now - 1).rem_euclid(period) + 1;
        let gusts = self.stage.wind.map(|wind| [next(wind.every, -self.tuning.warning), next(wind.every, GUST / 2)]);
        let dawn = self.stage.night.map(|night| next(night.lit + night.dark, 0));
        gusts.into_iter().flatten().chain(dawn).chain([self.dark_from() - self.tuning.warning, self.dark_from()])
    }

    /// When the present darkness fell, or the next will.
    fn dark_from(&self) -> Millis {
        let by_night = self.stage.night.map(|night| {
            let lit_until = self.now.max(self.firefly_until);
            (lit_until - lit_until % (night.lit + night.dark) + night.lit).max(self.firefly_until)
        });
        by_night.or(self.boss.as_ref().and_then(|boss| boss.dark_from)).unwrap_or(Millis::MAX)
    }
}
