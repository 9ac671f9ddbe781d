//! Recurrences against published values, and against plain iteration.
#![cfg(feature = "math")]

use dashu_int::IBig;
use dashu_ratio::RBig;
use jiulianhuan::math::recurrence::{
    ErrorKind, Expr, MAX_INDEX, NoClosedForm, Parity, Recurrence, Sign,
};
use jiulianhuan::{Natural, State};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const RINGS: &str = "f(k)=f(k-1)+2f(k-2)+1, f(1)=1, f(2)=2";
const FIBONACCI: &str = "F(n)=F(n-1)+F(n-2), F(0)=0, F(1)=1";

fn read(text: &str) -> Recurrence {
    Recurrence::parse(&[text]).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn terms(text: &str, count: usize) -> Vec<String> {
    read(text).terms(count).unwrap().iter().map(ToString::to_string).collect()
}

fn form(text: &str) -> String {
    read(text).working().closed_form.unwrap().equation.right.to_string()
}

#[test]
fn every_spelling_gives_the_solvers_counts() {
    let counts = |count: fn(State) -> Natural| -> Vec<String> {
        (1..=70).map(|rings| count(State::all_on(rings)).to_string()).collect()
    };
    for text in [
        RINGS,
        "f(2)=2; f(k+2) = f(k+1) + 2f(k) + 1\nf(1)=1.",
        "a(n) = a(n−2) + 2^(n−1), a(1) = 1, a(2) = 2",
        "a_n=a_{n-2}+2^{n-1} (n≥3, n∈N*), a_1=1, a_2=2",
        "aₙ₊₂ − aₙ = 2ⁿ⁺¹, a₁ = 1, a₂ = 2",
        "ａ（ｎ）＝ａ（ｎ－１）＋２×ａ（ｎ－２）＋１，ａ（１）＝１；ａ（２）＝２。",
        "moves[i] = moves[i-2] + 2**i / 2, moves[1] = 1, moves[2] = 2, moves[9] = 341",
        r"$a_{n+1} = 2 \cdot a_n + \frac{1 + (-1)^n}{2}$, a1 = 1",
        "0.5a(n+1) + .5an = 2^n - 1/2, a1 = 1",
        "a(n+1) + a(n) = 2^(n+1) - 1 (n∈N*) where a(1) = 1",
        "a(n) = a(n-2) + 2^(n-1)（n=3、4、5……）, a(1) = 1, a(2) = 2",
        r"a(n) = a(n-2) + 2^(n-1) for all n \geqslant 3, a(1) = 1, a(2) = 2",
        "a(n) = 2a(n-1) if n % 2 == 0, a(n) = 2a(n-1) + 1 if n%2!=0, a(1) = 1",
        "a(2n) = 2a(2n-1), a(2n+1) = 2a(2n) + 1, a(1) = 1",
        "a(n+1) = 2a(n) for odd n, a(n+1) = 2a(n) + 1 otherwise, a(1) = 1",
    ] {
        assert_eq!(terms(text, 70), counts(|state| state.solve().len()), "{text}");
    }
    for text in [
        "g(k)=g(k-1)+2g(k-2)+1, g(1)=g(2)=1",
        "a(n)=2a(n-1)-1 if n even, a(n)=2a(n-1)+2 if n is odd, a(1)=1",
        "a(n)=2a(n-1)-1 (n even); a(n)=2a(n-1)+2 (odd); a(1)=1",
        "a(n)=2a(n-1)-1，n为偶数；a(n)=2a(n-1)+2，n为奇数；a(1)=1",
        "a(1)=1，当n为偶数时，a(n)=2a(n-1)-1；当n为奇数时，a(n)=2a(n-1)+2",
    ] {
        assert_eq!(terms(text, 70), counts(|state| state.solve().paired().len()), "{text}");
    }
}

#[test]
fn textbook_closed_forms() {
    for (text, expected) in [
        ("f(k)=3f(k-1)+2, f(1)=5", "2·3^k − 1"),
        (RINGS, "(2/3)·2^k − (1/6)·(−1)^k − 1/2"),
        ("a(n)=a(n-2)+2^(n-1), a1=1, a2=2", "−(1/6)·(−1)^n + (2/3)·2^n − 1/2"),
        (FIBONACCI, "(√5/5)·((1 + √5)/2)^n − (√5/5)·((1 − √5)/2)^n"),
        ("a(n)=-a(n-2), a0=2, a1=0", "i^n + (−i)^n"),
        ("a(n)=4a(n-1)-4a(n-2), a0=1, a1=4", "2^n + n·2^n"),
        ("a(n)=a(n-1)+n^2, a0=0", "(1/3)·n³ + (1/2)·n² + (1/6)·n"),
        ("a(n)=2a(n-1)+2^n, a0=0", "n·2^n"),
        ("a(n)=a(n-1)+(n+1)2^n, a0=1", "2n·2^n + 1"),
        ("a(n)=a(n-1)/2+1, a0=0", "−2·(1/2)^n + 2"),
        ("a(n)=5a(n-1), a(-3)=0", "0"),
    ] {
        assert_eq!(form(text), expected, "{text}");
    }
}

#[test]
fn a_coefficient_may_alternate() {
    // An examination question: whatever the first term, the first sixty add up to 1830.
    let terms = terms("a(n+1) + (-1)^n a(n) = 2n - 1, a(1) = 7", 60);
    assert_eq!(terms.iter().map(|term| term.parse::<i64>().unwrap()).sum::<i64>(), 1830);
}

#[test]
fn a_rule_that_starts_late_has_exceptions() {
    let text = "a(n)=2a(n-1) for n>2, a(1)=7, a(2)=4";
    assert_eq!(terms(text, 4), ["7", "4", "8", "16"]);
    assert_eq!((read(text).late_start(), read(RINGS).late_start()), (Some(3), None));
    let form = read(text).working().closed_form.unwrap();
    assert_eq!(form.to_sympy(), "Piecewise((7, Eq(n, 1)), (2**n, True))");
}

#[test]
fn huge_roots_are_found_and_missing_forms_are_explained() {
    let (p, q) = ("(2^521-1)", "(2^607-1)");
    let text = format!("a(n)=({p}+{q})a(n-1)-{p}{q}a(n-2), a0=2, a1={p}+{q}");
    let [p, q] = [521, 607].map(|bits| Natural::power_of_two(bits).checked_sub(1).unwrap());
    assert_eq!(form(&text), format!("{q}^n + {p}^n"));

    let why = |text: &str| read(text).working().closed_form.unwrap_err();
    let NoClosedForm::DoesNotSplit(factor) = why("a(n)=2a(n-1)-a(n-4), a0=a1=a2=a3=1") else {
        panic!("the cubic has no rational root")
    };
    assert_eq!(factor.to_string(), "x³ − x² − x − 1");
    let eight = "a0=a1=a2=a3=a4=a5=a6=a7=1";
    assert_eq!(why(&format!("a(n)=a(n-1)+10^1000a(n-8), {eight}")), NoClosedForm::TooLarge);
}

#[test]
fn far_terms() {
    assert_eq!(*read(RINGS).term(99_999).unwrap().numerator(), State::all_on(99_999).solve().len());
    assert_eq!(read(FIBONACCI).term_mod(MAX_INDEX, &1_000_000_007.into()).unwrap(), 209_783_453);
    // The root 2 plays no part in this sequence.
    let line = read("a(n)=3a(n-1)-2a(n-2)-1, a0=0, a1=1");
    assert_eq!(line.term(MAX_INDEX).unwrap().to_string(), MAX_INDEX.to_string());
    let doubling = read("a(n)=2a(n-1), a1=1");
    assert_eq!(doubling.term(10_000_000).unwrap().numerator().bits(), 10_000_000);
    assert_eq!(doubling.term(10_000_001).unwrap_err().kind, ErrorKind::TermTooLarge);
}

#[test]
fn errors_name_the_cause_and_the_place() {
    use ErrorKind::*;
    let deep = format!("a(n)={}1", "(".repeat(5000));
    for (text, kind, at) in [
        ("a(n)=a(n-1)!", Unexpected, "!"),
        ("a(1)=1a(2)=2", Unexpected, "="),
        ("a(n)=a(n-1)+", Incomplete, ""),
        ("a(n=a(n-1)", Unclosed, "("),
        (&deep, TooDeep, "("),
        ("a(1)=1,000,000", NoEquals, "000"),
        ("a(n)=a(n-1)+sin(n)", UnknownWords, "sin(n)"),
        ("a(n)=p a(n-1)", UnknownName, "p"),
        ("a(n)=a(n-1)+2^2n", AmbiguousPower, "2^2n"),
        ("a(n)=2a(n/2)", BadIndex, "a(n/2)"),
        ("a(n)=1+a(n-1)a(n-2)", NotLinear, "a(n-1)a(n-2)"),
        ("a(n)=1/a(n-1)", NotLinear, "1/a(n-1)"),
        ("a(n)=a(n-1)²", NotLinear, "a(n-1)²"),
        ("a(n)=na(n-1)", VariableCoefficient, "na(n-1)"),
        ("a(n)=a(n-1)+1/n", UnsupportedTerm, "1/n"),
        ("a(1)=1/0", DivisionByZero, "1/0"),
        ("a(1)=1", NoRule, ""),
        ("a(n)=2a(n)-1", NoEarlierTerm, "a(n)=2a(n)-1"),
        ("a(n)=a(n-1), a(n)=a(n-2)", SecondRule, "a(n)=a(n-2)"),
        ("a(n+1)=a(n) if n odd", MissingRule(Parity::Even), ""),
        ("a(1)+a(2)=3", BadValue, "a(1)+a(2)=3"),
        (&" ".repeat(10_001), TextTooLong, ""),
        ("a(1)=9^9^9", NumberTooLarge, "9^9^9"),
        ("a(n)=a(n-1)+(10^99)^n, a(9999)=1", StartTooLarge, ""),
        ("a(10001)=1", WrittenIndexTooLarge, "a(10001)"),
        ("a(n)=a(n-9)", OrderTooHigh, "a(n)=a(n-9)"),
        ("a(n)=a(n-1)+n^16", TooManyAddedTerms, "n^16"),
    ] {
        let error = Recurrence::parse(&[text]).unwrap_err();
        let found = error.place.map_or("", |place| &text[place.span]);
        assert_eq!((error.kind, found), (kind, at), "{text}");
    }
    let error = |values| Recurrence::parse(&["f(n)=f(n-1)+f(n-2)", values]).unwrap_err();
    assert_eq!(error("f(1)=1, f(3)=2").to_string(), "f(2) is missing");
    for (values, right) in [("f1=1, f2=1, f5=6", "5"), ("f1=1, f2=3, f2=4", "3")] {
        let error = error(values);
        let Contradiction { expected, .. } = error.kind else { panic!("{values}") };
        assert_eq!(expected.unwrap().to_string(), right);
        assert_eq!(error.place.map(|place| (place.part, place.span)), Some((1, 12..16)));
    }
}

#[test]
fn questions_past_a_limit_are_refused() {
    use ErrorKind::*;
    let (rings, halves) = (read(RINGS), read("a(n)=a(n-1)/2+1, a1=1"));
    assert_eq!(rings.terms(10_000).unwrap().len(), 10_000);
    assert_eq!(rings.terms(10_001).unwrap_err().kind, TooManyTerms);
    assert_eq!(read("a(n)=10^99a(n-1), a1=1").terms(10_000).unwrap_err().kind, ListTooLarge);
    assert_eq!(rings.term(MAX_INDEX).unwrap_err().kind, TermTooLarge);
    assert_eq!(halves.term(MAX_INDEX).unwrap_err().kind, TermTooLarge);
    assert_eq!(rings.term_mod(MAX_INDEX + 1, &7.into()).unwrap_err().kind, IndexTooLarge);
    assert!(matches!(rings.term(0).unwrap_err().kind, BeforeFirst { first: 1, .. }));
    for modulus in [Natural::ZERO, Natural::power_of_two(16_384)] {
        assert_eq!(rings.term_mod(9, &modulus).unwrap_err().kind, ModulusOutOfRange);
    }
    let error = halves.term_mod(9, &10.into()).unwrap_err();
    assert_eq!(error.to_string(), "the denominator 2 has no inverse");
}

/// A formula's value as a complex number, in floating point, which the library never uses.
fn approximate(expr: &Expr, n: i64) -> (f64, f64) {
    let times = |a: (f64, f64), b: (f64, f64)| (a.0 * b.0 - a.1 * b.1, a.0 * b.1 + a.1 * b.0);
    let real = |number: &Natural| number.to_string().parse::<f64>().unwrap();
    let of = |expr| approximate(expr, n);
    match expr {
        Expr::Number(number) => (real(number), 0.0),
        Expr::Sqrt(number) => (real(number).sqrt(), 0.0),
        Expr::Index(_) => (n as f64, 0.0),
        Expr::I => (0.0, 1.0),
        Expr::Sum(terms) => terms.iter().fold((0.0, 0.0), |sum, (sign, term)| {
            let term = times(of(term), (if *sign == Sign::Plus { 1.0 } else { -1.0 }, 0.0));
            (sum.0 + term.0, sum.1 + term.1)
        }),
        Expr::Product(factors) => factors.iter().map(of).fold((1.0, 0.0), times),
        Expr::Quotient(top, bottom) => times(of(top), (1.0 / of(bottom).0, 0.0)),
        Expr::Power(base, exponent) => {
            std::iter::repeat_n(of(base), of(exponent).0 as usize).fold((1.0, 0.0), times)
        }
        other => panic!("{other} in a closed form"),
    }
}

/// The coefficients, and each added (c, k, r).
type Rule = (Vec<RBig>, Vec<(RBig, isize, RBig)>);

fn fraction() -> impl Strategy<Value = RBig> {
    let bottom = prop::sample::select(&[1u8, 1, 1, 1, 1, 2, 3][..]);
    (-3..=3, bottom).prop_map(|(top, bottom)| RBig::from_parts(IBig::from(top), bottom.into()))
}

fn rule() -> impl Strategy<Value = Rule> {
    let base = fraction().prop_map(|base| if base.is_zero() { RBig::ONE } else { base });
    let coefficients = prop_oneof![4 => vec(fraction(), 1..=2), 1 => vec(fraction(), 3..=8)];
    (coefficients, vec((fraction(), 0..3isize, base), 0..3))
}

fn written((coefficients, added): &Rule) -> String {
    let earlier = coefficients.iter().zip(1..).map(|(c, back)| format!("({c})a(n-{back})"));
    let added = added.iter().map(|(c, k, r)| format!("({c})*n^{k}*({r})^n"));
    format!("a(n)={}", earlier.chain(added).collect::<Vec<_>>().join("+"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_recurrences_agree_with_iteration(
        even in rule(),
        odd in prop::option::weighted(0.4, rule()),
        first in 0..3i64,
        mut expected in vec(fraction(), 8),
    ) {
        let rules = [&even, odd.as_ref().unwrap_or(&even)];
        let order = rules[0].0.len().max(rules[1].0.len());
        expected.truncate(order);
        let mut parts: Vec<_> = (first..).zip(&expected).map(|(n, a)| format!("a({n})={a}")).collect();
        let from = first + order as i64;
        parts.push(format!("{} if n even, n>={from}", written(rules[0])));
        parts.push(format!("{} if n odd, n>={from}", written(rules[1])));
        let recurrence = read(&parts.join(";"));

        for n in from..first + 60 {
            let (coefficients, added) = rules[n as usize % 2];
            let earlier = coefficients.iter().zip(expected.iter().rev()).map(|(c, a)| c * a);
            let added = added.iter().map(|(c, k, r)| c * RBig::from(n).pow(*k) * r.pow(n as isize));
            expected.push(earlier.chain(added).fold(RBig::ZERO, |sum, term| sum + term));
        }
        let listed = recurrence.terms(60).unwrap();
        for ((n, expected), listed) in (first..).zip(&expected).zip(&listed) {
            prop_assert_eq!(listed.to_string(), expected.to_string());
            prop_assert_eq!(&recurrence.term(n).unwrap(), listed);
        }
        for (n, expected) in (first..).zip(&expected).step_by(7) {
            for modulus in [IBig::ONE, IBig::from(1000), IBig::from(35).pow(40)] {
                match recurrence.term_mod(n, &modulus.to_string().parse().unwrap()) {
                    Ok(residue) => {
                        let residue: IBig = residue.to_string().parse().unwrap();
                        prop_assert!(residue < modulus);
                        let gap = residue * expected.denominator() - expected.numerator();
                        prop_assert_eq!(gap % modulus, IBig::ZERO);
                    }
                    Err(_) => prop_assert!(modulus == 1000.into() && parts.concat().contains("/2")),
                }
            }
        }
        match recurrence.working().closed_form {
            Ok(form) => for n in form.from..form.from + 12 {
                let (real, imaginary) = approximate(&form.equation.right, n);
                let exact = expected[(n - first) as usize].to_f64().value();
                prop_assert!((real - exact).hypot(imaginary) < 1e-4 * (1.0 + exact.abs()));
            },
            Err(why) => {
                prop_assert!(matches!(why, NoClosedForm::DoesNotSplit(_)), "{why}");
                prop_assert!(order > 2 - usize::from(odd.is_some()));
            }
        }
    }
}
