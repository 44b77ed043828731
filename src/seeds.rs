//! Seeds that no bot can foresee.

use anyhow::{Result, anyhow};
use hmac::{Hmac, Mac};
use sha2::Sha256;
use std::str::FromStr;

/// Every seed made here is below this, since many JSON readers round larger numbers.
pub const SEED_LIMIT: u64 = 1 << 53;

/// What `--seed` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    Number(u64),
    Random,
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text == "random" {
            return Ok(Self::Random);
        }
        let advice = |_| format!("it takes a whole number from 0 to {}, or random", u64::MAX);
        text.parse().map(Self::Number).map_err(advice)
    }
}

impl Seed {
    pub fn resolve(self) -> Result<u64> {
        match self {
            Self::Number(seed) => Ok(seed),
            Self::Random => match getrandom::u64() {
                Ok(number) => Ok(number % SEED_LIMIT),
                Err(error) => Err(anyhow!("the system gives no random seed: {error}")),
            },
        }
    }
}

/// One of a series of seeds, by HMAC-SHA-256. Without `key`, none tells anything of another.
pub fn derive(key: u64, number: u64) -> u64 {
    let mut mac = Hmac::<Sha256>::new_from_slice(&key.to_be_bytes()).expect("any key length suits");
    mac.update(&number.to_be_bytes());
    let digest = mac.finalize().into_bytes();
    u64::from_be_bytes(std::array::from_fn(|index| digest[index])) % SEED_LIMIT
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are those of Python's `hmac` module.
    #[test]
    fn a_series_is_the_one_that_the_manual_describes() {
        assert_eq!([0, 1].map(|number| derive(7, number)), [7365194423257031, 1197908442780589]);
    }
}
