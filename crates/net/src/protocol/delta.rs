use games::Tick;
use games::world::{Animal, Body, Id, Item, SEATS, Seat, Shot, Snapshot, Stamp, Status};
use serde::{Deserialize, Serialize};

/// What differs between a snapshot and the one before. A WebSocket loses nothing, so no older baseline is ever needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delta {
    tick: Tick,
    bodies: Vec<(Seat, Body)>,
    statuses: Vec<(Seat, Status)>,
    animals: Changes<Animal>,
    items: Changes<Item>,
    shots: Changes<Shot>,
    stamps: Changes<Stamp>,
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
        self.bodies.iter().for_each(|&(seat, body)| snapshot.bodies[seat.index()] = body);
        self.statuses.iter().for_each(|&(seat, status)| snapshot.statuses[seat.index()] = status);
        self.animals.apply(&mut snapshot.animals);
        self.items.apply(&mut snapshot.items);
        self.shots.apply(&mut snapshot.shots);
        self.stamps.apply(&mut snapshot.stamps);
    }
}

fn changed_seats<T: Copy + PartialEq>(old: &[T; SEATS], new: &[T; SEATS]) -> Vec<(Seat, T)> {
    Seat::ALL.into_iter().zip(*new).filter(|(seat, value)| old[seat.index()] != *value).collect()
}

impl<T: Copy + PartialEq> Changes<T> {
    /// Both lists are oldest first, so one pass finds everything.
    fn between(old: &[(Id, T)], new: &[(Id, T)]) -> Self {
        let (mut gone, mut set, mut new) = (Vec::new(), Vec::new(), new.iter().copied().peekable());
        for &(id, before) in old {
            match new.next_if(|&(other, _)| other == id) {
                Some((_, now)) if now == before => {}
                Some(changed) => set.push(changed),
                None => gone.push(id),
            }
        }
        set.extend(new);
        Self { gone, set }
    }

    fn apply(&self, list: &mut Vec<(Id, T)>) {
        list.retain(|(id, _)| !self.gone.contains(id));
        for &(id, value) in &self.set {
            match list.iter_mut().find(|(other, _)| *other == id) {
                Some((_, known)) => *known = value,
                None => list.push((id, value)),
            }
        }
    }
}
