use std::sync::{Arc, Mutex};
use std::time::Duration;

use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Client, RedisResult};

use crate::lock::lock;

const TIMEOUT: Duration = Duration::from_secs(1);

/// The one connection to Valkey, which the cluster and the boards share. It is made when it is first used.
#[derive(Clone)]
pub struct ValkeyLink {
    client: Client,
    connection: Arc<Mutex<ConnectionManager>>,
}

impl ValkeyLink {
    /// Call this inside the runtime that is to drive the connection.
    pub fn new(url: &str) -> RedisResult<Self> {
        let client = Client::open(url)?;
        Ok(Self { connection: Arc::new(Mutex::new(connect(&client)?)), client })
    }

    pub fn connection(&self) -> ConnectionManager {
        lock(&self.connection).clone()
    }

    /// The library dials again only when a connection breaks. One to a machine that has lost its power never does, and
    /// nor does one to a primary that has been demoted.
    pub fn dial_again(&self) {
        if let Ok(fresh) = connect(&self.client) {
            *lock(&self.connection) = fresh;
        }
    }
}

fn connect(client: &Client) -> RedisResult<ConnectionManager> {
    let config = ConnectionManagerConfig::new().set_number_of_retries(0);
    let config = config.set_connection_timeout(Some(TIMEOUT)).set_response_timeout(Some(TIMEOUT));
    ConnectionManager::new_lazy_with_config(client.clone(), config)
}
