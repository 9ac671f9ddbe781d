//! Layouts built from parts by a seeded generator, wrapped in prose, each right and with one slip.

use jiulianhuan::check::{Findings, Options, Verdict};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::layout::{Entry, Layout, Slip};
use crate::support::{all_on, solution};

const STEPS: &[&str] =
    &["", "", "{n}", "{n}.", "{entry})", "Step {n}:", "第{n}步", "[{n03}]", "#{n-1}", "{left}:"];
const MOVES: &[&str] = &[
    "{d} #",
    "# {d}",
    "{d}#",
    "#{d}",
    "{d} ring #",
    "Ring #: {d}",
    "{d}第#环",
    "第#个环{d}",
    "{d}(#)",
    "anneau # {d}",
    "#番の輪を{d}",
    "move ring # {d} please",
    "#\t{d}",
    "#,{d}",
    "#",
    "flip #",
];
const VERBS: &[&str] = &[
    "off/on",
    "下/上",
    "Remove/Replace",
    "卸下/装上",
    "↓/↑",
    "down/up",
    "D/U",
    "enlever/remettre",
    "外す/入れる",
    "снять/надеть",
    "zorp/blick",
    "abnehmen/aufsetzen",
    "false/true",
    "내리기/올리기",
];
const STATES: &[&str] = &[
    "{s}",
    "{s right}",
    "{s dots}",
    "[{s commas}]",
    "{s inverted}",
    "{s stars}",
    "{s letters}",
    "[{s booleans}]",
    "{s set}",
    "{s spaced}",
];
const BETWEEN: &[&str] = &[" ", "  ", "\t", " | ", "; "];
const ENDS: &[&str] =
    &["\n", "\n", "\n", "\r\n", "\n{gap}", ", ", "。{line}", " {line}", "{remark}\n"];
const HEADS: &[&str] = &[
    "",
    "Solution for {rings} rings\n",
    "n = {rings}\n",
    "$ python3 rings.py {rings}\n",
    "请输入环的个数：{rings}\n解法如下：\n",
    "Sure! The puzzle with {rings} rings takes {total} moves. Ring 1 can always go on or off.\n\nHere they are:\n\n",
    "九连环是很古老的玩具，相传已有两千年历史。要下第九环，第八环必须在上面，前七环都要下来。\n具体步骤：\n",
    "Posted 2021-03-14 by user1024, 37 replies\n==========\n",
];
const TAILS: &[&str] = &[
    "",
    "\nTotal: {total} moves\n",
    "\nProcess finished with exit code 0\n",
    "\n\n至此第{rings}环已经解决，一共{total}步。练上三五遍就熟了。\n",
    "\n\nThat is all. With 9 rings you would need 341 moves, and with 10 twice as many.\n",
];

fn describe(rng: &mut TestRng) -> String {
    let mut pick = |parts: &[&'static str]| parts[rng.random_range(0..parts.len())];
    let (step, verbs, state) = (pick(STEPS), pick(VERBS), pick(STATES));
    let (mv, state) = match pick(&["move", "move", "move", "both", "both", "state"]) {
        "move" => (pick(MOVES), ""),
        "both" => (pick(MOVES), state),
        _ => ("", state),
    };
    // Several to a line, only a plain move can be told from the next.
    let end = pick(if state.is_empty() && (step.is_empty() || mv.contains("{d}")) {
        ENDS
    } else {
        &ENDS[..5]
    });
    let between = pick(BETWEEN);
    let line = |rings: &str| {
        let parts = [step, &mv.replace('#', rings), state].map(String::from);
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between) + end
    };
    let pair = pick(&["", "", "1+2", "1、2"]);
    let pair = if pair.is_empty() || mv.is_empty() { String::new() } else { line(pair) };
    let start = if mv.is_empty() || !state.is_empty() && pick(&["", "start"]) == "start" {
        format!("{}{state}\n", if step.is_empty() && mv.is_empty() { "" } else { "Start " })
    } else {
        String::new()
    };
    format!("{}¦{verbs}¦{pair}¦{}{start}¦{}", line("{r}"), pick(HEADS), pick(TAILS))
}

#[test]
fn no_wrong_list_passes_and_no_right_one_fails() {
    let count: usize = std::env::var("LAYOUTS").map_or(600, |count| count.parse().unwrap());
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[9; 32]);
    let (mut passed, mut condemned, mut refused) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..count {
        let description = describe(&mut rng);
        let layout = Layout::new(&description);
        let (rings, putting_on) = (rng.random_range(4..=8), rng.random_bool(0.3));
        let (start, right) =
            (if putting_on { 0 } else { all_on(rings) }, solution(rings, putting_on));
        let slips = layout.slips();
        let (slip, place) = (slips[rng.random_range(0..slips.len())], rng.random_range(0..1000));
        for slip in [Slip::None, slip] {
            let choose = |all: &[Entry]| {
                // Without a state between rings 1 and 2, they move as the pair, which is no error.
                let is_pair = |at: usize| all[at - 1].after ^ all[at + 1].after == 0b11;
                let places = (place..).map(|at| 1 + at % (all.len() - 2));
                places.take(4).find(|&at| layout.has_moves() || !is_pair(at)).unwrap()
            };
            let text = layout.write(rings, start, &layout.entries(start, &right, slip, choose));
            // The task is given for half of them, which must do no harm.
            let mut options = Options::default();
            if place % 2 == 0 {
                options.task.rings = Some(rings);
                options.task.from = if putting_on { "all-off" } else { "all-on" }.parse().ok();
            }
            let found =
                Findings::read(&text, &options).ok().filter(|found| found.refusals.is_empty());
            let found: Option<Vec<_>> = found.map(|found| {
                found.lists.iter().map(|list| (list.judge().verdict, list.moves())).collect()
            });
            let case = format!("{slip:?}: {found:?}: {text:?}");
            match found {
                None => refused.push(case),
                Some(lists) if slip != Slip::None => passed
                    .extend(lists.iter().all(|list| list.0 == Verdict::Shortest).then_some(case)),
                Some(lists) => condemned
                    .extend((lists != [(Verdict::Shortest, right.len() as u64)]).then_some(case)),
            }
        }
    }
    for (name, cases) in [("passed", &passed), ("condemned", &condemned), ("refused", &refused)] {
        println!("{} {name}:\n{}", cases.len(), cases[..cases.len().min(25)].join("\n"));
    }
    assert!(passed.is_empty() && condemned.is_empty() && refused.len() * 5 <= 2 * count);
}
