//! A sheet on which pupils find the rule for themselves, and the teacher's plan for its lesson.

use jiulianhuan::State;
use serde::Serialize;
use tsify::Tsify;

use crate::lessons::{Lesson, Tally, WallisBlock};
use crate::quiz::Exercise;
use crate::{Messages, say};

/// The table goes this far.
const MOST_RINGS: usize = 5;
/// Each part of the lesson: its minutes, its words, and the figure to present.
const PLAN: [(u32, &str, Option<Lesson>); 6] = [
    (5, "rules", Some(Lesson::Moves)),
    (12, "table", None),
    (8, "blocks", Some(Lesson::Wallis)),
    (7, "rule", None),
    (5, "predict", Some(Lesson::Recurrences)),
    (3, "close", Some(Lesson::History)),
];

#[derive(Serialize, Tsify)]
pub struct Discovery {
    pub rows: Vec<DiscoveryRow>,
    pub plan: Vec<LessonPart>,
}

#[derive(Serialize, Tsify)]
pub struct DiscoveryRow {
    pub state: State,
    /// The rings that move, in order.
    pub moves: String,
    pub count: usize,
}

#[derive(Serialize, Tsify)]
pub struct LessonPart {
    /// From the start of the lesson, as `5–17`.
    pub minutes: String,
    pub text: String,
    pub figure: Option<Lesson>,
}

impl Discovery {
    pub fn new(m: &Messages) -> Self {
        let row = |rings| {
            let state = State::all_on(rings);
            let moves: Vec<_> = state.solve().moves().map(|mv| mv.ring().to_string()).collect();
            DiscoveryRow { state, count: moves.len(), moves: moves.join(" ") }
        };
        let mut minute = 0;
        let plan = PLAN.map(|(minutes, name, figure)| {
            minute += minutes;
            let text = say!(m, &format!("discovery-plan-{name}"));
            LessonPart { minutes: format!("{}–{minute}", minute - minutes), text, figure }
        });
        Self { rows: (1..=MOST_RINGS).map(row).collect(), plan: plan.into() }
    }
}

/// What follows the table.
pub fn questions(m: &Messages) -> Vec<Exercise> {
    let count = |rings| Tally::of(rings, m).single;
    let blocks = WallisBlock::all_in(&State::all_on(MOST_RINGS).solve(), m);
    let sum: Vec<_> = blocks.iter().map(|block| block.moves.to_string()).collect();
    let stops = blocks.iter().map(|block| block.to.clone());
    let counts = m.list((MOST_RINGS + 1..=9).map(|rings| count(rings).to_string()));
    let questions = [
        ("first", Vec::new(), say!(m, "discovery-first-answer")),
        (
            "blocks",
            [State::all_on(MOST_RINGS)].into_iter().chain(stops).collect(),
            say!(m, "discovery-blocks-answer", sum = sum.join(" + "), total = count(MOST_RINGS)),
        ),
        ("rule", Vec::new(), say!(m, "discovery-rule-answer")),
        ("predict", Vec::new(), counts),
    ];
    let exercise = |(name, states, answer): (&str, _, String)| Exercise {
        level: 0,
        question: say!(m, &format!("discovery-{name}")).into(),
        states,
        answer: answer.into(),
        working: Vec::new(),
    };
    questions.map(exercise).into()
}
