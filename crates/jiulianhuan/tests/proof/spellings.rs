use jiulianhuan::notation::{End, MAX_RINGS, ParseErrorKind, RingOne, Spelling, Task, TaskError};
use jiulianhuan::{Move, Natural, Position, State};
use proptest::prelude::*;

use crate::{seeded, state};

#[test]
fn every_spelling() {
    let cases: [(&str, &[&str]); 7] = [
        (
            "110100110",
            &["110 100 110", "[1,1,0,1,0,0,1,1,0]", "110_100_110", "\u{FEFF}110100110\r\n"],
        ),
        (
            "110100110",
            &["１１０１００１１０", "●●○●○○●●○", "上上下上下下上上下", "（110，100、110）"],
        ),
        ("110100110", &["on:1,2,4,7,8", "ON：７－８，１－２，４", "off:3 5-6 9", "on:1-2,2,4,7~8"]),
        ("110100110", &["rank:141", "Rank: 141", "gros:010001101", "gray:011001011", "int:203"]),
        ("111111111", &["all-on", "ALL_ON", "all on", "ａｌｌ－ｏｎ", "全上", "on:1-9"]),
        ("000000000", &["all-off", "全下", "rank:0", "int:0"]),
        ("000000001", &["hardest", "rank:511", "rank:2^9-1", "int:2^8", "int:3^5+13"]),
    ];
    for (plain, spellings) in cases {
        for spelling in spellings {
            assert_eq!(state(spelling).to_string(), plain, "{spelling}");
        }
    }
    assert_eq!(state("on:12"), State::hardest(12));
    assert_eq!(state("rank:1,023"), State::hardest(10));
}

#[test]
fn an_error_points_at_the_fault() {
    use ParseErrorKind::*;
    for (before, fault, after, kind) in [
        ("", "", "", Empty),
        ("gray:", "", "", Empty),
        ("110", "2", "01", NotOnOrOff),
        ("上下", "中", "", NotOnOrOff),
        ("gros:1", "x", "", NotOnOrOff),
        (" ", "all-of", "", UnknownKeyword),
        ("", "grey", ":101", UnknownKeyword),
        ("rank:", "", "", NotANumber),
        ("rank:", "-", "1", NotANumber),
        ("rank:1", ".", "5", NotANumber),
        ("rank:1", ",2", "", NotANumber),
        ("on:", "", "", NotARingList),
        ("on:3-", "", "", NotARingList),
        ("on:1-2", "-", "3", NotARingList),
        ("on:1,", "x", "", NotARingList),
        ("on:1,", "0", "", RingZero),
        ("off:1,", "7-4", "", BackwardRange),
        ("on:", "10000001", "", TooManyRings),
        ("rank:", "2^3-9", "", NotANumber),
        ("rank:", "2^10000000", "", NumberTooLarge),
        ("int:", "9^99999999999", "", NumberTooLarge),
    ] {
        let text = format!("{before}{fault}{after}");
        let error = text.parse::<Spelling>().unwrap_err();
        let span = before.len()..before.len() + fault.len();
        assert_eq!((error.kind, error.span), (kind, span), "{text}");
    }
}

#[test]
fn numbers_and_moves_read_as_they_display() {
    for text in ["1000000", "1,000,000", "1_000_000", "10^6", " １０００ ^ ２ "] {
        assert_eq!(text.parse::<Natural>().unwrap(), 1_000_000, "{text}");
    }
    for mv in [Move::on(1), Move::off(130), Move::pair(Position::Off)] {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    for text in ["", "3", "0 on", "2,3 on", "3 up"] {
        assert_eq!(text.parse::<Move>().unwrap_err().kind, ParseErrorKind::NotAMove, "{text}");
    }
}

#[test]
fn long_numbers_print_every_digit() {
    for digits in [19, 20, 39, 1_000, 60_205, 60_206, 60_207, 128_001, 200_001] {
        let power = Natural::from(10).pow(digits);
        assert!((&power + 7).to_string() == format!("1{}7", "0".repeat(digits - 1)), "{digits}");
        assert!(power.checked_sub(1).unwrap().to_string() == "9".repeat(digits), "{digits}");
        let mixed: String = "9081726354000".chars().cycle().take(digits).collect();
        assert!(mixed.parse::<Natural>().unwrap().to_string() == mixed, "{digits}");
    }
}

fn task(from: &str, to: &str, rings: Option<usize>) -> Task {
    let mut task = Task::default();
    (task.from, task.to, task.rings) = (from.parse().ok(), to.parse().ok(), rings);
    task
}

#[test]
fn a_task_fills_in_what_was_left_out() {
    for (task, start, goal) in [
        (task("", "", None), "111111111", "000000000"),
        (task("all-off", "", Some(3)), "000", "111"),
        (task("000", "", None), "000", "000"),
        (task("hardest", "1100", None), "0001", "1100"),
        (task("all-on", "on:10", None), "1111111111", "0000000001"),
    ] {
        let route = task.route().unwrap();
        assert_eq!((route.start(), route.goal()), (state(start), state(goal)));
    }
    let mut mirrored = task("1100", "gray:0001", None);
    mirrored.ring_one = RingOne::Right;
    let route = mirrored.route().unwrap();
    assert_eq!((route.start(), route.goal()), (state("0011"), state("1000")));
}

#[test]
fn a_task_whose_parts_disagree_is_refused() {
    use TaskError::*;
    for (task, why) in [
        (task("", "", Some(0)), RingsOutOfRange { rings: 0 }),
        (task("", "", Some(MAX_RINGS + 1)), RingsOutOfRange { rings: MAX_RINGS + 1 }),
        (task("111", "", Some(4)), WrongWidth { end: End::From, width: 3, rings: 4 }),
        (task("111", "00", None), WrongWidth { end: End::To, width: 2, rings: 3 }),
        (task("111", "rank:8", None), TooFewRings { end: End::To, needed: 4, rings: 3 }),
    ] {
        assert_eq!(task.route(), Err(why));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_a_state_or_a_fault_within_it(
        text in "(on:|off：|rank:|int:|gray:|gros:|全|all)?[0-2上●é,，^_ \u{200B}a:-]{0,6}"
    ) {
        match text.parse::<State>() {
            Ok(state) => prop_assert!(state.rings() > 0),
            Err(error) => prop_assert!(text.get(error.span).is_some()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// The reference has no limit to speak of, so nothing is cut from its digits.
    #[test]
    fn short_arithmetic_agrees_with_long(
        text in "0{0,60}[0-9]{0,45}|0{0,40}([0-3]|[0-9]{1,45})\\^0{0,40}[0-9]{1,2}([+-][0-9]{1,45})?",
        bits in prop::sample::select(vec![1u16, 20, 64, 130, 4096]),
    ) {
        let short = Natural::parse_short(&text, bits);
        prop_assert_eq!(&short, &Natural::parse_within(&text, bits.into()));
        if let Ok(number) = short {
            prop_assert_eq!(Ok(number), text.parse());
        } else if !text.contains('-') {
            prop_assert!(text.parse().ok().is_none_or(|it: Natural| it.bits() > bits.into()));
        }
        let rank = format!("rank:{text}");
        prop_assert_eq!(Spelling::parse_short(&rank, bits), Spelling::parse_within(&rank, bits.into()));
    }
}

#[test]
fn a_number_can_be_held_to_a_size() {
    let read = |text| jiulianhuan::Natural::parse_within(text, 20).map_err(|error| error.kind);
    assert_eq!(read("2^20-1"), Ok(1_048_575.into()));
    for text in ["2^20", "1048576", "3^6000000+1"] {
        assert_eq!(read(text), Err(ParseErrorKind::NumberTooLarge), "{text}");
    }
}
