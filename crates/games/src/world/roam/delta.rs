//! Differences between snapshots, as a server sends them and an online replay stores them.

use serde::{Deserialize, Serialize};

use super::{Event, Id, Snapshot, v1};
use crate::Tick;
use crate::frozen::{Freeze, Thaw};
use crate::world::{SEATS, Seat};

/// All that happened from one snapshot to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    pub delta: Delta,
    #[serde(serialize_with = "Vec::<v1::Event>::write", deserialize_with = "Vec::<v1::Event>::read")]
    pub events: Vec<Event>,
}

/// What differs between a snapshot and the one before. A WebSocket loses nothing, so no older baseline is ever needed.
///
/// It compares and holds the stored forms of version 1, so a change in a newer field is no difference.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delta {
    tick: Tick,
    bodies: Vec<(Seat, v1::Body)>,
    statuses: Vec<(Seat, v1::Status)>,
    animals: Changes<v1::Animal>,
    items: Changes<v1::Item>,
    shots: Changes<v1::Shot>,
    stamps: Changes<v1::Stamp>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Changes<T> {
    gone: Vec<Id>,
    /// Those that are new or different.
    set: Vec<(Id, T)>,
}

impl Delta {
    pub fn between(old: &Snapshot, new: &Snapshot) -> Self {
        Self {
            tick: new.tick,
            bodies: changed_seats(&old.bodies, &new.bodies),
            statuses: changed_seats(&old.statuses, &new.statuses),
            animals: Changes::between(&old.animals, &new.animals),
            items: Changes::between(&old.items, &new.items),
            shots: Changes::between(&old.shots, &new.shots),
            stamps: Changes::between(&old.stamps, &new.stamps),
        }
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn apply(&self, snapshot: &mut Snapshot) {
        snapshot.tick = self.tick;
        self.bodies.iter().for_each(|&(seat, body)| snapshot.bodies[seat.index()] = body.thaw());
        self.statuses.iter().for_each(|&(seat, status)| snapshot.statuses[seat.index()] = status.thaw());
        self.animals.apply(&mut snapshot.animals);
        self.items.apply(&mut snapshot.items);
        self.shots.apply(&mut snapshot.shots);
        self.stamps.apply(&mut snapshot.stamps);
    }
}

fn changed_seats<L, T: Freeze<L> + PartialEq>(old: &[L; SEATS], new: &[L; SEATS]) -> Vec<(Seat, T)> {
    let new = Seat::ALL.into_iter().zip(new.iter().map(T::freeze));
    new.filter(|(seat, value)| T::freeze(&old[seat.index()]) != *value).collect()
}

impl<T: Copy + PartialEq> Changes<T> {
    /// Both lists are oldest first, so one pass finds everything.
    fn between<L>(old: &[(Id, L)], new: &[(Id, L)]) -> Self
    where
        T: Freeze<L>,
    {
        let freeze = |(id, live): &(Id, L)| (*id, T::freeze(live));
        let (mut gone, mut set, mut new) = (Vec::new(), Vec::new(), new.iter().map(freeze).peekable());
        for (id, before) in old.iter().map(freeze) {
            match new.next_if(|&(other, _)| other == id) {
                Some((_, now)) if now == before => {}
                Some(changed) => set.push(changed),
                None => gone.push(id),
            }
        }
        set.extend(new);
        Self { gone, set }
    }

    fn apply<L>(&self, list: &mut Vec<(Id, L)>)
    where
        T: Thaw<L>,
    {
        list.retain(|(id, _)| !self.gone.contains(id));
        for &(id, value) in &self.set {
            match list.iter_mut().find(|(other, _)| *other == id) {
                Some((_, known)) => *known = value.thaw(),
                None => list.push((id, value.thaw())),
            }
        }
    }
}
