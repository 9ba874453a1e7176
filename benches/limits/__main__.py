"""Times the program at its limits, and each reader at ten times the usual size."""

import argparse
import sys
from functools import partial
from pathlib import Path

import answers
import files
import growth
import rubrics
from case import measure

MOST_SECONDS = 5
MOST_MEGABYTES = 768
FACTOR = 10


def run_limits(program: Path, wanted: str) -> int:
    """Gives the number of cases past the bounds."""
    failures = 0
    for group, cases in [("rubrics", rubrics.CASES), ("files", files.CASES), ("answers", answers.CASES)]:
        for name, make in cases.items():
            if wanted in f"{group}/{name}":
                cost = measure(program, make)
                holds = cost.ended_well and cost.seconds <= MOST_SECONDS and cost.megabytes <= MOST_MEGABYTES
                failures += not holds
                mark = "ok  " if holds else "OVER"
                print(
                    f"{mark} {cost.seconds:5.2f} s {cost.megabytes:4} MB  {group}/{name}: {cost.outcome[:110]}",
                    flush=True,
                )
    return failures


def run_growth(program: Path, wanted: str) -> None:
    for name, make in growth.READERS.items():
        if wanted in f"growth/{name}":
            usual, large = (measure(program, partial(make, factor)) for factor in (1, FACTOR))
            time = f"{usual.seconds:5.3f} to {large.seconds:5.3f} s ({large.seconds / usual.seconds:4.1f} times)"
            memory = f"{usual.megabytes:3} to {large.megabytes:3} MB"
            print(f"{time}  {memory}  growth/{name}: {large.outcome[:60]}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build of gamegrade")
    parser.add_argument("parts", nargs="*", default=[""], help="run only the cases whose names hold one of these")
    arguments = parser.parse_args()
    program = arguments.program.resolve()
    failures = sum(run_limits(program, wanted) for wanted in arguments.parts)
    for wanted in arguments.parts:
        run_growth(program, wanted)
    print(f"{failures} past {MOST_SECONDS} s or {MOST_MEGABYTES} MB")
    return 1 if failures else 0


sys.exit(main())
