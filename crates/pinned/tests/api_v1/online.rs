//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::fmt::{Debug, Display};
use std::num::NonZeroU32;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use games::Tick;
use games::world::{
    Angle, Animal, Controls, Event, Gesture, Id, Input, Map, Seat, Shot, Snapshot, Spot, Status, Tuning, World,
};
use net::protocol::{
    self, Delta, Farewell, INTERVAL, RoomCode, ToClient, ToServer, Token, Update, VERSION, Welcome, Wish,
};
use net::{
    Batch, Client, Command, Ending, Heard, News, Number, OneEuro, Picture, Playout, Point, Room, Session, Span, Wire,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use server::{Limits, Seconds};
use tokio_tungstenite::tungstenite::Message;

variants! {
    ToServer { Hello { version: u16, wish: Wish }, Commands(Batch), Ping(u8), Leave }
    Wish { Public, NewPrivate, Room(RoomCode), Rejoin(Token) }
    ToClient { Welcome(Box<Welcome>), Update { ack: Number, update: Update }, Pong(u8) }
    Farewell {
        OtherVersion, Malformed, Oversized, TooFrequent, TooFast, NotReading, Silent, Away, NoSuchRoom, RoomFull,
        NoSuchSeat, Replaced, TooManyTries, TooManyConnections, TooManyRooms, ShuttingDown, RoomFailed,
    }
    Wire { Open(String), Send(Vec<u8>), Close }
    Heard { Opened, Message(Vec<u8>), Closed(u16) }
    News { Seated(Box<Client>), Reseated(Snapshot), Update { ack: Number, snapshot: Snapshot, events: Vec<Event> } }
    Ending { Unreachable, Lost, Told(Farewell) }
}
literals! {
    Command { controls: Controls, gesture: Option<Gesture> }
    Batch { first: u32, seen: Tick, commands: Vec<Command> }
    Token { room: RoomCode, secret: [u8; 16] }
    Welcome { seat: Seat, seed: u32, token: Token, is_private: bool, snapshot: Snapshot }
    Update { delta: Delta, events: Vec<Event> }
    Point { x: f64, y: f64 }
}
fields! {
    Picture<'static> {
        snapshot: &'static Snapshot, time: f64, figures: [(Spot, Angle); 4], animals: Vec<(Id, Animal)>,
        shots: Vec<(Shot, Spot)>,
    }
    Limits {
        max_connections: usize, max_connections_per_address: usize, max_rooms: usize, joins_per_minute: NonZeroU32,
        max_message_bytes: usize, messages_per_second: NonZeroU32, commands_per_second: NonZeroU32,
        max_queued_updates: NonZeroU32, hello_timeout: Seconds, read_timeout: Seconds, seat_timeout: Seconds,
        code_lifetime: Seconds, behind_proxy: bool,
    }
}
items! {
    (INTERVAL, Farewell::ALL) => (Tick, [Farewell; 17]);
    (Farewell::code, Farewell::from_code) => (fn(Farewell) -> u16, fn(u16) -> Option<Farewell>);
    (RoomCode::from_random, RoomCode::parse) => (fn(u32) -> RoomCode, fn(&str) -> Option<RoomCode>);
    (Delta::between, Delta::apply) => (fn(&Snapshot, &Snapshot) -> Delta, fn(&Delta, &mut Snapshot));
    Delta::tick => fn(&Delta) -> Tick;
    ToServer::decode => fn(&[u8]) -> Result<ToServer, Farewell>;
    ToClient::update_for => fn(Number, &[u8]) -> Vec<u8>;
    (Session::dial, Session::pass) => (fn(String, Wish) -> Session, fn(&mut Session, Duration));
    Session::hear => fn(&mut Session, Heard) -> Option<News>;
    (Session::carry, Session::leave) => (fn(&mut Session, Batch), fn(&mut Session));
    Session::take_wire => fn(&mut Session) -> Vec<Wire>;
    [Session::is_up, Session::is_private] => [fn(&Session) -> bool; 2];
    (Session::ending, Session::room) => (fn(&Session) -> Option<Ending>, fn(&Session) -> Option<RoomCode>);
    (Session::ping, Session::quiet_for) => (fn(&Session) -> Option<Duration>, fn(&Session) -> Duration);
    (Room::world, Room::tick) => (fn(&Room) -> &World, fn(&mut Room) -> Vec<Input>);
    (Room::leave, Room::silence) => (fn(&mut Room, Seat), fn(&Room, Seat) -> Tick);
    Client::new => fn(Seat, u32, &'static Tuning, Snapshot, Tick) -> Client;
    (Client::take_in, Client::take_events) => (fn(&mut Client, News), fn(&mut Client) -> Vec<Event>);
    (Client::picture, Client::is_stalled) => (fn(&Client) -> Picture<'_>, fn(&Client) -> bool);
    (Client::seat, Client::seed, Client::status) => (fn(&Client) -> Seat, fn(&Client) -> u32, fn(&Client) -> Status);
    (Client::playout, Client::map) => (fn(&Client) -> &Playout, fn(&Client) -> &Map);
    Client::tuning => fn(&Client) -> &'static Tuning;
    |playout, tuning| Picture::of(playout, tuning).time => fn(&Playout, &Tuning) -> f64;
    (Playout::new, Playout::filter) => (fn(Snapshot, Tick) -> Playout, fn(f64) -> OneEuro);
    (Playout::push, Playout::pass) => (fn(&mut Playout, Snapshot), fn(&mut Playout, f64));
    (Playout::newest, Playout::present) => (fn(&Playout) -> &Snapshot, fn(&Playout) -> f64);
    (Playout::seen, Playout::on_screen) => (fn(&Playout) -> Tick, fn(&Playout) -> (&Snapshot, &Snapshot));
    (Playout::figure, Playout::animal) => (fn(&Playout, Seat) -> Spot, fn(&Playout, Id, Spot) -> Spot);
    Playout::unfiltered => fn(&Playout, Seat) -> Point;
    (OneEuro::new, OneEuro::value) => (fn(f64, f64, f64, f64) -> OneEuro, fn(&OneEuro) -> f64);
    OneEuro::filter => fn(&mut OneEuro, f64, f64) -> f64;
    (Point::from, Point::rounded) => (fn(Spot) -> Point, fn(Point) -> Spot);
    (Point::along, Point::is_a_leap_from) => (fn(Point, Point, Point, f64) -> Point, fn(Point, Point) -> bool);
}
traits! {
    [Clone + Debug + Eq + Serialize + DeserializeOwned] ToServer, ToClient, Welcome, Update, Batch;
    [Copy + Debug + Eq] Wish, Token, Farewell, Ending, Command;
    [Clone + Debug + Eq] Wire, Heard;
    [Copy + Ord + Display] RoomCode;
    [std::error::Error] Farewell;
    [Copy + Debug + clap::Args] Limits;
    [std::str::FromStr + Display] Seconds;
}

#[test]
fn a_client_walks_in_a_room_with_no_socket() {
    let mut room = Room::new(4);
    let seat = room.join().unwrap();
    let mut client = Client::new(seat, room.seed(), room.world().tuning(), room.world().snapshot(), 1);
    let (start, mut span) = (client.at(), Span::from(Duration::from_secs(1)));
    client.hold(Controls { walk: Some(Angle(0)), aim: Angle(0), attack: false });
    while client.pass(&mut span) {
        room.receive(seat, &client.command(None).unwrap());
        room.tick();
        client.hear(room.ack(seat), room.world().snapshot(), room.take_events());
    }
    assert_eq!(room.ack(seat), 30);
    assert_ne!(client.at(), start);
}

#[tokio::test]
async fn a_hello_in_the_exported_version_gets_a_welcome_of_the_exported_type() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("ws://{}/ws", listener.local_addr().unwrap());
    let limits = Limits { hello_timeout: Seconds(Duration::from_secs(60)), ..Limits::default() };
    tokio::spawn(server::serve(listener, limits, std::future::pending()));

    let (mut socket, _) = tokio_tungstenite::connect_async(url).await.unwrap();
    let hello = ToServer::Hello { version: VERSION, wish: Wish::NewPrivate };
    socket.send(Message::binary(protocol::encode(&hello))).await.unwrap();
    let mut answer = socket.next().await.unwrap().unwrap();
    while answer.is_ping() {
        answer = socket.next().await.unwrap().unwrap();
    }
    let Some(ToClient::Welcome(welcome)) = protocol::decode(&answer.into_data()) else { panic!("no welcome") };
    assert!(welcome.is_private);
}
