use crate::StateHasher;

/// The rules' random numbers: PCG32 (XSH RR 64/32).
///
/// The range functions are our own, because stored games depend on every number that they give and
/// a library is free to change its sampling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng {
    state: u64,
}

const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
/// Stream 54, the one that PCG's reference demo prints.
const INCREMENT: u64 = (54 << 1) | 1;

impl Rng {
    /// A generator whose numbers depend on `seed` alone.
    pub fn new(seed: u64) -> Self {
        let mut rng = Self { state: INCREMENT.wrapping_add(seed) };
        rng.next_u32();
        rng
    }

    /// The next 32 random bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        let old = self.state;
        self.state = old.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        ((((old >> 18) ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    /// One of `0..bound`, all equally likely; 0 for a bound of 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            // Lemire's method: the high half is the result, the low half spots the biased draws.
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// One of `low..=high`, all equally likely. `low` must not pass `high`.
    #[inline]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add_unsigned(self.below(high.abs_diff(low).saturating_add(1)))
    }

    /// True `chances` times in `out_of`.
    #[inline]
    pub fn odds(&mut self, chances: u32, out_of: u32) -> bool {
        self.below(out_of) < chances
    }

    /// Puts `items` in one of their orders, all equally likely (Fisher and Yates).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// Adds the generator's state to a state hash.
    pub fn hash_into(&self, hasher: &mut StateHasher) {
        hasher.long(self.state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_reference_numbers_for_seed_42() {
        let mut rng = Rng::new(42);
        let numbers = [(); 6].map(|()| rng.next_u32());
        assert_eq!(
            numbers,
            [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e]
        );
    }

    #[test]
    fn ranges_are_pinned() {
        let mut rng = Rng::new(42);
        assert_eq!([(); 4].map(|()| rng.below(100)), [63, 48, 72, 51]);
        assert_eq!([(); 2].map(|()| rng.between(-10, 10)), [5, 6]);
        assert_eq!(rng.below(0), 0);
    }

    #[test]
    fn a_huge_bound_is_not_biased() {
        // Without rejection, multiples of three would get half of all draws.
        let mut rng = Rng::new(1);
        let hits = (0..9000).filter(|_| rng.below(3 << 30).is_multiple_of(3)).count();
        assert!((2800..3200).contains(&hits), "{hits}");
    }
}
