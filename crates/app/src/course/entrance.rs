//! Which of Play's pages a link leads to.

use serde::Serialize;
use tsify::Tsify;

use super::{Assignment, Course};
use crate::game::Game;
use crate::store::{Link, LinkReader, PlayPage, Role, Saved, Settings, Shelf, Storage};
use crate::task::Task;
use crate::{Messages, say};

#[derive(Debug, Serialize, Tsify)]
pub struct Entrance {
    pub page: PlayPage,
    /// The link, with its level or its date filled in.
    pub link: Link,
    pub fault: Option<String>,
}

impl PlayPage {
    const ALL: [Self; 3] = [Self::Course, Self::Daily, Self::Free];

    fn name(self) -> &'static str {
        match self {
            Self::Course => "course",
            Self::Daily => "daily",
            Self::Free => "free",
        }
    }
}

/// The level last played or, if that was finished, the one after it.
fn level_reached(storage: &dyn Storage) -> Assignment {
    let entries = Shelf::<Course>::with(storage, |shelf| shelf.entries()).into_iter();
    let levels = entries.filter(|entry| entry.place.assignment.level().is_some());
    let latest = levels.max_by_key(|it| (it.touched, it.role == Role::Current)).map(|it| it.place);
    latest.map_or(Assignment::Level(0), |place| {
        place.assignment.next().filter(|_| place.is_solved()).unwrap_or(place.assignment)
    })
}

impl Entrance {
    /// `today` is the date where the user is, as `2026-12-20`.
    pub fn new(
        link: Link,
        today: &str,
        storage: &dyn Storage,
        settings: &Settings,
        m: &Messages,
    ) -> Self {
        let mut reader = LinkReader::new(&link, m);
        let named = reader.choice("page", &PlayPage::ALL, PlayPage::name);
        let fault = reader.fault.map(|fault| say!(m, "link-bad", reason = m.cause_and_fix(&fault)));
        let has = |names: &[&str]| !link.only(names).is_empty();
        // A game saved before there was a course opens as it did.
        let has_game = || storage.names(Game::FORMAT).first().map(|_| PlayPage::Free);
        let (page, link) = match named.or(settings.play_page).or_else(has_game) {
            _ if has(&["level"]) => (PlayPage::Course, link),
            _ if has(&["daily"]) => (PlayPage::Daily, link),
            _ if has(&Task::PARAMETERS) => (PlayPage::Free, link),
            Some(PlayPage::Free) => (PlayPage::Free, link),
            Some(PlayPage::Daily) => (PlayPage::Daily, link.with("daily", Some(today))),
            Some(PlayPage::Course) | None => (PlayPage::Course, level_reached(storage).link()),
        };
        Self { page, link, fault }
    }
}
