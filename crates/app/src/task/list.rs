//! All the moves of a task, as rows to show or as text to copy.

use jiulianhuan::notation::{Format, Listing, RingOne, Words};
use jiulianhuan::{Move, Play, Position, Route};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::advice::MoveView;
use super::{Task, small};
use crate::text::pad;
use crate::{Messages, say};

#[derive(Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ListRow {
    pub step: u32,
    #[serde(rename = "move")]
    pub mv: MoveView,
    /// The rings after the move.
    pub rings: Vec<bool>,
    pub ends_group: bool,
    /// Whether the ring never moves again.
    pub for_good: bool,
}

/// `take` rows of the whole list, after the first `skip`.
pub fn rows(task: &Task, skip: u32, take: u32, messages: &Messages) -> Vec<ListRow> {
    let route = task.route();
    let Some(rest) = route.skip(u64::from(skip)) else { return Vec::new() };
    let last_steps: Vec<_> =
        (1..=route.rings()).map(|ring| route.last_step_of(ring).as_ref().map(small)).collect();
    let mut state = rest.start();
    let row = |(step, mv): (u32, Move)| {
        state.apply(mv).ok()?;
        let for_good = last_steps[mv.ring() - 1] == Some(step);
        Some(ListRow {
            step,
            mv: MoveView::new(mv, messages),
            rings: state.iter().collect(),
            ends_group: mv.ends_group(),
            for_good,
        })
    };
    (skip + 1..).zip(rest.take(u64::from(take))).map_while(row).collect()
}

/// The whole list as `rings solve` writes it, under a title if it is for people.
pub fn list_text(task: &Task, format: Format, messages: &Messages) -> String {
    let route = task.route();
    let mut text = Vec::new();
    if format == Format::Text {
        text.extend(format!("{}\n\n", messages.task_title(&route, RingOne::Left)).bytes());
    }
    // Writing to memory cannot fail.
    let _ =
        Listing::new(&route, format).words(&ListWords::new(messages, &route)).write_to(&mut text);
    String::from_utf8(text).unwrap_or_default()
}

/// The wording of the `text` format, with labels padded to one width.
pub struct ListWords<'a> {
    messages: &'a Messages,
    width: usize,
}

impl<'a> ListWords<'a> {
    pub fn new(messages: &'a Messages, route: &Route) -> Self {
        // Higher rings move too seldom to deserve a wider column.
        let highest = route.rings().min(99);
        let mut widest = vec![Move::off(highest), Move::on(highest)];
        if route.play() == Play::Paired {
            widest.push(Move::pair(Position::Off));
        }
        let width = widest.into_iter().map(|mv| messages.move_name(mv).width()).max().unwrap_or(0);
        Self { messages, width }
    }
}

impl Words for ListWords<'_> {
    fn label(&self, mv: Move) -> String {
        pad(&self.messages.move_name(mv), self.width)
    }

    fn start(&self) -> String {
        pad(&say!(self.messages, "list-start"), self.width)
    }

    fn for_good(&self, mv: Move) -> String {
        let key = if mv.is_pair() { "for-good-pair" } else { "for-good-ring" };
        format!("← {}", say!(self.messages, key, ring = mv.ring(), to = mv.to()))
    }
}
