//! Marks for a stage that nobody has balanced.

use super::limits::HIGHEST_MARK;
use super::palette::Role;
use super::plan::Stage;
use super::wave::Wave;

impl Stage {
    /// The stage apart from its marks: it has stand-ins, which follow from the rest and are easy to clear.
    pub fn design(&self) -> Self {
        let marks = match self.check_numbers().map(|()| self.boss_health()) {
            Err(_) => [1, 2, 3],
            Ok(0) => {
                let most = self.most_points();
                [(most / 20).max(1), (most / 2).max(2), most.max(3)]
            }
            Ok(health) => [health, health + self.seconds / 2, health + self.seconds],
        };
        Self { marks, ..self.clone() }
    }

    /// With `best` as its top mark. The others stand to that as Journey's own do to an expert's result.
    pub fn topped_by(&self, best: u32) -> Self {
        let design = self.design();
        let first = if self.phases().is_empty() { (best / 8).clamp(1, design.marks[0]) } else { design.marks[0] };
        let third = best.clamp(first + 2, HIGHEST_MARK);
        Self { marks: [first, first.midpoint(third), third], ..design }
    }

    /// From its waves, with no multiplier. It counts generously, so nobody can get more.
    pub fn most_points(&self) -> u32 {
        let of_wave = |wave: &Wave| {
            let points = wave.of.items().map(|item| match item.role() {
                Role::Big | Role::Parcel => 12,
                role if role.scores() => 5,
                _ => 0,
            });
            points.sum::<u32>()
        };
        let clock = self.seconds as i32 * 1000;
        [&self.waves, &self.also].into_iter().flat_map(|list| self.comings(list, clock)).map(|it| of_wave(it.1)).sum()
    }
}
