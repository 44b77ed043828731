/// A sound, as a recipe: tones that are played together.
#[derive(Debug, PartialEq)]
pub struct Sound {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub tones: &'static [Tone],
}

/// The timbre of a [`Tone`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Pure and soft.
    Sine,
    /// A square wave with its edges rounded off, like a PC speaker behind a cushion.
    Square,
    /// Rich and nasal, like a horn or a voice.
    Reed,
    /// Hiss or rumble. Its pitch is that of a low-pass filter.
    Noise,
}

/// One note that fades out, and may glide from one pitch to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    #[doc(hidden)]
    pub wave: Wave,
    #[doc(hidden)]
    pub start_ms: u32,
    #[doc(hidden)]
    pub length_ms: u32,
    #[doc(hidden)]
    pub from_hz: f32,
    #[doc(hidden)]
    pub to_hz: f32,
    #[doc(hidden)]
    pub gain: f32,
}

impl Tone {
    /// A steady note. `gain` is from 0 to 1, and about 0.2 suits the arcade's other sounds.
    pub const fn new(wave: Wave, hz: f32, length_ms: u32, gain: f32) -> Self {
        Self { wave, start_ms: 0, length_ms, from_hz: hz, to_hz: hz, gain }
    }

    /// This note, sliding to another pitch.
    pub const fn gliding_to(self, to_hz: f32) -> Self {
        Self { to_hz, ..self }
    }

    /// This note, starting so long after its sound does.
    pub const fn after(self, start_ms: u32) -> Self {
        Self { start_ms, ..self }
    }
}

/// A request to play a sound now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    #[doc(hidden)]
    pub sound: &'static Sound,
    #[doc(hidden)]
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    #[doc(hidden)]
    pub pan: f32,
    /// The seat whose gamepad rumbles with it.
    #[doc(hidden)]
    pub felt_by: Option<usize>,
}

impl Sound {
    /// A sound of these tones. The name is for debugging.
    pub const fn new(name: &'static str, tones: &'static [Tone]) -> Self {
        Self { name, tones }
    }

    /// A request to play it. Keep the sound in a `static`.
    pub const fn cue(&'static self) -> Cue {
        Cue { sound: self, gain: 1.0, pan: 0.0, felt_by: None }
    }
}

impl Cue {
    #[doc(hidden)]
    pub fn quieter(self, factor: f32) -> Self {
        Self { gain: self.gain * factor, ..self }
    }

    /// It is the sound of a hit on the player in `seat`, whose gamepad then rumbles.
    pub fn felt_by(self, seat: usize) -> Self {
        Self { felt_by: Some(seat), ..self }
    }

    /// Places the sound at `x` on a field that is `width` wide.
    pub fn from_position(self, x: i32, width: i32) -> Self {
        // Never fully to one side, which is tiring in headphones.
        Self { pan: (x as f32 / width as f32 - 0.5).clamp(-0.5, 0.5), ..self }
    }
}
