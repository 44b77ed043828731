//! The shell, played through its public API with no window and no real clock.

mod driver;
mod driving;
mod endings;
mod keyboard;
mod latch;
mod menus;
mod monkey;
mod pausing;
mod steering;
mod timing;
mod waiting;
