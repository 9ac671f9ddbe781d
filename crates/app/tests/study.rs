//! Marking, typesetting, the calculator and the tower.
#![cfg(feature = "page")]

use jiulianhuan::State;
use jiulianhuan::math::Conversion;
use jiulianhuan_app::lessons::calculator::Calculation;
use jiulianhuan_app::lessons::{grains, solver};
use jiulianhuan_app::quiz::{Question, Solution, paper};
use jiulianhuan_app::text::Piece;
use jiulianhuan_app::text::mathml::MathNode::{self, *};
use jiulianhuan_app::text::mathml::runs;
use jiulianhuan_app::working::Line;
use jiulianhuan_app::{Lang, Messages};

fn english() -> Messages {
    Messages::new(Lang::En)
}

fn state(digits: &str) -> State {
    digits.parse().unwrap()
}

fn mark(question: &Question, replies: &[&str]) -> Option<bool> {
    question.mark(replies, &english()).ok()
}

#[test]
fn a_number_is_read_however_it_is_typed() {
    let eleven = Question::Distance(State::all_on(11), State::all_off(11));
    for reply in ["1365", " 1,365 ", "１３６５", "1 365", "1\u{3000}365"] {
        assert_eq!(mark(&eleven, &[reply]), Some(true), "{reply}");
    }
    assert_eq!(mark(&eleven, &["1364"]), Some(false));
    for unreadable in ["", "many", "-1365", "13.65"] {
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
    for reply in ["01011", "０１０１１", "01 011", "下上下上上", "○●○●●", "on:2,4-5"]
    {
        assert_eq!(mark(&after, &[reply]), Some(true), "{reply}");
    }
    assert_eq!(mark(&after, &["11010"]), Some(false));
    assert_eq!(mark(&after, &["0101"]), None);

    let to_gray = Question::ToGray(Conversion::from_binary([true, true, false, true, true]));
    assert_eq!(mark(&to_gray, &["０１０ 110"]), Some(true));
    assert_eq!(mark(&to_gray, &["01101"]), Some(false));
    assert_eq!(mark(&to_gray, &["22"]), None);
}

#[test]
fn every_exercise_can_be_answered_rightly_and_wrongly() {
    let m = english();
    let papers = (0..5).flat_map(|seed| paper::seeded(seed, 24)).chain(paper::classic());
    for (level, question) in papers {
        let asked = question.asked(level, &m).unwrap();
        let right = match question.solution().unwrap() {
            Solution::Number(number) => vec![number.to_string()],
            Solution::Counts(single, paired) => vec![single.to_string(), paired.to_string()],
            Solution::Digits(digits) => digits,
            Solution::Move(_) => {
                let marks = asked.choices.iter().map(|mv| mark(&question, &[&mv.id.to_string()]));
                assert_eq!(marks.filter(|mark| *mark == Some(true)).count(), 1);
                assert_eq!(asked.choices.len(), 2);
                continue;
            }
        };
        assert_eq!(asked.blanks.len(), right.len());
        assert!(question.mark(&right, &m).unwrap(), "{question:?}");
        for at in 0..right.len() {
            let mut wrong = right.clone();
            let last = wrong[at].pop().unwrap();
            wrong[at].push(if last == '0' { '1' } else { '0' });
            assert!(!question.mark(&wrong, &m).unwrap(), "{question:?}");
        }
    }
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

#[test]
fn a_typeset_closed_form_reads_as_the_known_terms() {
    for (rule, terms) in [
        ("f(k)=f(k-1)+2f(k-2)+1, f(1)=1, f(2)=2", [1, 2, 5, 10, 21, 42]),
        ("F(n)=F(n-1)+F(n-2), F(1)=1, F(2)=1", [1, 1, 2, 3, 5, 8]),
        ("a(n)=a(n-1)+n^2, a(1)=1", [1, 5, 14, 30, 55, 91]),
        ("a(n)=4a(n-1)-4a(n-2), a(1)=-2, a(2)=-8", [-2, -8, -24, -64, -160, -384]),
    ] {
        let working = solver::solve(rule, &english()).unwrap().working;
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
    let plot = |rule| solver::solve(rule, &english()).unwrap();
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
