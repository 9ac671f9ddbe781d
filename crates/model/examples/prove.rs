//! Checks every move between the states of nine rings, and each kind of move at every other size.

use std::ops::RangeInclusive;
use std::process::ExitCode;

use jiulianhuan::{Play, Position, State};
use jiulianhuan_model::kit::Kit;
use jiulianhuan_model::proof::{Checker, SAMPLES};
use jiulianhuan_model::{Motion, Sizes};

struct Claim {
    name: &'static str,
    sizes: Sizes,
    rings: RangeInclusive<usize>,
    /// The grip was found for the wire puzzle, and does not fit the longer rods of the plastic one.
    hands: bool,
    least_gap: f64,
}

const CLAIMS: [Claim; 2] = [
    Claim {
        name: "Plastic, parts alone",
        sizes: Sizes::PLASTIC,
        rings: Kit::RINGS,
        hands: false,
        least_gap: 0.5,
    },
    Claim {
        name: "Wire, hands and all",
        sizes: Sizes::WIRE,
        rings: 1..=20,
        hands: true,
        least_gap: 0.0,
    },
];

fn states(rings: usize) -> Vec<State> {
    if rings == 9 {
        return (0..512).filter_map(|rank| State::from_rank(9, rank).ok()).collect();
    }
    let last_two = State::hardest(rings).with(rings - 1, Position::On);
    vec![State::all_on(rings), State::all_off(rings), last_two]
}

/// How many moves were checked, and their smallest gap.
fn prove(claim: &Claim, rings: usize) -> Result<(usize, f64), String> {
    let (mut checker, mut moves, mut smallest) =
        (Checker::new(claim.sizes, rings), 0, f64::INFINITY);
    for from in states(rings) {
        for mv in from.legal_moves(Play::Paired) {
            let mut to = from.clone();
            let motion = to
                .apply(mv)
                .and_then(|()| Motion::new(claim.sizes, &from, mv))
                .map_err(|illegal| illegal.to_string())?;
            let mut checked = checker.check_parts(&from, &to, |progress| motion.pose(progress));
            if claim.hands {
                let held_at = |progress| (motion.pose(progress), motion.hands(progress));
                checked = checker.check_hands(&from, &to, held_at).and(checked);
            }
            let gap =
                checked.map_err(|(at, flaw)| format!("{from}, {mv}, at {at:.4}: {flaw:?}"))?;
            if gap < claim.least_gap {
                return Err(format!("{from}, {mv}: a gap is only {gap:.3} mm"));
            }
            (moves, smallest) = (moves + 1, smallest.min(gap));
        }
    }
    Ok((moves, smallest))
}

fn main() -> ExitCode {
    for claim in CLAIMS {
        println!("{}, at {SAMPLES} samples a move", claim.name);
        for rings in claim.rings.clone() {
            match prove(&claim, rings) {
                Ok((moves, gap)) => {
                    println!(
                        "{rings:4} rings: {moves} moves are sound; the smallest gap is {gap:.3} mm"
                    );
                }
                Err(failure) => {
                    eprintln!("error: {failure}");
                    return ExitCode::FAILURE;
                }
            }
        }
    }
    ExitCode::SUCCESS
}
