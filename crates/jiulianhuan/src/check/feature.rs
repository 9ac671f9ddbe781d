use super::read::class::{SET, SIGN, WAY_FIRST};
use super::read::{self, OFF, ON, Span};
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
        let (survey, reading, census) = (&self.passage.survey, &self.passage.reading, &self.census);
        let (basis, states, forms) = (self.passage.basis(), survey.has_states, survey.move_forms);
        let (is_set, first) = (survey.state_forms & SET != 0, census.opening[0].1);
        let has_digit = self.passage.text[first.span.start as usize..first.span.end as usize]
            .ends_with(|c: char| c.is_ascii_digit());
        let touches = census.opening.get(1).is_some_and(|it| it.1.span.start == first.span.end);
        let symbols = self.passage.symbols();
        let symbol = |mark| symbols.iter().find(|it| read::mark(it) == Some(mark)).copied();
        let [on, off] = reading.symbols.map(|mark| symbol(mark).unwrap_or_default().into());
        let twelve = [Twelve::Pair, Twelve::Ring].into_iter().zip(census.twelves).find(|it| it.1);
        let twelve =
            if census.twelves == [true; 2] { Some(Twelve::Both) } else { twelve.map(|it| it.0) };
        let all = [
            (basis == Basis::Rings && census.is_directed(), Feature::RingsWithDirection),
            (basis == Basis::Rings && !census.is_directed(), Feature::RingsAlone),
            (basis == Basis::Actions, Feature::Actions),
            (basis == Basis::States, Feature::StatesAlone),
            (forms & SIGN != 0, Feature::Signs),
            (has_digit && first.to.is_some() && !first.has(WAY_FIRST), Feature::Bits),
            (has_digit && first.to.is_none() && touches, Feature::DigitsRunTogether),
            (twelve.is_some(), Feature::Twelve(twelve.unwrap_or(Twelve::Pair))),
            (reading.is_q_written_as_r, Feature::QWrittenAsR),
            (reading.first_ring == Some(0), Feature::RingsFromZero),
            (reading.first_ring > Some(0), Feature::RingsFromHandle),
            (first.step.is_some(), Feature::Numbered),
            (self.columns > 1, Feature::Columns(self.columns)),
            (states && basis != Basis::States, Feature::StatesBeside),
            (states && is_set, Feature::RingsOnListed),
            (states && !is_set && !survey.has_one_width, Feature::ZerosDropped),
            (states && reading.symbols != [ON, OFF], Feature::Symbols(OnOff { on, off })),
            (states && reading.ring_one == RingOne::Right, Feature::RingOneRight),
        ];
        all.into_iter().filter(|it| it.0).map(|it| it.1).chain(self.words_guessed()).collect()
    }

    fn words_guessed(&self) -> impl Iterator<Item = Feature> {
        let (wordings, first) = (&self.passage.survey.wordings, self.passage.reading.first_verb);
        wordings.iter().enumerate().filter(|it| it.1.0 != 0).map(move |(nth, &(_, span))| {
            let other = wordings.get(1 - nth).map_or(Span::default(), |it| it.1);
            let words = read::unknown_words(self.passage.text(), span, other);
            let to = first.map(|to| Position::on_if((to == Position::On) == (nth == 0)));
            to.map_or(Feature::Ignored(words.clone()), |to| Feature::Guessed(words, to))
        })
    }
}
