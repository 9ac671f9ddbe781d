//! Every spelling that we know, with `|` between them. A word that is joined to an equation must be here.

use super::token::{Condition, Prose};
use crate::math::recurrence::Parity;

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    /// These signs and digits, or nothing. A space parts tokens.
    Signs(&'static str),
    /// Signs, but only with no Chinese on either side: 一 is more often a word than a minus.
    SignsAlone(&'static str),
    /// The braces after it go, and what is inside stays.
    Wrapper,
    /// These signs, in place of it and the braces after it.
    Environment(&'static str),
    Fraction,
    Break,
    Condition(Condition),
    Prose(Prose),
}

/// What the lexer looks for. The longest match wins, in either case of letters.
pub(super) const SPELLINGS: &[(Meaning, &str)] = &[
    (Meaning::Signs(""), r"\left|\left.|\right|\right.|\big|\bigl|\bigr|\displaystyle|\rm|\limits"),
    (Meaning::Signs(" "), r" |$|&|~|\(|\)|\[|\]|\;|\:|\!|\ |\quad|\qquad|&nbsp;"),
    (Meaning::Signs("*"), r"\cdot|\times|\ast|\centerdot"),
    (Meaning::Signs("/"), r"\div"),
    (Meaning::Signs("^"), "**"),
    (Meaning::Signs("="), r"==|:=|≡|\equiv"),
    (Meaning::Signs("≠"), r"!=|\ne|\neq"),
    (Meaning::Signs("≥"), r">=|\ge|\geq|\geqslant|at least|greater than or equal to"),
    (Meaning::Signs("≥"), "supérieur ou égal à|大于等于|大于或等于|不小于|大於等於|不小於"),
    (Meaning::Signs("≤"), r"<=|\le|\leq|\leqslant"),
    (Meaning::Signs(">"), r"\gt|greater than|strictement supérieur à|大于|大於"),
    (Meaning::Signs("<"), r"\lt"),
    (Meaning::Signs("∈"), r"\in|属于|屬於"),
    (Meaning::Signs("%"), r"mod|\mod|\bmod|\pmod"),
    (Meaning::Signs("{"), r"\{|\lbrace|⎧|⎨"),
    (Meaning::Signs("}"), r"\}|\rbrace"),
    (Meaning::Signs("_("), "<sub>"),
    (Meaning::Signs("^("), "<sup>"),
    (Meaning::Signs(")"), "</sub>|</sup>"),
    (Meaning::Signs("^2"), "的平方"),
    (Meaning::Signs("(1/2)"), "½"),
    (Meaning::Signs("(1/3)"), "⅓"),
    (Meaning::Signs("(2/3)"), "⅔"),
    (Meaning::Signs("(1/4)"), "¼"),
    (Meaning::Signs("(3/4)"), "¾"),
    (Meaning::SignsAlone("+"), "十|加|加上"),
    (Meaning::SignsAlone("-"), "一|减|減|减去"),
    (Meaning::SignsAlone("*"), "乘|乘以"),
    (Meaning::SignsAlone("/"), "除以"),
    (Meaning::SignsAlone("="), "等于|等於"),
    (Meaning::Wrapper, r"\text|\textrm|\textit|\textbf|\mbox|\operatorname"),
    (Meaning::Wrapper, r"\mathrm|\mathbb|\mathbf|\mathit|\boldsymbol"),
    (Meaning::Environment(" {"), r"\begin"),
    (Meaning::Environment("} "), r"\end"),
    (Meaning::Environment(" "), r"\tag|\label|\hspace"),
    (Meaning::Fraction, r"\frac|\dfrac|\tfrac|\cfrac"),
    (Meaning::Break, ",|;|:|.|'|\"|`|\\\\|\\cr|⎩"),
    (Meaning::Condition(Condition::Only(Parity::Even)), "even|偶|偶数|偶數|正偶数|正偶數"),
    (Meaning::Condition(Condition::Only(Parity::Odd)), "odd|impair|奇|奇数|奇數|正奇数|正奇數"),
    // Never alone, for the sake of a pair of rabbits.
    (Meaning::Condition(Condition::Only(Parity::Even)), "est pair|n pair|k pair"),
    (Meaning::Condition(Condition::Only(Parity::Odd)), "n'est pas pair"),
    (
        Meaning::Condition(Condition::Otherwise),
        "otherwise|else|sinon|それ以外|否则|否則|其他|其它|其他情况",
    ),
    (Meaning::Prose(Prose::If), "if|for|when|whenever|si|pour|lorsque|quand|quel que soit"),
    (Meaning::Prose(Prose::If), "当|當|若|如果|对|對|对于|對於"),
    (Meaning::Prose(Prose::Is), "is|est|が|は|为|為|是"),
    (Meaning::Prose(Prose::Not), "not|n't|n'est pas|不|非"),
    (Meaning::Prose(Prose::Or), "or|ou|或|或者|または"),
    (
        Meaning::Prose(Prose::Whole),
        r"all|every|each|any|tout|tous|∀|\forall|任意|所有|一切|每个|每個|すべての",
    ),
    (
        Meaning::Prose(Prose::Whole),
        "integer|integers|positive integer|positive integers|whole number",
    ),
    (
        Meaning::Prose(Prose::Whole),
        "natural number|natural numbers|nonnegative integer|non-negative integer",
    ),
    (
        Meaning::Prose(Prose::Whole),
        "entier|entiers|entier naturel|entiers naturels|non nul|un entier|un entier naturel",
    ),
    (Meaning::Prose(Prose::Whole), "整数|整數|正整数|正整數|自然数|自然數|非负整数|非負整數"),
    (Meaning::Prose(Prose::Of), "的|の"),
    (
        Meaning::Prose(Prose::Link),
        "且|并且|並且|而且|和|与|與|及|以及|又|得|可得|得到|可知|于是|因此|所以|时|時|中|其中|有|都有|均有|总有|恒有|由|即",
    ),
    (
        Meaning::Prose(Prose::Link),
        "已知|知|满足|滿足|使得|假设|假設|给定|給定|定义|定義|解|答|答案|条件|條件|初始|初值|初始值",
    ),
    (
        Meaning::Prose(Prose::Link),
        "数列|數列|公式|关系|關係|关系式|關係式|递推|遞推|递推式|遞迴|遞迴式|递归|方程|通项|通項|一般項|特解|如下",
    ),
    (
        Meaning::Prose(Prose::Link),
        "のとき|とき|の場合|ならば|なら|かつ|および|ただし|と|で|を|漸化式|に対して|について",
    ),
    (Meaning::Prose(Prose::Link), "l'|d'|qu'|on a|on pose|on sait|de N*|dans N*|sur N*"),
    (Meaning::Prose(Prose::Describes), "is the number of|denotes the number of|be the number of"),
    (
        Meaning::Prose(Prose::Describes),
        "成立|恒成立|定め|定義され|表され|定まる|与えられ|を満た|をみた|とする|がある",
    ),
    (Meaning::Prose(Prose::Ask), "?|求|证|證|问|問|多少"),
    (Meaning::Prose(Prose::Then), "则|則|设|設|令|记|記|那么|那麼"),
    (Meaning::Prose(Prose::Ask), "work out|试|試|请|請|写出|寫出|计算|計算|猜想|判断|判斷|を求"),
    (Meaning::Prose(Prose::Heading), "例|题|題|第|练习|練習|作业|作業|变式|變式|問題|问题"),
    (Meaning::Prose(Prose::Marks), "分|点|點|mark|marks|point|points|pt|pts"),
    (Meaning::Prose(Prose::FirstTerm), "首项|首項|初項|first term"),
    (Meaning::Prose(Prose::Operation), r"√|⌊|⌈|\sqrt|\log|\ln|\lg|\lfloor|\lceil|\max|\min"),
    (Meaning::Prose(Prose::Operation), "根号|根號|绝对值|倒数|平方|立方|次方|分之|倍|取整"),
    (Meaning::Prose(Prose::Operation), "加上|再加|减去|再减|乘以|除以"),
    (Meaning::Prose(Prose::Sum), r"∑|Σ|\sum|前n项和|前n項和|前n项的和|前n项之和|sum of"),
    (Meaning::Prose(Prose::Dots), r"…|..|...|***|\dots|\ldots|\cdots"),
    // These hold a character that means something alone.
    (
        Meaning::Prose(Prose::Word),
        "奇妙|神奇|好奇|奇偶|奇数项|偶数项|奇數項|偶數項|斐波那契|不动点|非常|倒数第|对数|對數",
    ),
];

/// English and French words, which count only where they are not a sequence's name.
const LATIN: &[(Prose, &str)] = &[
    (
        Prose::Link,
        "and|with|where|in|on|at|as|be|are|so|we|that|such|given|subject|together|also|along",
    ),
    (
        Prose::Link,
        "has|have|having|holds|satisfies|satisfy|satisfying|starting|using|while|suppose|assume|thus|follows",
    ),
    (
        Prose::Link,
        "defined|modelled|modeled|described|recursively|consider|initial|condition|conditions|value|values|base|case|cases|its|first|two",
    ),
    (
        Prose::Link,
        "sequence|recurrence|relation|equation|rule|formula|solution|term|terms|number|numbers|answer",
    ),
    (
        Prose::Link,
        "et|avec|où|que|telle|tel|soit|sachant|vérifiant|vérifie|définie|défini|définit|donnée",
    ),
    (
        Prose::Link,
        "valable|ainsi|donc|puis|donne|admet|considère|modélisée|modélisé|suite|récurrence|formule|premier|terme|réponse|sur",
    ),
    (Prose::Of, "the|of|to|by|from|me|de|du|par|la|le|les|sa|son"),
    (Prose::Not, "no|non|never|except|unless|but|pas|sauf|mais"),
    (
        Prose::Ask,
        "find|solve|show|prove|verify|determine|compute|calculate|evaluate|derive|obtain|express",
    ),
    (Prose::Ask, "what|how|write|give|list|state|guess|estimate"),
    (Prose::Then, "then|hence|let|alors"),
    (
        Prose::Ask,
        "calculer|calculez|déterminer|déterminez|démontrer|montrer|montrez|exprimer|exprimez",
    ),
    (
        Prose::Ask,
        "donner|trouver|résoudre|conjecturer|demande|compléter|justifier|quel|quelle|combien",
    ),
    (Prose::Heading, "problem|question|exercise|example|exercice|exemple|problème|ex"),
    (Prose::Operation, "sqrt|root|log|ln|lg|abs|floor|ceil|max|min|gcd|twice|half|double"),
    (Prose::Operation, "squared|cubed|plus|minus|times|divided|multiplied|power"),
];

/// What a word that is no part of a formula is to us.
pub(super) fn latin(word: &str) -> Prose {
    let word = word.to_lowercase();
    let listed = |words: &str| words.split('|').any(|known| known == word);
    let unknown = if word.len() > 1 { Prose::Word } else { Prose::Stray };
    LATIN.iter().find(|(_, words)| listed(words)).map_or(unknown, |(prose, _)| *prose)
}
