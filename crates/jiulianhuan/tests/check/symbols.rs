use crate::layout::{try_all, try_sizes};

#[test]
fn letters_and_arrows() {
    try_all(&[
        "{r}{d} ¦↓/↑¦12{d} ",
        "{d}{r}¦↓/↑",
        "{d}{black} ¦⬇️/⬆️",
        "{r}{d},¦▼/▲",
        "{d}{r} {line}¦-/+",
        "{r}{d} ¦-/+",
        "{d}{r}, ¦-/¦¦[¦]",
        "{d}{r}¦D/U",
        "{r}{d} ¦d/u¦1+2{d} ",
        "R{r} {d}\n¦off/on",
        "{d}{r} ¦X/S",
        "{r}{d} ¦v/^",
        "{r02} {d}\n¦⇓/⇑",
        "{action}¦¦R",
        "{action}, {line}",
        "{entry}. {action}\n¦¦{entry}. R\n",
    ]);
}

#[test]
fn rings_alone() {
    try_all(&[
        "{r} {line}",
        "{r}, ¦¦¦[¦]",
        "{r}-",
        "{r} -> ¦¦¦¦done",
        "{r}、",
        "{circled}",
        "{n}: {r}\n",
        "{n} {r}\n",
        "{r} ¦¦(1,2) ",
        "({r})",
    ]);
}

#[test]
fn states_alone() {
    try_all(&[
        "{s}\n¦¦¦{s}\n",
        "{s right}\n¦¦¦{s right}\n",
        "{s}\n",
        "0b{s right}\n¦¦¦0b{s right}\n",
        "{s spaced}\n¦¦¦{s spaced}\n",
        "[{s commas}]\n¦¦¦[{s commas}]\n",
        "{n}: {s}\n¦¦¦0: {s}\n",
        "{s right} {n}\n¦¦¦{s right} 0\n",
        "→{s dots}¦¦→{s dots}¦{s dots}",
        "{s zh}\n¦¦¦{s zh}\n",
        "'{s}', ¦¦¦['{s}', ¦]",
        "第{n}步：{s spaced}\n¦¦¦初始：{s spaced}\n",
        "{before} => {s}\n",
    ]);
}

/// A very short list of bare digits is too little evidence for an unusual reading.
#[test]
fn unusual_digits() {
    try_sizes(&["{r}\n¦¦¦{total}\n", "{r-1} ", "{r} {d}\n¦0/1", "{n}\t{r}\t{d}\n¦0/1"], &[5, 6, 7]);
}
