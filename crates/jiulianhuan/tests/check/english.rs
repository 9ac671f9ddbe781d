use jiulianhuan::check::Verdict;

use crate::layout::try_all;
use crate::support::{judge, solution};

#[test]
fn sentences() {
    try_all(&[
        "{d} ring {r}\n¦Remove/Replace",
        "Move ring {r} {d}\n¦out/in",
        "Step {n}: {d} ring #{r}.\n¦Drop/Lift",
        "{n}) Take ring {r} {d} the bar\n¦off/onto",
        "Slide the {1st} ring {d} the loop. ¦off/on to",
        "{d} the {first} ring, ¦take off/put on¦{d} the first two rings, ",
        "Ring {one} {d}; ¦down/up¦Rings one and two {d}; ",
        "{entry}. {d} ring {r}\n¦Unhook/Hook¦{entry}. {d} rings 1 & 2\n",
        "- {d} ring {r}\n¦Release/Attach¦- {d} rings 2 and 1 together\n",
        "Ring {r} goes {d}, then ¦off/on¦Both rings 1 and 2 go {d}, then ¦¦you are done.",
        "Move {n} of {total}: ring {r} {d}\n¦off/on",
        "{d} ring no. {r}\n¦Lower/Raise",
        "Ring {r}\n{d}\n\n¦OFF/ON",
        "{d} {r}\n¦take/put",
        "{d} ring {r}\n¦Removed/Placed",
        "{d} ring {r}\n¦Removing/Putting back",
        "Step {n} of {total}: ring {r} {d}\n¦off/on",
        "Step {n}/{total}: ring {r} {d}\n¦off/on",
    ]);
}

#[test]
fn programs() {
    try_all(&[
        "Move ring {r} {d}\n¦out/in¦¦Please input the number of rings: {rings}\n¦Total steps: {total}\n",
        "{d}({r})\n¦down/up",
        "{d}_ring({r});\n¦remove/put",
        "ring[{r}] = {d}\n¦off/on",
        "({r}, '{d}'), ¦off/on¦¦[¦]",
        "Ring{r}:{d} ¦Down/Up",
        "[{n4}] {d} {r}\n¦DOWN/UP",
        "{d} ring {r-1}\n¦remove/insert",
        "{r} {d} (step {n})\n¦off/on",
        "{r} {d}, {left} moves left\n¦off/on",
        "{left}: ring {r} {d}\n¦off/on",
        "{n-1} {r} {d}\n¦down/up",
        "step={n} ring={r} action={d}\n¦off/on",
        "{d} {r}\n¦clear/set¦¦n = {rings}\n¦Process exited after 0.0312 seconds with return value 0\n",
        "{r}: {d}\n¦D/U¦¦{rings}\n¦{total}\n",
        "<li>Ring {r} {d}</li>\n¦off/on¦¦<h2>Solving {rings} rings</h2>\n<ol>\n¦</ol>\n",
        "Toggle ring {r}\n",
        "Ring: {r}\r\nDirection: {d}\r\n\r\n¦off/on",
        "{d} ring {r} (depth {left})\n¦remove/add",
        "\x1b[32m{n}\x1b[0m ring \x1b[1;31m{r}\x1b[0m {d}\n¦off/on",
        "\"rings\": [\n  {r}.0]\n\n\"to\": \"{d}\",\n¦off/on",
        "{n-1},{r}.0,{d}\n¦off/on",
        "ring {r}: {d}\n¦on -> off/off -> on",
        "ring: {r}, on: {d}\n¦false/true",
        "{d} {r}\n¦unlink/link",
        "\"ring\": {r}, \"on\": {d}}, ¦false/true",
        "Step {n}: flip {r}\n",
    ]);
}

#[test]
fn tables_and_remarks() {
    try_all(&[
        "| {n} | {r} | {d} |\n¦off/on¦¦| Step | Ring | Move |\n|---|---|---|\n",
        "{n}\t{d}\t{r}\t{s}\n¦off/on¦¦step\tmove\tring\tstate\n",
        "{n};{r};{d}\r\n¦off/on¦¦step;ring;direction\r\n",
        "\"{n}\",\"{r}\",\"{d}\"\n¦off/on",
        "{n}. ring {r} {d} -> [{s commas}]\n¦off/on¦¦Start: [{s commas}]\n",
        "{before} --{d} {r}--> {s}\n¦off/on",
        "{s right}  {d} ring {r}\n¦remove/add",
        "ring {r} {d}\n{s spaced}\n¦off/on",
        "{r} {d}\n{gap}¦off/on¦¦How to take all 9 rings off the bar\nRing 1 is always free to move on or off.\n\n¦\nNow ring 9 is off. Well done!\n",
        "{r} {d}, {line}¦off/on¦1-2 {d}, {line}¦Solution ({total} moves), posted 2019-03-12\n",
    ]);
}

#[test]
fn a_last_move_joined_by_a_word() {
    for [off, on, and] in [
        ["remove ring", "replace ring", "and"],
        ["take", "put", "and then"],
        ["enlevez le", "remettez le", "puis"],
    ] {
        for rings in 3..=6 {
            let moves = solution(rings, false);
            let said =
                moves.iter().map(|&(ring, up)| format!("{} {ring}", if up { on } else { off }));
            let mut said: Vec<_> = said.collect();
            let last = said.pop().unwrap();
            let text = format!("{} {and} {last}.", said.join(", "));
            assert_eq!(judge(&text).verdict, Verdict::Shortest, "{text}");
        }
    }
}
