"""The words around a number: those that stand for arithmetic are applied, and harmless ones dropped."""

import re

FUNCTIONS = "sum", "average", "round", "power", "exp", "ln", "sqrt"

_WORD = r"[^\W\d_]+(?:['-][^\W\d_]{2,}|'[st])*"
# A run of words. Letters that touch a digit or an opening bracket are notation: 1e2, 2x3, B2, sum(.
_RUN = re.compile(rf"(?<![^\W\d])(?!(?<=\d)[^\W\d]{{1,2}}\b){_WORD}(?:,? {_WORD})*(?![\w(])")
_OPERATORS = {
    "out of": "/",
    "divided by": "/",
    "multiplied by": "*",
    "times": "*",
    "x": "*",
    "plus": "+",
    "minus": "-",
    "over": "/",
    "in": "/",
    "per": "/",
    "of": "/",
}
_CHANGES_IT = re.compile(
    r"minus|plus|times|half|halved?|twice|doubled?|tripled?|(third|quarter|fifth|tenth|dozen)s?|bn|mn|bps?"
    r"|(hundred|thousand|[mb]illion|trillion)(th)?s?|lakhs?|crores?|grand|mille?|basis|squared?|cubed?|root"
    r"|sqrt|log|ln|exp|pi|se|sp|complement|inverse|reciprocal|odds|except|between|than|less|more|fewer"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|zero|undefined|nan|[b-hj-zπ]"
)
# "40 not flagged" is 40, but "not 40" is not.
_CHANGES_WHAT_FOLLOWS = re.compile(
    r"\b(not|never|cannot|\w+n't|but|under|over|above|below|least|most|up to|exceeds?|neg)\b"
    r"|(?<!true )(?<!false )\b(negative|no)$"
)
_CHANGES_WHAT_WENT_BEFORE = re.compile(
    r"\b(not|wrong|or (above|below|under|over|higher|lower)|at (least|most))$"
)


class Unreadable(Exception):
    """Text that is no answer. The message, if there is one, names the cause."""


def _replacement(run: re.Match[str]) -> str:
    words, before, after = run[0], run.string[: run.start()].rstrip(), run.string[run.end() :].lstrip()
    follows, leads = bool(re.search(r"\d", before)), bool(re.search(r"\d", after))
    sign = ""
    if re.search(r"[\d%)]$", before) and re.match(r"[\d.(]", after):
        name = next((name for name in _OPERATORS if re.search(rf"\b{name}\b", words)), None)
        if name is None:
            raise Unreadable("It contains more than one number.")
        sign = "*" if name == "of" and re.search(r"%$|\d/\d+$|(?<!\d)0?\.\d+$", before) else _OPERATORS[name]
        words = re.sub(rf"\b{name}\b", "", words, count=1)
    elif (re.search(r"[-+*/^]$", before) or re.match(r"[*/^]", after)) and not re.search(r"[\d%)]$", before):
        # In "160 claims / 650 claims" they are units, but in "TP/650" they stand for a number.
        raise Unreadable("It has letters where numbers should be.")
    changing = _CHANGES_WHAT_WENT_BEFORE if follows else _CHANGES_WHAT_FOLLOWS
    risky = [
        word for word in re.findall(r"[^\W\d]+", re.sub("'[st]", "", words)) if _CHANGES_IT.fullmatch(word)
    ]
    if found := changing.search(words):
        risky.append(found[0])
    if risky:
        raise Unreadable(f"“{risky[0][:20]}” could change its value.")
    if follows and leads and re.match(r"[-+]", after) is None and not sign and not re.match(r"[*/^)]", after):
        raise Unreadable("It contains more than one number.")
    return sign


def without_words(text: str) -> str:
    """The arithmetic in "about 160 claims out of 650". The text must be plain, and hold a digit."""
    bare = _RUN.sub(lambda run: run[0] if run[0] in ("x", *FUNCTIONS) else _replacement(run), text)
    return re.sub(r"\( ?\)|^[ ,]+(?= )|[ ,;:!?]+$", "", bare).strip()
