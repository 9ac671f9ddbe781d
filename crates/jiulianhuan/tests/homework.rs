//! Questions as students have them, and answers as a class gives them.
#![cfg(feature = "math")]

use dashu_ratio::RBig;
use jiulianhuan::math::recurrence::{Equation, ErrorKind, Expr, Parity, Recurrence, Sign, Step};

fn read(text: &str) -> Recurrence {
    Recurrence::parse(&[text]).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

#[test]
fn each_question_gets_its_value_or_its_refusal() {
    let mut wrong = Vec::new();
    for line in include_str!("questions.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [typed, at, right] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let term = Recurrence::parse(&[typed.replace('⏎', "\n")])
            .and_then(|it| it.term(at.parse().unwrap()));
        let found = term.map_or_else(|error| format!("{:?}", error.kind), |term| term.to_string());
        if found.split([' ', '(']).next() != Some(right) {
            wrong.push(format!("{typed}: {found}, not {right}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_was_passed_over_or_doubtful_is_noted() {
    let notes = |text: &str| -> Vec<String> {
        let recurrence = read(text);
        let note = |note: &jiulianhuan::math::recurrence::Note| {
            format!(
                "{} → {}",
                &text[note.place.span.clone()],
                note.read_as.as_deref().unwrap_or("∅")
            )
        };
        recurrence.notes().iter().map(note).collect()
    };
    assert_eq!(
        notes("已知数列{an}满足a1=2，an+1=an+2n （1），求通项"),
        ["已知数列{an}满足 → ∅", "an+1=an+2n → a(n+1)=a(n)+2n", "2n → 2×n", "（1），求通项 → ∅"]
    );
    assert_eq!(notes("a(n)=a(n-1)+1/2n, a(1)=2"), ["1/2n → (1/2)×n"]);
    assert_eq!(notes("a(1)=1，a(n+1)=2a(n)(n∈N*)，求通项"), ["求通项 → ∅"]);
    assert_eq!(notes("g(n)=2g(n-1)+n mod 2, g(1)=1"), ["n mod 2 → (n mod 2)"]);
    for clean in
        ["a_{n+1}=2a_n+1 for n≥1, where a_1=1", "f(k)=2f(k-1), k odd; f(k)=f(k-1), k even; f(1)=1"]
    {
        assert_eq!(notes(clean), [""; 0], "{clean}");
    }
}

#[test]
fn each_reading_that_is_offered_settles_the_matter() {
    let text = "已知a1=1,a2=2,an+2=an+1+2an+1,求a9";
    let error = Recurrence::parse(&[text]).unwrap_err();
    let ErrorKind::Ambiguous { readings, .. } = error.kind else { panic!("{error}") };
    assert_eq!(readings, ["a(n+2)=a(n+1)+2a(n)+1", "a(n+2)=a(n)+1+2a(n+1)"]);
    let typed = &text[error.place.unwrap().span];
    let third = |reading: &String| read(&text.replace(typed, reading)).term(3).unwrap().to_string();
    assert_eq!(readings.iter().map(third).collect::<Vec<_>>(), ["5", "6"]);
}

#[test]
fn a_label_or_a_comma_that_is_asked_about_is_settled_by_either_answer() {
    for (text, seconds) in [
        ("3 a1=6, an+1=an+4", ["10", "6"]),
        ("-a(1)=2, a(n)=2a(n-1)+3", ["7", "-1"]),
        ("(2)a(n-1)+1=a(n), a(1)=5", ["6", "11"]),
        ("a(n)=a(n-1)+1(2), a(1)=1", ["2", "3"]),
        ("a1=1,500, a(n+1)=2a(n)", ["3000", "3"]),
    ] {
        let error = Recurrence::parse(&[text]).unwrap_err();
        let ErrorKind::Ambiguous { readings, .. } = error.kind else { panic!("{text}: {error}") };
        let typed = &text[error.place.unwrap().span];
        let second = |it: &String| read(&text.replace(typed, it)).term(2).unwrap().to_string();
        assert_eq!(readings.iter().map(second).collect::<Vec<_>>(), seconds, "{text}");
    }
}

#[test]
fn the_terms_that_are_asked_for_are_known_and_so_is_a_period() {
    for (question, asked) in [
        ("求a2024", &[2024][..]),
        ("则a5=（ ）A．15 B．31", &[5]),
        ("find a_2, a_{3} and a(4).", &[2, 3, 4]),
        ("a7=?", &[7]),
        ("求a5+a6", &[]),
        ("show that a5=31", &[]),
        ("(1)求a4；(2)若a1=3，求a5", &[4]),
        ("求S5", &[]),
    ] {
        assert_eq!(read(&format!("a1=1, an+1=2an+1, {question}")).asked(), asked, "{question}");
    }
    let period = |text| {
        read(text).period().map(|terms| terms.iter().map(|it| format!("{it} ")).collect::<String>())
    };
    assert_eq!(period("a(n+2)=an+1-an,a1=3,a2=7").unwrap(), "3 7 4 -3 -7 -4 ");
    assert_eq!(period("a(n)=5-a(n-1), a1=1").unwrap(), "1 4 ");
    for text in
        ["a(n)=a(n-1), a1=1", "a(n)=a(n-2)+1, a1=1, a2=2", "a(n)=-a(n-1) for n≥3, a1=9, a2=1"]
    {
        assert_eq!(period(text), None, "{text}");
    }
}

#[test]
fn formulas_are_written_as_a_key_writes_them() {
    for (text, right) in [
        ("a1=1, an+1=2an+2^n", "n·2ⁿ⁻¹"),
        ("a1=1, an+1=3an+1", "(3ⁿ − 1)/2"),
        ("a1=3, an+1=2an", "3·2ⁿ⁻¹"),
        ("a1=1, an+1=an/2+1", "2 − (1/2)ⁿ⁻¹"),
        ("a1=1, a(n)=a(n-1)+n^2", "n(n + 1)(2n + 1)/6"),
        ("a1=1, an+1=an+2n", "n² − n + 1"),
        ("a1=2, a(n)=a(n-1)+n*2^n", "(n − 1)·2ⁿ⁺¹ + 2"),
        ("a1=1, a2=1, an=an-1+2an-2", "(2ⁿ − (−1)ⁿ)/3"),
        ("a1=1, a2=2, an=an-1+2an-2+1", "(2ⁿ⁺¹ − 1)/3; (2ⁿ⁺¹ − 2)/3"),
        ("a1=1, an=2an-1-1 (even), 2an-1+2 (odd)", "2ⁿ⁻¹; 2ⁿ⁻¹ − 1"),
        ("a1=1, a2=2, an+2=3an", "3^((n − 1)/2); 2·3^((n − 2)/2)"),
    ] {
        let cases = read(text).working().closed_form.unwrap().cases;
        let found: Vec<_> = cases.iter().map(|(case, _)| format!("{:#}", case.right)).collect();
        assert_eq!(found.join("; "), right, "{text}");
    }
}

#[test]
fn a_formula_is_judged_by_its_values() {
    let rings = read("f(k)=f(k-1)+2f(k-2)+1, f(1)=1, f(2)=2");
    for right in [
        "(2^(k+2)-3-(-1)^k)/6",
        "f(n) = 2/3*2^n - (-1)^n/6 - 1/2。",
        "(2ᵏ⁺¹ − 2 + (k mod 2))/3",
        "(2^(k+1)-1)/3 k odd, (2^(k+1)-2)/3 k even",
        "当k为奇数时，f(k)=(2^(k+1)-1)/3；当k为偶数时，f(k)=(2^(k+1)-2)/3",
        "当k为奇数时，(2^(k+1)-1)/3；当k为偶数时，(2^(k+1)-2)/3",
        "答案为 (2^(k+2)-3-(-1)^k)/6",
        "f(k)=(2^(k+1)-1)/3（k为奇数），f(k)=(2^(k+1)-2)/3（k为偶数）",
    ] {
        assert_eq!(rings.has_formula(right), Ok(true), "{right}");
    }
    for wrong in ["(2^(k+1)-1)/3", "k", "341", "(2^(k+2)-3-(-1)^k)/6+(k-1)(k-2)(k-3)(k-4)(k-5)"] {
        assert_eq!(rings.has_formula(wrong), Ok(false), "{wrong}");
    }
    for unread in ["f(k-1)+2f(k-2)+1", "f(k)=g(k)", "2^", "no idea", "(2^(k+1)-1)/3, k odd", ""] {
        assert!(rings.has_formula(unread).is_err(), "{unread}");
    }
}

/// By plain arithmetic on the terms, with these values for the unknowns.
fn value(expr: &Expr, n: i64, of: &Recurrence, unknowns: &[Equation]) -> RBig {
    let worth = |expr| value(expr, n, of, unknowns);
    let whole = |expr| worth(expr).to_string().parse::<i64>().unwrap();
    match expr {
        Expr::Number(number) => number.to_string().parse().unwrap(),
        Expr::Index(_) => n.into(),
        Expr::Term(_, index) => of.term(whole(index)).unwrap().to_string().parse().unwrap(),
        Expr::Sum(terms) => terms.iter().fold(RBig::ZERO, |sum, (sign, term)| match sign {
            Sign::Plus => sum + worth(term),
            Sign::Minus => sum - worth(term),
        }),
        Expr::Product(factors) => factors.iter().map(worth).fold(RBig::ONE, |a, b| a * b),
        Expr::Quotient(top, bottom) => worth(top) / worth(bottom),
        Expr::Power(base, exponent) => worth(base).pow(whole(exponent) as isize),
        unknown => worth(&unknowns.iter().find(|it| it.left == *unknown).unwrap().right),
    }
}

#[test]
fn every_line_of_the_class_method_is_true() {
    let mut texts = Vec::new();
    for added in ["0", "3", "2n-1", "2^n", "n*3^n+1", "(-1)^n"] {
        for ratio in ["1", "2", "(-1)", "(1/2)"] {
            texts.push(format!("a(n)={ratio}a(n-1)+{added}, a(1)=17"));
            texts.push(format!("a(n)={ratio}a(n-1)+{added} if even, 3a(n-1)+1 if odd, a(0)=17"));
        }
        for earlier in ["5a(n-1)-6a(n-2)", "2a(n-1)-a(n-2)", "a(n-1)+2a(n-2)", "a(n-2)", "3a(n-2)"]
        {
            texts.push(format!("a(n)={earlier}+{added}, a(1)=17, a(2)=101"));
        }
    }
    for text in texts {
        let recurrence = read(&text);
        let (steps, mut only) = (recurrence.working().class_steps, None);
        assert!(!steps.is_empty(), "{text}");
        for step in &steps {
            let (equations, unknowns): (Vec<_>, &[_]) = match step {
                Step::Restate(rule, parity) => {
                    only = *parity;
                    (vec![rule], &[])
                }
                Step::Geometric { trial: Some((trial, values)), rule, first, term, .. } => {
                    (vec![trial, rule, first, term], values)
                }
                Step::Geometric { rule, first, term, .. } => (vec![rule, first, term], &[]),
                Step::AddUp { differences, total, .. } => {
                    (differences.iter().chain([total]).collect(), &[])
                }
                other => panic!("{other:?}"),
            };
            for n in (4..10).filter(|n| only.is_none_or(|it| (it == Parity::Odd) == (n % 2 == 1))) {
                for equation in &equations {
                    let [left, right] = [&equation.left, &equation.right]
                        .map(|it| value(it, n, &recurrence, unknowns));
                    assert_eq!(left, right, "{text}: {equation} at {n}");
                }
            }
        }
    }
    assert_eq!(read("a1=a2=1, an=an-1+an-2").working().class_steps, []);
}
