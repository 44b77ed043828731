//! The commands of every screen.

use coilfire_core::Point;

/// Something that a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    PickGroup(usize),
    PickGame(usize),
    PickMode(usize),
    /// Give a seat to someone else.
    Seat(usize),
    Play,
    Continue,
    Start,
    Pause,
    Resume,
    Restart,
    /// Go on to the next level, or to the ending.
    Next,
    /// Play the rest of a round at once.
    Skip,
    Watch,
    Share,
    Challenge,
    SaveFile,
    Calendar,
    Marathon,
    Trophies,
    Online,
    Ready,
    Copy,
    Paste,
    Levels,
    Editor,
    Edit,
    Delete,
    Scores,
    Settings,
    Name,
    Help,
    Menu,
    /// Go from a level on trial straight back to the editor.
    Leave,
    Quit,
    /// Choose a row of a list.
    Row(usize),
    /// The tab or the value before or after this one.
    Turn(isize),
    Speed(isize),
    Seek(u16),
    /// A cell of the editor's map.
    Cell(Point),
    Brush(usize),
    Tool(usize),
    Mirror,
    Undo,
    Redo,
    Reset,
    Accept,
    /// The answers of a dialog.
    Confirm,
    Discard,
    SaveCopy,
    Overwrite,
    Back,
}
