use crate::world::roam::{HEIGHT, WIDTH};
use crate::world::{SECOND, Spot, TILE};
use crate::{Dice, Tick};

const SECTOR: i32 = 8 * TILE;
const COLUMNS: i32 = WIDTH / SECTOR;
const SECTORS: usize = (COLUMNS * HEIGHT / SECTOR) as usize;
/// From this near a sector's middle, all of it is in sight.
const ARRIVED: i32 = 3 * TILE;

/// Remembers where a bot has looked, so that it searches the whole map.
pub struct Patrol {
    looked_at: [Tick; SECTORS],
    next: usize,
}

impl Patrol {
    pub fn new(tick: Tick, dice: &mut Dice) -> Self {
        Self { looked_at: [tick; _], next: dice.below(SECTORS as u32) as usize }
    }

    pub fn destination(&self) -> Spot {
        middle(self.next)
    }

    /// `reachable` turns a spot into the nearest that a figure can stand on.
    pub fn note(&mut self, here: Spot, tick: Tick, reachable: impl Fn(Spot) -> Spot, dice: &mut Dice) {
        let sector = (i32::from(here.y) / SECTOR * COLUMNS + i32::from(here.x) / SECTOR) as usize;
        if here.is_within(ARRIVED, reachable(middle(sector))) {
            self.looked_at[sector] = tick;
            self.choose(here, tick, dice);
        }
    }

    /// The longest unseen, with a liking for what is near.
    pub fn choose(&mut self, here: Spot, tick: Tick, dice: &mut Dice) {
        let mut appeal = |sector: usize| {
            let whim = if sector == self.next { 2 * SECOND } else { dice.below(2 * SECOND) };
            let unseen = tick - self.looked_at[sector];
            (unseen > 0, i64::from(unseen + whim) - i64::from(here.distance(middle(sector)) / 5))
        };
        self.next = (0..SECTORS).max_by_key(|&sector| appeal(sector)).unwrap_or_default();
    }
}

fn middle(sector: usize) -> Spot {
    let (column, row) = (sector as i32 % COLUMNS, sector as i32 / COLUMNS);
    Spot::new(column * SECTOR + SECTOR / 2, row * SECTOR + SECTOR / 2)
}
