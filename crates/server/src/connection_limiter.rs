use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use crate::lock::lock;

/// Who a connection counts against. One IPv6 customer has a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<Address, usize>,
}

/// Limits the open connections, in all and from each address.
pub struct ConnectionLimiter {
    most: usize,
    most_each: usize,
    counts: Arc<Mutex<Counts>>,
}

/// Counts as a connection until it is dropped.
pub struct Permit {
    address: Address,
    counts: Arc<Mutex<Counts>>,
}

impl ConnectionLimiter {
    pub fn new(most: usize, most_each: usize) -> Self {
        Self { most, most_each, counts: Arc::default() }
    }

    pub fn acquire(&self, address: Address) -> Option<Permit> {
        self.acquire_within(1, address)
    }

    /// For a connection that may be about to replace one of those that are counted.
    pub fn acquire_spare(&self, address: Address) -> Option<Permit> {
        self.acquire_within(2, address)
    }

    pub fn count(&self) -> usize {
        lock(&self.counts).total
    }

    fn acquire_within(&self, times_the_limit: usize, address: Address) -> Option<Permit> {
        let mut counts = lock(&self.counts);
        let own = counts.by_address.get(&address).copied().unwrap_or(0);
        if counts.total / times_the_limit >= self.most || own / times_the_limit >= self.most_each {
            return None;
        }
        counts.total += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Some(Permit { address, counts: self.counts.clone() })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.total -= 1;
        if let Some(others @ 1..) = counts.by_address.remove(&self.address).map(|count| count - 1) {
            counts.by_address.insert(self.address, others);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn an_ipv6_prefix_is_one_address_and_a_mapped_ipv4_is_itself() {
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }
}
