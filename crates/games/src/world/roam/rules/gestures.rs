//! Pulling a face, and leaving a stamp.

use crate::world::Seat;
use crate::world::roam::{Event, Gesture, Happening, Stamp, World};

impl World {
    /// One that comes too soon after the last, or that these rules do not have, is ignored.
    pub(crate) fn gesture(&mut self, seat: Seat, gesture: Gesture, events: &mut Vec<Event>) {
        let figure = &mut self.figures[seat.index()];
        match gesture {
            Gesture::Face(face) if !self.tuning.faces.contains(&face) => {}
            Gesture::Stamp(motif) if !self.tuning.motifs.contains(&motif) => {}
            Gesture::Face(face) if self.tick >= figure.next.face => {
                figure.next.face = self.tick + self.tuning.face_gap;
                figure.status.face = face;
                self.tell(seat, Happening::Expressed, events);
            }
            Gesture::Stamp(motif) if self.tick >= figure.next.stamp && figure.status.is_standing() => {
                figure.next.stamp = self.tick + self.tuning.stamp_gap;
                // A seat's oldest stamp makes room, so nobody can rub out another's drawing.
                if self.stamps.iter().filter(|stamp| stamp.by == seat).count() >= self.tuning.stamps_each {
                    self.stamps.take(|stamp| stamp.by == seat);
                }
                self.stamps.add(Stamp { by: seat, motif, at: figure.body.at });
                self.tell(seat, Happening::Stamped, events);
            }
            _ => {}
        }
    }
}
