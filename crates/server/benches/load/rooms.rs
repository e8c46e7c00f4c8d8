use games::world::{party, roam};
use tokio::time::sleep;

use crate::players::Crowd;
use crate::reading::Reading;
use crate::{MEASURE, start_server};

pub async fn measure(counts: &[u32]) {
    println!("| Mode | Players | Of one core | Ticks/s | p99 tick lateness | Down, each | Up, each | Memory, each |");
    println!("|---|---|---|---|---|---|---|---|");
    for (count, mode) in counts.iter().flat_map(|&count| [&roam::MODE, &party::MODE].map(|mode| (count, mode))) {
        let server = start_server(&[]);
        let idle = Reading::take(&server).await;
        let crowd = Crowd::of(count, mode, server.address).await;
        let before = Reading::take(&server).await;
        sleep(MEASURE).await;
        let after = Reading::take(&server).await;
        crowd.dismiss().await;

        let seated = after.value("players");
        println!(
            "| {} | {seated} | {:.0}% | {:.1} | ≤ {} ms | {:.2} kB/s | {:.2} kB/s | {:.0} kB |",
            mode.name,
            after.percent_of_a_core(&before),
            after.rate("tick_lateness_seconds_count", &before) / after.value("rooms"),
            after.p99_lateness(&before),
            after.rate("sent_bytes_total", &before) / seated / 1000.0,
            after.rate("received_bytes_total", &before) / seated / 1000.0,
            (after.resident_kb - idle.resident_kb) / seated,
        );
    }
}
