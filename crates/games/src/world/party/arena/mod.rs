//! The ground that a round is played on: tiles within a fence, and bumpers.

pub(super) mod layout;
mod places;
mod symmetry;
mod wear;

use std::ops::Range;

pub use layout::{Layout, Tile};

use crate::world::{SEATS, Spot, TILE, tenths};
use crate::{Corner, Dice};

pub const BUMPER_RADIUS: i32 = tenths(4);
/// How far a belt carries in a tick.
pub const BELT_SPEED: i32 = 20;
/// Of a figure.
pub(super) const RADIUS: i32 = tenths(4);

/// A bit for each tile.
type Tiles = u128;

#[derive(Clone, Copy, Debug)]
pub struct Arena {
    layout: &'static Layout,
    bumpers: Option<[Spot; SEATS]>,
    pits: Tiles,
    cracks: Tiles,
    /// In how many waves the floor goes.
    waves: u32,
    /// How far the floor that is staying reaches from the centre, across and down.
    extent: (i32, i32),
}

impl Arena {
    pub(super) fn new(layout: &'static Layout, bumper: Option<(i32, i32)>) -> Self {
        let mut arena = Self { layout, bumpers: None, pits: 0, cracks: 0, waves: 0, extent: (0, 0) };
        let place = |(x, y)| arena.centre().shifted(x, y);
        arena.bumpers = bumper.map(|offset| Corner::ALL.map(|corner| place((layout.symmetry)(corner, offset))));
        arena.pits = arena.tiles_where(|tile| layout.tile(tile) == Tile::Pit);
        arena.waves = arena.tiles().filter_map(|tile| layout.wave(tile)).max().unwrap_or(0);
        arena.measure();
        arena
    }

    pub(super) fn drawn(layout: &'static Layout, dice: &mut Dice) -> Self {
        Self::new(layout, (!layout.bumpers.is_empty()).then(|| dice.pick(layout.bumpers)))
    }

    pub fn name(&self) -> &'static str {
        self.layout.name
    }

    pub fn columns(&self) -> i32 {
        self.layout.size.0
    }

    pub fn rows(&self) -> i32 {
        self.layout.size.1
    }

    pub fn width(&self) -> i32 {
        self.columns() * TILE
    }

    pub fn height(&self) -> i32 {
        self.rows() * TILE
    }

    pub fn centre(&self) -> Spot {
        Spot::new(self.width() / 2, self.height() / 2)
    }

    pub fn bumpers(&self) -> &[Spot] {
        self.bumpers.as_slice().as_flattened()
    }

    /// Their numbers, row by row.
    pub fn tiles(&self) -> Range<usize> {
        0..(self.columns() * self.rows()) as usize
    }

    /// `None` outside the fence.
    pub fn tile_at(&self, at: Spot) -> Option<usize> {
        let [column, row] = [at.x, at.y].map(|value| i32::from(value).div_euclid(TILE));
        let is_inside = (0..self.columns()).contains(&column) && (0..self.rows()).contains(&row);
        is_inside.then(|| (row * self.columns() + column) as usize)
    }

    pub fn middle(&self, tile: usize) -> Spot {
        let (column, row) = (tile as i32 % self.columns(), tile as i32 / self.columns());
        Spot::new(column * TILE + TILE / 2, row * TILE + TILE / 2)
    }

    /// As it is now.
    pub fn tile(&self, tile: usize) -> Tile {
        match (self.pits >> tile & 1, self.cracks >> tile & 1) {
            (1, _) => Tile::Pit,
            (_, 1) => Tile::Cracked,
            _ => self.layout.tile(tile),
        }
    }

    /// Outside the fence there is only pit.
    pub fn under(&self, at: Spot) -> Tile {
        self.tile_at(at).map_or(Tile::Pit, |tile| self.tile(tile))
    }

    /// There is floor here, and it is staying.
    pub fn is_safe(&self, at: Spot) -> bool {
        !matches!(self.under(at), Tile::Pit | Tile::Cracked)
    }

    /// The one that a figure here would be touching.
    pub fn bumper_at(&self, at: Spot) -> Option<Spot> {
        self.bumpers().iter().copied().find(|&bumper| at.is_within(BUMPER_RADIUS + RADIUS, bumper))
    }

    /// What a belt here adds in a tick. It also draws things toward its middle line, so that they take its bends.
    pub fn drift(&self, at: Spot) -> (i32, i32) {
        let Some((tile, Tile::Belt(way))) = self.tile_at(at).map(|tile| (tile, self.tile(tile))) else { return (0, 0) };
        let (x, y) = at.offset_to(self.middle(tile));
        match way.0 / 64 {
            0 => (BELT_SPEED, y / 16),
            1 => (x / 16, BELT_SPEED),
            2 => (-BELT_SPEED, y / 16),
            _ => (x / 16, -BELT_SPEED),
        }
    }

    fn tiles_where(&self, is_wanted: impl Fn(usize) -> bool) -> Tiles {
        self.tiles().filter(|&tile| is_wanted(tile)).fold(0, |tiles, tile| tiles | 1 << tile)
    }

    fn measure(&mut self) {
        let middles = self.tiles().map(|tile| self.middle(tile)).filter(|&middle| self.is_safe(middle));
        let offsets = middles.map(|middle| self.centre().offset_to(middle));
        self.extent = offsets.fold((0, 0), |most, (x, y)| (most.0.max(x + TILE / 2), most.1.max(y + TILE / 2)));
    }

    /// All that its layout does not say.
    pub(super) fn state(&self) -> impl serde::Serialize {
        (self.name(), self.bumpers, self.pits, self.cracks)
    }
}
