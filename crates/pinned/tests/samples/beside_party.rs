//! The released client's bytes, sent to a server on which a Party is being played.

use futures_util::{SinkExt, StreamExt};
use net::protocol::{Admission, Hello, JoinRequest, party};
use tokio::net::TcpListener;
use tokio_tungstenite::tungstenite::Message;

use crate::protocol_1::{ToClient, ToServer, Wish, read, write};
use crate::transcript::{Step, Transcript};

/// The first hello in the transcripts that asks for this.
fn released_hello(is_wanted: impl Fn(&Wish) -> bool) -> Vec<u8> {
    let sent = Transcript::all_steps().filter_map(|step| if let Step::Sent(bytes) = step { Some(bytes) } else { None });
    let mut hellos = sent.filter(|bytes| matches!(read(bytes), ToServer::Hello { wish, .. } if is_wanted(&wish)));
    hellos.next().unwrap()
}

#[tokio::test]
async fn a_released_client_gets_roam_beside_a_party_and_is_told_to_update_for_its_code() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("ws://{}/ws", listener.local_addr().unwrap());
    tokio::spawn(server::serve(listener, server::Limits::default(), std::future::pending()));
    let mut sockets = Vec::new();
    let mut answer_to = async |hello: Vec<u8>| {
        let (mut socket, _) = tokio_tungstenite::connect_async(&url).await.unwrap();
        socket.send(Message::binary(hello)).await.unwrap();
        let answer = loop {
            match socket.next().await.unwrap().unwrap() {
                Message::Binary(bytes) => break Ok(bytes),
                Message::Close(frame) => break Err(u16::from(frame.unwrap().code)),
                _ => {}
            }
        };
        sockets.push(socket);
        answer
    };
    let new = |wants_party| Hello::new(JoinRequest::Public).knowing_party(wants_party).encode();

    let party = party::Welcome::decode(&answer_to(new(true)).await.unwrap()).unwrap().token.room;
    let old = answer_to(released_hello(|wish| matches!(wish, Wish::Public))).await.unwrap();
    let ToClient::Welcome(old) = read(&old) else { panic!("a welcome comes first") };
    let roam = Admission::decode(&answer_to(new(false)).await.unwrap()).unwrap().into_welcome().token.room;
    assert_ne!(roam, party);
    assert_eq!(write(&old.token.room), write(&roam), "both play Roam in one room");

    // A hello for a room ends with its code.
    let recorded = released_hello(|wish| matches!(wish, Wish::Room(_)));
    assert_eq!(answer_to([&recorded[..3], &write(&party)].concat()).await, Err(4000));
}
