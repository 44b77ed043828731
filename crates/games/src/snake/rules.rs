use coilfire_core::SetupError;

/// The most snakes on one board.
pub(super) const MAX_PLAYERS: usize = 4;

coilfire_core::rules! {
    /// The numbers of both snake games. The defaults are those of Snake's `classic` mode.
    pub struct Rules {
        /// Cells across the board, inside the border.
        width: i32 = 24, 2..=256;
        /// Cells down the board, inside the border.
        height: i32 = 16, 2..=256;
        /// Snakes on the board.
        players: u32 = 1, 1..=MAX_PLAYERS as i64;
        /// Lives of each snake.
        lives: u32 = 1, 1..=99;
        /// Segments of a new snake, head included.
        start_length: u32 = 3, 2..=255;
        /// The most segments that a snake can have. It never outgrows the board.
        max_length: u32 = 20, 2..=65_536;
        /// Segments that an apple adds.
        growth: u32 = 1, 0..=1000;
        /// After a lost life, the snake is owed the size that it had.
        regrow: bool = false;
        /// Points for an apple.
        apple_points: u32 = 10, 0..=10_000;
        /// The score that wins the game; 0 for none.
        goal_score: u32 = 0, 0..=1_000_000;
        /// Cells a second at the start, and after a crash.
        speed: u32 = 8, 1..=1_000_000;
        /// Speeding up stops at this many cells a second. It never lowers the starting speed.
        top_speed: u32 = 20, 1..=1_000_000;
        /// At full length, this many apples add one cell a second; 0 for never.
        apples_per_speed_up: u32 = 5, 0..=1000;
        /// The speed doubles after each span of this many seconds; 0 for never.
        doubling_seconds: u32 = 0, 0..=3600;
        /// There is a poison on the board.
        poison: bool = false;
        /// Lives that eating the poison costs.
        poison_lives: u32 = 1, 0..=99;
        /// Points that eating the poison costs.
        poison_points: u32 = 0, 0..=10_000;
        /// The poison never lands within this many steps of a head.
        poison_distance: u32 = 3, 0..=512;
        /// Seconds for a level, after which a life is lost; 0 for no limit.
        level_seconds: u32 = 0, 0..=5999;
        /// Reaching the maximum length clears the level, and clearing the last one wins.
        clear_at_max_length: bool = false;
        /// Points for clearing a level, times the level's number.
        level_points: u32 = 0, 0..=10_000;
        /// Points for each whole second left when a level is cleared.
        second_points: u32 = 0, 0..=1000;
        /// Eating this many apples clears the level, or wins a round of a match; 0 for no such goal.
        goal_apples: u32 = 0, 0..=999;
        /// The level that the game begins at.
        first_level: u32 = 1, 1..=99;
        /// Clearing this level wins, though more follow; 0 for none.
        last_level: u32 = 0, 0..=99;
        /// Each new level gives back all lives.
        refill_lives: bool = false;
        /// Levels are stretched to the width and height. If not, each has the size of its map.
        stretch_levels: bool = true;
        /// The left and right edges lead to each other.
        wrap_across: bool = false;
        /// The top and bottom edges lead to each other.
        wrap_down: bool = false;
        /// Seconds that a bonus fruit stays; 0 for no bonus fruit.
        bonus_seconds: u32 = 0, 0..=3600;
        /// A bonus fruit appears each time that this many apples have been eaten.
        apples_per_bonus: u32 = 3, 1..=1000;
        /// Points for a bonus fruit.
        bonus_points: u32 = 50, 0..=10_000;
        /// Rounds that win a match, in which a crashed snake sits out the round; 0 for no match.
        rounds_to_win: u32 = 0, 0..=99;
        /// Without a level, the seed picks the edges, a portal and up to this many pairs of walls.
        scattered_walls: u32 = 0, 0..=99;
    }
}

impl Rules {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        let Self { start_length: min, max_length: max, .. } = self;
        if max < min {
            let cause = format!("max_length is {max}, but must be at least start_length, {min}");
            return Err(SetupError::Conflict(cause));
        }
        if self.rounds_to_win > 0 && self.players < 2 {
            let cause = "a match needs at least 2 players; to play alone, set rounds_to_win to 0";
            return Err(SetupError::Conflict(cause.into()));
        }
        Ok(())
    }
}
