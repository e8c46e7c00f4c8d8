//! The boards that check every score. docs/boards.md is the manual.

pub mod export;
mod limits;
mod retention;
mod routes;
mod space;
pub(crate) mod standings;
pub mod store;
pub mod ticket;

use std::sync::Arc;
use std::time::{Duration, Instant};

use boards::{Board, Grant, Page, Period, Place, Refusal, Standings};
use governor::{DefaultKeyedRateLimiter, Quota};
pub use limits::BoardLimits;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;

use self::space::Space;
use self::store::{DayBoard, NewEntry, PlayerId, RunHash, SigningKey, Store};
use crate::clock::now;
use crate::connection_limiter::Address;
use crate::metrics::Metrics;
use crate::pool::Pool;

const HOUSEKEEPING: Duration = Duration::from_secs(60);

pub(crate) struct Boards {
    store: Arc<dyn Store>,
    space: Arc<Space>,
    limits: BoardLimits,
    verifying: Pool,
    storing: Pool,
    requests: DefaultKeyedRateLimiter<Address>,
    entries: DefaultKeyedRateLimiter<Address>,
    outcomes: Family<[(&'static str, String); 1], Counter>,
}

impl Boards {
    pub fn start(store: Arc<dyn Store>, limits: BoardLimits, metrics: &mut Metrics) -> Arc<Self> {
        let boards = Arc::new(Self {
            verifying: Pool::new(limits.verify_threads, limits.max_waiting_requests),
            storing: Pool::new(store.threads(), limits.max_waiting_requests),
            requests: DefaultKeyedRateLimiter::keyed(Quota::per_minute(limits.board_requests_per_minute)),
            entries: DefaultKeyedRateLimiter::keyed(Quota::per_minute(limits.entries_per_minute)),
            outcomes: Family::default(),
            space: Arc::new(Space::new(metrics)),
            store,
            limits,
        });
        metrics.registry.register("entries", "Replays sent to a board, by outcome", boards.outcomes.clone());
        tokio::spawn(keep_house(boards.clone()));
        boards
    }

    async fn standings(&self, board: Board, page: Page, viewer: Option<PlayerId>) -> Result<Standings, Refusal> {
        self.with_store(move |store| standings::of(store, board, page, viewer)).await
    }

    async fn grant_ticket(&self, board: Board, player: PlayerId) -> Result<Grant, Refusal> {
        let (board, now) = (open_today(board)?, now());
        self.with_store(move |store| {
            let ticket = ticket::issue(&key_unless_banned(store, player)?, board, player, now);
            Ok(Grant { ticket, place: standings::place(store, board, player)? })
        })
        .await
    }

    /// The cheapest checks come first. A run that does not beat the player's own entry is checked, and changes nothing.
    async fn enter(&self, board: Board, player: PlayerId, ticket: &str, file: &[u8]) -> Result<Place, Refusal> {
        let (board, arrived) = (open_today(board)?, now());
        let replay = boards::admit(board.mode, board.day, file)?;
        let key = self.with_store(move |store| key_unless_banned(store, player)).await?;
        let ticket = ticket::read(&key, board, player, ticket, arrived)?;
        if Duration::from_millis(arrived.saturating_sub(ticket)) < replay.length() {
            return Err(Refusal::TooSoon);
        }

        let allowed = self.limits.verify_timeout.0;
        let verify = move || {
            let began = Instant::now();
            let verified = boards::verify(&replay, &mut || began.elapsed() < allowed)?;
            let (run, score) = (RunHash::of(&verified.moves), verified.score);
            Ok(NewEntry { player, run, score, ticket, arrived, file: replay.as_bytes().into() })
        };
        let (entry, space) = (self.verifying.run(verify).await?, self.space.clone());
        self.with_store(move |store| {
            space.add(store, board, &entry, retention::first_open_day(arrived / 1000))?;
            standings::place(store, board, player)?.ok_or(Refusal::NoSuchEntry)
        })
        .await
    }

    async fn forget_old_boards(&self) -> Result<(), Refusal> {
        let (days, first_open) =
            (self.with_store(|store| store.days()).await?, retention::first_open_day(now() / 1000));
        let Some(first_kept) = retention::first_kept(&days, first_open, self.limits.board_days) else { return Ok(()) };
        tracing::info!(before = %Period::Day(first_kept), "forgetting the boards that are past --board-days");
        while self.with_store(move |store| store.forget_some_before(first_kept)).await? > 0 {}
        Ok(())
    }

    async fn with_store<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Store) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let store = self.store.clone();
        self.storing.run(move || job(&*store)).await
    }
}

/// The store logs its own faults, and each step is tried again in the next round.
async fn keep_house(boards: Arc<Boards>) {
    let mut is_migrated = false;
    loop {
        [&boards.requests, &boards.entries].iter().for_each(|rates| rates.retain_recent());
        is_migrated = is_migrated || boards.with_store(|store| store.migrate()).await.is_ok();
        boards.forget_old_boards().await.ok();
        let space = boards.space.clone();
        boards.with_store(move |store| space.measure(store)).await.ok();
        tokio::time::sleep(HOUSEKEEPING).await;
    }
}

/// A banned player gets no ticket, and their run is not worth verifying.
fn key_unless_banned(store: &dyn Store, player: PlayerId) -> Result<SigningKey, Refusal> {
    if store.is_banned(player)? { Err(Refusal::Banned) } else { store.signing_key() }
}

fn open_today(Board { mode, period }: Board) -> Result<DayBoard, Refusal> {
    match period {
        Period::Day(day) if boards::is_today_somewhere(day, now() / 1000) => Ok(DayBoard { mode, day }),
        _ => Err(Refusal::NotToday),
    }
}
