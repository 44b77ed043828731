//! The built-in levels, in the order of play.

pub const SPRINT: &[&str] =
    &[include_str!("sprint-1.txt"), include_str!("sprint-2.txt"), include_str!("sprint-3.txt")];

pub const MAZES: &[&str] = &[
    include_str!("mazes/01-first-bite.txt"),
    include_str!("mazes/02-stepping-stones.txt"),
    include_str!("mazes/03-garden-gate.txt"),
    include_str!("mazes/04-four-beds.txt"),
    include_str!("mazes/05-horseshoe.txt"),
    include_str!("mazes/06-crossroads.txt"),
    include_str!("mazes/07-the-comb.txt"),
    include_str!("mazes/08-snail-shell.txt"),
    include_str!("mazes/09-side-doors.txt"),
    include_str!("mazes/10-the-long-way-round.txt"),
    include_str!("mazes/11-waterfall.txt"),
    include_str!("mazes/12-four-corners.txt"),
    include_str!("mazes/13-barber-pole.txt"),
    include_str!("mazes/14-brickwork.txt"),
    include_str!("mazes/15-switchback.txt"),
    include_str!("mazes/16-rabbit-hole.txt"),
    include_str!("mazes/17-town-and-country.txt"),
    include_str!("mazes/18-the-vault.txt"),
    include_str!("mazes/19-three-floors.txt"),
    include_str!("mazes/20-hourglass.txt"),
    include_str!("mazes/21-archipelago.txt"),
    include_str!("mazes/22-carousel.txt"),
    include_str!("mazes/23-cherry-orchard.txt"),
    include_str!("mazes/24-racetrack.txt"),
    include_str!("mazes/25-pinball.txt"),
    include_str!("mazes/26-cherry-on-top.txt"),
    include_str!("mazes/27-fairy-ring.txt"),
    include_str!("mazes/28-spiders-web.txt"),
    include_str!("mazes/29-keyholes.txt"),
    include_str!("mazes/30-jolly-roger.txt"),
    include_str!("mazes/31-labyrinth.txt"),
    include_str!("mazes/32-ouroboros.txt"),
];

pub const PARTY: &[&str] = &[
    include_str!("party/01-village-green.txt"),
    include_str!("party/02-pillars.txt"),
    include_str!("party/03-no-fences.txt"),
    include_str!("party/04-trapdoors.txt"),
    include_str!("party/05-bullring.txt"),
];
