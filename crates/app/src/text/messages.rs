use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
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
    usize => |number| Arg::Number((number as u64).into());
}

/// The catalogue in one language.
pub struct Messages {
    lang: Lang,
    /// Parsed on first use: `rings count` says nothing, and starts in under a millisecond.
    bundle: OnceCell<FluentBundle<FluentResource>>,
}

impl Messages {
    pub fn new(lang: Lang) -> Self {
        Self { lang, bundle: OnceCell::new() }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// The message `key`. A missing one is a bug: it fails a test, and shows as its key in a release.
    pub fn format<'a>(&self, key: &str, args: impl IntoIterator<Item = (&'a str, Arg)>) -> String {
        let args: FluentArgs =
            args.into_iter().map(|(name, arg)| (name, self.value(arg))).collect();
        let bundle = self.bundle();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|p| bundle.format_pattern(p, Some(&args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        text.unwrap_or_else(|| key.into())
    }

    fn value(&self, arg: Arg) -> FluentValue<'static> {
        match arg {
            Arg::Text(text) => text.into(),
            Arg::Number(number) => match number.to_u64() {
                Some(small @ ..10_000) => small.into(),
                _ => self.number(&number).into(),
            },
        }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new(self.lang.tag().parse().into_iter().collect());
            // Neither language is written right to left, and terminals print the isolation marks.
            bundle.set_use_isolating(false);
            for &topic in self.lang.catalogue() {
                let resource =
                    FluentResource::try_new(topic.into()).unwrap_or_else(|(rest, _)| rest);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}
