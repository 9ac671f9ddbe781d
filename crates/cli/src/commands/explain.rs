use jiulianhuan::math::MAX_RINGS;
use jiulianhuan_app::working::{Line, explain};
use jiulianhuan_app::{Messages, say};
use serde_json::json;

use crate::args::Explain;
use crate::failure::Outcome;
use crate::{layout, output, resolve};

pub fn run(args: &Explain, messages: &Messages) -> Outcome {
    let route = resolve::route_within(&args.trip, MAX_RINGS, messages)?;
    let ring_one = args.trip.puzzle.ring_one;
    let (moves, working) = explain(&route, args.method, ring_one, messages)?;
    let working = working.lines();
    if args.json {
        let [from, to] = [route.start(), route.goal()].map(|state| ring_one.write(&state));
        return output::print_json(
            &json!({ "method": args.method, "from": from, "to": to, "moves": moves, "steps": layout::steps(&working) }),
        );
    }
    let method = say!(messages, &format!("method-{}", args.method.name()));
    let title = Line::Heading(say!(
        messages,
        "explain-title",
        method = method,
        task = messages.task_title(&route, ring_one)
    ));
    output::print(&layout::render(&[vec![title], working].concat()))
}
