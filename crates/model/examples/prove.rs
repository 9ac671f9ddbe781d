//! Checks every move between the states of nine rings, and each kind of move at every other size.

use std::process::ExitCode;

use jiulianhuan::{Play, Position, State};
use jiulianhuan_model::Motion;
use jiulianhuan_model::proof::{Checker, SAMPLES};

/// How many moves lead from `states`, and their smallest gap.
fn prove(rings: usize, states: impl Iterator<Item = State>) -> Result<(usize, f64), String> {
    let (mut checker, mut moves, mut smallest) = (Checker::new(rings), 0, f64::INFINITY);
    for from in states {
        for mv in from.legal_moves(Play::Paired) {
            let mut to = from.clone();
            let motion = to
                .apply(mv)
                .and_then(|()| Motion::new(&from, mv))
                .map_err(|illegal| illegal.to_string())?;
            let checked = checker.check(&from, &to, |progress| motion.pose(progress));
            smallest = smallest
                .min(checked.map_err(|(at, flaw)| format!("{from}, {mv}, at {at:.4}: {flaw:?}"))?);
            moves += 1;
        }
    }
    Ok((moves, smallest))
}

fn run() -> Result<(), String> {
    let (moves, gap) = prove(9, (0..512).filter_map(|rank| State::from_rank(9, rank).ok()))?;
    println!(
        "9 rings: all {moves} moves are sound, hands and all, at {SAMPLES} samples each; the smallest gap is {gap:.3} mm"
    );
    for rings in (1..=20).filter(|&rings| rings != 9) {
        let last_two = State::hardest(rings).with(rings - 1, Position::On);
        let (moves, gap) =
            prove(rings, [State::all_on(rings), State::all_off(rings), last_two].into_iter())?;
        println!("{rings} rings: {moves} moves are sound; the smallest gap is {gap:.3} mm");
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(failure) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {failure}");
    ExitCode::FAILURE
}
