//! What the guide remarks on, besides the moves. It says each thing once, and so less as one learns.

use jiulianhuan::Move;
use serde::Serialize;

use super::{Found, Guide, Stride};
use crate::store::Settings;
use crate::{Messages, say};

/// Whoever takes longer than this over a move has stopped to think.
const SLOWEST_MOVE_MS: u64 = 12_000;

/// Presses of Next, one after another and in good time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Streak {
    pub presses: u32,
    last: u64,
}

impl Streak {
    pub fn extended(self, moves: u32, now: u64) -> Self {
        let in_time = now.saturating_sub(self.last) <= SLOWEST_MOVE_MS * u64::from(moves);
        Self { presses: if in_time { self.presses + 1 } else { 1 }, last: now }
    }

    /// The offer of a longer stride stands for a few presses, since full hands cannot take it at once.
    fn earns_offer(self, stride: Stride) -> bool {
        if stride == Stride::Move { 16..24 } else { 6..9 }.contains(&self.presses)
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Remark {
    pub text: String,
    /// Another stride, with the words of its button.
    pub offer: Option<(Stride, String)>,
    /// To be added to [`Settings::told`] once the remark has gone.
    pub tells: Vec<String>,
}

/// The name of the kind of move that `mv` is, unless its demonstration has been offered.
pub(super) fn new_kind(mv: Move, settings: &Settings) -> Option<String> {
    Some(format!("{} {}", mv.action(), mv.to())).filter(|kind| !settings.told.contains(kind))
}

/// `shown` are the moves on the screen.
pub(super) fn remark(
    guide: &Guide,
    shown: &[Move],
    settings: &Settings,
    m: &Messages,
) -> Option<Remark> {
    let offer = |stride: Stride| (stride, say!(m, &format!("stride-{}-offer", stride.name())));
    if let Some((found, counts_again)) = guide.found {
        let text = match found {
            Found::Same => say!(m, "found-same"),
            Found::OnCourse => say!(m, "found-on-course"),
            Found::WrongWay(count) => say!(m, "found-wrong-way", count = count),
            Found::Behind(count) => say!(m, "found-behind", count = count),
            Found::Ahead(count) => say!(m, "found-ahead", count = count),
            Found::Elsewhere(count) => say!(m, "found-elsewhere", count = count),
            Found::NewTask => say!(m, "found-new-task"),
        };
        let is_told = matches!(found, Found::Elsewhere(_) | Found::NewTask) || shown.is_empty();
        let again = (counts_again && !is_told).then(|| say!(m, "found-counts-again"));
        let text = m.sentences([text].into_iter().chain(again));
        let was_lost =
            !matches!(found, Found::Same | Found::OnCourse | Found::NewTask) && !shown.is_empty();
        let shorter = guide.stride.shorter().filter(|_| was_lost);
        return Some(Remark { text, offer: shorter.map(offer), tells: Vec::new() });
    }
    let is_due = |longer: &Stride| {
        guide.streak.earns_offer(guide.stride) && !settings.told.contains(&longer.name().into())
    };
    if let Some(longer) = guide.stride.longer().filter(is_due).filter(|_| !shown.is_empty()) {
        let text = say!(m, "stride-keeping-up");
        return Some(Remark {
            text,
            offer: Some(offer(longer)),
            tells: vec![longer.name().into()],
        });
    }
    let tells: Vec<_> = shown.iter().filter_map(|&mv| new_kind(mv, settings)).collect();
    let key = match guide.stride {
        Stride::Move => "guide-new-kind",
        Stride::Phrase => "phrase-new-kind",
        Stride::Milestone => return None,
    };
    (!tells.is_empty()).then(|| Remark { text: say!(m, key), offer: None, tells })
}
