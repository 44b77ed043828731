//! Rooms and clients together, over a simulated network.

mod abuse;
mod chaos;
mod lobby;
mod recovery;
mod table;
