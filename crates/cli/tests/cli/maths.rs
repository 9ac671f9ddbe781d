use serde_json::json;

use crate::support::{json, out, rings};

#[test]
fn each_method_in_both_languages() {
    let tasks = [
        "110100110 001001111 --paired",
        "100 110 --paired --method gros",
        "111111011 --method wallis",
        "all-off -n 6 --method wallis --paired",
        "--method grains",
    ];
    let explained = tasks
        .iter()
        .flat_map(|task| ["en", "zh"].map(|lang| out(&format!("explain {task} --lang {lang}"))));
    insta::assert_snapshot!(explained.collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_largest_task_stays_readable_and_exact() {
    let count = out("count off:5,77,9000 -n 10000");
    for method in ["gray", "gros", "wallis"] {
        let text = out(&format!("explain off:5,77,9000 -n 10000 --method {method}"));
        assert!(text.lines().count() < 80 && text.contains(count.trim()), "{method}");
    }
    assert_eq!(json("explain 000 --method grains --json")["moves"], "0");
}

#[test]
fn tables() {
    let counts = json("math counts -n 15 --pace 0.5 --json");
    assert_eq!(counts["counts"][14]["all-on"]["single"], "21845");
    assert_eq!(
        counts["counts"][8]["hardest"],
        json!({"single": "511", "paired": "383", "seconds": {"single": "256", "paired": "192"}})
    );
    assert_eq!(json("math grains 0,1 -n 5 --json")["squares"], json!(["0", "1", "2", "5", "10"]));
    assert_eq!(json("math grains sissa -n 64 --json")["total"], u64::MAX.to_string());
    assert_eq!(json("math hanoi -n 64 --skip 9223372036854775807 --take 1 --json")["disc"], 64);
    insta::assert_snapshot!(
        out("math counts -n 3")
            + &out("math grains 1,0,2 -n 4 --lang zh")
            + &out("math hanoi -n 2")
    );
}

#[test]
fn refusals_name_the_way_out() {
    for (args, words) in [
        ("explain 101 --method grains", "wallis"),
        ("explain -n 10001", "10,000"),
        ("math counts --pace 0", "0.000001"),
        ("math counts --pace NaN", "0.000001"),
        ("math grains 1,,2", "sissa"),
        ("math grains 1,-2", "sissa"),
        ("math hanoi -n 10001", "10,000"),
        ("math hanoi -n 0", "0 discs"),
        ("math grains -n 0", "0 squares"),
        ("quiz --count 0", "1000"),
        ("quiz --seed 2^64", "2^64"),
    ] {
        let ran = rings(args);
        assert!(ran.status == 2 && ran.err.contains(words), "{args}: {}", ran.err);
    }
}

#[test]
fn the_classic_exercises_have_their_published_answers() {
    let quiz = json("quiz --classic --answers --json");
    let answers: Vec<_> = quiz["exercises"]
        .as_array()
        .unwrap()
        .iter()
        .map(|e| e["answer"].as_str().unwrap())
        .collect();
    assert_eq!(
        answers.join("; "),
        "00000 10000 11000 01000 01100 11100 10100 00100; 2; 4; 10110; 10010; 341; 395; 000110101; 25; ring 3 off; \
         43; 10; 298; 256; 303; 186; ring 2 off; 141 single, 106 paired; 327 single, 245 paired; 186 single, 139 paired; \
         f(k) = 2·3ᵏ − 1, f(6) = 1457; \
         f(k) = (2ᵏ⁺¹ − 1)/3  for odd k, f(k) = (2ᵏ⁺¹ − 2)/3  for even k, f(12) = 2730"
    );
}

/// Printed sheets name their seed, so the numbers in this snapshot must never change.
#[test]
fn a_seed_always_gives_the_same_exercises() {
    insta::assert_snapshot!(out("quiz --seed 7 --count 24"));
    assert_ne!(
        json("quiz --seed 8 --json")["exercises"],
        json("quiz --seed 7 --json")["exercises"]
    );
    assert_eq!(
        json("quiz --seed 1 --count 1000 --answers --json --lang zh")["exercises"]
            .as_array()
            .unwrap()
            .len(),
        1000
    );
}
