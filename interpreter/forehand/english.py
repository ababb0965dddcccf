"""English for every part of the package: lists, plurals, articles and verbs that agree."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import gcd

SMALL_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen"),
)
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_AFTER_THE_HEAD = (
    r" (?:for|toward|of|in|by|that|played|taken|won)\b"
    r"|(?<=s) (?:held|given|gone|left|made|lost|shown|dealt|due|ahead|on|out|to|\w+ed)\b"
)


def spoken(name: str) -> str:
    return " ".join(name.replace("_", " ").split())


def quoted(name: str) -> str:
    return f"“{spoken(name)}”"


def has_pause(text: str) -> bool:
    """Whether there is a comma outside all parentheses and numbers."""
    return ", " in re.sub(r"\([^()]*\)", "", text)


def listed(items: Iterable[str], word: str = "and") -> str:
    """The items as "a, b and c"."""
    *first, last = [*items] or [""]
    if not first:
        return last
    if any(has_pause(item) for item in first):
        return f", {word} ".join([*first, last])
    return f"{', '.join(first)} {word} {last}"


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("s", "x", "sh", "ch")) else "s")


def singular(nouns: str) -> str:
    return re.sub(r"(?:(?<=x|s)|(?<=[cs]h))es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", nouns))


def is_plural(noun: str) -> bool:
    """Whether the head of the phrase is plural, as in "your points for this deal"."""
    head = re.split(_AFTER_THE_HEAD, noun)[0]
    return head.endswith("s") and not head.endswith(("ss", "us"))


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou8' else 'a'} {noun}"


def counted(number: int, noun: str) -> str:
    """The number in digits with its noun: "1 deal", "2,000 deals"."""
    return f"{number:,} {noun if abs(number) == 1 else plural(noun)}"


def mixed_number(count: int, parts: int) -> str:
    """So many parts of a whole, which is `4 1/3` for 13 thirds."""
    whole, rest = divmod(abs(count), parts)
    common = gcd(rest, parts)
    fraction = f"{rest // common}/{parts // common}" if rest else ""
    return "-" * (count < 0) + f"{whole if whole or not rest else ''} {fraction}".strip()


def in_words(number: int, noun: str = "") -> str:
    """A small number spelled out, with its noun if one is given: "three", "no cards"."""
    word = SMALL_NUMBERS[number] if 0 <= number < len(SMALL_NUMBERS) else f"{number:,}"
    return f"{word} {noun if number == 1 else plural(noun)}" if noun else word


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or in_words(number, "time")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    is_closed = not text or text.rstrip("”").endswith((".", "?", "!", ":", "…"))
    return capitalised(text) + ("" if is_closed else ".")


def sentences(*texts: str) -> str:
    return " ".join(sentence(text) for text in texts if text)


@dataclass(frozen=True)
class GrammaticalPerson:
    """Whoever a phrase is about. `many` says that verbs take the plural, as they do for "you"."""

    subject: str
    object: str
    possessive: str
    many: bool

    @classmethod
    def called(cls, noun: str, many: bool = False) -> GrammaticalPerson:
        return cls(noun, noun, noun + ("'" if noun.endswith("s") else "'s"), many)

    def does(self, verb: str, positive: bool = True) -> str:
        if not positive:
            return f"{self.subject} {'do' if self.many else 'does'} not {verb}"
        return f"{self.subject} {verb if self.many else plural(verb)}"

    def be(self, positive: bool = True) -> str:
        return f"{self.subject} {'are' if self.many else 'is'}{'' if positive else ' not'}"

    def has(self, positive: bool = True) -> str:
        return f"{self.subject} {'have' if self.many else 'has'}{'' if positive else ' not'}"


YOU = GrammaticalPerson("you", "you", "your", True)
THEY = GrammaticalPerson("they", "them", "their", True)
THAT_PLAYER = GrammaticalPerson.called("that player")
