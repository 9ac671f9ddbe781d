use super::read::{Flow, Form, Numbering};
use super::{Basis, List, OnOff, Twelve};
use crate::Position;
use crate::notation::RingOne;

/// Something that the reader concluded about how a list is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// Moves name a ring and say on or off.
    RingsWithDirection,
    /// Moves name a ring, which goes off if it is on and on if it is off.
    RingsAlone,
    /// Moves are P, Q and R.
    Actions,
    /// The list has states, and the moves are the differences between them.
    StatesAlone,
    /// States stand beside the moves.
    StatesBeside,
    /// Its states have ring 1 last.
    RingOneRight,
    /// Of several columns of digits, this one, from 1, is the state.
    StateColumn(usize),
    /// It has step numbers.
    Numbered,
    /// `12` occurs, with this meaning.
    Twelve(Twelve),
    /// A 1 and a 2 side by side, with no direction, are the pair.
    BarePair,
    /// Each digit is a ring.
    DigitsRunTogether,
    /// `+` is on and `-` is off.
    Signs,
    /// After a ring, 1 is on and 0 is off.
    Bits,
    /// R stands for Q.
    QWrittenAsR,
    /// Its ring 0 is ring 1.
    RingsFromZero,
    /// Its rings are numbered from the handle.
    RingsFromHandle,
    /// It is printed in this many columns, each read from top to bottom.
    Columns(usize),
    /// These words recur among the moves and were taken to mean nothing.
    Ignored(Vec<String>),
    /// These unknown words stand on the moves that have no direction, and were taken for this one.
    Guessed(Vec<String>, Position),
    /// Its states have these symbols, which are not the usual ones or not the usual way round.
    Symbols(OnOff),
    /// Its states have lost their leading zeros.
    ZerosDropped,
    /// Its states list the rings that are on.
    RingsOnListed,
}

impl List<'_> {
    /// How it is written, starting with what its moves are.
    pub fn features(&self) -> Vec<Feature> {
        let (layout, census) = (&self.layout, &self.census);
        let (states, rings) = (layout.states.as_ref(), layout.basis == Basis::Rings);
        let mut features = vec![match layout.basis {
            Basis::Rings if census.directed => Feature::RingsWithDirection,
            Basis::Rings => Feature::RingsAlone,
            Basis::Actions => Feature::Actions,
            Basis::States => Feature::StatesAlone,
        }];
        features.extend(layout.words_inferred(self.text(), census.range.clone()));
        let others = [
            layout.cut.each_digit.then_some(Feature::DigitsRunTogether).filter(|_| rings),
            match census.twelves {
                [None, None] => None,
                [Some(_), None] => Some(Feature::Twelve(Twelve::Pair)),
                [None, Some(_)] => Some(Feature::Twelve(Twelve::Ring)),
                [Some(_), Some(_)] => Some(Feature::Twelve(Twelve::Both)),
            },
            (census.bare_pair && rings).then_some(Feature::BarePair),
            layout.q_as_r.then_some(Feature::QWrittenAsR),
            match layout.numbering {
                Numbering::Usual => None,
                Numbering::FromZero => Some(Feature::RingsFromZero),
                Numbering::FromHandle(_) => Some(Feature::RingsFromHandle),
            },
            census.numbered.then_some(Feature::Numbered),
            if let Flow::Lanes(lanes) = layout.cut.flow {
                Some(Feature::Columns(lanes))
            } else {
                None
            },
            states.filter(|_| layout.basis != Basis::States).map(|_| Feature::StatesBeside),
            states.and_then(|column| column.among).map(Feature::StateColumn),
            states.and_then(|column| match column.form {
                Form::Stripped => Some(Feature::ZerosDropped),
                Form::RingsOn => Some(Feature::RingsOnListed),
                Form::Symbols(..) => column.symbols.clone().map(Feature::Symbols),
            }),
            states
                .filter(|column| column.ring_one == RingOne::Right)
                .map(|_| Feature::RingOneRight),
        ];
        features.extend(others.into_iter().flatten());
        features
    }
}
