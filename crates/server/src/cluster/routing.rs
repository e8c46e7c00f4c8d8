//! Takes each player to the server that has their room.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get};
use net::protocol::{Farewell, Hello, JoinRequest, RoomCode};
use sha2::{Digest, Sha256};
use tokio::time::{Instant, sleep};

use super::Cluster;
use super::registry::{Answer, Registry, Server};
use super::relay::{KEY_HEADER, Relay};
use crate::connection::{Connection, End};
use crate::directory::Booking;
use crate::routes::{self, Peer};
use crate::seating::{self, Queued};
use crate::shared::Shared;

/// Longer than it takes to find a server dead, and shorter than a client waits for its welcome.
const LONGEST_SEARCH: Duration = Duration::from_millis(7000);
const RETRY: Duration = Duration::from_millis(400);
/// With this many in a mode's public rooms, a new one will soon fill here, and relaying would only cost.
const CROWD: usize = 32;

enum Route {
    Here(Queued),
    There(Server),
    NotYet,
}

impl Cluster {
    /// For /ws.
    pub fn rooms(self: &Arc<Self>) -> MethodRouter<Arc<Shared>> {
        let cluster = self.clone();
        get(
            async move |State(shared): State<Arc<Shared>>,
                        Extension(mut peer): Extension<Peer>,
                        headers: HeaderMap,
                        request: WebSocketUpgrade| {
                let key = headers.get(KEY_HEADER);
                // Hashes are compared, so that the time taken says nothing of the key.
                if key.is_some_and(|key| Sha256::digest(key) != Sha256::digest(&cluster.me.key)) {
                    return (StatusCode::FORBIDDEN, "that is not this server's key\n").into_response();
                }
                let is_relayed = key.is_some();
                if is_relayed {
                    peer.is_proxy = true;
                    let Some(permit) = shared.connections.acquire(peer.address(&headers)) else {
                        return StatusCode::SERVICE_UNAVAILABLE.into_response();
                    };
                    peer.permit = Arc::new(permit);
                }
                routes::take_socket(shared, peer, &headers, request, move |mut connection| async move {
                    let Err(end) = cluster.serve(&mut connection, is_relayed).await;
                    connection.close(end).await;
                })
            },
        )
    }

    /// A player who has been relayed is never relayed again. The first server is told to look again instead.
    async fn serve(&self, connection: &mut Connection, is_relayed: bool) -> Result<Infallible, End> {
        let (hello, shared) = (connection.greet().await?, connection.shared.clone());
        let (began, mut seeks_company) = (Instant::now(), !is_relayed);
        while began.elapsed() < LONGEST_SEARCH && !shared.shutdown.is_cancelled() {
            match self.route(&shared, hello, seeks_company).await {
                Ok(Route::Here(queued)) => return connection.play(queued.seat().await).await,
                Err(Farewell::ShuttingDown) | Ok(Route::There(_) | Route::NotYet) if is_relayed => break,
                Err(why) => return connection.play(Err(why)).await,
                Ok(Route::NotYet) => {}
                Ok(Route::There(server)) => match Relay::dial(&server, connection.address, hello).await {
                    Ok(Some(relay)) => return relay.carry(connection, &self.relayed).await,
                    Ok(None) => seeks_company = false,
                    // That server is full, and this one may not be.
                    Err(Farewell::TooManyConnections | Farewell::TooManyRooms)
                        if seeks_company && hello.request == JoinRequest::Public =>
                    {
                        seeks_company = false
                    }
                    Err(why) => return connection.play(Err(why)).await,
                },
            }
            sleep(RETRY).await;
        }
        Err(End::TryAgain)
    }

    async fn route(&self, shared: &Arc<Shared>, hello: Hello, seeks_company: bool) -> Result<Route, Farewell> {
        let ask_here = || match hello.request {
            JoinRequest::Public if shared.draining.is_cancelled() => None,
            _ => seating::ask_running(shared, hello).map(|queued| queued.map(Route::Here)),
        };
        if let Some(route) = ask_here() {
            return route;
        }
        let registry = &mut *self.registry.lock().await;
        // The room may have opened during that wait.
        match (ask_here(), hello.request) {
            (Some(route), _) => route,
            (None, JoinRequest::Public | JoinRequest::NewPrivate) => open(registry, shared, hello, seeks_company).await,
            (None, JoinRequest::Room(code)) => find(registry, shared, hello, code).await,
            (None, JoinRequest::Rejoin(token)) => match registry.find(token.room, false, false).await {
                Some(Answer::Elsewhere(server)) => Ok(Route::There(server)),
                Some(Answer::Lost) => Err(Farewell::RoomFailed),
                Some(Answer::Unsure) | None => Ok(Route::NotYet),
                Some(_) => Err(Farewell::NoSuchSeat),
            },
        }
    }
}

async fn open(registry: &mut Registry, shared: &Arc<Shared>, hello: Hello, may_seek: bool) -> Result<Route, Farewell> {
    loop {
        let (room, company) = shared.lobby.with(|directory| {
            let company = directory.rooms().filter(|(room, _)| !room.is_private && room.mode == hello.mode());
            (seating::new_room(directory, hello), company.map(|(_, taken)| taken).sum::<usize>())
        });
        let (room, obstacle) = (room?, obstacle(shared));
        let seeks_company = may_seek && !room.is_private && (company < CROWD || obstacle.is_some());
        return match registry.open(room, seeks_company, obstacle.is_none()).await {
            Some(Answer::Taken) => continue,
            Some(Answer::Elsewhere(server)) => Ok(Route::There(server)),
            Some(Answer::Yours(_)) => seating::ask_new(shared, hello, room).map(Route::Here),
            _ => open_unregistered(registry, shared, hello, room),
        };
    }
}

async fn find(registry: &mut Registry, shared: &Arc<Shared>, hello: Hello, code: RoomCode) -> Result<Route, Farewell> {
    let obstacle = obstacle(shared);
    let answer = registry.find(code, true, obstacle.is_none()).await;
    match (answer, shared.lobby.with(|directory| directory.dormant(code))) {
        (Some(Answer::Elsewhere(server)), _) => Ok(Route::There(server)),
        (Some(Answer::Yours(room)), _) => {
            seating::ask_new(shared, hello, room.booking().ok_or(Farewell::OtherVersion)?).map(Route::Here)
        }
        (Some(Answer::Nowhere), _) => Err(obstacle.unwrap_or(Farewell::TooManyRooms)),
        (None, Some(room)) => open_unregistered(registry, shared, hello, room),
        (Some(Answer::Unsure) | None, _) => Ok(Route::NotYet),
        (Some(_), _) => Err(Farewell::NoSuchRoom),
    }
}

fn open_unregistered(
    registry: &mut Registry,
    shared: &Arc<Shared>,
    hello: Hello,
    room: Booking,
) -> Result<Route, Farewell> {
    let queued = obstacle(shared).map_or_else(|| seating::ask_new(shared, hello, room), Err)?;
    registry.note_unregistered(room, shared.limits.code_lifetime.0);
    Ok(Route::Here(queued))
}

/// Why no room can open here.
fn obstacle(shared: &Shared) -> Option<Farewell> {
    let is_full = shared.lobby.counts().0 >= shared.limits.max_rooms;
    shared.draining.is_cancelled().then_some(Farewell::ShuttingDown).or(is_full.then_some(Farewell::TooManyRooms))
}
