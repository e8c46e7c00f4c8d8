//! Each connection is an open file, and a process that runs out of them cannot even refuse one.

use crate::limits::Limits;

/// For the listener, the log, the database and the runtime.
const RESERVE: usize = 64;

/// Raises the process's limit as far as `limits` need, or else lowers `limits`. Returns how many files that leaves for
/// accepted connections.
pub fn fit(limits: &mut Limits, may_relay: bool) -> usize {
    // As many again may be loading the page, and a relayed player has a second connection.
    let relays = usize::from(may_relay);
    let wanted = limits.max_connections.saturating_mul(2 + relays).saturating_add(2 * RESERVE);
    let before = rlimit::increase_nofile_limit(0).unwrap_or(0);
    let allowed = match rlimit::increase_nofile_limit(wanted as u64) {
        // Windows has no such limit, and is said to have whatever is asked for.
        Ok(allowed) => usize::try_from(allowed).unwrap_or(usize::MAX),
        Err(error) => {
            tracing::warn!(%error, "cannot raise the limit on open files");
            before as usize
        }
    };
    if allowed as u64 > before && cfg!(unix) {
        tracing::info!(from = before, to = allowed, "raised the limit on open files (ulimit -n)");
    }

    // When files are short, one connection in four is kept for pages and health checks.
    let spare = allowed.saturating_sub(RESERVE);
    let fitting = spare / (4 + 3 * relays) * 3;
    if fitting < limits.max_connections {
        tracing::warn!(open_files = allowed, max_connections = fitting, "lowered --max-connections to fit ulimit -n");
        limits.max_connections = fitting;
    }
    spare - relays * limits.max_connections
}
