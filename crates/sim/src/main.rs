use clap::Parser;

/// Reports from simulated players.
#[derive(Parser)]
enum Report {
    /// Prints the balance tables of every game.
    Balance {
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

fn main() {
    match Report::parse() {
        Report::Balance { runs } => {
            print!("{}", [sim::catch::tables(runs), sim::flap::tables(runs), sim::world::tables(runs)].join("\n"));
        }
        Report::Smoothing => print!("{}", sim::smoothing::table()),
        Report::Verifying => print!("{}", sim::replays::table()),
        Report::Traces => println!("{}", serde_json::json!(sim::Trace::samples())),
    }
}
