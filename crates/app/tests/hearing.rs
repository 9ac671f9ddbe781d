//! The ear's timing, on made-up vowels. `web/tests/voice.spec.ts` gives it spoken words and clinks.

use std::f32::consts::TAU;

use jiulianhuan_app::hearing::{Ear, Heard};

/// A start and a length, in seconds.
type Vowel = (f32, f32);

/// What is heard in `vowels`, whose pitch falls by `fall`, and when. The guide speaks until `spoken`.
fn heard(rate: f32, vowels: &[Vowel], fall: f32, spoken: f32) -> Vec<(Heard, f32)> {
    let (mut ear, mut phase) = (Ear::new(rate), 0.0);
    let end = vowels.iter().map(|(start, length)| start + length).fold(0.0, f32::max) + 1.0;
    let times = (0..(end * rate) as u32).map(|sample| sample as f32 / rate);
    let heard = times.filter_map(|now| {
        let part = vowels.iter().map(|(start, length)| (now - start) / length);
        let sample = part.into_iter().find(|part| (0.0..1.0).contains(part)).map_or(0.0, |part| {
            phase = (phase + 180.0 * (1.0 - fall * part) / rate) % 1.0;
            (1..6).map(|overtone| 0.05 * (TAU * phase * overtone as f32).sin()).sum()
        });
        Some((ear.hear(&[sample], now < spoken)?, now))
    });
    heard.collect()
}

fn kinds(vowels: &[Vowel]) -> Vec<Heard> {
    heard(16_000.0, vowels, 0.4, 0.0).into_iter().map(|(kind, _)| kind).collect()
}

#[test]
fn a_word_is_one_step_soon_after_its_end_at_any_sample_rate() {
    for rate in [8000.0, 16_000.0, 44_100.0, 96_000.0] {
        let heard = heard(rate, &[(0.5, 0.2), (0.8, 0.2)], 0.2, 0.0);
        assert!(matches!(heard[..], [(Heard::Word, 1.0..1.4)]), "{rate}: {heard:?}");
    }
}

#[test]
fn words_a_second_apart_all_count_and_a_long_vowel_is_a_call() {
    assert_eq!(kinds(&[(0.5, 0.3), (1.5, 0.3), (2.5, 0.3)]), [Heard::Word; 3]);
    assert_eq!(kinds(&[(0.5, 1.1), (2.6, 0.3)]), [Heard::Call, Heard::Word]);
}

#[test]
fn talk_is_no_step_and_nor_is_a_word_in_a_pause_of_it() {
    let mut talk: Vec<_> = (0..8).map(|syllable| (0.5 + 0.3 * syllable as f32, 0.2)).collect();
    talk.extend([(3.6, 0.3), (4.7, 0.3)]);
    assert_eq!(kinds(&talk), []);
    talk.push((7.0, 0.3));
    assert_eq!(kinds(&talk), [Heard::Word]);
}

#[test]
fn a_steady_note_and_the_guides_own_voice_are_not_heard() {
    assert_eq!(heard(16_000.0, &[(0.5, 0.3), (2.0, 5.0)], 0.0, 0.0), []);
    assert_eq!(heard(16_000.0, &[(0.5, 0.3)], 0.2, 0.9), []);
}
