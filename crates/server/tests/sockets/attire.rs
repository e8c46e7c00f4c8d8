//! Who is told what the others wear.

use net::protocol::{Attires, Dressed};

use super::*;

fn pirate() -> Attire {
    Attire::new("outfit-pirate", "stamp-cookie")
}

fn wizard() -> Attire {
    Attire::new("outfit-wizard", "stamp-from-a-later-build")
}

async fn join(server: Server, request: JoinRequest, attire: Attire) -> Player {
    server.dial().await.greet(Hello::new(request, &roam::MODE, attire).encode()).await.unwrap()
}

impl Player {
    /// The next news of what is worn.
    async fn is_told(&mut self) -> Attires {
        let told = async {
            loop {
                if let Some(Dressed(attires)) = Dressed::decode(&self.socket.receive().await.unwrap()) {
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
    let mut first = join(server, JoinRequest::NewPrivate, pirate()).await;
    let alone = only(&[(first.seat(), pirate())]);
    assert_eq!(first.is_told().await, alone);

    let mut late = join(server, JoinRequest::Room(first.room()), wizard()).await;
    let both = only(&[(first.seat(), pirate()), (late.seat(), wizard())]);
    assert_eq!((first.is_told().await, late.is_told().await), (both, both));

    late.socket.say(&ToServer::Leave).await;
    assert_eq!(first.is_told().await, alone, "the bot in that seat wears the default");
}

#[tokio::test]
async fn a_player_who_rejoins_is_told_again_and_is_seen_in_what_they_wear_now() {
    let server = Server::new().await;
    let mut stayer = join(server, JoinRequest::NewPrivate, pirate()).await;
    stayer.is_told().await;
    let mut dropped = join(server, JoinRequest::Room(stayer.room()), pirate()).await;
    let (before, token) = (dropped.is_told().await, dropped.welcome.token);
    assert_eq!(stayer.is_told().await, before);
    drop(dropped);

    let mut same = join(server, JoinRequest::Rejoin(token), pirate()).await;
    assert_eq!(same.is_told().await, before);
    let changed = join(server, JoinRequest::Rejoin(token), wizard()).await;
    assert_eq!(stayer.is_told().await, only(&[(stayer.seat(), pirate()), (changed.seat(), wizard())]));
}

#[tokio::test]
async fn nothing_more_is_sent_while_nobody_changes() {
    let mut player = join(Server::new().await, JoinRequest::NewPrivate, pirate()).await;
    player.is_told().await;
    for _ in 0..15 {
        assert!(Acked::<Update>::decode(&player.socket.receive().await.unwrap()).is_some());
    }
}

#[tokio::test]
async fn what_is_not_an_id_is_not_passed_on() {
    let hello = [&[0, 2, 1, 1, 100][..], &[b'a'; 100], b"\x0cstamp-cookie", &[0, 0]].concat();
    let mut player = Server::new().await.dial().await.greet(hello).await.unwrap();
    assert_eq!(player.is_told().await, only(&[(player.seat(), Attire::new("", "stamp-cookie"))]));
}
