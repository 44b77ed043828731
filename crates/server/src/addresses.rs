//! What each address is using.

use crate::{
    bucket::Bucket,
    limits::{MAX_CONNECTIONS_PER_ADDRESS, MAX_ROOMS_PER_ADDRESS, NEW_CONNECTIONS_PER_ADDRESS},
    lock,
};
use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
};
use tokio::time::Instant;

#[derive(Clone, Copy)]
pub enum Resource {
    Connection,
    Room,
}

struct Usage {
    /// By resource.
    held: [usize; 2],
    arrivals: Bucket,
}

#[derive(Default)]
pub struct Addresses(Mutex<HashMap<IpAddr, Usage>>);

/// Gives its resource back when it is dropped.
pub struct Claim(Arc<Addresses>, IpAddr, Resource);

/// With IPv6, one household has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(own) => Ipv6Addr::from_bits(own.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

impl Addresses {
    /// The error is for the person who is refused.
    pub fn claim(self: &Arc<Self>, address: IpAddr, resource: Resource) -> Result<Claim, String> {
        let (address, now) = (household(address), Instant::now());
        let mut all = lock(&self.0);
        // Before the map grows, it forgets those that have gone quiet.
        if all.len() == all.capacity() {
            all.retain(|_, usage| usage.held != [0; 2] || !usage.arrivals.is_full(now));
        }
        let fresh =
            || Usage { held: [0; 2], arrivals: Bucket::new(NEW_CONNECTIONS_PER_ADDRESS, now) };
        let usage = all.entry(address).or_insert_with(fresh);
        let (limit, what) = match resource {
            Resource::Connection => (MAX_CONNECTIONS_PER_ADDRESS, "connections"),
            Resource::Room => (MAX_ROOMS_PER_ADDRESS, "rooms"),
        };
        if usage.held[resource as usize] >= limit {
            return Err(format!("your address has reached the server's limit of {limit} {what}"));
        } else if matches!(resource, Resource::Connection) && !usage.arrivals.take(now) {
            return Err("your address is connecting too often; try again in a moment".into());
        }
        usage.held[resource as usize] += 1;
        Ok(Claim(self.clone(), address, resource))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let Self(addresses, address, resource) = self;
        if let Some(usage) = lock(&addresses.0).get_mut(address) {
            usage.held[*resource as usize] -= 1;
        }
    }
}

#[test]
fn a_household_has_one_limit_and_gets_back_what_it_drops() {
    let addresses = Arc::new(Addresses::default());
    let room = |text: &str| addresses.claim(text.parse().unwrap(), Resource::Room);
    let mut held: Vec<_> =
        (0..MAX_ROOMS_PER_ADDRESS).map(|n| room(&format!("2001:db8::{n}")).ok().unwrap()).collect();
    assert!(room("2001:db8::ffff").is_err());
    assert!(room("2001:db8:0:1::1").is_ok());
    held.pop();
    assert!(room("2001:db8::ffff").is_ok());
}
