"""Play one mix of requests through three Assist pipelines, in homes of each size.

python -m benchmarks.compare; docs/performance.md has the method.
"""

import argparse
import asyncio

from .first_token import print_first_tokens
from .measure import measure, token_counter
from .report import draw, print_requests, print_summary


async def main(args):
    """Measure and report."""
    if args.model_url:
        for size in args.entities or [50]:
            await print_first_tokens(size, args.model_url, args.model)
        return
    count_tokens, by_size = token_counter(args.tokenizer), {}
    for size in args.entities or [50, 300, 1000, 10_000]:
        by_size[size] = await measure(
            size, rounds=args.rounds, count_tokens=count_tokens
        )
        if args.requests:
            print_requests(size, by_size[size])
        print_summary(size, by_size[size])
        if args.chart:
            draw(by_size, args.chart)
    if not args.tokenizer:
        print("Tokens are estimated, at four characters each; see --tokenizer.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--entities", type=int, nargs="+", help="sizes of home, 50 or more")
    add("--rounds", type=int, default=3)
    add("--tokenizer", help="a tokenizer.json; needs the package `tokenizers<1`")
    add("--requests", action="store_true", help="list every request")
    add("--chart", help="where to save a chart")
    add("--model-url", help="time the first token on this Ollama server instead")
    add("--model", help="the name of its model")
    arguments = parser.parse_args()
    if min(arguments.entities or [50]) < 50 or arguments.rounds < 1:
        parser.error("the mix needs at least 50 entities and one round")
    if arguments.model_url and not arguments.model:
        parser.error("--model-url needs --model")
    asyncio.run(main(arguments))
