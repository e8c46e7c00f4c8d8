//! Times the steps of a long command, and runs independent ones side by side.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use xshell::Shell;

pub struct Steps {
    began: Instant,
    /// A line for each step that has ended.
    lines: Mutex<Vec<String>>,
}

impl Steps {
    /// Prints a table of the steps' times at the end, even if one has failed.
    pub fn timed(work: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let steps = Self { began: Instant::now(), lines: Mutex::default() };
        let outcome = work(&steps);
        let lines = steps.lines.into_inner().unwrap_or_else(PoisonError::into_inner);
        println!("\nBegan   Took  Step\n{}\n{:>12}  in all", lines.join("\n"), clock(steps.began.elapsed()));
        outcome
    }

    pub fn run(&self, name: &str, step: impl FnOnce() -> Result<()>) -> Result<()> {
        let began = self.began.elapsed();
        let outcome = step();
        let (took, mark) = (clock(self.began.elapsed() - began), if outcome.is_ok() { "" } else { " (failed)" });
        println!("== {name}{mark}: {took}");
        let line = format!("{:>5} {took:>6}  {name}{mark}", clock(began));
        self.lines.lock().unwrap_or_else(PoisonError::into_inner).push(line);
        outcome.with_context(|| format!("the step \"{name}\" failed"))
    }
}

/// Waits for both. Variables that `second` sets are lost, because it has a copy of the shell.
pub fn side_by_side(
    sh: &Shell,
    first: impl FnOnce(&Shell) -> Result<()>,
    second: impl FnOnce(&Shell) -> Result<()> + Send,
) -> Result<()> {
    let copy = sh.clone();
    std::thread::scope(|scope| {
        let second = scope.spawn(move || second(&copy));
        first(sh).and(second.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

fn clock(span: Duration) -> String {
    format!("{}:{:02}", span.as_secs() / 60, span.as_secs() % 60)
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn a_failure_on_either_side_fails_the_whole_and_names_its_step() {
        let sh = Shell::new().unwrap();
        for failing in ["first", "second"] {
            let outcome = Steps::timed(|steps| {
                let step = |name| steps.run(name, || if name == failing { bail!("broken") } else { Ok(()) });
                side_by_side(&sh, |_| step("first"), |_| step("second"))
            });
            assert_eq!(format!("{:#}", outcome.unwrap_err()), format!("the step \"{failing}\" failed: broken"));
        }
    }
}
