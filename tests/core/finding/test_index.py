from functools import partial
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from custom_components.steward.core.finding.blocks import device_blocks
from custom_components.steward.core.finding.finder import Search
from custom_components.steward.core.finding.index import Index
from custom_components.steward.core.finding.lexicon import Lexicon
from custom_components.steward.core.finding.rows import each_row, rank
from custom_components.steward.core.home.describe import describe
from custom_components.steward.core.home.model import Area, Entity, Home
from custom_components.steward.core.home.sight import Sight

WORDS = st.sampled_from(["desk", "lamp", "lamps", "hall", "which", "2", "客厅灯", "?"])
TEXTS = st.lists(WORDS, max_size=4).map(" ".join)
IDS = st.sampled_from([f"{d}.n{n}" for d in ("light", "sensor") for n in range(4)])
ENTITIES = st.builds(
    Entity,
    entity_id=IDS,
    name=TEXTS,
    aliases=st.lists(TEXTS, max_size=2).map(tuple),
    area_id=st.sampled_from([None, "hall"]),
    device_name=st.none() | TEXTS,
    exposed=st.booleans(),
)
LEXICON = Lexicon()
LEXICON.add_noun("lamp", ["light"])
LEXICON.entry("which").counts = True


def indexed(changes):
    home = Home(lambda _: SimpleNamespace(state="on", attributes={}))
    index = Index(home)
    home.subscribe(lambda old, new: index.update((new or old).entity_id))
    home.set_places([Area(area_id="hall", name="Hall")], [], [])
    list(index.update_groups())
    for change in changes:
        if isinstance(change, str):
            home.remove(change)
        else:
            home.put(change)
        Search("lamp hall", index, LEXICON, Sight(home)).find()
    return index


def scores(index, text):
    tiers = Search(text, index, LEXICON, Sight(index.home)).ranking()
    return {(e.entity_id, points) for points, r in tiers for e in index.entities(r)}


@given(st.lists(ENTITIES | IDS, max_size=12), TEXTS)
def test_a_changed_index_ranks_as_a_new_one_does(changes, text):
    changed = indexed(changes)
    fresh = indexed(changed.home.entities.values())

    assert scores(changed, text) == scores(fresh, text)
    assert len(changed.vocabulary) == len(fresh.vocabulary)


@given(st.lists(ENTITIES, max_size=8), TEXTS)
def test_nothing_unseen_is_ever_shown(entities, text):
    index = indexed(entities)
    sight = Sight(index.home)
    search = Search(text, index, LEXICON, sight, area_id="hall")

    blocks = device_blocks(search, search.find(), partial(describe, sight))

    for hidden in (e for e in index.home.entities.values() if not e.exposed):
        assert not any(hidden.entity_id in (*b.entity_ids, b.key) for b in blocks)
        assert not any(hidden.entity_id in block.text for block in blocks)


@given(st.lists(st.lists(st.tuples(st.integers(-2, 4), st.integers(0, 255)))))
def test_ranking_adds_up_each_facts_best_points(facts):
    ranked = {row: p for p, rows in rank(255, facts) for row in each_row(rows)}

    assert ranked == {
        row: sum(max((p for p, r in fact if r >> row & 1), default=0) for fact in facts)
        for row in range(8)
    }
