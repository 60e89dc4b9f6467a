"""Fuzz Steward's own parsers, and time them on repetitive text up to their limits.

python -m benchmarks.fuzz [SECONDS_EACH [PARSER ...]]
"""

from random import Random
import sys
from time import process_time
import traceback

from tests.sturdiness.parsers import PARSERS


def texts(parser, random):
    """Give each piece repeated up to the limit, and then random mixtures."""
    alphabet = parser.alphabet
    for piece in alphabet:
        yield piece * (parser.limit_chars // len(piece))
    while True:
        own = parser.pieces.split("¦") * 4
        pieces = random.choices(alphabet + own, k=random.randint(1, 7))
        if random.random() < 0.004:
            run = "".join(random.choices(alphabet, k=2))
            pieces.insert(1, run * (parser.limit_chars // len(run) - 20))
        yield "".join(pieces)


def fuzz(name, seconds):
    """Print the slowest text and each kind of crash; give the number of kinds."""
    parser, crashes, slowest = PARSERS[name], {}, (0.0, "")
    end = process_time() + seconds
    for tried, text in enumerate(texts(parser, Random())):
        if (started := process_time()) > end and tried > len(parser.alphabet):
            break
        try:
            parser.try_out(text)
        except Exception as err:  # noqa: BLE001 - finding these is the point
            frames = traceback.extract_tb(err.__traceback__)
            ours = [each for each in frames if "steward/" in each.filename][-1]
            key = f"{type(err).__name__} in {ours.name}:{ours.lineno}"
            crashes[key] = min(crashes.get(key, text), text, key=len)
        slowest = max(slowest, (process_time() - started, text))
    print(f"{name}: {tried} texts, slowest {slowest[0] * 1000:.0f} ms", end=" ")
    print(repr(slowest[1][:30]), flush=True)
    for key, text in crashes.items():
        print(f"    {key}: {text[:60]!r} ({len(text)} characters)")
    return len(crashes)


if __name__ == "__main__":
    each = float(sys.argv[1]) if sys.argv[1:] else 5
    sys.exit(bool(sum(fuzz(name, each) for name in sys.argv[2:] or PARSERS)))
