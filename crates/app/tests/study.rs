//! Marking, typesetting, the calculator and the tower.

use std::collections::{HashMap, VecDeque};

use jiulianhuan::State;
use jiulianhuan::math::Conversion;
use jiulianhuan_app::lessons::calculator::Calculation;
use jiulianhuan_app::lessons::{grains, solver};
use jiulianhuan_app::quiz::{Question, paper};
use jiulianhuan_app::text::Piece;
use jiulianhuan_app::text::mathml::MathNode::{self, *};
use jiulianhuan_app::text::mathml::{TypesetPiece, runs};
use jiulianhuan_app::working::Line;
use jiulianhuan_app::{Lang, Messages};

fn english() -> Messages {
    Messages::new(Lang::default())
}

fn state(digits: &str) -> State {
    digits.parse().unwrap()
}

fn mark(question: &Question, replies: &[&str]) -> Option<bool> {
    question.mark(replies).ok()
}

#[test]
fn a_number_is_read_however_it_is_typed() {
    let eleven = Question::Distance(State::all_on(11), State::all_off(11));
    for reply in ["1365", " 1,365 ", "１３６５", "1 365", "1\u{3000}365"] {
        assert_eq!(mark(&eleven, &[reply]), Some(true), "{reply}");
    }
    for reply in
        ["1365步", "共 1365 步。", "1365 Moves.", "f(11) = 1365", "2¹⁰+341", "10101010101₂"]
    {
        assert_eq!(mark(&eleven, &[reply]), Some(true), "{reply}");
    }
    for reply in [
        "答案为1365",
        "一千三百六十五步",
        "at least 1365",
        "The answer is 1365.",
        "il faut 1365 coups",
    ] {
        assert_eq!(mark(&eleven, &[reply]), Some(true), "{reply}");
    }
    for wrong in ["二十一步", "1364", "1364步", "1010101010₂", "136⁵"] {
        assert_eq!(mark(&eleven, &[wrong]), Some(false), "{wrong}");
    }
    for unreadable in [
        "",
        "一千三",
        "at most 1365",
        "不是1365",
        "many",
        "-1365",
        "13.65",
        "步",
        "1365万",
        "1365 or 1364",
        "1365₂",
        "₂",
    ] {
        assert_eq!(mark(&eleven, &[unreadable]), None, "{unreadable}");
    }
    let both = Question::Paired(State::all_on(9), State::all_off(9));
    assert_eq!(mark(&both, &["341", "256"]), Some(true));
    assert_eq!(mark(&both, &["256", "341"]), Some(false));
    assert_eq!(mark(&both, &["341"]), None);
}

#[test]
fn a_state_is_read_in_any_spelling() {
    let after = Question::After(state("11111"), state("00000"), 2);
    for reply in [
        "01011",
        "０１０１１",
        "01 011",
        "下上下上上",
        "○●○●●",
        "on:2,4-5",
        "上：2、4、5",
        "01011。",
    ] {
        assert_eq!(mark(&after, &[reply]), Some(true), "{reply}");
    }
    assert_eq!(mark(&after, &["11010"]), Some(false));
    assert_eq!(mark(&after, &["0101"]), None);

    let to_gray = Question::ToGray(Conversion::from_binary([true, true, false, true, true]));
    assert_eq!(mark(&to_gray, &["０１０ 110"]), Some(true));
    assert_eq!(mark(&to_gray, &["(10110)₂。"]), Some(true));
    assert_eq!(mark(&to_gray, &["01101"]), Some(false));
    assert_eq!(mark(&to_gray, &["22"]), None);
}

/// The states that one move leads to, by the bare rules. Bit 0 is ring 1.
fn neighbours(bits: u32, rings: usize, paired: bool) -> impl Iterator<Item = u32> {
    let behind_lead = (bits & bits.wrapping_neg()) << 1;
    let pair = if paired && matches!(bits % 4, 0 | 3) { 3 } else { 0 };
    let legal = move |flip: &u32| (1..1 << rings).contains(flip);
    [1, behind_lead, pair].into_iter().filter(legal).map(move |flip| bits ^ flip)
}

/// The states on a shortest way, found by breadth-first search.
fn search(from: u32, to: u32, rings: usize, paired: bool) -> Vec<u32> {
    let (mut onward, mut queue) = (HashMap::from([(to, None)]), VecDeque::from([to]));
    while let Some(bits) = queue.pop_front() {
        for next in neighbours(bits, rings, paired) {
            onward.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(bits)
            });
        }
    }
    std::iter::successors(Some(from), |bits| onward[bits]).collect()
}

/// Runs `f(k)=2f(k-1)+3f(k-2)+1, f(1)=1, f(2)=4` term by term.
fn iterate(text: &str, index: usize) -> u64 {
    let mut clauses = text.split(", ").map(|clause| clause.split_once('=').unwrap().1);
    let rule = clauses.next().unwrap();
    let mut terms: Vec<u64> = clauses.map(|value| value.parse().unwrap()).collect();
    while terms.len() < index {
        let worth = |term: &str| match term.split_once("f(k-") {
            None => term.parse().unwrap(),
            Some((times, back)) => {
                times.parse().unwrap_or(1)
                    * terms[terms.len() - back[..1].parse::<usize>().unwrap()]
            }
        };
        terms.push(rule.split('+').map(worth).sum());
    }
    terms[index - 1]
}

/// The right replies, worked out with none of the app's or the library's arithmetic.
fn independent_answer(question: &Question) -> Vec<String> {
    let value = |digits: &[bool]| digits.iter().fold(0, |value, &one| 2 * value + u32::from(one));
    let bits = |state: &State| value(&Vec::from_iter(state.iter().rev()));
    let way = |from: &State, to: &State, paired| search(bits(from), bits(to), from.rings(), paired);
    let moves = |way: Vec<u32>| (way.len() - 1).to_string();
    let written = |bits: u32, rings: usize| format!("{bits:0rings$b}").chars().rev().collect();
    match question {
        Question::Distance(from, to) | Question::Blocks(from, to) => {
            vec![moves(way(from, to, false))]
        }
        Question::Paired(from, to) => {
            [false, true].map(|paired| moves(way(from, to, paired))).into()
        }
        Question::FirstMove(from, to) => {
            let way = way(from, to, false);
            let position = if way[1] > way[0] { "on" } else { "off" };
            vec![format!("{} {position}", (way[0] ^ way[1]).ilog2() + 1)]
        }
        Question::After(from, to, count) => {
            vec![written(way(from, to, false)[*count as usize], from.rings())]
        }
        Question::Integer(value) => vec![moves(search(*value as u32, 0, 8, false))],
        Question::Path(rings, last) => {
            let path = search(0, 1 << (rings - 1), *rings, false);
            path[..=*last as usize].iter().map(|&bits| written(bits, *rings)).collect()
        }
        Question::ToGray(both) => {
            vec![format!("{:b}", value(&both.binary) ^ value(&both.binary) >> 1)]
        }
        Question::FromGray(both) => {
            vec![format!("{:b}", (0..1 << 16).find(|n| n ^ n >> 1 == value(&both.gray)).unwrap())]
        }
        Question::Grains(board, square) => {
            vec![board.start().take(*square).fold(0, |before, own| 2 * before + own).to_string()]
        }
        Question::Recurrence(rule, index) => vec![iterate(rule, *index as usize).to_string()],
    }
}

#[test]
fn every_exercise_is_marked_as_a_search_would_mark_it() {
    let m = english();
    let papers = (0..5).flat_map(|seed| paper::seeded(seed, 24)).chain(paper::classic());
    for (level, question) in papers {
        let (asked, right) = (question.asked(level, &m).unwrap(), independent_answer(&question));
        if let Question::Recurrence(..) = question {
            // The key's own formula is typed back in, in either language.
            for m in Lang::all().map(Messages::new) {
                let key = question.asked(level, &m).unwrap().exercise.answer.to_string();
                let formula = &key[..key.rfind("f(").unwrap()];
                assert_eq!(mark(&question, &[&right[0], formula]), Some(true), "{key}");
                assert_eq!(mark(&question, &["0", formula]), Some(false));
            }
            assert_eq!(mark(&question, &[&right[0], &right[0]]), Some(false));
            assert_eq!(mark(&question, &[&right[0]]), None);
            continue;
        }
        assert_eq!(question.mark(&right), Ok(true), "{question:?}: {right:?}");
        if asked.blanks.is_empty() {
            let marks = asked.choices.iter().map(|mv| mark(&question, &[&mv.id.to_string()]));
            assert_eq!(marks.filter(|mark| *mark == Some(true)).count(), 1);
            assert_eq!(asked.choices.len(), 2);
            continue;
        }
        assert_eq!(asked.blanks.len(), right.len());
        let printed = asked.exercise.answer.to_string().replace(',', "");
        for at in 0..right.len() {
            assert!(printed.contains(&right[at]), "{printed} lacks {}", right[at]);
            let mut wrong = right.clone();
            let last = wrong[at].pop().unwrap();
            wrong[at].push(if last == '0' { '1' } else { '0' });
            assert_eq!(question.mark(&wrong), Ok(false), "{question:?}");
        }
    }
}

#[test]
fn every_question_about_a_state_says_its_rings() {
    for m in Lang::all().map(Messages::new) {
        for (level, question) in
            (0..60).flat_map(|seed| paper::seeded(seed, 10)).chain(paper::classic())
        {
            let (Question::Distance(from, _)
            | Question::Blocks(from, _)
            | Question::Paired(from, _)
            | Question::FirstMove(from, _)
            | Question::After(from, ..)) = &question
            else {
                continue;
            };
            let text = question.exercise(level, &m).unwrap().question.to_string();
            let mut numbers = text.split(|c: char| !c.is_ascii_digit());
            assert!(numbers.any(|number| number == from.rings().to_string()), "{text}");
        }
    }
}

#[test]
fn the_proof_is_true_as_it_is_typeset() {
    // f(k) is given for odd k, then for even k, and last for the rings that were asked about.
    let proof = jiulianhuan_app::lessons::proof(9, &english());
    let worth = |from_end: usize, side_from_end: usize, k: f64| {
        let Line::Formula(phrase) = &proof[proof.len() - from_end] else { panic!("no formula") };
        let sides = TypesetPiece::from(phrase.0.last().unwrap().clone()).sides;
        value(&Mrow(sides[sides.len() - side_from_end].clone()), k)
    };
    assert_eq!([worth(3, 1, 7.0), worth(2, 1, 8.0), worth(1, 2, 0.0)], [85.0, 170.0, 341.0]);
}

/// What a reader would take the typeset formula to be worth at index `n`.
fn value(node: &MathNode, n: f64) -> f64 {
    match node {
        Mn(number) => number.parse().unwrap(),
        Mi(_) => n,
        Msqrt(inner) => value(&inner[0], n).sqrt(),
        Mfrac(both) => value(&both[0], n) / value(&both[1], n),
        Msup(both) => value(&both[0], n).powf(value(&both[1], n)),
        Mrow(row) => read(&mut flat(row).iter(), n),
        other => panic!("{other:?} in a closed form"),
    }
}

/// Rows are invisible, so only brackets may group.
fn flat(row: &[MathNode]) -> Vec<MathNode> {
    let open = |node: &MathNode| if let Mrow(row) = node { flat(row) } else { vec![node.clone()] };
    row.iter().flat_map(open).collect()
}

fn read(row: &mut std::slice::Iter<MathNode>, n: f64) -> f64 {
    let (mut sum, mut sign, mut term) = (0.0, 1.0, None::<f64>);
    while let Some(node) = row.next() {
        let factor = match node {
            Mo(mark) if mark == "(" => read(row, n),
            Mo(mark) if mark == ")" => break,
            Mo(mark) if mark == "+" || mark == "−" => {
                sum += sign * term.take().unwrap_or(0.0);
                sign = if mark == "+" { 1.0 } else { -1.0 };
                continue;
            }
            Mo(_) => continue,
            other => value(other, n),
        };
        term = Some(term.unwrap_or(1.0) * factor);
    }
    sum + sign * term.unwrap()
}

fn solved(rule: &str) -> solver::Solved {
    match solver::solve(rule, &english()) {
        Ok(solver::Understood::Solved(solved)) => solved,
        other => panic!("{rule}: {other:?}"),
    }
}

#[test]
fn the_page_is_not_given_the_commands_advice() {
    for m in Lang::all().map(Messages::new) {
        for text in ["a(1)=1,000", "a(n)"] {
            let message = solver::solve(text, &m).unwrap_err().message;
            assert!(!["quotes", "引号", "--"].iter().any(|it| message.contains(it)), "{message}");
        }
    }
}

#[test]
fn a_typeset_closed_form_reads_as_the_known_terms() {
    for (rule, terms) in [
        ("f(k)=f(k-1)+2f(k-2), f(1)=1, f(2)=1", [1, 1, 3, 5, 11, 21]),
        ("F(n)=F(n-1)+F(n-2), F(1)=1, F(2)=1", [1, 1, 2, 3, 5, 8]),
        ("a(n)=a(n-1)+n^2, a(1)=1", [1, 5, 14, 30, 55, 91]),
        ("a(n)=4a(n-1)-4a(n-2), a(1)=-2, a(2)=-8", [-2, -8, -24, -64, -160, -384]),
    ] {
        let working = solved(rule).working;
        let answer = working.iter().find_map(|line| match line {
            Line::Answer(phrase) => Some(&phrase.0[0]),
            _ => None,
        });
        let Some(Piece::Formula(answer)) = answer else { panic!("no formula for {rule}") };
        let right_side = Mrow(runs(answer)[1..].to_vec());
        for (n, term) in (1..).zip(terms) {
            let found = value(&right_side, f64::from(n));
            assert!((found - f64::from(term)).abs() < 1e-6, "{rule} at {n}: {found}");
        }
    }
}

#[test]
fn a_plot_keeps_to_its_frame() {
    let plot = solved;
    let doubling = plot("a(n)=2a(n-1), a(0)=1");
    assert_eq!((doubling.axis, doubling.points[10].height), (0.0, 0.5));
    assert_eq!(doubling.points[0].log_height, Some(0.0));
    for rule in ["a(n)=a(n-1), a(0)=0", "a(n)=-3a(n-1), a(0)=1/7", "a(n)=10^200a(n-1), a(0)=1"] {
        assert!(plot(rule).points.iter().all(|at| (0.0..=1.0).contains(&at.height)), "{rule}");
    }
}

#[test]
fn a_fault_points_at_its_character() {
    let fault = solver::solve("f(1)=1\nf（k）=2f(k-1)＠1", &english()).unwrap_err();
    assert_eq!(fault.excerpt.unwrap(), ["f（k）=2f(k-1)", "＠", "1"]);
    let bad = Calculation { to: "10x1".into(), ..Calculation::default() };
    assert_eq!(bad.count(&english()).unwrap_err().excerpt.unwrap(), ["10", "x", "1"]);
}

#[test]
fn the_calculator_counts_past_the_limit_of_working() {
    let of = |rings: &str| Calculation { rings: rings.into(), ..Calculation::default() };
    assert_eq!(of("").count(&english()).unwrap().moves, "341 moves");
    assert!(of("10000").count(&english()).unwrap().working.len() > 5);
    assert_eq!(of("10001").count(&english()).unwrap().working.len(), 1);
    assert!(of("10000001").count(&english()).is_err());
}

#[test]
fn the_tower_keeps_its_rule_and_keeps_step_with_the_rings() {
    let at = |step| grains::tower(5, step, &english());
    for step in 1..=31 {
        let (before, after) = (at(step - 1).unwrap(), at(step).unwrap());
        assert!(after.pegs.iter().all(|peg| peg.is_sorted_by(|low, high| low > high)));
        let ring = (1..=5).find(|&ring| before.state.is_on(ring) != after.state.is_on(ring));
        assert_eq!(after.disc, ring);
    }
    assert_eq!(at(31).unwrap().pegs[2], [5, 4, 3, 2, 1]);
    assert!(at(32).is_none());
}
