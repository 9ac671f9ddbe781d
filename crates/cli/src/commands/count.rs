//! The two commands that answer with one value.

use jiulianhuan::math::recurrence::{ErrorKind, MAX_INDEX, MAX_MODULUS_BITS};
use jiulianhuan::notation::{MAX_RINGS, Spelling};
use jiulianhuan::{Natural, Play};
use jiulianhuan_app::working::counts::far_count;
use jiulianhuan_app::working::recurrence_errors::{Typed, complaint};
use jiulianhuan_app::{Complaint, Messages, say};
use serde_json::json;

use crate::args::{After, Count, Puzzle, Trip};
use crate::failure::Outcome;
use crate::{output, resolve, window};

pub fn count(args: &Count, messages: &Messages) -> Outcome {
    let modulus = args.modulus.as_ref().map(|text| resolve::number(text, messages)).transpose()?;
    let [single, paired] = match &modulus {
        Some(modulus) => remainders(&args.trip, modulus, messages)?,
        None => counts(&args.trip, messages)?,
    };
    match modulus {
        _ if !args.json => {
            output::print(&format!("{}\n", if args.trip.paired { paired } else { single }))
        }
        Some(modulus) => {
            output::print_json(&json!({ "single": single, "paired": paired, "mod": modulus }))
        }
        None => output::print_json(&json!({ "single": single, "paired": paired })),
    }
}

/// Single, then paired.
fn counts(trip: &Trip, messages: &Messages) -> Outcome<[Natural; 2]> {
    let route = resolve::route(trip, messages)?;
    Ok([route.with_play(Play::Single).len(), route.paired().len()])
}

fn remainders(trip: &Trip, modulus: &Natural, messages: &Messages) -> Outcome<[Natural; 2]> {
    let refuse = |error| complaint(&error, &[""], Typed::InACommand, messages);
    if *modulus == 0 || modulus.bits() > MAX_MODULUS_BITS {
        return Err(refuse(ErrorKind::ModulusOutOfRange.into()).into());
    }
    let rings =
        trip.puzzle.rings.as_ref().map(|text| resolve::number(text, messages)).transpose()?;
    let Some(rings) = rings.filter(|rings| *rings > MAX_RINGS as u64) else {
        return Ok(counts(trip, messages)?.map(|count| count % modulus));
    };
    let few = Puzzle { rings: None, ring_one: trip.puzzle.ring_one };
    let task = resolve::task(trip.from.as_deref(), trip.to.as_deref(), &few, MAX_RINGS, messages)?;
    let is_named = |state: &Spelling| {
        ["all-on", "all-off", "hardest"].iter().any(|name| name.parse().as_ref() == Ok(state))
    };
    let far = rings.to_u64().filter(|&rings| rings <= MAX_INDEX as u64);
    let Some(far) = far.filter(|_| task.from.iter().chain(&task.to).all(is_named)) else {
        let cause = say!(messages, "count-too-far", rings = &rings);
        return Err(Complaint::new(cause)
            .fix(say!(messages, "count-too-far-fix", limit = MAX_RINGS))
            .into());
    };
    let [single, paired] = [Play::Single, Play::Paired].map(|play| {
        let count = |rings| {
            let mut task = task.clone();
            (task.rings, task.play) = (Some(rings), play);
            task.route().map(|route| route.len()).unwrap_or_default()
        };
        far_count(count, far as i64, modulus).map_err(refuse)
    });
    Ok([single?, paired?])
}

pub fn after(args: &After, messages: &Messages) -> Outcome {
    let moves = resolve::number(&args.moves, messages)?;
    let route = resolve::route(&args.trip, messages)?;
    let state = route
        .state_after(&moves)
        .ok_or_else(|| window::past_the_end(&moves, &route.len(), messages))?;
    let state = args.trip.puzzle.ring_one.write(&state);
    if args.json {
        return output::print_json(&json!({ "step": moves, "state": state }));
    }
    output::print(&format!("{state}\n"))
}
