use jiulianhuan::{Natural, Position};

use crate::Lang;

/// Formats a message from the catalogue: `say!(messages, "ring-on", ring = 3)`.
#[macro_export]
macro_rules! say {
    ($messages:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.format($key, [$((stringify!($name), $crate::Arg::from($value))),*])
    };
}

/// A value to put into a message.
pub enum Arg {
    Text(String),
    /// Chooses plurals, and is written by [`Messages::number`].
    Number(Natural),
}

macro_rules! args {
    ($($type:ty => |$value:ident| $arg:expr;)*) => {$(
        impl From<$type> for Arg {
            fn from($value: $type) -> Self {
                $arg
            }
        }
    )*};
}
args! {
    String => |text| Arg::Text(text);
    &String => |text| Arg::Text(text.clone());
    &str => |text| Arg::Text(text.into());
    Position => |position| Arg::Text(position.name().into());
    Natural => |number| Arg::Number(number);
    &Natural => |number| Arg::Number(number.clone());
    u64 => |number| Arg::Number(number.into());
    u32 => |number| Arg::Number(u64::from(number).into());
    usize => |number| Arg::Number((number as u64).into());
}

/// An [`Arg`] as Fluent takes it.
pub enum Value {
    Text(String),
    /// Small enough to need no grouping.
    Count(u32),
}

/// Fluent's messages in one language.
pub trait Catalogue {
    fn format(&self, key: &str, values: Vec<(&str, Value)>) -> Option<String>;
    fn has(&self, key: &str) -> bool;
}

/// All the words of one language.
pub struct Messages {
    lang: Lang,
    catalogue: Box<dyn Catalogue>,
}

impl Messages {
    pub fn from_catalogue(lang: Lang, catalogue: Box<dyn Catalogue>) -> Self {
        Self { lang, catalogue }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn has(&self, key: &str) -> bool {
        self.catalogue.has(key)
    }

    /// The message `key`. A missing one is a bug: it fails a test, and shows as its key in a release.
    pub fn format<'a>(&self, key: &str, args: impl IntoIterator<Item = (&'a str, Arg)>) -> String {
        // Not generic, so that the page's module holds it once.
        fn fill(messages: &Messages, key: &str, args: Vec<(&str, Arg)>) -> String {
            let values = args.into_iter().map(|(name, arg)| (name, messages.value(arg))).collect();
            let text = messages.catalogue.format(key, values);
            debug_assert!(text.is_some(), "there is no message {key}");
            text.unwrap_or_else(|| key.into())
        }
        fill(self, key, args.into_iter().collect())
    }

    pub fn value(&self, arg: Arg) -> Value {
        match arg {
            Arg::Text(text) => Value::Text(text),
            Arg::Number(number) => match number.to_u64() {
                Some(small @ ..10_000) => Value::Count(small as u32),
                _ => Value::Text(self.number(&number)),
            },
        }
    }
}
