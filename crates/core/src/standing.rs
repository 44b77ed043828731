//! How a player is doing, and what went wrong for it. A tournament places players by these.

/// What a player has achieved, the weightiest figure first: rounds won, lives and score, say. Arrays
/// compare figure by figure, so the player with the greatest standing leads.
pub type Standing = [u32; 3];

/// What cost a player a life, a round or the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setback {
    words: &'static str,
    rival: Option<usize>,
}

impl Setback {
    /// One that no rival had a part in, such as `"ran into a wall"`.
    pub fn new(words: &'static str) -> Self {
        Self { words, rival: None }
    }

    /// One that the player `rival` caused. `{}` stands for its name, as in `"shot by {}"`.
    pub fn by(rival: usize, words: &'static str) -> Self {
        Self { words, rival: Some(rival) }
    }

    /// In words, given each player's name.
    pub fn describe(&self, names: &[&str]) -> String {
        let rival = self.rival.and_then(|rival| names.get(rival));
        self.words.replace("{}", rival.unwrap_or(&"a rival"))
    }
}
