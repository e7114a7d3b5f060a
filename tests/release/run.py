"""Runs the named tests side by side, since many of them wait on the wall clock."""

import io
import sys
import unittest
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

MOST_AT_ONCE = 8


def each_case(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from each_case(test) if isinstance(test, unittest.TestSuite) else [test]


def failure_of(test: unittest.TestCase) -> str:
    report = io.StringIO()
    result = unittest.TextTestRunner(report).run(test)
    return "" if result.wasSuccessful() else report.getvalue()


def main() -> int:
    tests = list(each_case(unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:])))
    with ProcessPoolExecutor(MOST_AT_ONCE) as pool:
        failures = [failure for failure in pool.map(failure_of, tests) if failure]
    print(*failures, sep="", end="")
    print(f"release: {len(tests) - len(failures)} of {len(tests)} tests passed")
    return 1 if failures or not tests else 0


if __name__ == "__main__":
    sys.exit(main())
