//! The shell, played through its public API with no window and no real clock.

mod campaigns;
mod driver;
mod driving;
mod editor;
mod endings;
mod faults;
mod gallery;
mod home;
mod keeping;
mod keyboard;
mod latch;
mod menus;
mod monkey;
mod outside_game;
mod pausing;
mod seats;
mod settings;
mod steering;
mod timing;
mod viewer;
mod waiting;
