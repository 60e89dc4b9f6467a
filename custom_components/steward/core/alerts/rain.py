"""Telling a moisture sensor that is meant to get wet from one that must not.

A missed leak costs far more than one false alarm, so every word of a name must
be accounted for: "Rain cistern" and "Soil pipe" are leak sensors.
"""

from __future__ import annotations

from ..home.model import Entity, Home
from ..text import words

_RAIN = frozenset(
    words(
        "rain raining rainfall rainsensor raindrop raindrops precipitation soil dew "
        "regen regensensor regenmelder regendetector niederschlag neerslag "
        "pluie lluvia pioggia chuva regn deszcz"
    )
)
_WETNESS = frozenset(words("wet wetness moisture leaf feuchte humidité humedad vocht"))
_NEUTRAL = frozenset(
    words(
        "sensor detector detection detected state status is it the gauge piezo "
        "outdoor outside garden yard backyard front back roof lawn weather station "
        "patio terrace balcony deck terrasse balkon balcon terraza terras "
        "melder außen draußen garten dach wetterstation "
        "capteur détecteur de du la le extérieur jardin toit météo "
        "del exterior tejado estación buiten tuin dak weerstation sensore di"
    )
)
_LEAK_STEMS = ("leak", "flood", "overflow", "leck", "lek", "fuite", "fuga", "inond")
_WEATHER_CLASSES = frozenset(
    {"precipitation", "precipitation_intensity", "wind_speed", "irradiance"}
)


def is_rain_sensor(entity: Entity, home: Home) -> bool:
    """Tell whether a moisture sensor is meant to get wet; in doubt it is not."""
    if entity.device_class != "moisture":
        return False
    key = entity.translation_key or ""
    everything = words(" ".join((key, entity.entity_id, *entity.names)))
    if any(stem in word for word in everything for stem in _LEAK_STEMS):
        return False
    if _says_rain(set(words(key))):
        return True
    named = set(words(entity.name))
    # A weather station's gateway can carry leak sensors too.
    if any(
        each.device_class in _WEATHER_CLASSES or each.domain == "weather"
        for each in home.on_device(entity.device_id or "")
    ):
        own = named - set(words(entity.device_name or ""))
        return _says_rain(own, _RAIN | _WETNESS) or _says_rain(named)
    return _says_rain(named)


def _says_rain(named: set[str], telling: frozenset[str] = _RAIN) -> bool:
    rest = named - _RAIN - _WETNESS - _NEUTRAL
    return not telling.isdisjoint(named) and all(word.isdigit() for word in rest)
