//! What users have stored must open in every later version. The fixtures are never edited.

use std::fs;
use std::path::Path;

use jiulianhuan_app::game::Game;
use jiulianhuan_app::guide::Guide;
use jiulianhuan_app::store::Settings;
use jiulianhuan_app::store::{Saved, Unreadable, open, seal};
use serde_json::Value;

fn fixture(format: &str, version: u32) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/fixtures/{format}-{version}.json")),
    )
    .unwrap()
}

fn keeps_its_promise<T: Saved>() {
    for version in 1..=T::VERSION {
        assert!(open::<T>(&fixture(T::FORMAT, version)).is_ok(), "{} {version}", T::FORMAT);
    }
    let text = fixture(T::FORMAT, T::VERSION);
    let mut stored: Value = serde_json::from_str(&text).unwrap();
    let resealed: Value = serde_json::from_str(&seal(&open::<T>(&text).unwrap())).unwrap();
    assert_eq!(resealed, stored, "something was lost");

    assert_eq!(open::<T>(&text[..text.len() / 2]).err(), Some(Unreadable::Damaged));
    stored["version"] = (T::VERSION + 1).into();
    assert_eq!(open::<T>(&stored.to_string()).err(), Some(Unreadable::Newer));
}

#[test]
fn every_format_opens_whole() {
    keeps_its_promise::<Guide>();
    keeps_its_promise::<Settings>();
    keeps_its_promise::<Game>();
    #[cfg(feature = "page")]
    {
        keeps_its_promise::<jiulianhuan_app::train::Stopwatch>();
        keeps_its_promise::<jiulianhuan_app::train::Times>();
    }
}

#[test]
fn a_place_that_the_rules_do_not_bear_out_is_refused() {
    let text = fixture("guide", 1);
    for (good, bad) in [("57", "140"), ("001001111", "0010011110"), ("guide", "game")] {
        assert_eq!(open::<Guide>(&text.replace(good, bad)), Err(Unreadable::Damaged), "{bad}");
    }
}
