"""Converting between the units in which sensors report and people write."""

from datetime import timedelta

from .errors import StewardError


class UnitMismatchError(StewardError):
    """Two units do not measure the same thing."""

    def __init__(self, source: str, target: str) -> None:
        self.source = source
        self.target = target
        super().__init__(f"Cannot convert {source} to {target}. Use the sensor's unit.")


_GALLON = 3.785411784
_CUBIC_FOOT = 28.316846592
# Each unit's size in the first unit of its quantity; spellings are split by "|".
_SIZES: dict[str, dict[str, float]] = {
    "temperature": {"°C|C|℃|degC|celsius": 1, "°F|F|℉|degF|fahrenheit": 5 / 9, "K": 1},
    "share": {"%|percent": 1},
    "power": {"W|watt|watts": 1, "mW": 1e-3, "kW": 1e3, "MW": 1e6, "BTU/h": 0.29307107},
    "energy": {
        "Wh": 1,
        "mWh": 1e-3,
        "kWh": 1e3,
        "MWh": 1e6,
        "GWh": 1e9,
        "J": 1 / 3600,
        "kJ": 1 / 3.6,
        "MJ": 1e3 / 3.6,
        "GJ": 1e6 / 3.6,
    },
    "duration": {
        "s|sec|secs|second|seconds": 1,
        "ms": 1e-3,
        "min|mins|minute|minutes": 60,
        "h|hr|hrs|hour|hours": 3600,
        "d|day|days": 86_400,
        "week|weeks": 604_800,
        "month|months": 2_592_000,
    },
    "pressure": {
        "Pa": 1,
        "hPa|mbar": 100,
        "kPa|cbar": 1e3,
        "bar": 1e5,
        "psi": 6894.757,
        "mmHg": 133.322387,
        "inHg": 3386.389,
    },
    "volume": {
        "L|litre|litres|liter|liters": 1,
        "mL": 1e-3,
        "m³": 1e3,
        "gal|gallon|gallons": _GALLON,
        "ft³": _CUBIC_FOOT,
        "fl. oz.": _GALLON / 128,
    },
    "flow": {
        "L/min": 1,
        "L/h": 1 / 60,
        "L/s": 60,
        "mL/s": 0.06,
        "m³/h": 1e3 / 60,
        "m³/min": 1e3,
        "m³/s": 6e4,
        "gal/min": _GALLON,
        "gal/h": _GALLON / 60,
        "ft³/min": _CUBIC_FOOT,
    },
    "length": {
        "m": 1,
        "mm": 1e-3,
        "cm": 0.01,
        "km": 1e3,
        "in": 0.0254,
        "ft": 0.3048,
        "yd": 0.9144,
        "mi": 1609.344,
    },
    "mass": {"g": 1, "mg": 1e-3, "kg": 1e3, "oz": 28.349523125, "lb|lbs": 453.59237},
    "speed": {"m/s": 1, "km/h": 1 / 3.6, "mph": 0.44704, "kn": 1852 / 3600},
    "rainfall": {"mm/h": 1, "mm/d": 1 / 24, "in/h": 25.4, "in/d": 25.4 / 24},
    "parts": {"ppm": 1, "ppb": 1e-3},
    "density": {"μg/m³|µg/m³|ug/m³": 1, "mg/m³": 1e3, "g/m³": 1e6},
    "radon": {"Bq/m³": 1, "pCi/L": 37},
    "voltage": {"V|volt|volts": 1, "mV": 1e-3, "kV": 1e3},
    "current": {"A": 1, "mA": 1e-3},
    "frequency": {"Hz": 1, "kHz": 1e3, "MHz": 1e6, "GHz": 1e9},
    "light": {"lx|lux": 1},
    "data": {
        "B": 1,
        "kB": 1e3,
        "MB": 1e6,
        "GB": 1e9,
        "TB": 1e12,
        "KiB": 2**10,
        "MiB": 2**20,
        "GiB": 2**30,
        "TiB": 2**40,
    },
}
_ZEROS = {"°F": 32.0, "K": 273.15}

_EXACT = {
    spelling: (quantity, size, _ZEROS.get(spellings.partition("|")[0], 0.0))
    for quantity, units in _SIZES.items()
    for spellings, size in units.items()
    for spelling in spellings.split("|")
}


def _loose(unit: str) -> str:
    return "".join(unit.split()).replace("º", "°").replace("³", "3").casefold()


_LOOSE = {_loose(spelling): unit for spelling, unit in _EXACT.items()}


def _find(unit: str) -> tuple[str, float, float] | None:
    return _EXACT.get(unit) or _LOOSE.get(_loose(unit))


def quantity(unit: str | None) -> str | None:
    """Name what a unit measures, such as `duration`, if the unit is known."""
    return found[0] if unit and (found := _find(unit)) else None


def convert(value: float, source: str | None, target: str | None) -> float:
    """Give the value in the target unit; with either unit absent it stays as it is."""
    if not source or not target or source == target:
        return value
    old, new = _find(source), _find(target)
    if old is None or new is None or old[0] != new[0]:
        if _loose(source) == _loose(target):
            return value
        raise UnitMismatchError(source, target)
    # Rounded, so that 77 °F equals a bound of 25 °C and is inside it.
    return float(f"{(value - old[2]) * old[1] / new[1] + new[2]:.12g}")


def convert_step(step: float, source: str | None, target: str | None) -> float:
    """Convert a difference between two values."""
    return convert(step, source, target) - convert(0, source, target)


def amount(value: float, unit: str | None = None, *, exact: bool = False) -> str:
    """Write a value as a sensor would report it, and its unit.

    Unless `exact`, the long tail of an average or a conversion is rounded to two
    decimals, or four significant digits if that is more.
    """
    text = f"{value:.12g}"
    if not exact and len(text.partition(".")[2]) > 3:
        text = f"{round(value, 2):.12g}" if abs(value) >= 10 else f"{value:.4g}"
    return f"{text} {unit}" if unit else text


def span(time: timedelta | float) -> str:
    """Word a length of time, or of seconds, as a person would: `4 days`, `25 min`."""
    minutes = abs(time.total_seconds() if isinstance(time, timedelta) else time) / 60
    if minutes < 1:
        return "under a minute"
    if minutes < 120:
        return f"{int(minutes)} min"
    if minutes < 48 * 60:
        return f"{int(minutes / 60)} hours"
    return f"{int(minutes / 1440)} days"
