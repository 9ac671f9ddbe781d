use serde::{Deserialize, Serialize};

use super::{Batch, Restorable, Saved};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// A language tag. `None` follows the browser.
    pub lang: Option<String>,
    pub theme: Theme,
    /// Whether the tip of the bar is drawn on the right.
    pub mirror: bool,
    /// The time that hands-free gives a move.
    pub pace_ms: u32,
    pub speak: bool,
    /// Whether the game says so when a move goes the wrong way.
    pub warn: bool,
    /// Whether the puzzle is shown in 3D where it can be.
    pub solid: bool,
    /// What hands-free last went on at.
    pub advance: Advance,
    /// What the guide has offered already, and will not offer again.
    pub told: Vec<String>,
    /// Whether a demonstration shows the hands.
    pub hands: bool,
    /// Whether it plays slowly.
    pub slow: bool,
    /// Whether its captions are spoken.
    pub speak_captions: bool,
    /// Whether a move in the game is heard, and felt.
    pub sound: bool,
    pub vibrate: bool,
    /// The page of Play that was last opened.
    pub play_page: Option<PlayPage>,
}

/// Versions 1 to 3. What version 1 lacked is optional.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct EarlierSettings {
    lang: Option<String>,
    theme: Theme,
    mirror: bool,
    pace_ms: u32,
    speak: bool,
    warn: bool,
    solid: bool,
    advance: Option<Advance>,
    told: Option<Vec<String>>,
    hands: Option<bool>,
    slow: Option<bool>,
    speak_captions: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PlayPage {
    Course,
    Daily,
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Advance {
    Timer,
    Voice,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            theme: Theme::Auto,
            mirror: false,
            pace_ms: 3000,
            speak: true,
            warn: false,
            solid: false,
            advance: Advance::Timer,
            told: Vec::new(),
            hands: true,
            slow: false,
            speak_captions: false,
            sound: true,
            vibrate: true,
            play_page: None,
        }
    }
}

impl Saved for Settings {
    const FORMAT: &str = "settings";
    const VERSION: u32 = 4;

    fn is_sound(&self) -> bool {
        (100..=60_000).contains(&self.pace_ms)
    }

    fn migrate(_: u32, data: &str) -> Option<Self> {
        let earlier: EarlierSettings = serde_json::from_str(data).ok()?;
        let usual = Self::default();
        Some(Self {
            lang: earlier.lang,
            theme: earlier.theme,
            mirror: earlier.mirror,
            pace_ms: earlier.pace_ms,
            speak: earlier.speak,
            warn: earlier.warn,
            solid: earlier.solid,
            advance: earlier.advance.unwrap_or(usual.advance),
            told: earlier.told.unwrap_or_default(),
            hands: earlier.hands.unwrap_or(usual.hands),
            slow: earlier.slow.unwrap_or(usual.slow),
            speak_captions: earlier.speak_captions.unwrap_or(usual.speak_captions),
            ..usual
        })
    }
}

impl Restorable for Settings {
    fn gather(batch: &mut Batch) -> Option<Self> {
        batch.load(Self::FORMAT)
    }

    /// They take the place of those that are stored.
    fn restore(self, batch: &mut Batch) {
        batch.save(Self::FORMAT, &self);
    }
}
