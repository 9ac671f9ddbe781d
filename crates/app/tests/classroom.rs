//! What a teacher projects and prints.

mod support;

use jiulianhuan_app::lessons::Lesson::*;
use jiulianhuan_app::quiz::Question;
use jiulianhuan_app::quiz::paper::{self, SheetTopic};
use jiulianhuan_app::sheets::worksheet::{AnswerKey, Ask, ExerciseSet, Worksheet, WorksheetForm};
use jiulianhuan_app::{Lang, Messages, kit};
use support::english;
use support::search::distances;

fn sheet(set: ExerciseSet, tasks: &str) -> Worksheet {
    let [seed, count, level, title] = ["39", "8", "", ""].map(String::from);
    let (tasks, topic, ask, key) = (tasks.into(), SheetTopic::All, Ask::Moves, AnswerKey::Short);
    WorksheetForm { set, seed, count, topic, level, tasks, ask, key, title }.sheet(&english())
}

#[test]
fn a_question_is_always_shown_before_anything_is_said_about_it() {
    for m in Lang::all().map(Messages::new) {
        for lesson in [Moves, Path, Wallis, Gray, Counts, Grains, Recurrences, History] {
            let slides = lesson.slides(&m);
            assert!(slides[0].said.is_none() && slides[slides.len() - 1].said.is_some());
            for pair in slides.windows(2).filter(|pair| pair[0].ask != pair[1].ask) {
                assert!(pair[1].said.is_none(), "{lesson:?}: {}", pair[1].ask);
            }
        }
    }
}

#[test]
fn recursion_starts_small_and_each_count_is_hidden_until_it_is_said() {
    let counts = |lesson: jiulianhuan_app::lessons::Lesson| {
        let slides = lesson.slides(&english()).into_iter();
        let mut last: Vec<_> =
            slides.filter_map(|it| Some(it.strip.get(1)?.last()?.clone())).collect();
        last.dedup();
        last
    };
    let asked = |sizes: std::ops::RangeInclusive<usize>| -> Vec<String> {
        sizes.flat_map(|n| ["?".into(), distances(n, 0, false)[(1 << n) - 1].to_string()]).collect()
    };
    assert_eq!(counts(Wallis), asked(2..=5));
    assert_eq!(counts(Recurrences)[1..], asked(6..=9));
}

#[test]
fn a_topic_and_a_level_are_kept_to_and_nothing_repeats() {
    let is_on_topic = |topic, question: &Question| match question {
        Question::ToGray(_) | Question::FromGray(_) => topic == SheetTopic::Gray,
        Question::Grains(..) | Question::Recurrence(..) => topic == SheetTopic::Recurrences,
        Question::FirstMove(..) | Question::After(..) => topic == SheetTopic::Direction,
        _ => topic == SheetTopic::Moves,
    };
    for topic in
        [SheetTopic::Moves, SheetTopic::Direction, SheetTopic::Gray, SheetTopic::Recurrences]
    {
        for (level, seed) in (1..=3).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
            let chosen = paper::chosen(seed, 16, topic, Some(level));
            assert!(chosen.iter().all(|(own, it)| *own == level && is_on_topic(topic, it)));
            let worded =
                chosen.iter().map(|(_, it)| it.exercise(level, &english()).unwrap().numbered(0));
            assert_eq!(
                worded.collect::<std::collections::HashSet<_>>().len(),
                16,
                "{topic:?} {level}"
            );
        }
    }
    let whole = paper::chosen(39, 8, SheetTopic::All, None);
    assert_eq!(format!("{whole:?}"), format!("{:?}", paper::seeded(39, 8)));
    let printed = sheet(ExerciseSet::Seeded, "");
    assert!(!printed.title.contains("39") && printed.questions_text.contains("set 39"));
}

#[test]
fn a_teachers_numbering_is_no_ring() {
    let states = |tasks: &str| {
        let sheet = sheet(ExerciseSet::Own, tasks);
        let states = sheet.exercises.iter().flat_map(|it| &it.states).map(ToString::to_string);
        sheet.refusal.clone().unwrap_or(states.collect::<Vec<_>>().join(" "))
    };
    for task in [
        "1) 1101",
        "(1) 1101",
        "（10）1101",
        "1. 1101",
        "11、1101",
        "①1101",
        "- 1101",
        "1、1、0、1",
    ] {
        assert_eq!(states(task), "1101 0000", "{task}");
    }
    for task in ["从1101到0110", "2) from 1101 to 0110.", "1101から0110まで", "de 1101 à 0110"]
    {
        assert_eq!(states(task), "1101 0110", "{task}");
    }
    for typed in ["1) 1101", "(1) 1101", "[1] 1101"] {
        assert!(typed.parse::<jiulianhuan::State>().is_err(), "{typed}");
    }
}

#[test]
fn the_discovery_sheet_keeps_its_answers_for_the_key() {
    let sheet = sheet(ExerciseSet::Discovery, "");
    let discovery = sheet.discovery.unwrap();
    assert_eq!(discovery.rows.iter().map(|row| row.count).collect::<Vec<_>>(), [1, 2, 5, 10, 21]);
    assert!(discovery.plan.last().unwrap().minutes.ends_with("–40"));
    for answer in ["1 3 1 2 1", "5 + 1 + 5 + 10 = 21", "42, 85, 170, 341"] {
        assert!(
            sheet.key_text.contains(answer) && !sheet.questions_text.contains(answer),
            "{answer}"
        );
    }
}

#[test]
fn a_comma_in_a_bed_parts_two_sides_or_is_a_decimal_point() {
    for (typed, bed) in [
        ("180,180", [180.0; 2]),
        ("250，210", [250.0, 210.0]),
        ("220, 200, 250", [220.0, 200.0]),
        ("180,5", [180.5; 2]),
        ("220,5ｘ200", [220.5, 200.0]),
        ("220,5x200,25", [220.5, 200.25]),
    ] {
        assert_eq!(kit::read_bed(typed, &english()).ok(), Some(bed), "{typed}");
    }
}
