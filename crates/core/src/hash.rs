use crate::Point;

/// Hashes a game's state: 64-bit FNV-1a over little-endian numbers of fixed width.
///
/// `derive(Hash)` would differ between platforms and compiler versions.
#[derive(Clone, Debug)]
pub struct StateHasher(u64);

impl Default for StateHasher {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl StateHasher {
    /// Adds raw bytes.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// Adds 32-bit numbers.
    #[inline]
    pub fn numbers(&mut self, numbers: &[u32]) {
        for number in numbers {
            self.bytes(&number.to_le_bytes());
        }
    }

    /// Adds a 64-bit number.
    #[inline]
    pub fn long(&mut self, number: u64) {
        self.bytes(&number.to_le_bytes());
    }

    /// Adds a point, `x` first.
    #[inline]
    pub fn point(&mut self, point: Point) {
        self.numbers(&[point.x as u32, point.y as u32]);
    }

    /// Adds whether there is a point, and then the point.
    pub fn optional_point(&mut self, point: Option<Point>) {
        self.numbers(&[u32::from(point.is_some())]);
        self.point(point.unwrap_or_default());
    }

    /// The hash of everything added so far.
    pub fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_fnv_1a_value() {
        let mut hasher = StateHasher::default();
        hasher.bytes(b"foobar");
        assert_eq!(hasher.finish(), 0x8594_4171_f739_67e8);
    }
}
