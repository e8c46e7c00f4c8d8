use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::process::{Running, free_port};

/// The program in `VALKEY`, or else the system's Valkey or Redis. Its first snapshot is due after a day, so it
/// is trusted with entries, and yet writes nothing.
pub struct ValkeyProcess {
    pub process: Running,
    port: u16,
}

impl ValkeyProcess {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(settings: &[&str]) -> Self {
        let started =
            (0..10).map(|_| free_port()).find_map(|port| Some(Self { process: spawn(port, settings)?, port }));
        started.expect("Valkey does not start")
    }

    /// After it was killed. It is then empty.
    pub fn start_again(&mut self) {
        self.process = spawn(self.port, &[]).expect("its port is free");
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn connection(&self) -> redis::Connection {
        redis::Client::open(self.url()).unwrap().get_connection().unwrap()
    }

    pub fn ask<T: redis::FromRedisValue>(&self, words: &[&str]) -> T {
        redis::cmd(words[0]).arg(&words[1..]).query(&mut self.connection()).unwrap()
    }

    /// Those that its clients have sent, but for the ones that ask this.
    pub fn scripts_run(&self) -> u64 {
        let stats: String = redis::cmd("INFO").arg("commandstats").query(&mut self.connection()).unwrap();
        stats
            .split_once("cmdstat_evalsha:calls=")
            .map_or(0, |(_, rest)| rest.split(',').next().unwrap().parse().unwrap())
    }
}

/// `None` if it could not have the port.
fn spawn(port: u16, settings: &[&str]) -> Option<Running> {
    let flags =
        ["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", "86400 1", "--shutdown-on-sigint", "nosave"];
    let programs = std::env::var("VALKEY").into_iter().chain(["valkey-server".into(), "redis-server".into()]);
    let mut started = programs.filter_map(|program| {
        Running::spawn(Command::new(program).args(flags).args(settings).stdout(Stdio::piped())).ok()
    });
    let mut process = started.next().expect("install Valkey or Redis, or run `cargo xtask test`, which does");
    let mut log = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    log.find(|line| line.contains("Ready to accept connections"))?;
    std::thread::spawn(move || log.count());
    Some(process)
}
