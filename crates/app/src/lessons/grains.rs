//! The grain board and the Tower of Hanoi, as things to handle.

use jiulianhuan::State;
use jiulianhuan::math::{Board, DiscMove};
use jiulianhuan::notation::CLASSIC_RINGS;
use serde::Serialize;
use tsify::Tsify;

use crate::task::advice::MoveView;
use crate::task::{MAX_PLAYED, small};
use crate::text::formula::term;
use crate::text::{Formula, Phrase};
use crate::working::board::board_formula;
use crate::working::counts::hanoi_summary;
use crate::{Messages, say};

const CHESSBOARD: usize = 64;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct BoardView {
    /// The famous board that starts this way, if one does.
    #[tsify(type = r#""rings" | "sissa" | "hanoi" | undefined"#)]
    pub name: Option<&'static str>,
    /// What each square ends with.
    pub ends: Vec<String>,
    /// The formula of a famous board, or else the sum on the last square.
    pub formulas: Vec<Phrase>,
    pub moral: String,
}

fn famous() -> [(&'static str, Board); 3] {
    [("rings", Board::rings()), ("sissa", Board::sissa()), ("hanoi", Board::hanoi())]
}

/// The grains that the first squares of a famous board start with.
pub fn sown(name: &str) -> Vec<u8> {
    let board = famous().into_iter().find(|(known, _)| *known == name);
    let start =
        |(_, board): (_, Board)| board.start().take(CLASSIC_RINGS).map(|n| n as u8).collect();
    board.map(start).unwrap_or_default()
}

pub fn board(start: &[u8], m: &Messages) -> BoardView {
    let pattern: Vec<u64> = start.iter().copied().map(u64::from).collect();
    let ends: Vec<String> =
        Board::repeating(&pattern).squares().take(start.len()).map(|n| m.number(&n)).collect();
    let Some((name, board)) = famous().into_iter().find(|(name, _)| sown(name) == start) else {
        let formulas = match (&ends[..], start) {
            ([.., before, last], [.., own]) => {
                let sum = Formula::from(2) * Formula::Number(before.clone()) + usize::from(*own);
                vec![
                    term('c', start.len()).equals(sum).equals(Formula::Number(last.clone())).into(),
                ]
            }
            _ => Vec::new(),
        };
        return BoardView { name: None, ends, formulas, moral: say!(m, "grains-moral-own") };
    };
    let moral = match name {
        "sissa" => {
            say!(m, "grains-moral-sissa", squares = CHESSBOARD, total = board.total(CHESSBOARD))
        }
        "hanoi" => m.sentences([say!(m, "grains-moral-hanoi"), hanoi_summary(CHESSBOARD, m)]),
        _ => say!(
            m,
            "grains-moral-rings",
            rings = CLASSIC_RINGS,
            count = State::all_on(CLASSIC_RINGS).rank()
        ),
    };
    BoardView { name: Some(name), ends, formulas: board_formula(&board, m), moral }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct TowerView {
    /// The discs on each peg, from the bottom.
    pub pegs: [Vec<usize>; 3],
    /// The disc that has just moved.
    pub disc: Option<usize>,
    /// The rings, after as many moves from all off.
    pub state: State,
    pub last_step: u32,
    pub caption: String,
}

/// `None` past the last step, or with more discs than can be played.
pub fn tower(discs: usize, step: u32, m: &Messages) -> Option<TowerView> {
    let discs = Some(discs).filter(|discs| (1..=MAX_PLAYED).contains(discs))?;
    let at = |rank: u32| State::from_rank(discs, u64::from(rank)).ok();
    let state = at(step)?;
    let mut pegs = [(1..=discs).rev().collect(), Vec::new(), Vec::new()];
    let mut last = None;
    for mv in (1..=u64::from(step)).filter_map(|step| DiscMove::at(discs, step)) {
        pegs[usize::from(mv.from)].pop();
        pegs[usize::from(mv.to)].push(mv.disc);
        last = Some(mv.disc);
    }
    let caption = match last {
        None => say!(m, "tower-start"),
        Some(disc) => {
            let ring = MoveView::between(&at(step - 1)?, &state, m)?.id;
            say!(m, "tower-step", step = u64::from(step), disc = disc, move = m.move_name(ring))
        }
    };
    let last_step = small(&State::hardest(discs).rank());
    Some(TowerView { pegs, disc: last, state, last_step, caption })
}
