//! The question that ends each lesson. The rules decide which choice is right.

use jiulianhuan::math::DiscMove;
use jiulianhuan::math::recurrence::Recurrence;
use jiulianhuan::{Action, Natural, Play, State};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Signpost, Tally, small};
use crate::task::advice::MoveView;
use crate::{Messages, say};

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Moves,
    Path,
    Wallis,
    Gray,
    Counts,
    Grains,
    Recurrences,
    History,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ClosingQuestion {
    pub ask: String,
    pub choices: Vec<String>,
    pub right: usize,
    pub reason: String,
}

impl ClosingQuestion {
    /// A choice of numbers, smallest first.
    fn numbers(ask: String, answer: u64, slips: &[u64], reason: String) -> Self {
        let mut numbers = [&[answer], slips].concat();
        numbers.sort_unstable();
        let right = numbers.partition_point(|&number| number < answer);
        Self { ask, choices: numbers.iter().map(u64::to_string).collect(), right, reason }
    }
}

fn with_on(rings: usize, on: &[usize], m: &Messages) -> (State, String) {
    let state = on
        .iter()
        .fold(State::all_off(rings), |state, &ring| state.with(ring, jiulianhuan::Position::On));
    let list: Vec<_> = on.iter().map(usize::to_string).collect();
    (state, list.join(&say!(m, "number-separator")))
}

impl Lesson {
    pub fn question(self, m: &Messages) -> ClosingQuestion {
        match self {
            Self::Moves => moves(m),
            Self::Path => path(m),
            Self::Wallis => wallis(m),
            Self::Gray => gray(m),
            Self::Counts => counts(m),
            Self::Grains => grains(m),
            Self::Recurrences => recurrences(m),
            Self::History => history(m),
        }
    }
}

fn moves(m: &Messages) -> ClosingQuestion {
    let (state, on) = with_on(5, &[3, 5], m);
    let others = 2..=state.rings();
    let ring = state.move_for(Action::Q).map_or(0, |mv| mv.ring());
    ClosingQuestion {
        ask: say!(m, "lesson-moves-ask", count = state.rings(), on = on),
        choices: others.clone().map(|ring| say!(m, "lesson-ring", ring = ring)).collect(),
        right: others.take_while(|&other| other != ring).count(),
        reason: say!(m, "lesson-moves-reason", lead = state.lead().unwrap_or(0), ring = ring),
    }
}

fn path(m: &Messages) -> ClosingQuestion {
    let (state, on) = with_on(9, &[2, 3, 6, 9], m);
    let legal: Vec<_> = state.legal_moves(Play::Single).collect();
    let home = state.solve().move_at(1);
    ClosingQuestion {
        ask: say!(m, "lesson-path-ask", count = state.rings(), on = on),
        choices: legal.iter().map(|&mv| MoveView::new(mv, m).name).collect(),
        right: legal.iter().take_while(|&&mv| Some(mv) != home).count(),
        reason: Signpost::of(&state, m).sign,
    }
}

fn wallis(m: &Messages) -> ClosingQuestion {
    let [eight, nine, ten] = [8, 9, 10].map(|rings| Tally::of(rings, m).single);
    ClosingQuestion::numbers(
        say!(m, "lesson-wallis-ask", eight = eight, nine = nine),
        ten,
        &[eight + nine, eight + nine + 1, eight + 2 * nine + 1],
        say!(m, "lesson-wallis-reason", eight = eight, nine = nine, ten = ten),
    )
}

fn gray(m: &Messages) -> ClosingQuestion {
    let (state, on) = with_on(5, &[1, 2, 4, 5], m);
    let rank = state.rank();
    let next_to_it = &rank + Natural::from(1);
    ClosingQuestion::numbers(
        say!(m, "lesson-gray-ask", count = state.rings(), on = on),
        small(&rank),
        &[state.count_on() as u64, small(&state.to_int()), small(&next_to_it)],
        say!(m, "lesson-gray-reason", gray = state.gray(), binary = state.gros(), rank = rank),
    )
}

fn counts(m: &Messages) -> ClosingQuestion {
    let Tally { single, paired, pairs, .. } = Tally::of(7, m);
    ClosingQuestion::numbers(
        say!(m, "lesson-counts-ask", single = single, paired = paired),
        pairs,
        &[pairs / 2, 2 * pairs, paired],
        say!(m, "lesson-counts-reason", single = single, paired = paired, pairs = pairs),
    )
}

fn grains(m: &Messages) -> ClosingQuestion {
    let (discs, step) = (4, 12);
    ClosingQuestion {
        ask: say!(m, "tower-ask", step = step),
        choices: (1..=discs).map(|ring: usize| say!(m, "lesson-ring", ring = ring)).collect(),
        right: DiscMove::at(discs, step).map_or(0, |mv| mv.disc - 1),
        reason: say!(m, "tower-reason"),
    }
}

fn recurrences(m: &Messages) -> ClosingQuestion {
    let (rule, index) = ("f(k) = 3f(k−1) + 2, f(1) = 5", 4);
    let terms = Recurrence::parse(&[rule]).and_then(|rule| rule.terms(index + 1));
    let terms: Vec<_> = terms.iter().flatten().map(|term| small(term.numerator())).collect();
    let shown: Vec<_> = terms[..index].iter().map(u64::to_string).collect();
    ClosingQuestion::numbers(
        say!(m, "solver-ask", rule = rule, index = index),
        terms[index - 1],
        &[terms[index - 3], terms[index - 2], terms[index]],
        say!(m, "solver-reason", terms = shown.join(&say!(m, "number-separator"))),
    )
}

fn history(m: &Messages) -> ClosingQuestion {
    let sources = ["qi", "zhuangzi", "ming"];
    ClosingQuestion {
        ask: say!(m, "history-ask"),
        choices: sources.map(|source| say!(m, &format!("history-choice-{source}"))).into(),
        right: sources.iter().take_while(|&&source| source != "ming").count(),
        reason: say!(m, "history-reason"),
    }
}
