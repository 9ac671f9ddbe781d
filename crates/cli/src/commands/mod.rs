mod build;
mod check;
mod class;
mod count;
mod explain;
mod manual;
mod math;
mod quiz;
mod recurrence;
mod show;
mod solve;
mod table;

use jiulianhuan_app::Messages;

use crate::args::{Command, Math};
use crate::failure::Outcome;

pub fn run(command: Command, messages: &Messages) -> Outcome {
    match command {
        Command::Solve(args) => solve::run(&args, messages),
        Command::Count(args) => count::count(&args, messages),
        Command::After(args) => count::after(&args, messages),
        Command::Show(args) => show::run(&args, messages),
        Command::Play(args) => crate::play::run(&args, messages),
        Command::Table(args) => table::run(&args, messages),
        Command::Check(args) => check::run(&args, messages),
        Command::Explain(args) => explain::run(&args, messages),
        Command::Math(Math::Counts(args)) => math::counts(&args, messages),
        Command::Math(Math::Recurrence(args)) => recurrence::run(&args, messages),
        Command::Math(Math::Grains(args)) => math::grains(&args, messages),
        Command::Math(Math::Hanoi(args)) => math::hanoi(&args, messages),
        Command::Quiz(args) => quiz::run(&args, messages),
        Command::Build(args) => build::run(&args, messages),
        Command::Completions { shell } => manual::completions(shell, messages),
        Command::Man => manual::page(messages),
    }
}
