//! Teaching and hearing, on made-up words. `web/tests/ear.spec.ts` has spoken ones, music and clinks.

mod support;

use std::f32::consts::TAU;

use jiulianhuan_app::hearing::{Ear, EarView, Heard, TaughtWords};
use support::Browser;

/// The two resonances of a vowel, in hertz, at its start and at its end.
type Word = [[f32; 2]; 2];
const EYE: Word = [[750.0, 1200.0], [300.0, 2300.0]];
const YAW: Word = [[300.0, 2300.0], [550.0, 850.0]];
const OO: Word = [[320.0, 800.0], [300.0, 700.0]];

/// Quiet, then `word` for this many seconds, then as much quiet as an answer may take.
fn said(word: Word, seconds: f32, rate: f32) -> Vec<f32> {
    let mut phase = 0.0;
    let sample = |at| {
        let part = (at as f32 / rate - 0.6) / seconds;
        if !(0.0..1.0).contains(&part) {
            return 0.0;
        }
        let pitch = 150.0 - 40.0 * part;
        phase = (phase + pitch / rate) % 1.0;
        let overtone = |nth: f32| {
            let peaks = [0, 1].map(|at| word[0][at] + (word[1][at] - word[0][at]) * part);
            let gains = peaks.map(|peak| 1.0 / (1.0 + ((nth * pitch - peak) / 90.0).powi(2)));
            0.05 * (gains[0] + gains[1] / 3.0) * (TAU * phase * nth).sin()
        };
        (1..24).map(|nth| overtone(nth as f32)).sum()
    };
    (0..((seconds + 1.1) * rate) as u32).map(sample).collect()
}

fn teach(browser: &Browser, words: [Word; 6]) -> Ear {
    let mut ear = Ear::new(8000.0, browser);
    for (word, seconds) in words.into_iter().zip([0.3, 0.34, 0.38].repeat(2)) {
        assert_eq!(ear.hear(&said(word, seconds, 8000.0), browser), None);
    }
    ear
}

#[test]
fn taught_words_are_kept_and_known_at_any_sample_rate_and_no_other_is() {
    let browser = Browser::default();
    teach(&browser, [EYE, EYE, EYE, YAW, YAW, YAW]);
    for rate in [16_000.0, 44_100.0] {
        let mut ear = Ear::new(rate, &browser);
        let heard = [EYE, YAW, OO].map(|word| ear.hear(&said(word, 0.32, rate), &browser));
        assert_eq!(heard, [Some(Heard::Next), Some(Heard::Wait), None], "{rate}");
    }
    TaughtWords::store(None, &browser);
    assert!(browser.stored.borrow().is_empty());
}

#[test]
fn one_word_for_both_and_takes_that_differ_are_refused_and_not_kept() {
    for (words, cause) in [([EYE; 6], "TooAlike"), ([EYE, OO, EYE, YAW, YAW, YAW], "Uneven")] {
        let browser = Browser::default();
        let EarView::Teaching { word, said, fault, .. } = teach(&browser, words).view() else {
            panic!("{cause} was accepted");
        };
        assert_eq!((word, said, format!("{:?}", fault.unwrap())), (Heard::Next, 0, cause.into()));
        assert!(browser.stored.borrow().is_empty());
    }
}

#[test]
fn teaching_again_is_offered_after_five_unmatched_sounds_until_one_is_matched() {
    let browser = Browser::default();
    let mut ear = teach(&browser, [EYE, EYE, EYE, YAW, YAW, YAW]);
    let struggles = [OO, OO, OO, OO, OO, EYE].map(|word| {
        ear.hear(&said(word, 0.3, 8000.0), &browser);
        ear.view() == EarView::Listening { struggles: true }
    });
    assert_eq!(struggles, [false, false, false, false, true, false]);
}
