//! Writes a solution in a layout, with and without slips, and compares what is read back.

use jiulianhuan::check::{Cause, List, Options, ReadError};

use crate::support::{Single, all_on, digits, replay, solution};

/// A layout is `MOVE ¦ OFF/ON ¦ PAIR ¦ HEAD ¦ TAIL`; parts may be empty or left off the end.
/// `Fields::get` lists what may stand in braces.
pub struct Layout<'a> {
    single: &'a str,
    words: (&'a str, &'a str),
    pair: &'a str,
    head: &'a str,
    tail: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    None,
    Direction,
    Ring,
    Missing,
    Extra,
    MissingGroup,
}

/// What is written as one move, and the state that its author believes it leads to.
#[derive(Clone)]
pub struct Entry {
    singles: Vec<Single>,
    pub after: u32,
}

#[derive(Default)]
struct Fields<'a> {
    rings: usize,
    total: usize,
    /// Single moves and entries before this one.
    done: usize,
    entries: usize,
    ring: usize,
    word: &'a str,
    before: u32,
    after: u32,
}

fn chinese(number: usize) -> String {
    let mut text = String::new();
    let mut gap = false;
    for (unit, name) in [(1000, "千"), (100, "百"), (10, "十"), (1, "")] {
        let digit = number / unit % 10;
        if digit == 0 {
            gap = !text.is_empty();
            continue;
        }
        text.extend(std::mem::take(&mut gap).then_some('零'));
        if !(10..20).contains(&number) || unit == 1 {
            text.extend("一二三四五六七八九".chars().nth(digit - 1));
        }
        text += name;
    }
    text
}

impl Fields<'_> {
    fn get(&self, name: &str) -> String {
        let (ring, step) = (self.ring, self.done + 1);
        let nth = |words: &str| words.split(' ').nth(ring - 1).unwrap().to_string();
        let from = |one: char| char::from_u32(one as u32 + ring as u32 - 1).unwrap().to_string();
        let wide = |n: usize| {
            n.to_string().chars().flat_map(|c| char::from_u32(c as u32 + 0xFEE0)).collect()
        };
        let state = || digits(self.after, self.rings);
        let apart = |gap| state().chars().map(String::from).collect::<Vec<_>>().join(gap);
        let every = |n: usize, text: &str| {
            if (self.entries + 1).is_multiple_of(n) { text.into() } else { String::new() }
        };
        match name {
            "rings" => self.rings.to_string(),
            "rings zh" => chinese(self.rings),
            "total" => self.total.to_string(),
            "n" => step.to_string(),
            "n+1" => (step + 1).to_string(),
            "n-1" => self.done.to_string(),
            "n03" => format!("{step:03}"),
            "n4" => format!("{step:4}"),
            "n zh" => chinese(step),
            "n wide" => wide(step),
            "entry" => (self.entries + 1).to_string(),
            "left" => (self.total - self.done).to_string(),
            "r" => ring.to_string(),
            "r-1" => (ring - 1).to_string(),
            "r02" => format!("{ring:02}"),
            "zh" => chinese(ring),
            "wide" => wide(ring),
            "circled" => from('①'),
            "black" => "❶❷❸❹❺❻❼❽❾❿⓫⓬⓭".chars().nth(ring - 1).unwrap().into(),
            "bracketed" => from('⑴'),
            "1st" => format!("{ring}{}", ["st", "nd", "rd"].get(ring - 1).unwrap_or(&"th")),
            "first" => nth(
                "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth",
            ),
            "one" => nth("one two three four five six seven eight nine ten eleven twelve thirteen"),
            "action" => if ring == 1 { "P" } else { "Q" }.into(),
            "d" => self.word.into(),
            "s" => state(),
            "before" => digits(self.before, self.rings),
            "s right" => state().chars().rev().collect(),
            "s spaced" => apart(" "),
            "s commas" => apart(", "),
            "s dots" => state().replace('1', "●").replace('0', "○"),
            "s zh" => state().replace('1', "上").replace('0', "下"),
            "s inverted" => digits(!self.after, self.rings),
            "s stars" => state().replace('1', "*").replace('0', "-"),
            "s letters" => state().replace('1', "X").replace('0', "o"),
            "s booleans" => apart(", ").replace('1', "True").replace('0', "False"),
            "s set" => {
                let on = (1..=self.rings).filter(|ring| self.after >> (ring - 1) & 1 == 1);
                format!("{{{}}}", on.map(|ring| ring.to_string()).collect::<Vec<_>>().join(","))
            }
            "remark" if ring > 3 => format!(" (so ring {} stays on, as it must)", ring - 1),
            "remark" => every(7, " — keep going, this only looks like a step back"),
            "line" => every(10, "\n"),
            "stop" => every(5, "。\n"),
            "gap" => every(8, "\n"),
            _ => panic!("no field {name}"),
        }
    }

    fn fill(&self, template: &str, text: &mut String) {
        let mut parts = template.split('{');
        text.extend(parts.next());
        for (name, rest) in parts.map(|part| part.split_once('}').unwrap()) {
            *text += &self.get(name);
            *text += rest;
        }
    }
}

impl<'a> Layout<'a> {
    pub fn new(description: &'a str) -> Self {
        let part = |index| description.split('¦').nth(index).unwrap_or("");
        let words = part(1).split_once('/').unwrap_or_default();
        Self { single: part(0), words, pair: part(2), head: part(3), tail: part(4) }
    }

    pub fn has_moves(&self) -> bool {
        self.single.contains("{r")
    }

    /// The slips that it can express.
    pub fn slips(&self) -> Vec<Slip> {
        let has = |field| self.single.contains(field);
        let mut slips = vec![Slip::Missing, Slip::Extra];
        slips.extend(has("{r").then_some(Slip::Ring));
        slips.extend(has("{d}").then_some(Slip::Direction));
        slips
    }

    /// `place` chooses the entry that slips.
    pub fn entries(
        &self,
        start: u32,
        moves: &[Single],
        slip: Slip,
        place: impl Fn(&[Entry]) -> usize,
    ) -> Vec<Entry> {
        let mut state = start;
        let mut entries: Vec<_> = moves
            .chunk_by(|a, b| !self.pair.is_empty() && a.0 + b.0 == 3 && a.1 == b.1)
            .map(|singles| {
                state = singles.iter().fold(state, |state, (ring, _)| state ^ 1 << (ring - 1));
                Entry { singles: singles.to_vec(), after: state }
            })
            .collect();
        let at = if slip == Slip::None { 0 } else { place(&entries) };
        match slip {
            Slip::None => {}
            Slip::Direction => entries[at].singles[0].1 ^= true,
            Slip::Ring => {
                let (ring, on) = entries[at].singles[0];
                entries[at].singles = vec![(if ring == 3 { 5 } else { 3 }, on)];
            }
            Slip::Missing => drop(entries.remove(at)),
            Slip::Extra => entries.insert(at, entries[at].clone()),
            Slip::MissingGroup => {
                drop(entries.drain(at..at + if self.pair.is_empty() { 4 } else { 3 }))
            }
        }
        entries
    }

    pub fn write(&self, rings: usize, start: u32, entries: &[Entry]) -> String {
        let total = entries.iter().map(|entry| entry.singles.len()).sum();
        let mut fields = Fields { rings, total, after: start, ..Fields::default() };
        let mut text = String::new();
        fields.fill(self.head, &mut text);
        for entry in entries {
            let (ring, on) = entry.singles[0];
            (fields.ring, fields.before, fields.after) = (ring, fields.after, entry.after);
            fields.word = if on { self.words.1 } else { self.words.0 };
            fields.fill(if entry.singles.len() == 2 { self.pair } else { self.single }, &mut text);
            fields.done += entry.singles.len();
            fields.entries += 1;
        }
        fields.fill(self.tail, &mut text);
        text
    }

    fn try_one(&self, rings: usize, putting_on: bool, slip: Slip) -> Result<(), String> {
        let start = if putting_on { 0 } else { all_on(rings) };
        let right = solution(rings, putting_on);
        let entries = self.entries(start, &right, slip, |entries| {
            (12..).find(|&at| entries[at].singles[0].0 == 3).unwrap()
        });
        let moves: Vec<_> = entries.iter().flat_map(|entry| entry.singles.clone()).collect();
        let text = self.write(rings, start, &entries);
        let directed = self.single.contains("{d}");

        // Only what the text cannot tell is given.
        let mut options = Options::default();
        if !directed && !self.single.contains("{s") {
            options.task.from = putting_on.then(|| "all-off".parse().unwrap());
            options.task.rings = self.single.contains("{action}").then_some(rings);
        }
        if self.single == "{s}\n" && self.head.is_empty() {
            options.task.from =
                Some(if putting_on { "all-off" } else { "all-on" }.parse().unwrap());
        }
        let (verdict, first) = replay(start, &moves, &right, directed);
        let expected = Ok((verdict, moves.len() as u64, first));
        let found = List::read(&text, &options).map(|list| {
            let report = list.judge();
            (report.verdict, list.moves(), report.problems.first().map(|problem| problem.number))
        });
        // A slip may be taken for a title or a remark, and asked about.
        let is_asked =
            matches!(&found, Err(ReadError::Unsure(doubt)) if doubt.cause == Cause::Words);
        if found == expected || is_asked && slip != Slip::None && !self.head.is_empty() {
            return Ok(());
        }
        let opening: String = text.chars().take(70).collect();
        Err(format!(
            "{rings} rings, on: {putting_on}, {slip:?}: {found:?}, not {expected:?}: {opening:?}"
        ))
    }
}

/// Tries each layout both ways, at several sizes, and with each slip that it can express.
pub fn try_all(layouts: &[&str]) {
    try_sizes(layouts, &[7, 6, 4, 3]);
}

pub fn try_sizes(layouts: &[&str], sizes: &[usize]) {
    let mut failures = Vec::new();
    for (index, description) in layouts.iter().enumerate() {
        let layout = Layout::new(description);
        let has = |field| layout.single.contains(field);
        let mut slips = vec![];
        if !has("{action}") && (has("{d}") || !has("{s")) {
            slips.extend([Slip::Ring, Slip::Missing, Slip::Extra, Slip::MissingGroup]);
        }
        slips.extend(has("{d}").then_some(Slip::Direction));
        let mut cases: Vec<_> = sizes.iter().map(|&rings| (rings, Slip::None)).collect();
        cases.extend(slips.into_iter().map(|slip| (6 + index % 2, slip)));
        let long =
            (index % 4 == 0).then_some((12 + usize::from(index == 4), index % 8 == 0, Slip::None));
        let cases =
            cases.into_iter().flat_map(|(rings, slip)| [false, true].map(|on| (rings, on, slip)));
        let wrong: Vec<_> = cases
            .chain(long)
            .filter_map(|(rings, on, slip)| layout.try_one(rings, on, slip).err())
            .collect();
        failures
            .extend(wrong.first().map(|first| format!("{} cases, such as {first}", wrong.len())));
    }
    assert!(failures.is_empty(), "{} layouts misread:\n{}", failures.len(), failures.join("\n"));
}
