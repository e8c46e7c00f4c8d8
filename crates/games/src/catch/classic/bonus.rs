use super::Tuning;
use crate::Tick;
use crate::catch::{Bonus, Tempo, Timer};

/// The bonuses whose effect lasts.
#[derive(Clone, Debug, Default)]
pub(super) struct Bonuses {
    /// 🚀 or 🐌, with its ticks left.
    pub boost: Option<(Bonus, Tick)>,
    /// Ticks left of a 📦 burst and the rest that follows it.
    pub parcel: Tick,
}

impl Bonuses {
    pub fn tempo(&self, tuning: &Tuning) -> Tempo {
        match self.boost {
            Some((Bonus::Rocket, _)) => tuning.rocket_tempo,
            Some((Bonus::Snail, _)) => tuning.snail_tempo,
            _ => Tempo::NORMAL,
        }
    }

    pub fn is_bursting(&self, tuning: &Tuning) -> bool {
        self.parcel > tuning.rest_after_burst
    }

    pub fn count_down(&mut self) {
        self.boost = self.boost.filter(|&(_, left)| left > 1).map(|(bonus, left)| (bonus, left - 1));
        self.parcel = self.parcel.saturating_sub(1);
    }

    pub fn timers(&self, tuning: &Tuning) -> impl Iterator<Item = (Bonus, Timer)> + use<> {
        let boost = self.boost.map(|(bonus, left)| (bonus, Timer { left, total: tuning.boost }));
        let parcel = Timer { left: self.parcel, total: tuning.parcel() };
        boost.into_iter().chain((parcel.left > 0).then_some((Bonus::Parcel, parcel)))
    }
}
