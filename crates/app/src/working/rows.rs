//! Long rows and sums, cut to what a reader can take in.

use jiulianhuan::Natural;

use super::Line;
use crate::Messages;
use crate::text::Formula;

/// The most entries of a row or a list that are shown. Of more, the middle is left out.
const SHOWN: usize = 24;

/// The items at both ends of a long list, with `gap` for the rest.
pub(crate) fn abridged<T, U>(items: &[T], show: impl Fn(&T) -> U, gap: U) -> Vec<U> {
    if items.len() <= SHOWN {
        return items.iter().map(show).collect();
    }
    let (head, tail) = (&items[..SHOWN / 2], &items[items.len() - SHOWN / 4..]);
    head.iter().map(&show).chain([gap]).chain(tail.iter().map(&show)).collect()
}

/// One row of a [`Line::Strip`].
pub(super) fn row<T>(label: String, items: &[T], show: impl Fn(&T) -> String) -> Vec<String> {
    [vec![label], abridged(items, show, "…".into())].concat()
}

/// A [`Line::Table`] with a row for each item.
pub(super) fn table<T>(header: [String; 3], items: &[T], show: impl Fn(&T) -> [String; 3]) -> Line {
    let rows = abridged(items, show, ["…"; 3].map(String::from));
    Line::Table([header].into_iter().chain(rows).map(Vec::from).collect())
}

/// The items added up to `total`.
pub(super) fn sum<T>(
    items: &[T],
    term: impl Fn(&T) -> Formula,
    total: &Natural,
    messages: &Messages,
) -> Line {
    let total = messages.figure(total);
    let sum = abridged(items, term, Formula::Ellipsis).into_iter().reduce(|sum, term| sum + term);
    Line::formula(match sum {
        Some(sum) if sum != total => sum.equals(total),
        _ => total,
    })
}
