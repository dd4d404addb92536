"""Solve solitaire Qwixx in full, and check the result against a published solver's.

    python benchmarks/solving.py [--save FILE] [--games 5000]

Needs the dev extra. Gives the CPU time, also as the decisions that OpenSpiel's maedn makes in that
time, which is timed in short stretches throughout the run. Exits with 1 if a check fails.
"""

import argparse
import doctest
import re
import resource
import statistics
import sys
import time
from pathlib import Path

from speed import play_maedn, rate

import boardrules
from boardrules import qwixx

# From bmhowe34/qwixx-gen-single-opt.
PUBLISHED = [
    ("The blank sheet", {}, 115.4831),
    ("One penalty", {"penalties": 1}, 106.0246),
    ("Red 2", {"marks": ["red 2"]}, 122.0113),
]


def page_is_right(solution: qwixx.Solution) -> bool:
    """Run the manual's examples, which need the whole solution and so are no part of the tests."""
    page = Path(__file__).parent.parent / "docs/solitaire.md"
    code = "".join(re.findall(r"(?ms)^```{code-block} pycon\n(.*?)^```$", page.read_text("utf-8")))
    names = {"boardrules": boardrules, "qwixx": qwixx, "solution": solution}
    test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
    result = doctest.DocTestRunner().run(test)
    return result.failed == 0 < result.attempted


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--save", metavar="FILE")
    parser.add_argument("--games", type=int, default=5000, help="for the solution to play")
    args = parser.parse_args()
    rates, aside = [], 0.0

    def time_the_peer(done: int) -> None:
        nonlocal aside
        if done > 250_000 * len(rates):
            began = time.process_time()
            rates.append(rate(play_maedn, 0.1))
            aside += time.process_time() - began

    started = time.process_time()
    solution = qwixx.solve(progress=time_the_peer)
    seconds, peer = time.process_time() - started - aside, statistics.median(rates)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak *= 1 if sys.platform == "darwin" else 1024
    if args.save:
        solution.save(args.save)
    print(f"{seconds:.0f} s of CPU time, and a peak of {peak / 1e6:.0f} MB for the whole process")
    print(f"maedn makes {seconds * peer / 1e6:.0f} million decisions in that time ({peer:,.0f}/s)")
    agree = page_is_right(solution)
    for name, sheet, published in PUBLISHED:
        value = solution.value({"sheets": [sheet]})
        agree &= abs(value - published) < 0.001
        print(f"{name}: {value:.5f}, published as {published}", flush=True)
    report = boardrules.simulate("qwixx", bots=[solution], games=args.games, seed=1)
    scores = [row["score"] for row in report.rows()]
    mean, error = statistics.fmean(scores), statistics.stdev(scores) / len(scores) ** 0.5
    print(f"As a bot, over {args.games:,} games: {mean:.2f}, with a standard error of {error:.2f}")
    return 0 if agree and abs(mean - solution.value({})) < 4 * error else 1


if __name__ == "__main__":
    sys.exit(main())
