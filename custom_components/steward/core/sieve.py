"""Sparing the recogniser the templates that a sentence cannot match."""

from dataclasses import replace

from hassil import Intents
from hassil.intents import Intent, IntentData
from hassil.parser import ParseError
from hassil.util import fold_case, normalize_for_matching

# A text as long as this holds a word of nearly every template.
_LONGEST_CHARS = 500

type _Needs = frozenset[frozenset[str]]


class Sieve:
    """Hassil's own test for a template's required words, put to all of them at once.

    Hassil tests them one by one, which takes longer than matching those that pass.
    """

    def __init__(self, intents: Intents) -> None:
        self.intents = intents
        # A template needs one fragment of text from each of its clauses.
        self._clauses_with: dict[str, set[frozenset[str]]] = {}
        self._groups: list[tuple[str, IntentData, set[_Needs]]] = []
        for intent in intents.intents.values():
            for data in intent.data:
                needs = _needs_of(data, intents)
                self._groups.append((intent.name, data, needs))
                for clause in frozenset().union(*needs):
                    for fragment in clause:
                        self._clauses_with.setdefault(fragment, set()).add(clause)

    def narrowed(self, text: str) -> Intents:
        """Give fewer intents that recognise this text exactly as all of them do."""
        # Without spaces, skipping a word joins its neighbours into new fragments.
        if len(text) > _LONGEST_CHARS or self.intents.settings.ignore_whitespace:
            return self.intents
        said = fold_case(normalize_for_matching(text).text)
        present = filter(said.__contains__, self._clauses_with)
        met = frozenset().union(*map(self._clauses_with.__getitem__, present))
        kept: dict[str, Intent] = {}
        for name, data, needs in self._groups:
            if any(map(met.issuperset, needs)):
                kept.setdefault(name, Intent(name)).data.append(data)
        return replace(self.intents, intents=kept)


def _needs_of(data: IntentData, intents: Intents) -> set[_Needs]:
    rules = intents.expansion_rules | data.expansion_rules
    try:
        return {each.get_required_clauses(rules) for each in data.sentences}
    except ParseError:
        # Hassil reports it, for the sentences that get as far as this template.
        return {frozenset()}
