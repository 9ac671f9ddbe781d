use super::Unreadable;

/// A save's name and its new text, or `None` to remove it.
pub type Change = (String, Option<String>);

/// Where a host keeps saves, by name. It is used through a [`Batch`](super::Batch).
pub trait Storage {
    fn read(&self, name: &str) -> Option<String>;

    /// In any order.
    fn names(&self, prefix: &str) -> Vec<String>;

    /// Makes all the changes or, giving false, none.
    fn write(&self, changes: &[Change]) -> bool;

    /// Remembers a group's unsaved changes for as long as the host runs, and tells the user of them.
    /// `None` once they are saved.
    fn hold(&self, group: &str, unsaved: Option<&str>, is_too_long: bool);

    fn held(&self, group: &str) -> Option<String>;

    /// The groups whose changes it would not write, other than for their length.
    fn refused(&self) -> Vec<String>;

    /// Moves a save to where the user can still get it, and nothing overwrites it.
    fn set_aside(&self, name: &str, why: Unreadable);
}
