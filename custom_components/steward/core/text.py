"""Comparing text in any script, and keeping other people's text inert."""

import re
import unicodedata

# Han, kana, Thai, Lao, Myanmar and Khmer put no spaces between words.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
)

_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
# Indic vowel signs and kana voicing marks are parts of words, though not `\w`.
_MARKS = "\u0900-\u0963\u0966-\u0dff\u0e31-\u0e4e\u3099\u309a"
_WORD = re.compile(rf"(?:[^\W_]|[{_MARKS}])+")
_ASCII_FOLDED = [c.lower() if c.isalnum() else " " for c in map(chr, range(128))]
_UNSPACED_CHAR = re.compile(f"[{UNSPACED}]")
_PARTICLE_SCRIPT = re.compile("[\uac00-\ud7af]")
# The look-ahead stops at the next bracket, or a run of them would take quadratic time.
_TAG_OPENING = re.compile(r"[<＜﹤](?=[^\w<＜﹤]*briefing|[/!?A-Za-z|])", re.IGNORECASE)
_BRIEFING_TAG_OPENING = re.compile(r"[<＜﹤](?=[^\w<＜﹤]*briefing)", re.IGNORECASE)


def words(text: str) -> list[str]:
    """Split text into lower-case words without accents or punctuation."""
    if text.isascii():
        return text.translate(_ASCII_FOLDED).split()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(unicodedata.normalize("NFC", bare).casefold())


def fold(text: str) -> str:
    """Reduce text to a form in which two spellings of it compare equal."""
    return " ".join(words(text))


def mentions(text: str, phrase: str) -> bool:
    """Tell whether the text holds the phrase as whole words."""
    text, phrase = fold(text), fold(phrase)
    if not phrase:
        return False
    if _UNSPACED_CHAR.search(text):
        return phrase.replace(" ", "") in text.replace(" ", "")
    # Korean joins its particles to the end of a word.
    ending = "" if _PARTICLE_SCRIPT.match(phrase[-1]) else " "
    return f" {phrase}{ending}" in f" {text} "


def label_key(name: str) -> str:
    """Give the form in which labels compare: no case, spaces or underscores."""
    return "".join(words(name)) or name.strip()


def inert(text: str, limit_chars: int | None = None) -> str:
    """Put text on one line where it can neither open nor close a tag."""
    line = _TAG_OPENING.sub("‹", " ".join(text.split()))
    if limit_chars is not None and len(line) > limit_chars:
        return line[: limit_chars - 1] + "…"
    return line


def without_briefing_tags(text: str) -> str:
    """Leave text as it is, except that it cannot open or close a briefing."""
    return _BRIEFING_TAG_OPENING.sub("‹", text)
