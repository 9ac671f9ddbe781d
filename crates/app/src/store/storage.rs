use super::{Saved, Unreadable, open, seal};

/// Where a host keeps saves, by name. It tells the user of any failure itself.
pub trait Storage {
    fn read(&self, name: &str) -> Option<String>;
    fn write(&self, name: &str, text: &str);
    /// As `write`, but only for as long as the host runs.
    fn hold(&self, name: &str, text: &str);
    /// Moves a save to where the user can still get it, and nothing overwrites it.
    fn set_aside(&self, name: &str, why: Unreadable);
}

impl dyn Storage + '_ {
    pub fn load<T: Saved>(&self, name: &str) -> Option<T> {
        open(&self.read(name)?).inspect_err(|&why| self.set_aside(name, why)).ok()
    }

    pub fn save<T: Saved>(&self, name: &str, data: &T) {
        let text = seal(data);
        if text.len() > T::MOST_BYTES { self.hold(name, &text) } else { self.write(name, &text) }
    }
}
