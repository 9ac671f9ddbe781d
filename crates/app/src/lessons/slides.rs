//! A lesson for a projector: one figure at a time, and each answer a press after its question.

use jiulianhuan::math::Board;
use jiulianhuan::math::recurrence::Recurrence;
use jiulianhuan::{Play, State};
use serde::Serialize;
use tsify::Tsify;

use super::grains::{TowerView, tower};
use super::{Lesson, Signpost, Tally, WallisBlock, beats, digits, small};
use crate::task::state_of;
use crate::text::Phrase;
use crate::working::recurrence::cases;
use crate::{Messages, say};

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Slide {
    pub ask: String,
    pub state: Option<State>,
    /// The rings that stand out.
    pub lit: Vec<usize>,
    pub tower: Option<TowerView>,
    /// Rows that each start with a label.
    pub strip: Vec<Vec<String>>,
    pub choices: Vec<String>,
    /// The answer, or a step toward it. `None` while the class is thinking.
    pub said: Option<Phrase>,
}

impl Slide {
    fn asking(ask: String, state: &State) -> Self {
        Self { ask, state: Some(state.clone()), ..Self::default() }
    }

    fn saying(&self, said: impl Into<Phrase>) -> Self {
        Self { said: Some(said.into()), ..self.clone() }
    }

    fn at(self, state: State) -> Self {
        Self { state: Some(state), ..self }
    }

    fn over(self, strip: Vec<Vec<String>>) -> Self {
        Self { strip, ..self }
    }
}

/// The first `known` of `values`, and then a question mark if one is being asked for.
fn row(label: String, values: impl IntoIterator<Item: ToString>, known: usize) -> Vec<String> {
    let cell = |(at, value): (usize, String)| if at < known { value } else { "?".into() };
    let values = values.into_iter().map(|value| value.to_string()).enumerate().map(cell);
    [label].into_iter().chain(values).collect()
}

/// The moves for one ring, two and so on.
fn counts(rings: usize, known: usize, m: &Messages) -> Vec<Vec<String>> {
    let moves = (1..=rings).map(|rings| Tally::of(rings, m).single);
    vec![row(say!(m, "rings"), 1..=rings, rings), row(say!(m, "discovery-count"), moves, known)]
}

impl Lesson {
    pub fn slides(self, m: &Messages) -> Vec<Slide> {
        let mut slides = match self {
            Self::Moves => moves(m),
            Self::Path => path(m),
            Self::Wallis => wallis(m),
            Self::Gray => gray(m),
            Self::Counts => paired(m),
            Self::Grains => grains(m),
            Self::Recurrences => recurrences(m),
            // The page has its stories.
            Self::History => Vec::new(),
        };
        let question = self.question(m);
        let answer = format!("✓ {}\n{}", question.choices[question.right], question.reason);
        let closing = Slide { ask: question.ask, choices: question.choices, ..Slide::default() };
        slides.extend([closing.clone(), closing.saying(answer)]);
        slides
    }
}

fn moves(m: &Messages) -> Vec<Slide> {
    let both = |state: State| {
        let legal: Vec<_> = state.legal_moves(Play::Single).collect();
        let asking = Slide::asking(say!(m, "present-free"), &state);
        let answer = asking.saying(m.list(legal.iter().map(|&mv| m.move_name(mv))));
        [asking, Slide { lit: legal.iter().map(|mv| mv.ring()).collect(), ..answer }]
    };
    ["111", "011", "010", "00110", "01011", "00001"]
        .map(state_of)
        .into_iter()
        .flat_map(both)
        .collect()
}

fn path(m: &Messages) -> Vec<Slide> {
    let (rings, states) = (3, Tally::of(3, m).states);
    let asking = Slide::asking(say!(m, "present-states", count = rings), &State::all_off(rings));
    let mut slides = vec![asking.clone()];
    let path: Vec<_> = (0..states).filter_map(|rank| State::from_rank(rings, rank).ok()).collect();
    for (rank, stop) in path.iter().enumerate().skip(1) {
        let strip = vec![row(say!(m, "column-state"), &path[..=rank], rank + 1)];
        slides.push(
            asking.saying(say!(m, "lesson-path-place", count = rank)).at(stop.clone()).over(strip),
        );
    }
    slides.push(slides[slides.len() - 1].saying(say!(m, "present-states-answer", states = states)));
    for state in ["11111", "01101", "10111"].map(state_of) {
        let (asking, sign) =
            (Slide::asking(say!(m, "present-way"), &state), Signpost::of(&state, m));
        let lit = sign.home.map(|way| way.mv.rings).unwrap_or_default();
        slides.extend([asking.clone(), Slide { lit, ..asking.saying(sign.sign) }]);
    }
    slides
}

/// Two and three rings move by move, and then four and five as smaller puzzles.
fn wallis(m: &Messages) -> Vec<Slide> {
    let mut slides = Vec::new();
    for rings in 2..=5 {
        let (route, ask) = (State::all_on(rings).solve(), say!(m, "present-moves", count = rings));
        let asking = Slide::asking(ask, &route.start()).over(counts(rings, rings - 1, m));
        slides.push(asking.clone());
        let total = small(&route.len());
        let mut answer = say!(m, "count-moves", count = total);
        if rings <= 3 {
            let made = (1_u64..).zip(route.moves()).filter_map(|(step, mv)| {
                Some(
                    asking
                        .saying(format!("{step}. {}", m.move_name(mv)))
                        .at(route.state_after(step)?),
                )
            });
            slides.extend(made);
        } else {
            let blocks = WallisBlock::all_in(&route, m);
            let sum: Vec<_> = blocks.iter().map(|block| block.moves.to_string()).collect();
            answer = format!("{} = {answer}", sum.join(" + "));
            slides.extend(blocks.into_iter().map(|WallisBlock { name, moves, to, .. }| {
                asking.saying(say!(m, "lesson-wallis-block", name = name, count = moves)).at(to)
            }));
        }
        slides.push(asking.saying(answer).at(route.goal()).over(counts(rings, rings, m)));
    }
    slides
}

fn gray(m: &Messages) -> Vec<Slide> {
    let mut slides = Vec::new();
    for state in ["011", "01101"].map(state_of) {
        let (digits, asking) = (digits(&state, m), Slide::asking(say!(m, "present-rank"), &state));
        let strip = |known| {
            vec![
                row(say!(m, "row-ring"), digits.iter().map(|it| it.ring), digits.len()),
                row(say!(m, "row-gray"), digits.iter().map(|it| it.gray), digits.len()),
                row(say!(m, "row-binary"), digits.iter().map(|it| it.binary), known),
            ]
        };
        slides.extend([
            asking.clone(),
            asking.saying(say!(m, "lesson-gray-start-gray")).over(strip(0)),
        ]);
        slides.extend((1..).zip(&digits).map(|(known, digit)| Slide {
            lit: vec![digit.ring],
            ..asking.saying(digit.by_gray.clone()).over(strip(known))
        }));
        let worths: Vec<_> = digits.iter().map(|digit| digit.worth.to_string()).collect();
        let sum =
            format!("{} = {}", worths.join(" + "), say!(m, "count-moves", count = state.rank()));
        slides.push(asking.saying(sum).over(strip(digits.len())));
    }
    slides
}

fn paired(m: &Messages) -> Vec<Slide> {
    let [four, nine] =
        [4, 9].map(|rings| Slide::asking(say!(m, "present-paired"), &State::all_on(rings)));
    let both = |single: u64, paired: u64| {
        [("lesson-counts-single", single), ("lesson-counts-paired", paired)]
            .map(|(label, count)| row(say!(m, label), [count], 1))
    };
    let mut slides = vec![four.clone().over(both(0, 0).into())];
    slides.extend((1..).zip(beats(4, m)).map(|(paired, beat)| {
        four.saying(beat.way.mv.name)
            .at(beat.way.state)
            .over(both(beat.counted as u64, paired).into())
    }));
    let Tally { single, paired, pairs, .. } = Tally::of(9, m);
    let mut hidden = both(single, paired).to_vec();
    hidden[1][1] = "?".into();
    let answer =
        nine.saying(format!("{single} − {pairs} = {paired}")).over(both(single, paired).into());
    slides.extend([nine.over(hidden), answer]);
    slides
}

fn grains(m: &Messages) -> Vec<Slide> {
    let (board, mut slides) = (Board::rings(), Vec::new());
    let strip = |squares: usize, known| {
        vec![
            row(say!(m, "column-square"), 1..=squares, squares),
            row(say!(m, "column-starts"), board.start().take(squares), squares),
            row(say!(m, "column-ends"), board.squares().take(squares), known),
        ]
    };
    let ends: Vec<_> = board.squares().take(6).collect();
    for (square, sown) in (1..=ends.len()).zip(board.start()).skip(1) {
        let asking = Slide { ask: say!(m, "present-grains", square = square), ..Slide::default() };
        let sum = format!("2 × {} + {sown} = {}", ends[square - 2], ends[square - 1]);
        let answer = asking.saying(sum).over(strip(square, square));
        slides.extend([asking.over(strip(square, square - 1)), answer]);
    }
    slides.extend((0..).map_while(|step| tower(3, step, m)).map(|view| Slide {
        said: view.disc.map(|_| view.caption.clone().into()),
        tower: Some(view.clone()),
        ..Slide::asking(say!(m, "present-tower"), &view.state)
    }));
    slides
}

fn recurrences(m: &Messages) -> Vec<Slide> {
    let rule =
        Recurrence::parse(&["f(n)=f(n-1)+2f(n-2)+1, f(1)=1, f(2)=2"]).expect("it is a recurrence");
    let asking = |key, rings| Slide::asking(say!(m, key, count = rings), &State::all_on(rings));
    let first = asking("present-rule", 5).over(counts(5, 5, m));
    let mut slides = vec![first.clone(), first.saying(&rule.rules()[0].0)];
    for rings in 6..=9 {
        let [before, last, now] = [2, 1, 0].map(|back| Tally::of(rings - back, m).single);
        let asking = asking("present-moves", rings);
        let answer = asking.saying(format!("{last} + 2 × {before} + 1 = {now}"));
        slides.extend([
            asking.over(counts(rings, rings - 1, m)),
            answer.over(counts(rings, rings, m)),
        ]);
    }
    let last = asking("present-formula", 9).over(counts(9, 9, m));
    let formula = rule.working().closed_form.map(|form| cases(&form, 'n', m)).unwrap_or_default();
    slides.extend([last.clone(), last.saying(Phrase::joined(formula, "\n"))]);
    slides
}
