//! Finds the lists in a text.

use super::place::{Origin, is_line_break};
use super::read::{self, Text};
use super::search::Search;
use super::thresholds::is_rare;
use super::{Cause, List, Note, Options, ReadError, Remark};

/// The lists in a text.
///
/// ```
/// use jiulianhuan::check::{Findings, Options, Verdict};
///
/// let text = "Three rings:\n1 off, 3 off, 1 on, 2 off, 1 off\nAnd back:\n上1 上2 下1 上3 下1";
/// let findings = Findings::read(text, &Options::default())?;
/// let verdicts: Vec<_> = findings.lists.iter().map(|list| list.judge().verdict).collect();
/// assert_eq!(verdicts, [Verdict::Shortest, Verdict::Illegal]);
/// assert_eq!(findings.lists[1].lines(), 4..=4);
/// # Ok::<(), jiulianhuan::check::ReadError>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Findings<'a> {
    /// Those that can be judged, in order. There is at least one.
    pub lists: Vec<List<'a>>,
    /// Why the others cannot.
    pub refusals: Vec<ReadError>,
}

impl<'a> Findings<'a> {
    /// Finds every list in `text`, and works out how each is written.
    pub fn read(text: &'a str, options: &Options) -> Result<Self, ReadError> {
        if u32::try_from(text.len()).is_err() {
            return Err(ReadError::TooLong);
        }
        options.vet()?;
        let count = || Origin::START.advanced(text, text.trim_end().len()).line;
        let mut lines = options.lines.clone();
        lines.sort_by_key(|range| *range.start());
        if lines.last().is_some_and(|range| *range.start() > count()) {
            return Err(ReadError::NoSuchLine { lines: count() });
        }
        lines.extend(lines.is_empty().then_some(1..=usize::MAX));
        let tape = read::read(Text { text, verbs: options.verbs.as_ref() }, &lines);
        let Search { found: mut findings, slight, mut other_sizes, .. } =
            Search::run(text, tape, options)?;
        match (&mut findings.lists[..], findings.refusals.len()) {
            (lists, refused) if other_sizes.len() >= (lists.len() + refused).max(1) => {
                return Err(other_sizes.swap_remove(0));
            }
            ([list], 0) => {
                list.note_surroundings();
                // A scrap that is as long as the list may be its other half.
                let scrap = slight.filter(|it| it.0.moves() >= list.moves()).map(|it| it.0);
                findings
                    .refusals
                    .extend(scrap.map(|it| it.doubt((Cause::Moves, vec![it.census.span]))));
            }
            ([], 0) => match slight {
                Some((list, None)) => findings.lists.push(list),
                Some((list, Some(question))) if !is_rare(list.moves(), count() as u64) => {
                    findings.refusals.push(list.doubt(question));
                }
                _ => {}
            },
            _ => {}
        }
        if findings.lists.is_empty() {
            return Err(findings.refusals.into_iter().next().unwrap_or(ReadError::NoMoves));
        }
        Ok(findings)
    }

    /// The index of the list that speaks for the text: the first that `fails`, or else the first.
    /// A text does not pass while it has a list that could not be judged.
    pub fn deciding(&self, fails: impl FnMut(usize) -> bool) -> Result<usize, &ReadError> {
        (0..self.lists.len()).position(fails).map_or(self.refusals.first().map_or(Ok(0), Err), Ok)
    }
}

impl List<'_> {
    /// Notes the text above and below it.
    fn note_surroundings(&mut self) {
        let (text, own, notes) = (self.passage.text, self.span(), &mut self.report.notes);
        let above = 0..text[..own.start].trim_end_matches(|c| !is_line_break(c)).len();
        for (outside, origin) in [(above, Origin::START), (own.end..text.len(), self.ends[1])] {
            let Some(first) = text[outside.clone()].find(char::is_alphanumeric) else { continue };
            let span = outside.start + first..outside.start + text[outside].trim_end().len();
            notes.push(Note { place: origin.place(text, span), remark: Remark::PassedOver });
        }
        notes.sort_by_key(|note| note.place.span.start);
    }
}
