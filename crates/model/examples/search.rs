//! Runs one of the model's searches, and prints its numbers as they stand in the source.

use std::process::ExitCode;

use jiulianhuan_model::{Sizes, search};

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("wire") => print_key_poses(Sizes::WIRE),
        Some("plastic") => print_key_poses(Sizes::PLASTIC),
        Some("grip") => {
            let grip = search::grip();
            println!("{grip:?}");
            let strain = search::strain(&grip);
            eprintln!("Its strain is {strain:.2}. Check it with `cargo xtask prove`.");
            ExitCode::SUCCESS
        }
        _ => {
            eprintln!("error: name what to search for: wire, plastic or grip");
            ExitCode::from(2)
        }
    }
}

fn print_key_poses(sizes: Sizes) -> ExitCode {
    let found = search::key_poses(sizes, search::ENOUGH);
    println!("through_the_slot: [");
    found.poses.iter().for_each(|pose| println!("    Hang::of({:?}),", pose.numbers()));
    println!("],");
    if found.gap <= 0.0 {
        eprintln!(
            "error: no way was found: parts overlap by {:.2} mm. Give the ring more room",
            -found.gap
        );
        return ExitCode::FAILURE;
    }
    eprintln!(
        "The smallest gap on the way is {:.2} mm. Check it with `cargo xtask prove`.",
        found.gap
    );
    ExitCode::SUCCESS
}
