"""What bins are called. A council names them in its language, not the assistant's."""

import re

from ..text import fold, words

_ABOUT_WASTE = re.compile(
    r"\b(?<!ich )(?:bins?|wheelie|dustbin|kliko|refuse|gft|pmd|basuras?|lixo)\b"
    r"|trash|garbage|rubbish|waste(?! ?water)|recycl|compost"
    r"|\bmull(?:\b|[abkt]|eimer)|(?:rest|bio|haus|sperr)mull"
    r"|abfall|abfuhr|tonnen?\b|gelber? sack|wertstoff|altpapier|kehricht|afval|vuilnis"
    r"|poubelle|ordure|dechet|residu(?:os|s)\b|recicl|rifiut|spazzatura|differenziata"
    r"|avfall|affald|\bsopor|soptom|odpad|smieci|мусор|垃圾|ごみ|ゴミ|쓰레기"
)
# The first that matches: "non-recyclable" and "paper recycling" hold a later word.
_KINDS = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        (
            "general",
            r"non recycl|general|\brest(?:o?\b|m|ab|af|av)|residual"
            r"|landfill|menager|indifferenz",
        ),
        ("paper", r"pap(?:er|ier|el)|cardboard|[ck]arton|\bcarta\b"),
        ("glass", r"glas|verre|vidrio|vetro"),
        (
            "garden",
            r"gar[dt]en|\byard|tuin|jardin|grunschnitt|green waste|dechets verts",
        ),
        ("food", r"food|organi|\bbio|compost|\bgft\b|umido"),
        (
            "recycling",
            r"rec[yi]cl|plasti|packag|\bp[mb]d\b|gelbe|wertstoff|verpa[ck]k|emballage"
            r"|envases|jaune|amarillo",
        ),
        ("general", r"trash|garbage|rubbish|refuse|ordure|basura|hausmull"),
    )
]
_PLAIN = frozenset(
    words(
        "bin bins can cart waste collection collections pickup pick up next date day "
        "days until in location position status tracker beacon sensor schedule the "
        "out at curb kerb tonne mulltonne standort abholung leerung termin nachste "
        "abfall mull container kliko afval afvalwijzer locatie volgende poubelle bac "
        "collecte prochaine de du des la le emplacement contenedor cubo recogida "
        "proxima ubicacion human readable "
    )
)


def is_about_waste(name: str) -> bool:
    """Tell whether a name speaks of bins or their collection."""
    return _ABOUT_WASTE.search(fold(name)) is not None


def kind_of(name: str) -> str | None:
    """Say what goes into a bin of this name."""
    folded = fold(name)
    return next((kind for kind, its in _KINDS if its.search(folded)), None)


def telling_words(name: str) -> frozenset[str]:
    """Give the words that tell one bin from another."""
    return frozenset(words(name)) - _PLAIN


def is_a_collection(title: str) -> bool:
    """Tell "Recycling" and "Paper" from "Hand in the paper", in a general calendar."""
    return is_about_waste(title) or (
        kind_of(title) is not None and len(telling_words(title)) == 1
    )


def is_same_bin(one: str, other: str) -> bool:
    """Tell whether two names may mean one bin; a plain "bin" may be any."""
    ours, theirs = telling_words(one), telling_words(other)
    if ours <= theirs or theirs <= ours:
        return True
    # A collection may take several bins: "Paper and glass".
    parts = re.split(r"[,&+/]| (?:and|und|en|et|y) ", other)
    return (kind := kind_of(one)) is not None and kind in map(kind_of, parts)
