use std::collections::HashSet;

use jiulianhuan::notation::{Format, Listing, RingOne, Words};
use jiulianhuan::{Move, Play, Position, Route};
use jiulianhuan_app::task::list::ListWords;
use jiulianhuan_app::{Lang, Messages, say};

use crate::args::{SkipAndTake, Solve};
use crate::failure::Outcome;
use crate::style::{FAINT, GOOD, OFF, ON, STRONG, paint};
use crate::window::Window;
use crate::{output, picture, resolve};

/// The rings drawn on each line in a terminal; more would wrap.
const PICTURED: usize = 32;

pub fn run(args: &Solve, messages: &Messages) -> Outcome {
    let format = resolve::format(args.format, args.json, messages)?;
    let route = resolve::route(&args.trip, messages)?;
    list(&route, format, args.trip.puzzle.ring_one, &args.part, messages)
}

pub fn list(
    route: &Route,
    format: Format,
    ring_one: RingOne,
    part: &SkipAndTake,
    messages: &Messages,
) -> Outcome {
    let width = if matches!(format, Format::States | Format::Csv | Format::Jsonl) {
        route.rings()
    } else {
        1
    };
    let window = Window::new(part, &route.len(), width, messages)?;
    let words = (format == Format::Text).then(|| Painted(ListWords::new(messages, route)));
    let Some(listing) = Listing::new(route, format).skip(&window.skip) else { return Ok(()) };
    let mut listing = listing.take(&window.take).ring_one(ring_one);
    if let Some(words) = &words {
        listing = listing.words(words);
    }
    if output::is_terminal() {
        listing = listing.pictured(PICTURED);
    }
    output::stream(messages, &|| listing.size(), |out| {
        if format == Format::Text {
            out.write_all(heading(route, ring_one, messages).as_bytes())?;
        }
        listing.write_to(out)
    })?;
    window.finish(messages);
    Ok(())
}

fn heading(route: &Route, ring_one: RingOne, messages: &Messages) -> String {
    let mut lines = vec![paint(STRONG, &messages.task_title(route, ring_one))];

    let moves = route.len();
    if route.is_empty() {
        lines.push(say!(messages, "solve-nothing"));
    } else {
        let (key, other_key, other) = match route.play() {
            Play::Single => ("solve-single", "solve-if-paired", route.paired().len()),
            Play::Paired => {
                ("solve-paired", "solve-if-single", route.with_play(Play::Single).len())
            }
        };
        lines.push(say!(messages, key, count = &moves));
        lines.extend((other != moves).then(|| say!(messages, other_key, count = other)));
        lines.extend((!messages.is_exact(&moves)).then(|| say!(messages, "solve-rounded")));
        lines.push(say!(messages, "solve-time", time = messages.duration(&moves)));
    }

    let side = if ring_one == RingOne::Left { "left" } else { "right" };
    lines.push(String::new());
    lines.extend(picture::draw(&route.start(), ring_one, messages));
    lines.push(String::new());
    lines.push(say!(messages, "solve-ring-one"));
    lines.push(say!(messages, "solve-legend", side = side));
    lines.join("\n") + "\n\n"
}

/// Each line that a list of `route` may have above it, and each remark after a move's arrow,
/// in every language.
pub fn remarks(route: &Route) -> HashSet<String> {
    let mut remarks = String::new();
    for messages in Lang::all().map(Messages::new) {
        for play in [Play::Single, Play::Paired] {
            let route = route.clone().with_play(play);
            remarks
                .extend([RingOne::Left, RingOne::Right].map(|it| heading(&route, it, &messages)));
        }
        let words = ListWords::new(&messages, route);
        for to in [Position::On, Position::Off] {
            let moves = (1..=route.rings()).map(|ring| Move::new(ring, to)).chain([Move::pair(to)]);
            remarks.extend(moves.map(|mv| words.for_good(mv) + "\n"));
        }
    }
    remarks.lines().map(|line| line.trim_start_matches('←').trim().into()).collect()
}

struct Painted<'a>(ListWords<'a>);

impl Words for Painted<'_> {
    fn label(&self, mv: Move) -> String {
        let colour = if mv.to() == Position::On { ON } else { OFF };
        paint(if mv.ring() > 3 { colour.bold() } else { colour }, &self.0.label(mv))
    }

    fn start(&self) -> String {
        paint(FAINT, &self.0.start())
    }

    fn for_good(&self, mv: Move) -> String {
        paint(GOOD, &self.0.for_good(mv))
    }
}
