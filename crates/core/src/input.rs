use crate::Direction;

/// What one player asks for in one tick. The default is "no key".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// Where to go, such as where to turn a snake or drive a tank.
    pub heading: Option<Direction>,
    /// The first button. A tank fires one missile, unless it is reloading.
    pub fire: bool,
    /// The second button. A tank fires in all eight directions, unless it is reloading.
    pub super_fire: bool,
}

impl Input {
    /// No key.
    pub const NONE: Self = Self { heading: None, fire: false, super_fire: false };

    /// Steer, and do nothing else.
    #[inline]
    pub fn toward(heading: impl Into<Option<Direction>>) -> Self {
        Self { heading: heading.into(), ..Self::NONE }
    }

    /// This input with the fire key set.
    #[inline]
    pub const fn with_fire(self, fire: bool) -> Self {
        Self { fire, ..self }
    }

    /// This input with the super-fire key set.
    #[inline]
    pub const fn with_super_fire(self, super_fire: bool) -> Self {
        Self { super_fire, ..self }
    }
}
