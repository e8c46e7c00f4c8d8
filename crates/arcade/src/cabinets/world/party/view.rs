//! The arena as the screen shows it.

use games::Corner;
use games::world::party::{Arena, Event, Prop, PropPlace, Tile};
use games::world::{Angle, Spot};

/// An arena's long side lies along the screen's. On an upright screen, its left end is at the bottom.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    arena: &'a Arena,
    pub is_turned: bool,
}

impl<'a> View<'a> {
    /// `aspect` is the screen's width over its height.
    pub fn new(arena: &'a Arena, aspect: f64) -> Self {
        Self { arena, is_turned: aspect < 1.0 && arena.columns() > arena.rows() }
    }

    /// In columns and rows.
    pub fn size(self) -> (i32, i32) {
        let (columns, rows) = (self.arena.columns(), self.arena.rows());
        if self.is_turned { (rows, columns) } else { (columns, rows) }
    }

    pub fn spot(self, at: Spot) -> Spot {
        if self.is_turned { Spot::new(at.y.into(), self.arena.width() - i32::from(at.x)) } else { at }
    }

    pub fn angle(self, angle: Angle) -> Angle {
        if self.is_turned { angle.turned(-Angle::QUARTER) } else { angle }
    }

    /// The direction in the arena that is seen as this one.
    pub fn angle_back(self, seen: Angle) -> Angle {
        if self.is_turned { seen.turned(Angle::QUARTER) } else { seen }
    }

    /// The arena's corner that is seen in this one of the screen's.
    pub fn corner_back(self, seen: Corner) -> Corner {
        Corner::ALL[(seen as usize + usize::from(self.is_turned)) % 4]
    }

    /// A mark for each tile, in the order in which the screen's rows are read.
    pub fn tiles(self, mark: impl Fn(usize) -> char) -> String {
        let (columns, rows) = (self.arena.columns() as usize, self.arena.rows() as usize);
        let tile = |seen: usize| if self.is_turned { seen % rows * columns + columns - 1 - seen / rows } else { seen };
        self.arena.tiles().map(tile).map(mark).collect()
    }

    pub fn floor(self) -> String {
        self.tiles(|tile| match self.arena.tile(tile) {
            Tile::Floor => '.',
            Tile::Ice => '~',
            Tile::Pit => ' ',
            Tile::Cracked => '!',
            Tile::Belt(way) => ['>', 'v', '<', '^'][usize::from(self.angle(way).0 / 64)],
        })
    }

    pub fn prop(self, mut prop: Prop) -> Prop {
        match &mut prop.place {
            PropPlace::Loose { at, .. }
            | PropPlace::Base { at, .. }
            | PropPlace::Ball { at, .. }
            | PropPlace::Zone { at, .. }
            | PropPlace::Danger { at, .. }
            | PropPlace::Sign { at, .. } => *at = self.spot(*at),
            PropPlace::Carried { .. } | PropPlace::Guise { .. } => {}
        }
        prop
    }

    pub fn event(self, mut event: Event) -> Event {
        match &mut event {
            Event::Deed { at, .. } | Event::Effect { at, .. } => *at = self.spot(*at),
            Event::Call(_) => {}
        }
        event
    }
}
