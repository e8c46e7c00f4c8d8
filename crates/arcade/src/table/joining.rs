//! Who may join with what, and where each of them sits.

use games::{Corner, Entrant, Figure, Player, Together};

use super::device::{Device, DeviceKind, Refusal};
use super::people::Table;
use super::person::{Person, Presence};

impl Table {
    /// Seats everybody who can play this mode, in the order that they came.
    pub fn lay(&mut self, together: Together) {
        (self.refusal, self.winners) = (None, None);
        self.excuse_the_absent();
        let mut everybody = std::mem::take(&mut self.people);
        for person in self.onlookers.drain(..) {
            everybody.insert(everybody.partition_point(|other| other.arrival < person.arrival), person);
        }
        for person in everybody {
            match self.refusal_of(&person.device, together) {
                None => self.seat(person),
                refusal => {
                    self.refusal = self.refusal.or(refusal);
                    self.onlookers.push(person);
                }
            }
        }
        self.leave_a_finger_its_half(together);
    }

    /// Returns who has this device now. `None` if it was refused.
    pub fn join(&mut self, device: Device, together: Together) -> Option<Player> {
        if let Some(player) = self.player_with(&device) {
            return Some(player);
        }
        self.refusal = self.refusal_of(&device, together);
        if self.refusal.is_some() {
            return None;
        }
        let person = self.take_back(&device).unwrap_or_else(|| self.newcomer(device.clone()));
        self.seat(person);
        self.people.sort_by_key(|person| person.arrival);
        self.leave_a_finger_its_half(together);
        self.player_with(&device)
    }

    pub fn leave(&mut self, player: Player) {
        if player.index() < self.people.len() {
            self.people.remove(player.index());
            self.refusal = None;
        }
    }

    /// Whoever has this gamepad is absent from now on, whether they are playing or looking on.
    pub fn remove(&mut self, device: &Device) {
        self.absent.extend(self.onlookers.extract_if(.., |person| person.device == *device));
        if let Some(player) = self.player_with(device) {
            self.absent.push(self.people.remove(player.index()));
            self.refusal = None;
        }
    }

    /// To the next that nobody has.
    pub fn change_figure(&mut self, player: Player) {
        let Some(person) = self.people.get(player.index()) else { return };
        self.people[player.index()].entrant.figure = self.free_figure(person.entrant.figure.index());
    }

    pub fn change_handicap(&mut self, player: Player) {
        if let Some(Person { entrant, .. }) = self.people.get_mut(player.index()) {
            entrant.handicap = entrant.handicap.next();
        }
    }

    /// The one who had this device before. A gamepad may come back under any index.
    fn take_back(&mut self, device: &Device) -> Option<Person> {
        if let Some(index) = self.onlookers.iter().position(|person| person.device == *device) {
            return Some(self.onlookers.remove(index));
        }
        let any = (device.kind() == DeviceKind::Pad && !self.absent.is_empty()).then_some(0);
        let mut person = self.absent.remove(self.absent.iter().position(|person| person.device == *device).or(any)?);
        person.entrant.figure = self.free_figure(person.entrant.figure.index());
        Some(Person { device: device.clone(), presence: Presence::Here, ..person })
    }

    /// Those who were waiting to come back are forgotten.
    fn newcomer(&mut self, device: Device) -> Person {
        self.onlookers.clear();
        self.absent.clear();
        let corner = if let Device::Touch(corner) = device { corner } else { device.corners()[0] };
        let entrant = Entrant { figure: self.free_figure(0), corner, ..Entrant::default() };
        let arrival = self.people.iter().map(|person| person.arrival.saturating_add(1)).max().unwrap_or(0);
        Person { device, entrant, presence: Presence::Here, wins: 0, arrival, is_new: true }
    }

    fn refusal_of(&self, device: &Device, together: Together) -> Option<Refusal> {
        device.refusal(together).or((self.people.len() >= together.most_players.into()).then_some(Refusal::Full))
    }

    /// A finger has the corner that it touched, so whoever sat there with another device moves.
    fn seat(&mut self, person: Person) {
        let (corner, is_touch) = (person.entrant.corner, person.device.kind() == DeviceKind::Touch);
        let sitter = self.people.iter().position(|other| other.entrant.corner == corner);
        self.people.push(person);
        let Some(sitter) = sitter else { return };
        // A half of the keyboard has a side too, which a gamepad has not.
        let has_side = |person: &Person| matches!(person.device, Device::Keys(_) | Device::Touch(_));
        let newcomer = self.people.len() - 1;
        let has_claim = is_touch || has_side(&self.people[newcomer]) && !has_side(&self.people[sitter]);
        let mover = if has_claim { sitter } else { newcomer };
        let is_free = |corner: &Corner| self.people.iter().all(|person| person.entrant.corner != *corner);
        self.people[mover].entrant.corner =
            self.people[mover].device.corners().into_iter().find(is_free).unwrap_or(corner);
    }

    /// Whichever way the screen is cut, the other player is then on the far side of the cut.
    fn leave_a_finger_its_half(&mut self, together: Together) {
        let [first, second] = &mut self.people[..] else { return };
        match (first.device.kind(), second.device.kind()) {
            _ if !together.splits_screen => {}
            (DeviceKind::Touch, DeviceKind::Touch) => {}
            (DeviceKind::Touch, _) => second.entrant.corner = first.entrant.corner.opposite(),
            (_, DeviceKind::Touch) => first.entrant.corner = second.entrant.corner.opposite(),
            _ => {}
        }
    }

    /// The first from this one on.
    fn free_figure(&self, from: usize) -> Figure {
        let is_free =
            |figure: &Figure| self.people.iter().chain(&self.onlookers).all(|it| it.entrant.figure != *figure);
        Figure::ALL.into_iter().cycle().skip(from).take(Figure::ALL.len()).find(is_free).unwrap_or_default()
    }
}
