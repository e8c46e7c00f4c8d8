//! Today's client against the released server's bytes.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use games::Fingerprint;
use games::world::roam::Event;
use net::protocol::{self, ToServer, Wish};
use net::{Client, Heard, News, Session, Wire};

use crate::hex;
use crate::transcript::{Step, Transcript};

const OTHER_VERSION: u16 = 4000;
const BROKEN: u16 = 1006;

struct Player {
    session: Session,
    client: Option<Client>,
    events: Vec<Event>,
    wire: VecDeque<Wire>,
}

impl Player {
    /// Lets time pass until the session has something for its socket.
    fn next_wire(&mut self) -> Wire {
        for _ in 0..50 {
            self.wire.extend(self.session.take_wire());
            match self.wire.pop_front() {
                Some(wire) => return wire,
                None => self.session.pass(Duration::from_millis(100)),
            }
        }
        panic!("the client did nothing for five seconds");
    }

    /// The released server turns away a hello of any other version, and the client must then try an older one.
    fn open(&mut self) {
        for _ in 0..8 {
            while !matches!(self.next_wire(), Wire::Open(_)) {}
            self.hear(Heard::Opened);
            let Wire::Send(hello) = self.next_wire() else { panic!("a hello comes first") };
            if hello.starts_with(&[0, 1]) {
                return self.wire.push_front(Wire::Send(hello));
            }
            self.hear(Heard::Closed(OTHER_VERSION));
        }
        panic!("the client never tried protocol 1");
    }

    fn hear(&mut self, heard: Heard) {
        match self.session.hear(heard) {
            Some(News::Seated(client)) => self.client = Some(*client),
            Some(news) => {
                if let News::Update { events, .. } = &news {
                    self.events.extend(events);
                }
                self.client.as_mut().unwrap().take_in(news);
            }
            None => {}
        }
    }

    /// Does what made the released client send `bytes`, and returns what today's sends.
    fn send_like(&mut self, bytes: &[u8]) -> Vec<u8> {
        match ToServer::decode(bytes) {
            Ok(ToServer::Commands(batch)) => self.session.carry(batch),
            Ok(ToServer::Leave) => self.session.leave(),
            _ => {}
        }
        let Wire::Send(sent) = self.next_wire() else { panic!("the client hung up or dialled again") };
        sent
    }

    fn state(&self) -> String {
        let Self { session, client, events, .. } = self;
        let ending = session.ending().map_or("none".into(), |ending| format!("{ending:?}"));
        let Some((client, room)) = client.as_ref().zip(session.room()) else { return format!("ending={ending}") };
        let (seat, seed, snapshot) = (client.seat().index(), client.seed(), client.playout().newest());
        let hash = |bytes: Vec<u8>| Fingerprint::of_bytes(&bytes);
        format!(
            "ending={ending} up={} pinged={} room={room} private={} seat={seat} seed={seed} tick={} scores={:?} \
             map={} snapshot={} events={}",
            session.is_up(),
            session.ping().is_some(),
            session.is_private(),
            snapshot.tick,
            snapshot.statuses.map(|status| status.score),
            hash(protocol::encode(&client.map().obstacles)),
            hash(protocol::encode(snapshot)),
            hash(protocol::encode(events)),
        )
    }
}

fn follow(name: &str, steps: &[&Step]) {
    let wish = steps.iter().find_map(|step| {
        let Step::Sent(bytes) = step else { return None };
        let Ok(ToServer::Hello { wish, .. }) = ToServer::decode(bytes) else { return None };
        Some(wish)
    });
    let session = Session::dial("ws://127.0.0.1/ws".into(), wish.unwrap_or(Wish::Public));
    let mut player = Player { session, client: None, events: Vec::new(), wire: VecDeque::new() };
    for step in steps {
        match step {
            Step::Open => player.open(),
            Step::Sent(bytes) => assert_eq!(hex::encode(&player.send_like(bytes)), hex::encode(bytes), "{name}"),
            Step::Received(bytes) => player.hear(Heard::Message(bytes.clone())),
            Step::Drop => player.hear(Heard::Closed(BROKEN)),
            Step::Closed(code, _) => player.hear(Heard::Closed(*code)),
            Step::State(state) => assert_eq!(player.state(), *state, "{name}"),
            Step::Stop | Step::Forged(_) | Step::Stall => {}
        }
    }
    assert!(matches!(steps.last(), Some(Step::State(_))), "{name} ends with no state to compare");
}

#[test]
fn the_client_sends_the_recorded_bytes_and_reaches_the_recorded_state() {
    for Transcript { name, steps, .. } in Transcript::all() {
        for player in BTreeSet::from_iter(steps.iter().map(|(player, _)| player).filter(|player| !player.is_empty())) {
            let theirs = steps.iter().filter(|(other, _)| other == player).map(|(_, step)| step);
            follow(&format!("{name}, player {player}"), &Vec::from_iter(theirs));
        }
    }
}
