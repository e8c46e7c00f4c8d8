use std::time::Instant;

use crate::harness::http::get;
use crate::harness::process::ServerProcess;

/// A server's own figures and the system's, at one moment.
pub struct Reading {
    at: Instant,
    metrics: String,
    cpu_seconds: f64,
    pub resident_kb: f64,
}

impl Reading {
    pub async fn take(server: &ServerProcess) -> Self {
        let metrics = String::from_utf8(get(server.address, "/metrics").await.body).unwrap();
        let folder = std::path::PathBuf::from(format!("/proc/{}", server.process.0.id()));
        let field = |file: std::path::PathBuf, after: &str| -> f64 {
            let text = std::fs::read_to_string(file).unwrap();
            text.split_once(after).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
        };
        let threads = folder.join("task").read_dir().unwrap().map(|thread| thread.unwrap().path());
        let cpu_seconds = threads.map(|thread| field(thread.join("schedstat"), "") / 1e9).sum();
        Self { at: Instant::now(), metrics, cpu_seconds, resident_kb: field(folder.join("status"), "VmRSS:") }
    }

    pub fn value(&self, name: &str) -> f64 {
        self.series(name).next().map_or(0.0, |(_, value)| value)
    }

    /// Of a counter, for each second since `before`.
    pub fn rate(&self, name: &str, before: &Self) -> f64 {
        (self.value(name) - before.value(name)) / (self.at - before.at).as_secs_f64()
    }

    pub fn percent_of_a_core(&self, before: &Self) -> f64 {
        100.0 * (self.cpu_seconds - before.cpu_seconds) / (self.at - before.at).as_secs_f64()
    }

    /// The top of the histogram's bucket that it is in, in milliseconds.
    pub fn p99_lateness(&self, before: &Self) -> f64 {
        let (count, buckets) = ("tick_lateness_seconds_count", "tick_lateness_seconds_bucket");
        let ticks = self.value(count) - before.value(count);
        let mut counts = self.series(buckets).zip(before.series(buckets));
        let ((label, _), _) = counts.find(|((_, now), (_, then))| now - then >= 0.99 * ticks).unwrap();
        1000.0 * label.split('"').nth(1).unwrap().parse::<f64>().unwrap()
    }

    fn series(&self, name: &str) -> impl Iterator<Item = (&str, f64)> {
        let lines = self.metrics.lines().filter_map(move |line| line.strip_prefix("arcade_")?.strip_prefix(name));
        lines.filter_map(|rest| rest.rsplit_once(' ')).map(|(labels, value)| (labels, value.parse().unwrap()))
    }
}
