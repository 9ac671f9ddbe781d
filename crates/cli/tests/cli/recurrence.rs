use serde_json::json;

use crate::support::{json, out, rings};

const RINGS: &str = "math recurrence f(k)=f(k-1)+2f(k-2)+1 f(1)=1 f(2)=2";

#[test]
fn json_has_the_terms_and_a_form_for_sympy() {
    assert_eq!(
        json(&format!("{RINGS} --terms 4 --json")),
        json!({
            "first_index": 1,
            "terms": ["1", "2", "5", "10"],
            "closed_form": "(2/3)*2**n - (1/6)*(-1)**n - 1/2",
        })
    );
    assert_eq!(
        json("math recurrence a(n)=a(n-2)+a(n-3) a0=a1=a2=-1/2 --terms 4 --json"),
        json!({ "first_index": 0, "terms": ["-1/2", "-1/2", "-1/2", "-1"], "closed_form": null })
    );
}

#[test]
fn at_prints_the_value_alone() {
    assert_eq!(out(&format!("{RINGS} --at 5000")), out("count -n 5000"));
    assert_eq!(out(&format!("{RINGS} --at 60 --mod 10^6")), "564650\n");
    assert_eq!(out("math recurrence a(n)=a(n-1)/2 a(-3)=1 --at -1"), "1/4\n");
    assert_eq!(
        json(&format!("{RINGS} --at 9 --mod 100 --json")),
        json!({ "index": "9", "mod": "100", "value": "41" })
    );
}

fn transcript(cases: &[&str], status: i32) -> String {
    let run = |case: &str, lang: &str| {
        let ran = rings(&format!("math recurrence {case} --lang {lang}"));
        assert_eq!(ran.status, status, "{case}: {}", ran.err);
        format!("$ {case}\n{}{}\n", ran.out, ran.err)
    };
    ["en", "zh"].iter().flat_map(|lang| cases.iter().map(|case| run(case, lang))).collect()
}

#[test]
fn working_in_both_languages() {
    insta::assert_snapshot!(transcript(
        &[
            "a(n)=2a(n-1)-1(even) a(n)=2a(n-1)+2(odd) a1=1",
            "a(n)=2a(n-1)(even) a(n)=a(n-1)+1(odd) a1=1",
            "a(n)=4a(n-1)-4a(n-2)+2^n a0=1 a1=3",
            "a(n)=-a(n-1)-a(n-2)(n>3) a1=9 a2=1 a3=0",
            "a(n)=a(n-2)+a(n-3) a0=a1=a2=1",
            "a(n+2)=an+1-an,a1=3,a2=7,求a2024",
            "a1=1,a(n+1)=2a(n)(1≤n≤3),求a3,a6 --json",
        ],
        0
    ));
}

#[test]
fn errors_in_both_languages() {
    insta::assert_snapshot!(transcript(
        &[
            "a(n)=a(n-1)+a(n-2) a1=1",
            "a(n)=2a(n-1) a1=1 a3=5",
            "a(n)=a(n-1)^2+1 a1=1",
            "a(n)=2a(n)-1 a1=1",
            "a(n)=a(n-9)",
            "a1=5万,an+1=2an+3",
            "a1=1,a(n)=a(n-1)+b(n)",
            "a1=1,a(n)=a(n-1)*q",
            "a(n)=2a(n-1) a1=1 --terms 2^70",
            "a(n)=2a(n-1) a1=1 --at 10^18",
            "a(n)=2a(n-1) a1=1 --at 10^30 --mod 7",
            "a(n)=2a(n-1) a1=1 --at 0",
            "a(n)=2a(n-1) a1=1 --at 5 --mod 0",
            "a(n)=2a(n-1) a1=1 --mod 7",
            "a(n)=a(n-1)/2 a1=1 --at 5 --mod 10",
        ],
        2
    ));
}
