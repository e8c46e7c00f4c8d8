//! Lines of JSON on stderr, written by a thread of their own. A reader that stalls or goes away costs lines, not play.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, NoLabelSet};
use prometheus_client::metrics::MetricType;
use prometheus_client::metrics::counter::Counter;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};

use crate::metrics::Metrics;

const MOST_WAITING_LINES: usize = 1024;
const LONGEST_FLUSH: Duration = Duration::from_millis(500);

pub struct Log(WorkerGuard);

impl Log {
    pub fn start(level: tracing::Level, metrics: &mut Metrics) -> Self {
        let unwritten = Counter::default();
        let queue = NonBlockingBuilder::default().lossy(true).buffered_lines_limit(MOST_WAITING_LINES);
        let (writer, guard) = queue.finish(Stderr { unwritten: unwritten.clone() });
        metrics.registry.register_collector(Box::new(DroppedLines { unqueued: writer.error_counter(), unwritten }));
        let lines = tracing_subscriber::fmt().json().flatten_event(true).with_max_level(level);
        lines.log_internal_errors(false).with_writer(writer).init();
        // The default hook writes to stderr itself.
        std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
        Self(guard)
    }

    /// The guard's own flush may print, and so block, if the log is stalled.
    pub fn flush(self) {
        let (done, wait) = mpsc::channel::<()>();
        std::thread::spawn(move || drop((self.0, done)));
        wait.recv_timeout(LONGEST_FLUSH).ok();
    }
}

struct Stderr {
    unwritten: Counter,
}

impl Write for Stderr {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if io::stderr().write_all(line).is_err() {
            self.unwritten.inc();
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Debug)]
struct DroppedLines {
    unqueued: ErrorCounter,
    unwritten: Counter,
}

impl Collector for DroppedLines {
    fn encode(&self, mut encoder: DescriptorEncoder) -> std::fmt::Result {
        let (name, help) = ("dropped_log_lines", "Lines that the log had no room for, or could not write.");
        let count = self.unqueued.dropped_lines() as u64 + self.unwritten.get();
        encoder
            .encode_descriptor(name, help, None, MetricType::Counter)?
            .encode_counter::<NoLabelSet, _, u64>(&count, None)
    }
}
