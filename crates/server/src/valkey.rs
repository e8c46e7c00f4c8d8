use std::sync::{Arc, Mutex};
use std::time::Duration;

use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Client, IntoConnectionInfo, RedisResult};

use crate::lock::lock;

const TIMEOUT: Duration = Duration::from_secs(1);
/// Unlike a flag, it is not shown to whoever lists the processes.
const PASSWORD_VARIABLE: &str = "EMOJI_ARCADE_CLUSTER_PASSWORD";

/// The one connection to Valkey, which the cluster and the boards share. It is made when it is first used.
#[derive(Clone)]
pub struct ValkeyLink {
    client: Arc<Client>,
    connection: Arc<Mutex<ConnectionManager>>,
}

impl ValkeyLink {
    /// Call this inside the runtime that is to drive the connection. A password in `url` comes before the environment's.
    pub fn new(url: &str) -> RedisResult<Self> {
        let mut place = url.into_connection_info()?;
        let password = std::env::var(PASSWORD_VARIABLE).ok().filter(|password| !password.is_empty());
        if let Some(password) = password.filter(|_| place.redis_settings().password().is_none()) {
            let login = place.redis_settings().clone().set_password(password);
            place = place.set_redis_settings(login);
        }
        let client = Arc::new(Client::open(place)?);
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
