use std::ops::Range;

/// A stretch of the text that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Its bytes.
    pub span: Range<usize>,
    /// The line it starts on, from 1.
    pub line: usize,
    /// The character it starts at in that line, from 1.
    pub column: usize,
}

impl Place {
    /// A place whose line and column [`Origin::locate`] has yet to fill in.
    pub(super) fn at(span: impl Into<Range<usize>>) -> Self {
        Self { span: span.into(), line: 0, column: 0 }
    }
}

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The lines of `text`, as [`Place::line`] and [`Options::lines`](super::Options::lines) count them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|stretch| stretch.split(is_line_break))
}

/// A byte of the text whose line and column are known. Places after it are counted on from it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    at: usize,
    pub line: usize,
    column: usize,
}

impl Origin {
    pub const START: Self = Self { at: 0, line: 1, column: 1 };

    pub fn advanced(self, text: &str, at: usize) -> Self {
        let Self { at: from, mut line, mut column } = if at < self.at { Self::START } else { self };
        let mut previous = text[..from].chars().next_back();
        for c in text[from..at].chars() {
            if is_line_break(c) {
                line += usize::from((previous, c) != (Some('\r'), '\n'));
                column = 1;
            } else {
                column += 1;
            }
            previous = Some(c);
        }
        Self { at, line, column }
    }

    pub fn place(self, text: &str, span: impl Into<Range<usize>>) -> Place {
        let mut place = Place::at(span);
        self.locate(text, vec![&mut place]);
        place
    }

    /// Numbers all the places in one pass over the text.
    pub fn locate(mut self, text: &str, mut places: Vec<&mut Place>) {
        places.sort_by_key(|place| place.span.start);
        for place in places {
            self = self.advanced(text, place.span.start);
            (place.line, place.column) = (self.line, self.column);
        }
    }
}
