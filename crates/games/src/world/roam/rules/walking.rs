//! Figures walk, slide and doze off.

use crate::world::roam::{Figure, World};

impl World {
    pub(crate) fn move_figures(&mut self) {
        for figure in &mut self.figures {
            let controls = if figure.status.is_standing() { figure.controls } else { figure.body.limp() };
            figure.body = figure.body.after_tick(controls, &self.map, self.tuning);
            figure.trail.extend(figure.body.at);
        }
    }

    pub(crate) fn doze(&mut self) {
        for Figure { controls, idle_for, status, .. } in &mut self.figures {
            *idle_for = if controls.walk.is_some() || controls.attack { 0 } else { idle_for.saturating_add(1) };
            status.is_asleep = *idle_for >= self.tuning.dozes_after;
        }
    }
}
