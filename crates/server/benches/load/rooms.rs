use tokio::time::sleep;

use crate::players::{Crowd, Kind};
use crate::reading::Reading;
use crate::{MEASURE, start_server};

pub async fn measure(counts: &[u32]) {
    println!("| Mode | Players | Of one core | Ticks/s | p99 tick lateness | Down, each | Up, each | Memory, each |");
    println!("|---|---|---|---|---|---|---|---|");
    for (count, kind) in
        counts.iter().flat_map(|&count| [Kind::Roam, Kind::Released, Kind::Party].map(|kind| (count, kind)))
    {
        let server = start_server(&[]);
        let idle = Reading::take(&server).await;
        let crowd = Crowd::of(count, kind, server.address).await;
        let before = Reading::take(&server).await;
        sleep(MEASURE).await;
        let after = Reading::take(&server).await;
        crowd.dismiss().await;

        let seated = after.value("players");
        println!(
            "| {kind:?} | {seated} | {:.0}% | {:.1} | ≤ {} ms | {:.2} kB/s | {:.2} kB/s | {:.0} kB |",
            after.percent_of_a_core(&before),
            after.rate("tick_lateness_seconds_count", &before) / after.value("rooms"),
            after.p99_lateness(&before),
            after.rate("sent_bytes_total", &before) / seated / 1000.0,
            after.rate("received_bytes_total", &before) / seated / 1000.0,
            (after.resident_kb - idle.resident_kb) / seated,
        );
    }
}
