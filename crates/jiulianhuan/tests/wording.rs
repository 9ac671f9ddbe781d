//! Whatever is put round a recurrence, it is solved as it stands or not at all.
#![cfg(feature = "math")]

use jiulianhuan::math::recurrence::Recurrence;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const LAYOUT: &[&str] = &[
    "",
    "",
    "",
    "- ",
    "* ",
    "• ",
    "+ ",
    "> ",
    "(2)",
    "(3) ",
    "（4）",
    "[5] ",
    "2) ",
    "3. ",
    "7、",
    "②",
    "(b) ",
    "4 ",
    "练习3 ",
    "例2",
    "第6题 ",
    "Exercise 4.2 ",
    "Problem 2-7 ",
    "Sheet 3 ",
    "No. 5 ",
    "作业 2 ",
    "#3 ",
];
const TAILS: &[&str] =
    &["", "", "", " (2)", "(3)", "（12分）", " [4]", "……①", " (*)", " (6 marks)"];
/// Each would change the equation, or might.
const BEFORE: &[&str] =
    &["not ", "twice ", "minus ", "blorp ", "a third of ", "负", "并非", "sauf "];
const AFTER: &[&str] = &[
    " thousand",
    "万",
    "的一半",
    " blorp",
    ", rounded up",
    " at most",
    "左右",
    " (doubled)",
    " or more",
    "%",
    " unless n is odd",
    " if n is prime",
    ", n不是3的倍数",
    " except at n=5",
    " for the first 3 terms",
    " per cent",
];
/// With whether it leaves the odd indices to the first rule.
const CONDITIONS: &[(&str, bool)] = &[
    (" if n is odd", true),
    (" if n is not even", true),
    (" if n is not odd", false),
    (" (n even)", false),
    ("，n为奇数", true),
    ("，n不是奇数", false),
    ("（n不为偶数）", true),
    (" if n isn't odd", false),
    (" si n n'est pas impair", false),
    (" for non-even n", true),
    (" if n is never even", true),
    ("，n非偶数", true),
];

fn first_terms(text: &str) -> Option<Vec<String>> {
    let terms = Recurrence::parse(&[text]).and_then(|it| it.terms(6)).ok()?;
    Some(terms.iter().map(ToString::to_string).collect())
}

/// Two rules and a first value, and their first terms by iteration.
fn recurrence() -> impl Strategy<Value = ([String; 3], Vec<String>)> {
    let rule = || (2..6_i64, 1..30_i64);
    (rule(), rule(), 2..50_i64, select(CONDITIONS), any::<bool>()).prop_map(
        |(one, other, first, (condition, is_odd), has_cases)| {
            let written = |(times, plus), tail| format!("a(n)={times}a(n-1)+{plus}{tail}");
            let mut terms = vec![first];
            for n in 2..7 {
                let (times, plus) = if has_cases && (n % 2 == 1) != is_odd { other } else { one };
                terms.push(times * terms[n - 2] + plus);
            }
            let rules = match has_cases {
                true => [written(one, condition), written(other, " otherwise")],
                false => [written(one, ""), format!("a(2)={}", terms[1])],
            };
            let [one, other] = rules;
            ([format!("a(1)={first}"), one, other], terms.iter().map(i64::to_string).collect())
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(27), failure_persistence: None, ..Default::default() })]

    #[test]
    fn labels_bullets_and_negations_give_the_same_terms_or_a_refusal(
        (equations, terms) in recurrence(),
        layout in [(select(LAYOUT), select(TAILS)), (select(LAYOUT), select(TAILS)), (select(LAYOUT), select(TAILS))],
        between in select(&["\n", ", ", "；", ". "][..]),
    ) {
        let dressed = equations.iter().zip(layout).map(|(it, (head, tail))| format!("{head}{it}{tail}"));
        let text = dressed.collect::<Vec<_>>().join(between);
        prop_assert!(first_terms(&text).is_none_or(|found| found == terms), "{text}");
    }

    #[test]
    fn a_word_that_might_change_an_equation_is_never_passed_over(
        (mut equations, _) in recurrence(),
        which in 0..3_usize,
        (before, after) in prop_oneof![(select(BEFORE), Just("")), (Just(""), select(AFTER))],
        between in select(&["\n", ", ", "；"][..]),
    ) {
        equations[which] = format!("{before}{}{after}", equations[which]);
        let text = equations.join(between);
        prop_assert_eq!(first_terms(&text), None, "{}", text);
    }

    #[test]
    fn no_jumble_of_words_and_signs_panics(pieces in prop::collection::vec(select(&[
        "a", "n", "an", "x", "Uo", "1", "2,5", "½", "=", "+", "-", "(", ")", "{", "}", "^", "…", " ", "\n", ",", ".", "≤", "?",
        "a(n)=a(n-1)", "a1=1", "if", "even", "not", "求", "例", "首项", "为", "分", "的", "all", "\\frac", "万", "λ", "①",
    ][..]), 0..12)) {
        let text = pieces.concat();
        let places = Recurrence::parse(&[&text]).map_or_else(
            |error| Vec::from_iter(error.place),
            |read| read.notes().iter().map(|note| note.place.clone()).collect(),
        );
        prop_assert!(places.iter().all(|place| text.get(place.span.clone()).is_some()), "{text}");
        let judged = Recurrence::parse(&["a1=1, a(n)=a(n-1)+97"]).unwrap().has_formula(&text);
        prop_assert_ne!(judged, Ok(true));
    }
}

#[test]
fn plain_layout_is_not_refused() {
    for head in LAYOUT.iter().filter(|head| !["4 ", "Sheet 3 ", "No. 5 ", "#3 "].contains(head)) {
        for tail in TAILS.iter().filter(|tail| **tail != "(3)") {
            let text = format!("{head}a(1)=2{tail}\n{head}a(n)=2a(n-1)+3{tail}");
            assert_eq!(
                first_terms(&text).map(|terms| terms[2].clone()),
                Some("17".into()),
                "{text}"
            );
        }
    }
}
