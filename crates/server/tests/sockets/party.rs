//! Party rooms.

use games::world::party::Order;
use net::protocol::{Hello, party};

use super::*;

pub async fn join(server: Server, request: JoinRequest) -> (Socket, party::Welcome) {
    let mut socket = server.dial().await;
    socket.send(Message::binary(Hello::new(request).knowing_party(true).encode())).await;
    let welcome = party::Welcome::decode(&socket.receive().await.unwrap()).unwrap();
    (socket, welcome)
}

pub async fn update_where(socket: &mut Socket, is_wanted: impl Fn(&party::Update) -> bool) -> party::Update {
    loop {
        match party::Update::decode(&socket.receive().await.unwrap()) {
            Some((_, update)) if is_wanted(&update) => return update,
            _ => {}
        }
    }
}

#[tokio::test]
async fn nonsense_closes_its_sender_with_a_reason_and_a_bot_plays_on_in_the_seat() {
    let server = Server::new().await;
    let (mut maker, welcome) = join(server, JoinRequest::NewPrivate).await;
    let (mut vandal, party::Welcome { seat, .. }) = join(server, JoinRequest::Room(welcome.token.room)).await;
    maker.send(Message::binary(party::START.to_vec())).await;
    let start = update_where(&mut maker, |update| update.lobby.is_none()).await;

    vandal.send(Message::binary(vec![party::START[0], 0])).await;
    let farewell = loop {
        if let Err(farewell) = vandal.receive().await {
            break farewell;
        }
    };
    assert_eq!(farewell, Farewell::Malformed);
    let handed_over = update_where(&mut maker, |update| !update.inputs.is_empty()).await;
    assert!(
        matches!(handed_over.inputs[..], [(_, input)] if input.seat == seat && matches!(input.order, Order::Seat(Driver::Bot, _)))
    );
    update_where(&mut maker, |update| update.ticks > handed_over.ticks).await;

    let (mut again, back) = join(server, JoinRequest::Rejoin(welcome.token)).await;
    assert_eq!((back, update_where(&mut again, |_| true).await.opening), (welcome, start.opening));
}

#[tokio::test]
async fn a_client_that_does_not_know_party_cannot_start_one_or_take_over_a_seat_in_one() {
    let server = Server::new().await;
    let (_maker, welcome) = join(server, JoinRequest::NewPrivate).await;
    assert_eq!(server.ask(JoinRequest::Rejoin(welcome.token)).await.err(), Some(Farewell::OtherVersion));
    let mut old = server.join(JoinRequest::Public).await;
    old.socket.send(Message::binary(party::START.to_vec())).await;
    assert_eq!(old.socket.farewell().await, Farewell::Malformed);
}
