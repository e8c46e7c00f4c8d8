//! Real servers, a real Valkey and simulated runs, for the tests and the benchmark. All of it is on loopback.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

pub mod http;
pub mod process;
pub mod runs;
pub mod valkey;

use std::time::Duration;

/// No wait should come near this. It turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Waits for the first `Some`.
pub async fn until<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let found = async {
        loop {
            match look().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, found).await.unwrap_or_else(|_| panic!("waited in vain for {what}"))
}
