//! What scripts and programming judges need.

use crate::support::{command, json, out, rings, run};

#[test]
fn a_state_file_may_have_a_header_and_is_never_glued_in_silence() {
    let count = |text: &str| run(&mut command("count -"), text.as_bytes());
    let wrapped = format!("{}\n{}\n", "1".repeat(60), "1".repeat(40));
    for (text, rings) in [
        ("10\n1111111111\n", 10),
        ("\u{FEFF}10\r\n1 1 1 1 1 1 1 1 1 1\r\n", 10),
        ("\n 4 \n1\n1\n1\n1", 4),
        ("1\n1\n1\n", 3),
        (&wrapped, 100),
        (&format!("100\n{wrapped}"), 100),
    ] {
        let ran = count(text);
        assert_eq!(
            (ran.out, ran.err),
            (out(&format!("count -n {rings}")), String::new()),
            "{text}"
        );
    }
    let two = count("111\n111\n");
    assert_eq!(two.out, "42\n");
    assert!(two.err.contains("the 2 lines of standard input were read as one state of 6 rings"));
    let wrong = count("9\n1101\n");
    assert!(wrong.status == 2 && wrong.err.contains("gives 9 rings, but the state after it has 4"));
}

#[test]
fn remainders_of_counts_at_any_size() {
    // pow(2, n + 1, 3 * m) and the like, in Python.
    let far = json("count -n 10**18 --mod 10**9+7 --json");
    assert_eq!(
        far,
        serde_json::json!({ "single": "812984175", "paired": "359738129", "mod": "1000000007" })
    );
    assert_eq!(out("count 110100110 --mod 100"), "41\n");

    // Past ten million rings they are found another way. Modulo 63 they repeat every 18 rings.
    let names = ["all-on", "all-off", "hardest"];
    for (from, to) in names.iter().flat_map(|from| names.map(|to| (from, to))) {
        for near in [20_u64, 21] {
            let remainders = |rings| json(&format!("count {from} {to} -n {rings} --mod 63 --json"));
            assert_eq!(remainders(near + 18 * 10_u64.pow(16)), remainders(near), "{from} {to}");
        }
    }
    for refused in ["on:3 -n 10**9 --mod 7", "-n 10**18+1 --mod 7", "-n 10**18", "--mod 0"] {
        assert_eq!(rings(&format!("count {refused}")).status, 2, "{refused}");
    }
}

#[test]
fn other_spellings_of_powers_and_rings() {
    assert_eq!(out("count rank:2**100-1"), out("count rank:2^100-1"));
    assert_eq!(rings("count rank:2*100").status, 2);
    assert_eq!(out("count 上:8,9 下：1、2"), out("count on:8,9 off:1,2"));
}

#[test]
fn output_writes_what_a_pipe_gets_and_a_refusal_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("结果.txt");
    let to_file =
        |args: &str| run(command(args).arg("--output").arg(&path).env("CLICOLOR_FORCE", "1"), b"");
    for args in ["solve --lang zh", "table -n 4 --format csv", "quiz --seed 1", "count"] {
        let ran = to_file(args);
        assert_eq!((ran.status, ran.out.as_str()), (0, ""));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), out(args));
    }
    assert_eq!(to_file("solve 12x").status, 2);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "341\n");
    let ran = run(command("count --output").arg(folder.path()), b"");
    assert!(ran.status == 2 && ran.err.contains("cannot write"), "{}", ran.err);
}

#[test]
fn a_value_alone_comes_with_its_doubts_on_standard_error() {
    let ran = rings("math recurrence 已知a1=1,an+1=2an+1（3） --at 5");
    assert_eq!(ran.out, "31\n");
    assert!(ran.err.contains("read as a(n+1)=2a(n)+1") && ran.err.contains("“（3）”"));
    assert_eq!(rings("math recurrence a(1)=1,a(n+1)=2a(n)+1 --at 5").err, "");
}

/// Each list is larger than the memory that it is given.
#[cfg(target_os = "linux")]
#[test]
fn long_lists_are_streamed() {
    for args in [
        "math counts -n 10000 --json",
        "math recurrence 'f(n)=14000f(n-1)+1, f(1)=1' --terms 6000",
        "math recurrence 'f(n)=14000f(n-1)+1, f(1)=1' --terms 6000 --json",
    ] {
        let line = format!("ulimit -d 30000; '{}' {args} > /dev/null", env!("CARGO_BIN_EXE_rings"));
        let ran = run(std::process::Command::new("sh").args(["-c", &line]), b"");
        assert_eq!(ran.status, 0, "{args}: {}", ran.err);
    }
}
