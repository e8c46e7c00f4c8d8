//! Two servers on one core. In each room of the first, two players are its own and two come through the second.

use std::time::Duration;

use games::world::roam;
use net::protocol::JoinRequest;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::harness::http::metric;
use crate::harness::until;
use crate::harness::valkey::ValkeyProcess;
use crate::players::{Crowd, Player};
use crate::reading::Reading;
use crate::{MEASURE, percentile, start_server};

const ROOMS: u32 = 250;

pub async fn measure() {
    let valkey = ValkeyProcess::start();
    let [owner, relay] = [(); 2].map(|()| start_server(&["--cluster", &valkey.url()]));
    let (near, far) = (owner.address, relay.address);
    until("the cluster", async || {
        (metric(near, "valkey_up").await + metric(far, "valkey_up").await == 2.0).then_some(())
    })
    .await;

    let ([mut direct, mut relayed], mut joining) = ([(); 2].map(|()| Crowd::default()), JoinSet::new());
    let (idle_calls, mut number) = (valkey.scripts_run(), 0);
    for _ in 0..ROOMS {
        joining.spawn(Player::join(near, &roam::MODE, JoinRequest::NewPrivate));
        sleep(Duration::from_millis(3)).await;
    }
    let mut guests = JoinSet::new();
    for host in joining.join_all().await {
        for server in [near, far, far] {
            let room = JoinRequest::Room(host.room);
            guests.spawn(async move { (server, Player::join(server, &roam::MODE, room).await) });
        }
        guests.spawn(async move { (near, host) });
        sleep(Duration::from_millis(3)).await;
    }
    for (server, player) in guests.join_all().await {
        number += 1;
        if server == near { &mut direct } else { &mut relayed }.add(player, number);
        sleep(Duration::from_millis(2)).await;
    }
    let join_calls = valkey.scripts_run() - idle_calls;
    sleep(Duration::from_secs(5)).await;

    [&direct, &relayed].iter().for_each(|crowd| crowd.round_trips.lock().unwrap().clear());
    let (before, calls) = ([Reading::take(&owner).await, Reading::take(&relay).await], valkey.scripts_run());
    sleep(MEASURE).await;
    let (after, calls) = ([Reading::take(&owner).await, Reading::take(&relay).await], valkey.scripts_run() - calls);

    println!("| Way | Players | Round trip, p50 | p99 | Its server's share of a core |\n|---|---|---|---|---|");
    for (index, (way, crowd)) in [("Direct", direct), ("Relayed", relayed)].into_iter().enumerate() {
        let mut trips = crowd.round_trips.lock().unwrap().clone();
        let (p50, p99) = (percentile(&mut trips, 50), percentile(&mut trips, 99));
        let share = after[index].percent_of_a_core(&before[index]);
        println!("| {way} | {} | {p50:.2} ms | {p99:.2} ms | {share:.0}% |", 2 * ROOMS);
        crowd.dismiss().await;
    }
    println!("Calls to Valkey: {join_calls} while {number} joined, and {calls} in {MEASURE:?} of play.");
}
