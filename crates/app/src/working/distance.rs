//! The number of moves between two states, worked by one of the four methods.

use jiulianhuan::math::{self, Conversion, Method, Step, Unsuited};
use jiulianhuan::notation::RingOne;
use jiulianhuan::{Action, Heading, Natural, Play, Route, State};

use super::rows::{row, sum};
use super::wallis::WallisWriter;
use super::{Line, Section, Topic, Working, board};
use crate::text::Formula;
use crate::text::formula::power_of_two;
use crate::{Complaint, Messages, say};

/// The number of moves in `route` by `method`, and the working.
pub fn explain(
    route: &Route,
    method: Method,
    ring_one: RingOne,
    messages: &Messages,
) -> Result<(Natural, Working), Complaint> {
    let worked = math::explain(route, method).map_err(|unsuited| match unsuited {
        Unsuited::NotFirstRings => Complaint::new(say!(messages, "grains-unsuited"))
            .fix(say!(messages, "grains-unsuited-fix")),
        _ => messages.rings_out_of_range(&(route.rings() as u64).into(), math::MAX_RINGS),
    })?;
    let writer = StepWriter { messages, route, ring_one };
    let idea = Line::text(say!(messages, &format!("method-{}-idea", method.name())));
    let key = if route.play() == Play::Paired { "answer-paired" } else { "answer-single" };
    // The answer has every digit, however many.
    let answer = match messages.is_exact(&worked.moves) {
        true => say!(messages, key, count = &worked.moves),
        false => say!(messages, key, count = worked.moves.to_string()),
    };
    let mut sections = vec![Section::new(Topic::Idea, None, vec![idea])];
    sections.extend(worked.steps.iter().flat_map(|step| writer.step(step)));
    sections.push(Section::new(Topic::Answer, None, vec![Line::Answer(answer.into())]));
    Ok((worked.moves, Working(sections)))
}

fn digit(one: &bool) -> String {
    u8::from(*one).to_string()
}

/// From the Gray code at the top to the binary number at the foot.
fn conversion_rows(conversion: &Conversion, messages: &Messages) -> Vec<Vec<String>> {
    let flips: Vec<bool> =
        conversion.gray.iter().zip(&conversion.binary).map(|(a, b)| a != b).collect();
    vec![
        row(say!(messages, "row-gray"), &conversion.gray, digit),
        row(say!(messages, "row-flip"), &flips, |&flips| if flips { "↓" } else { "" }.into()),
        row(say!(messages, "row-binary"), &conversion.binary, digit),
    ]
}

/// A conversion digit by digit, from Gray code or to it.
pub fn conversion(conversion: &Conversion, from_gray: bool, messages: &Messages) -> Line {
    let mut rows = conversion_rows(conversion, messages);
    if !from_gray {
        rows.reverse();
    }
    Line::Strip(rows)
}

struct StepWriter<'a> {
    messages: &'a Messages,
    route: &'a Route,
    ring_one: RingOne,
}

impl StepWriter<'_> {
    fn step(&self, step: &Step) -> Vec<Section> {
        let m = self.messages;
        let wallis = WallisWriter { messages: m, play: self.route.play() };
        let section = match step {
            Step::Gray { state, .. } | Step::Gros { state, .. } if state.count_on() == 0 => {
                self.rank_of(state, vec![Line::text(say!(m, "rank-of-all-off"))])
            }
            Step::Gray { state, conversion } => {
                let rows = [vec![self.rings_row(state)], conversion_rows(conversion, m)].concat();
                let value = self.value(&conversion.binary, &conversion.value());
                self.rank_of(state, vec![Line::Strip(rows), value])
            }
            Step::Gros { state, labels, rank } => {
                let on: Vec<bool> = state.iter().rev().collect();
                let mark = |label, side: bool, mark: &str| {
                    row(label, &on, |&on| if on == side { mark } else { "" }.into())
                };
                let strip = Line::Strip(vec![
                    self.rings_row(state),
                    mark(say!(m, "row-on"), true, "●"),
                    row(say!(m, "row-bar"), &on, |_| "─".into()),
                    mark(say!(m, "row-off"), false, "○"),
                    row(say!(m, "row-label"), labels, digit),
                ]);
                self.rank_of(state, vec![strip, self.value(labels, rank)])
            }
            Step::Subtract { from, to, moves } => {
                let lines = vec![Line::text(say!(m, "subtract")), self.difference(from, to, moves)];
                Section::new(Topic::Difference, say!(m, "subtract-title"), lines)
            }
            Step::FirstMove { heading, rings_on, first } => {
                let way = say!(m, if *heading == Heading::Home { "way-home" } else { "way-away" });
                let parity = if rings_on % 2 == 1 { "odd" } else { "even" };
                let key = if first.action() == Action::P { "first-is-p" } else { "first-is-q" };
                let first =
                    say!(m, key, count = *rings_on, parity = parity, move = m.move_name(*first));
                let lines = vec![Line::text(way), Line::text(first)];
                Section::new(Topic::FirstMove, say!(m, "first-title"), lines)
            }
            Step::OpensWithPair { pair } => {
                let words = say!(m, "first-is-pair", move = m.move_name(*pair));
                Section::new(Topic::FirstMove, None, vec![Line::text(words)])
            }
            Step::PairedRank { rank, eights, rest, pairs, moves } => {
                let [rest, pairs] = [*rest, *pairs].map(usize::from);
                let times = |each: usize| Formula::from(each) * m.figure(eights) + rest;
                let lines = vec![
                    Line::text(say!(m, "paired-rank", rest = rest, pairs = pairs)),
                    Line::formula(m.figure(rank).equals(times(8))),
                    Line::formula((times(6) - pairs).equals(m.figure(moves))),
                ];
                let heading = say!(m, "paired-rank-title", rank = m.number(rank));
                Section::new(Topic::PairedRank, heading, lines)
            }
            Step::PairedDifference { from, to, textbook, halfway, moves } => {
                let mut lines = vec![self.difference(from, to, textbook)];
                match halfway {
                    None => lines.push(Line::text(say!(m, "paired-difference-holds"))),
                    Some(rank) => lines.extend([
                        Line::text(say!(
                            m,
                            "paired-difference-fails",
                            rank = rank,
                            rest = rank % 8
                        )),
                        Line::formula((m.figure(textbook) + 1).equals(m.figure(moves))),
                    ]),
                }
                Section::new(Topic::Difference, say!(m, "paired-difference-title"), lines)
            }
            Step::Recursion { counts } => wallis.recursion(counts),
            Step::Blocks { blocks, total } if !blocks.is_empty() => wallis.blocks(blocks, total),
            Step::Indirect { blocks, into, full } => {
                wallis.indirect(self.route.rings(), blocks, into, full)
            }
            Step::OddAndEven { rings, moves } => {
                return vec![wallis.leaps(*rings), wallis.proof(*rings, moves)];
            }
            Step::Grains { rings: rings @ 1.., grown, total } => {
                return board::grown(*rings, grown, total, m);
            }
            _ => return Vec::new(),
        };
        vec![section]
    }

    fn rank_of(&self, state: &State, lines: Vec<Line>) -> Section {
        let name = self.messages.state_name(state, || self.ring_one.write(state));
        let (topic, key) = match *state == self.route.start() {
            true => (Topic::RankOfStart, "rank-of-start"),
            false => (Topic::RankOfGoal, "rank-of-goal"),
        };
        Section::new(topic, say!(self.messages, key, state = name), lines)
    }

    fn rings_row(&self, state: &State) -> Vec<String> {
        row(
            say!(self.messages, "row-ring"),
            &Vec::from_iter((1..=state.rings()).rev()),
            usize::to_string,
        )
    }

    /// A binary number as the sum of its places.
    fn value(&self, binary: &[bool], value: &Natural) -> Line {
        let places: Vec<usize> =
            (0..binary.len()).rev().filter(|place| binary[binary.len() - 1 - place]).collect();
        let worth = |&place: &usize| {
            if binary.len() <= 13 { (1_usize << place).into() } else { power_of_two(place) }
        };
        sum(&places, worth, value, self.messages)
    }

    fn difference(&self, a: &Natural, b: &Natural, difference: &Natural) -> Line {
        let [high, low, difference] =
            [a.max(b), a.min(b), difference].map(|n| self.messages.figure(n));
        Line::formula((high - low).equals(difference))
    }
}
