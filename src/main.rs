//! The `coilfire` command, with the built-in games.

fn main() -> std::process::ExitCode {
    coilfire::run(Default::default())
}
