use std::net::SocketAddr;

use boards::{Board, Grant, Place, Refusal, Refused, Secret, Standings};
use serde::de::DeserializeOwned;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::until;

pub struct Answer {
    pub status: u16,
    /// In small letters.
    pub head: String,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        if self.status == 200 {
            return Ok(serde_json::from_slice(&self.body).unwrap());
        }
        let Refused { error, .. } = serde_json::from_slice(&self.body).unwrap();
        let message = serde_json::from_slice::<serde_json::Value>(&self.body).unwrap()["message"].clone();
        assert_eq!((self.status, message), (error.status(), error.to_string().into()));
        Err(error)
    }
}

/// `line` is the method and the path.
pub async fn request(server: SocketAddr, line: &str, headers: &[&str], body: &[u8]) -> Answer {
    let headers = String::from_iter(headers.iter().map(|header| format!("{header}\r\n")));
    let length =
        if headers.contains("content-length") { String::new() } else { format!("content-length: {}\r\n", body.len()) };
    let (mut stream, mut bytes) = (TcpStream::connect(server).await.unwrap(), Vec::new());
    stream.write_all(&[format!("{line} HTTP/1.0\r\n{headers}{length}\r\n").as_bytes(), body].concat()).await.ok();
    // A server that refuses a body without reading it resets the connection after its answer.
    stream.read_to_end(&mut bytes).await.ok();
    let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").expect("an answer");
    let head = String::from_utf8_lossy(&bytes[..end]).to_lowercase();
    Answer { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].into() }
}

pub async fn get(server: SocketAddr, path: &str) -> Answer {
    request(server, &format!("GET {path}"), &[], &[]).await
}

/// The value of `arcade_NAME`, which may have labels. 0 if there is no such line yet.
pub async fn metric(server: SocketAddr, name: &str) -> f64 {
    let text = String::from_utf8(get(server, "/metrics").await.body).unwrap();
    let value = text.lines().find_map(|line| line.strip_prefix("arcade_")?.strip_prefix(name)?.strip_prefix(' '));
    value.map_or(0.0, |value| value.parse().unwrap())
}

/// A player of the boards.
#[derive(Clone, Copy)]
pub struct Entrant {
    pub server: SocketAddr,
    pub secret: u128,
}

impl Entrant {
    pub async fn ask(self, line: &str, body: &[u8]) -> Answer {
        request(self.server, line, &[&format!("authorization: Bearer {}", Secret(self.secret))], body).await
    }

    pub async fn grant(self, board: Board) -> Result<Grant, Refusal> {
        self.ask(&format!("POST {}/tickets", board.path()), &[]).await.json()
    }

    pub async fn send(self, board: Board, ticket: &str, file: &[u8]) -> Result<Place, Refusal> {
        self.ask(&format!("POST {}?ticket={ticket}", board.path()), file).await.json()
    }

    /// Gets a ticket, and sends the run until that is old enough.
    pub async fn enter(self, board: Board, file: &[u8]) -> Result<Place, Refusal> {
        let ticket = self.grant(board).await?.ticket;
        let send = async || Some(self.send(board, &ticket, file).await).filter(|it| *it != Err(Refusal::TooSoon));
        until("the ticket to be old enough", send).await
    }

    pub async fn standings(self, board: Board, query: &str) -> Result<Standings, Refusal> {
        self.ask(&format!("GET {}{query}", board.path()), &[]).await.json()
    }
}
