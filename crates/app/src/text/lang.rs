/// A language that the catalogue has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

macro_rules! topics {
    ($folder:literal) => {
        topics!($folder: "advice" "build" "check" "check-page" "command" "game" "learn" "math"
            "page" "print" "puzzle" "recurrence" "solid" "study" "train")
    };
    ($folder:literal: $($topic:literal)+) => {
        &[$(include_str!(concat!("../../locales/", $folder, "/", $topic, ".ftl"))),+]
    };
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    /// The language of a tag or locale such as `zh`, `zh-Hans` or `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(primary))
    }

    pub(crate) fn catalogue(self) -> &'static [&'static str] {
        match self {
            Self::En => topics!("en"),
            Self::Zh => topics!("zh"),
        }
    }
}
