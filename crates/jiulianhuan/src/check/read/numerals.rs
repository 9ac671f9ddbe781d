//! Numbers in the characters that lists use. Each reader returns the bytes it took.

/// Longer numbers keep their last digits, which is enough to follow step numbers.
const LARGE: u64 = 10u64.pow(18);

pub fn digit(c: char) -> Option<u64> {
    match c {
        '0'..='9' => Some(c as u64 - '0' as u64),
        '０'..='９' => Some(c as u64 - '０' as u64),
        _ => None,
    }
}

#[inline]
pub fn decimal(text: &str) -> (u64, usize) {
    let mut value = 0;
    for (at, c) in text.char_indices() {
        let Some(digit) = digit(c) else { return (value, at) };
        value =
            if value < LARGE / 10 { value * 10 } else { LARGE + value % (LARGE / 10) * 10 } + digit;
    }
    (value, text.len())
}

/// A number in a circle or brackets, with a full stop or in Roman numerals, as one character.
pub fn enclosed(c: char) -> Option<u64> {
    const SERIES: [(char, char, u64); 12] = [
        ('①', '⑳', 1),
        ('⑴', '⒇', 1),
        ('⒈', '⒛', 1),
        ('⓫', '⓴', 11),
        ('⓵', '⓾', 1),
        ('❶', '❿', 1),
        ('➀', '➉', 1),
        ('➊', '➓', 1),
        ('Ⅰ', 'Ⅻ', 1),
        ('㈠', '㈩', 1),
        ('㉑', '㉟', 21),
        ('㊱', '㊿', 36),
    ];
    let (first, _, value) = SERIES.iter().find(|(first, last, _)| (*first..=*last).contains(&c))?;
    Some(value + c as u64 - *first as u64)
}

fn chinese_digit(c: char) -> Option<u64> {
    Some(match c {
        '零' | '〇' => 0,
        '一' | '壹' => 1,
        '二' | '贰' | '貳' => 2,
        '三' | '叁' | '參' => 3,
        '四' | '肆' => 4,
        '五' | '伍' => 5,
        '六' | '陆' | '陸' => 6,
        '七' | '柒' => 7,
        '八' | '捌' => 8,
        '九' | '玖' => 9,
        _ => return None,
    })
}

fn chinese_unit(c: char) -> Option<u64> {
    match c {
        '十' | '拾' => Some(10),
        '百' | '佰' => Some(100),
        '千' | '仟' => Some(1000),
        _ => None,
    }
}

/// One number: `三百零六` is 306, but `一三` is 1 and then 3.
pub fn chinese(text: &str) -> Option<(u64, usize)> {
    let (mut total, mut digit, mut last_unit, mut taken) = (0, None, u64::MAX, 0);
    for c in text.chars() {
        match (chinese_digit(c), chinese_unit(c)) {
            (Some(0), _) if total > 0 && digit.is_none() => {}
            (Some(value), _) if digit.is_none() => digit = Some(value),
            (_, Some(unit)) if unit < last_unit => {
                total += digit.take().unwrap_or(1) * unit;
                last_unit = unit;
            }
            _ => break,
        }
        taken += c.len_utf8();
    }
    (taken > 0).then(|| (total + digit.unwrap_or(0), taken))
}

/// A date or a time of day, as a program's log has before each move.
pub fn stamp(text: &str) -> Option<usize> {
    let fits = |shape: &&str| {
        let same =
            |(byte, shape): (u8, u8)| byte == shape || shape == b'0' && byte.is_ascii_digit();
        text.len() >= shape.len() && text.bytes().zip(shape.bytes()).all(same)
    };
    let bytes = ["00:00:00", "2000-00-00", "2000/00/00"].into_iter().find(fits)?.len();
    let fraction = text[bytes..].strip_prefix('.').map_or(0, |rest| decimal(rest).1);
    Some(bytes + fraction + usize::from(fraction > 0))
}
