//! The task that a list is meant for: what the user has said, and else what the list shows.

use super::walk::solution_length;
use super::{Basis, List, MAX_RINGS, ReadError, Source, judge};
use crate::State;
use crate::notation::{Spelling, Task};

impl List<'_> {
    pub(super) fn settle_task(&mut self, given: &Task) -> Result<(), ReadError> {
        let (rings, rings_source) = self.rings(given)?;
        if rings > MAX_RINGS {
            let span = Some(self.census.highest).filter(|_| rings_source == Source::Moves);
            return Err(ReadError::TooManyRings { place: span.map(|span| self.place(span)) });
        }
        let (from, start_source) = match (given.from.clone(), &self.census.start) {
            (Some(from), _) => (from, Source::Given),
            (None, Some(state)) => (resized(state, rings).into(), Source::States),
            (None, None) if judge::starts_all_off(&self.census, rings) => {
                (Spelling::ALL_OFF, Source::Moves)
            }
            (None, None) if self.census.is_directed() => (Spelling::ALL_ON, Source::Moves),
            (None, None) => (Spelling::ALL_ON, Source::Usual),
        };
        let mut task = Task { rings: Some(rings), from: Some(from), ..given.clone() };
        let mut goal_source = if task.to.is_some() { Source::Given } else { Source::Usual };
        if task.to.is_none() && task.route()?.start() == State::all_off(rings) {
            task.to = Some(Spelling::ALL_ON);
            // A table of all the states goes on past all on.
            let end = self.census.end.and_then(|span| self.state_at(span, rings));
            if let Some(end) = end.filter(|end| rings > 2 && *end == State::hardest(rings)) {
                (task.to, goal_source) = (Some(end.into()), Source::States);
            }
        }
        (self.route, self.sources) = (task.route()?, [rings_source, start_source, goal_source]);
        Ok(())
    }

    fn rings(&self, given: &Task) -> Result<(usize, Source), ReadError> {
        let (survey, census) = (&self.passage.survey, &self.census);
        let spellings = || [&given.from, &given.to].into_iter().flatten();
        let shown = Some(survey.width).filter(|_| survey.has_states || census.start.is_some());
        match (given.rings.or(spellings().find_map(Spelling::width)), shown) {
            (Some(rings), Some(width))
                if rings < width || rings > width && survey.has_one_width =>
            {
                Err(ReadError::WidthDiffers { width, rings })
            }
            (Some(rings), _) => Ok((rings, Source::Given)),
            (None, Some(width)) => Ok((width.max(1), Source::States)),
            (None, None) => {
                let is_hidden = self.passage.basis() == Basis::Actions || census.left_out > 0;
                let by_length = (1..64).find(|&rings| {
                    is_hidden && solution_length(rings) == Some(census.walk.singles)
                });
                let highest =
                    Some(census.walk.highest).filter(|_| self.passage.basis() == Basis::Rings);
                let needed = spellings().map(Spelling::rings_needed);
                match highest.max(by_length) {
                    Some(ring) => Ok((needed.fold(ring.max(1), usize::max), Source::Moves)),
                    None => Ok((given.ring_count()?, Source::Usual)),
                }
            }
        }
    }

    /// The state that is written at `span`.
    pub(super) fn state_at(&self, span: super::read::Span, rings: usize) -> Option<State> {
        let state = self.passage.state_at(span)?;
        Some(if state.rings() == rings { state } else { resized(&state, rings) })
    }
}

fn resized(state: &State, rings: usize) -> State {
    (1..=rings).map(|ring| state.is_on(ring)).collect()
}
