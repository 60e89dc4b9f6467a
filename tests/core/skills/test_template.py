# ruff: noqa: E501 - a template on one line keeps its line number plain
from itertools import count

import pytest

from custom_components.steward.core.home.sight import Sight
from custom_components.steward.core.skills.skill import SkillError
from custom_components.steward.core.skills.template import compile_console
from custom_components.steward.core.skills.template_home import View


@pytest.fixture
def render(house, now):
    def run(source):
        view, ticks = View(Sight(house), now, house.in_domain("valve")), count()
        return compile_console(source).render(
            view.names(), lambda: next(ticks) > 150_000
        )

    return run


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ (states('sensor.ph') | float * 2) | round(1) }}", "14.4"),
        ("{{ states.sensor.ph.state }} {{ states.valve | count }}", "7.2 2"),
        ("{{ states('sensor.dead') | float(-1) }} {{ has_value('sensor.dead') }}", "-1 False"),
        ("{% for e in entities %}{{ e }}{{ ', ' if not loop.last }}{% endfor %}", "Hose: closed, Main Valve: open"),
        ("{{ index('area:Garden and not state:closed') | map(attribute='name') | join }}", "pH"),
        ("{{ label_entities('Water Manager') | select('is_state', 'open') | map('area_name') | first }}", "Living Room"),
        ("{{ now().strftime('%A %H:%M') }} {{ (now() + timedelta(days=3)) | time_until }}", "Wednesday 12:00 3 days"),
        ("{{ '%.1f' | format(2.34) }} {{ 'a_b'.replace('_', ' ') }} {{ 'pH: {:.1f} {}'.format(2.34, 1) }}", "2.3 a b pH: 2.3 1"),
        ("{% set ns = namespace(n=0) %}{% for a, b in [(1, 2)] %}{% set ns.n = a + b %}{% endfor %}{{ ns.n }}", "3"),
        ("{% macro twice(x) %}{{ x }}{{ x }}{% endmacro %}{% set y %}a{% endset %}{{ twice(y) }}", "aa"),
        ("{{ states.sensor | selectattr('entity_id', 'search', 'ph') | list | length }}", "1"),
        ("{{ entities | map(attribute='object_id') | list | tojson }} {{ ('[1, 2]' | from_json) | average }}", '["hose", "main"] 1.5'),
        ("{{ now() > today_at('6:30') }} {{ as_timestamp(states.sensor.ph.last_updated) | timestamp_custom('%H:%M') }}", "True 12:00"),
        ("{% for a in areas() %}{{ area_name(a) }},{% endfor %}{{ area_id('Lounge') }} {{ area_id('sensor.ph') }}", "Garden,Living Room,living garden"),
        ("{{ labels('valve.main') | map('label_name') | join }} {{ state_translated('sensor.dead') }}", "Water Manager cannot tell"),
        ("{{ 'on' | bool }} {{ 'A b' | slugify }} {{ '2' | multiply(3) }} {{ strptime('2027-01-02', '%Y-%m-%d').day }}", "True a_b 6.0 2"),
        ("{{ 'sensor.ph' is match('sensor.*h$') }} {{ 'ph_level' | regex_replace('_level$', '') }}", "True ph"),
    ],
)  # fmt: skip
def test_usual_templates_work(render, source, expected):
    assert render(source) == expected


@pytest.mark.parametrize(
    "expression",
    [
        "states('lock.' ~ 'safe')",
        "state_attr('lock.' ~ 'safe', 'code')",
        "states | list",
        "states.lock | list",
        "states['lock']['safe']",
        "expand('group.all')",
        "states.group.all.attributes",
        "states.light.lamp.attributes",
        "label_entities('Night Light')",
        "area_entities('Lounge')",
        "index('state:jammed')",
        "states._view",
        "state_translated('lock.' ~ 'safe')",
        "states | list | tojson",
    ],
)
def test_nothing_hidden_can_be_read(render, expression):
    text = render(f"{{{{ {expression} }}}}").lower()

    assert not any(
        secret in text for secret in ("safe", "jammed", "4711", "t0k", "view")
    )


def test_ids_that_are_spelt_out_are_named():
    console = compile_console(
        "{{ states('a.b') }}{{ states.c.d.state }}{{ states('e.' ~ 'f') }}{# g.h #}"
    )

    assert console.named_ids == {"a.b", "c.d"}


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ device_attr('x', 'y') }}", "no 'device_attr'"),
        ("{{ 1 | center(9) }}", "No filter named 'center'"),
        ("{% include 'SKILL.md' %}", "other files"),
        ("{{ 'a' is search('(a+)+') }}", "only words"),
        ("{{ 0 | timestamp_custom('%999Y') }}", "too wide"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ states('sensor.dead') | float }}", "not a number"),
        ("{{ now.__globals__.x }}", "unsafe"),
        ("{{ 'x' * 10**7 }}", "grew past"),
        ("{{ 9 ** (9 ** 5) }}", "grew past"),
        ("{{ 'x'.ljust(10**7) }}", "unsafe"),
        ("{{ '%9999999s' % 'x' }}", "too wide"),
        ("{{ '{:9999999}'.format('x') }}", "too wide"),
        ("{{ now().strftime('%999Y' * 999) }}", "too wide"),
        ("{{ 1 | round(99999, 'ceil') }}", "grew past"),
        ("{{ ('x' * 9000).replace('x', 'y' * 9000) }}", "grew past"),
        ("{{ (['x' * 400] * 200) | map('replace', 'x', 'y' * 2000) | list }}", "grew past"),
        ("{% set n = namespace(s='xx') %}{% for i in range(22) %}{% set n.s = n.s ~ n.s %}{% endfor %}", "grew past"),
        ("{% set n = namespace(s=1) %}{% for i in range(22) %}{% set n.s = [n.s, n.s] %}{% endfor %}", "grew past"),
        ("{% for i in range(9999) %}a long line of text{% endfor %}", "grew past"),
        ("{% set r = range(999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}", "too slow"),
        ("{% macro m(n) %}{% if n and (m(n - 1) or m(n - 1)) %}{% endif %}{% endmacro %}{{ m(18) }}", "too slow"),
    ],
)  # fmt: skip
def test_fault_is_named_with_its_line(render, source, problem):
    with pytest.raises(SkillError, match=problem) as raised:
        render(f"fine\n{source}")
    assert (raised.value.file, raised.value.line) == ("console.jinja", 2)
