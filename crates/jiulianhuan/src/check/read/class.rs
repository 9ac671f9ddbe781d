//! What a token is. It may be several things at once, so each class is a bit.

pub type Class = u64;

macro_rules! classes {
    ($($name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "they name constants")]
        enum Bit { $($name),* }
        $(
            #[allow(dead_code, reason = "some are named only in the grammar")]
            pub const $name: Class = 1 << Bit::$name as u32;
        )*
        const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

classes! {
    // Punctuation and words. words.txt has them, and says what each is.
    LINE COMMA PAUSE DOT STOP COLON OPEN CLOSE BAR ARROW BACK BOLD HASH DOTS PLUS MINUS
    RING RINGS STEP COUNTER UNIT SECTION START CAPTION TELLING PREFIX MEASURE AND TO FILLER
    WAY VERB PLAIN HINT MARK NTH PAIR SET UNKNOWN ACTION STATE
    // A number may be 1 or 2; the other of those two than the last number, or one more than it;
    // one 0 or 1, any number of those, or three or more.
    NUMBER LOW PARTNER NEXT BIT BITS WIDE
    // It has a space before it, or a blank line.
    SPACED BLANK
    // What grammar.txt makes. A move may have its way first, or two ways that disagree.
    LABEL SIGN MOVE WAY_FIRST CLASH
    // What its line shows. It is the first record there, or one of several; follows the first move
    // of a step; stands in a remark, or among other words; has a spare number beside it.
    OPENS SEVERAL FOLLOWS REMARK IN_PROSE LOOSE
    // The user has named its line alone. Its state has known symbols, and cannot have lost a zero.
    NAMED KNOWN PADDED
}

/// `class` or none.
#[inline]
pub fn when(is_so: bool, class: Class) -> Class {
    if is_so { class } else { 0 }
}

/// The classes in `names`, as the grammar and the word list spell them.
pub fn named(names: &str) -> Class {
    let bit = |name: &str| NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
    let names = names.split(['|', ' ']).filter(|name| !matches!(*name, "" | "on" | "off"));
    names.fold(0, |all, name| all | 1 << bit(name).expect("every class has a name here"))
}
