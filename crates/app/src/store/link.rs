//! The parameters of an address, such as `from=all-on&done=57`.

use serde::{Deserialize, Serialize};

use crate::{Complaint, Messages, say};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Link(pub Vec<(String, String)>);

impl Link {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// With one more parameter, unless its value is `None`.
    #[must_use]
    pub fn with(mut self, name: &str, value: Option<impl ToString>) -> Self {
        self.0.extend(value.map(|value| (name.into(), value.to_string())));
        self
    }

    /// Only these parameters.
    #[must_use]
    pub fn only(&self, names: &[&str]) -> Self {
        Self(self.0.iter().filter(|(name, _)| names.contains(&name.as_str())).cloned().collect())
    }

    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    /// The same for all the places of a task, however far on and in whatever stride.
    pub(super) fn task_name(self) -> String {
        let Self(parameters) = self.without(&["done", "by"]);
        parameters.iter().flat_map(|(name, value)| [name, "=", value, ";"]).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Takes what can be used from a link, and notes what cannot.
pub struct LinkReader<'a> {
    pub link: &'a Link,
    pub messages: &'a Messages,
    pub fault: Option<Complaint>,
}

impl<'a> LinkReader<'a> {
    pub fn new(link: &'a Link, messages: &'a Messages) -> Self {
        Self { link, messages, fault: None }
    }

    pub fn accept<T>(&mut self, read: Result<T, Complaint>) -> Option<T> {
        read.map_err(|complaint| self.fault.get_or_insert(complaint)).ok()
    }

    /// The one of `options` that the parameter `name` spells.
    pub fn choice<T: Copy>(
        &mut self,
        name: &str,
        options: &[T],
        spell: fn(T) -> &'static str,
    ) -> Option<T> {
        let (given, m) = (self.link.get(name)?, self.messages);
        self.accept(options.iter().copied().find(|&option| spell(option) == given).ok_or_else(
            || {
                let options: Vec<_> = options.iter().map(|&option| spell(option)).collect();
                let options = options.join(&say!(m, "number-separator"));
                Complaint::new(say!(m, "link-bad-choice", name = name, options = options))
            },
        ))
    }

    /// The parameter `done`, of which there are at most `most`.
    pub fn steps_done(&mut self, most: u32) -> u32 {
        let Some(given) = self.link.get("done").map(str::trim).filter(|text| !text.is_empty())
        else {
            return 0;
        };
        let done = given.parse().ok().filter(|&done| done <= most);
        self.accept(done.ok_or_else(|| Complaint::new(say!(self.messages, "link-bad-step"))))
            .unwrap_or(0)
    }
}
