//! Who is told what the others wear.

use net::protocol::{Attire, Attires, Hello, v2};

use super::*;

fn pirate() -> Attire {
    Attire::new("outfit-pirate", "stamp-cookie")
}

fn wizard() -> Attire {
    Attire::new("outfit-wizard", "stamp-from-a-later-build")
}

struct Dressed {
    socket: Socket,
    welcome: Welcome,
}

impl Dressed {
    async fn join(server: Server, request: JoinRequest, attire: Attire) -> Self {
        Self::greet(server, Hello::new(request).with_attire(attire).encode()).await
    }

    async fn greet(server: Server, hello: Vec<u8>) -> Self {
        let mut socket = server.dial().await;
        socket.send(Message::binary(hello)).await;
        let welcome = v2::Welcome::decode(&socket.receive().await.unwrap()).unwrap().welcome;
        Self { socket, welcome }
    }

    fn room(&self) -> JoinRequest {
        JoinRequest::Room(self.welcome.token.room)
    }

    /// The next news of what is worn.
    async fn is_told(&mut self) -> Attires {
        let told = async {
            loop {
                if let Some(v2::Dressed(attires)) = v2::Dressed::decode(&self.socket.receive().await.unwrap()) {
                    return attires;
                }
            }
        };
        tokio::time::timeout(PATIENCE, told).await.unwrap()
    }

    fn seat(&self) -> usize {
        self.welcome.seat.index()
    }
}

fn only(worn: &[(usize, Attire)]) -> Attires {
    let mut attires = Attires::default();
    worn.iter().for_each(|&(seat, attire)| attires[seat] = attire);
    attires
}

#[tokio::test]
async fn a_latecomer_and_those_already_there_see_each_other_until_one_leaves() {
    let server = Server::new().await;
    let mut first = Dressed::join(server, JoinRequest::NewPrivate, pirate()).await;
    let alone = only(&[(first.seat(), pirate())]);
    assert_eq!(first.is_told().await, alone);

    let mut late = Dressed::join(server, first.room(), wizard()).await;
    let both = only(&[(first.seat(), pirate()), (late.seat(), wizard())]);
    assert_eq!((first.is_told().await, late.is_told().await), (both, both));

    late.socket.say(&ToServer::Leave).await;
    assert_eq!(first.is_told().await, alone, "the bot in that seat wears the default");
}

#[tokio::test]
async fn a_player_who_rejoins_is_told_again_and_is_seen_in_what_they_wear_now() {
    let server = Server::new().await;
    let mut stayer = Dressed::join(server, JoinRequest::NewPrivate, pirate()).await;
    stayer.is_told().await;
    let mut dropped = Dressed::join(server, stayer.room(), pirate()).await;
    let (before, token) = (dropped.is_told().await, dropped.welcome.token);
    assert_eq!(stayer.is_told().await, before);
    drop(dropped);

    let mut same = Dressed::join(server, JoinRequest::Rejoin(token), pirate()).await;
    assert_eq!(same.is_told().await, before);
    let changed = Dressed::join(server, JoinRequest::Rejoin(token), wizard()).await;
    assert_eq!(stayer.is_told().await, only(&[(stayer.seat(), pirate()), (changed.seat(), wizard())]));
}

#[tokio::test]
async fn nothing_more_is_sent_while_nobody_changes() {
    let mut player = Dressed::join(Server::new().await, JoinRequest::NewPrivate, pirate()).await;
    player.is_told().await;
    for _ in 0..15 {
        assert!(CompactUpdate::decode(&player.socket.receive().await.unwrap()).is_some());
    }
}

#[tokio::test]
async fn a_released_client_hears_only_released_messages_and_wears_the_default() {
    let server = Server::new().await;
    let mut old = server.join(JoinRequest::NewPrivate).await;
    let mut new = Dressed::join(server, JoinRequest::Room(old.room()), pirate()).await;
    assert_eq!(new.is_told().await, only(&[(new.seat(), pirate())]));
    // It panics at any message that is not one of version 1's.
    old.plays_on().await;
    old.plays_on().await;
    assert_eq!(old.humans(), 2);
}

#[tokio::test]
async fn what_is_not_an_id_is_not_passed_on() {
    let hello = [&[0, 2, 1, 1, 100][..], &[b'a'; 100], b"\x0cstamp-cookie", &[0, 0]].concat();
    let mut player = Dressed::greet(Server::new().await, hello).await;
    assert_eq!(player.is_told().await, only(&[(player.seat(), Attire::new("", "stamp-cookie"))]));
}
