//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and this much text beyond ASCII is plenty for it.
const SAMPLE: usize = 64 << 10;

/// The text of a file from a user with this `locale`, such as `zh-TW`.
pub fn decode<'a>(bytes: &'a [u8], locale: &str) -> Cow<'a, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(Some(region(locale)), Utf8Detection::Allow).decode(bytes).0
}

/// The detector's hint. A short list gives it little else to go on.
fn region(locale: &str) -> &'static [u8] {
    let locale = locale.to_ascii_lowercase();
    let has = |tags: &[&str]| locale.split(['-', '_', '.']).any(|part| tags.contains(&part));
    match () {
        () if has(&["tw", "hk", "mo", "hant"]) && !has(&["hans"]) => b"tw",
        () if has(&["ja"]) => b"jp",
        () if has(&["ko"]) => b"kr",
        () => b"cn",
    }
}
