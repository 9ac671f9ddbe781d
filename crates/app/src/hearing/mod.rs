//! Hears two words that it has been taught, one for going on and one for waiting, and nothing else.
//!
//! Samples become `frames`, a short sound among those an `utterance`, and that is set against
//! each of the `words` by `alignment`.

mod alignment;
mod frames;
mod utterance;
mod words;

use serde::Serialize;

use self::frames::Framer;
use self::utterance::{Cutter, Utterance};
pub use self::words::{Heard, TaughtWords};
use self::words::{TAKES, TeachingFault};
use crate::store::{Batch, Saved, Storage};

/// In teaching, a sound with less than this share of another's peak is a breath, or the room.
const FAINTEST_TAKE: f32 = 0.03;
/// After this many sounds in a row that were neither word, the words may need teaching again.
const MANY_UNMATCHED: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(tag = "stage", rename_all = "camelCase")]
pub enum EarView {
    /// `said` of `takes` have been heard. `fault` is why the last try was refused.
    Teaching {
        word: Heard,
        said: usize,
        takes: usize,
        fault: Option<TeachingFault>,
    },
    Listening {
        struggles: bool,
    },
}

pub struct Ear {
    framer: Framer,
    cutter: Cutter,
    words: Option<TaughtWords>,
    takes: Vec<Utterance>,
    fault: Option<TeachingFault>,
    unmatched: u32,
}

impl Saved for TaughtWords {
    const FORMAT: &str = "voice";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.has_outlines()
    }
}

impl TaughtWords {
    pub fn stored(storage: &dyn Storage) -> Option<Self> {
        Batch::open(storage, Self::FORMAT).load(Self::FORMAT)
    }

    /// `None` forgets them.
    pub fn store(words: Option<&Self>, storage: &dyn Storage) {
        let mut batch = Batch::open(storage, Self::FORMAT);
        batch.write(Self::FORMAT, words.map(crate::store::seal));
        batch.keep();
    }
}

impl Ear {
    /// For sound with this many samples a second. With no words stored, it learns them first.
    pub fn new(rate: f32, storage: &dyn Storage) -> Self {
        let (cutter, takes, fault, unmatched) = Default::default();
        let words = TaughtWords::stored(storage);
        Self { framer: Framer::new(rate), cutter, words, takes, fault, unmatched }
    }

    /// Takes the next samples. Those from while the guide is speaking must be left out.
    pub fn hear(&mut self, samples: &[f32], storage: &dyn Storage) -> Option<Heard> {
        let mut heard = None;
        for &sample in samples {
            let frame = self.framer.take(sample);
            let Some(utterance) = frame.and_then(|it| self.cutter.take(it)) else { continue };
            match self.words.as_ref().map(|words| words.recognise(&utterance.outline)) {
                Some(None) => self.unmatched += 1,
                Some(word) => {
                    self.cutter.forget(&utterance);
                    (heard, self.unmatched) = (heard.or(word), 0);
                }
                None => self.learn(utterance, storage),
            }
        }
        heard
    }

    fn learn(&mut self, take: Utterance, storage: &dyn Storage) {
        self.cutter.forget(&take);
        self.takes.push(take);
        let loudest = self.takes.iter().map(|take| take.peak).fold(0.0, f32::max);
        self.takes.retain(|take| take.peak >= loudest * FAINTEST_TAKE);
        if self.takes.len() < 2 * TAKES {
            return;
        }
        // Only all six are judged, or a refused take would have the word for waiting learnt in its place.
        let takes = std::mem::take(&mut self.takes);
        let [next, wait] =
            [0, TAKES].map(|first| std::array::from_fn(|at| takes[first + at].outline.clone()));
        match TaughtWords::learn(&next, &wait) {
            Ok(words) => TaughtWords::store(Some(self.words.insert(words)), storage),
            Err(fault) => self.fault = Some(fault),
        }
    }

    pub fn view(&self) -> EarView {
        if self.words.is_some() {
            return EarView::Listening { struggles: self.unmatched >= MANY_UNMATCHED };
        }
        let word = if self.takes.len() < TAKES { Heard::Next } else { Heard::Wait };
        EarView::Teaching { word, said: self.takes.len() % TAKES, takes: TAKES, fault: self.fault }
    }
}
