use clap::{Parser, ValueEnum};

/// Reports from simulated players.
#[derive(Parser)]
enum Report {
    /// Prints the balance tables. With no part named, it prints them all.
    Balance {
        parts: Vec<Part>,
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
        runs: u32,
    },
    /// Prints how each way of smoothing follows a figure over a jittery line.
    Smoothing,
    /// Prints how fast replays are verified.
    Verifying,
    /// Prints simulated runs as page inputs, in JSON, with the state hashes that they must end on.
    Traces,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Catch,
    Flap,
    World,
    Party,
    Goals,
}

impl Part {
    fn tables(self, runs: u32) -> String {
        match self {
            Self::Catch => sim::catch::tables(runs),
            Self::Flap => sim::flap::tables(runs),
            Self::World => sim::world::roam::tables(runs),
            Self::Party => sim::world::party::Balance::over(runs).table(),
            // A career is many hours of runs.
            Self::Goals => sim::goals::table(runs.div_ceil(350)),
        }
    }
}

fn main() {
    match Report::parse() {
        Report::Balance { parts, runs } => {
            let parts = if parts.is_empty() { Part::value_variants() } else { &parts };
            parts.iter().for_each(|part| println!("{}", part.tables(runs)));
        }
        Report::Smoothing => print!("{}", sim::smoothing::table()),
        Report::Verifying => print!("{}", sim::replays::table()),
        Report::Traces => println!("{}", serde_json::json!(sim::replays::traces())),
    }
}
