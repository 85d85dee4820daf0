"""Tries every mutant in one process, so that the content loads once. It needs POSIX timers."""

import json
import signal
import sys
from collections import Counter
from functools import cache, partial
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol
from mutmut.mutation.trampoline import set_mutant_under_test

from generator import shipped
from generator.jobs import content
from generator.racing.examples.proof import unproven, unwritten
from generator.racing.examples.runner import run

# A survivor is labelled by the first of these that it changes in some scenario's verdict.
VIEWS = {
    "citation": lambda verdict: [(frame.rule, frame.refused) for frame in verdict.frames],
    "board": lambda verdict: (verdict.start, [frame.board for frame in verdict.frames]),
    "highlight": lambda verdict: [(frame.car, frame.spaces) for frame in verdict.frames],
    "wording": lambda verdict: [frame.text for frame in verdict.frames],
}
LEFT_TO_TESTS = ("board", "same", "unreached")


class Hung(BaseException):
    """Not an Exception, so that the code under test cannot catch it."""


def hang_up(*_):
    raise Hung


def attempt(mutant, call):
    """What the call returns with this mutant, or None if it raises or hangs."""
    set_mutant_under_test(mutant)
    signal.setitimer(signal.ITIMER_PROF, 2)
    try:
        return call()
    except (Exception, Hung):
        return None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        set_mutant_under_test("")


def function_of(mutant):
    return mutant.rpartition("__mutmut_")[0]


def traced(call):
    """What the call returns, and the mutated functions that it reaches."""
    reached = set()

    def note(frame, event, _):
        if event == "call" and frame.f_code.co_name.endswith("__mutmut_orig"):
            reached.add(function_of(f"{frame.f_globals['__name__']}.{frame.f_code.co_name}"))

    sys.setprofile(note)
    result = call()
    sys.setprofile(None)
    return result, reached


def killed(mutant, cases, results):
    """Plays the cases that reach the mutant, and notes their results. A killer is tried first next time."""
    for case in [case for case in cases if function_of(mutant) in case.reached]:
        results[case.name] = attempt(mutant, case.call)
        if not results[case.name]:
            cases.insert(0, cases.pop(cases.index(case)))
            return True
    return False


class Case:
    def __init__(self, name, call):
        """`call` returns something false when the case fails."""
        self.name, self.call = name, call
        self.result, self.reached = traced(call)
        assert self.result, f"{name} fails with no mutant"


def holding(game, scenario):
    verdict = run(game, scenario)
    return verdict if verdict.holds else None


def against_scenarios(game, mutants):
    """The checks of test_examples.py."""
    cases = [Case(name, partial(holding, game, scenario)) for name, scenario in game.scenarios.items()]
    before = {case.name: case.result for case in cases}
    for mutant in mutants:
        after = {}
        dead = killed(mutant, cases, after)
        if dead or [*unwritten(game, before | after), *unproven(game, before | after)]:
            yield mutant, "killed by a scenario"
            continue
        changed = (
            kind for kind, view in VIEWS.items() if any(view(after[n]) != view(before[n]) for n in after)
        )
        yield mutant, next(changed, "same" if after else "unreached")


class AgainstTests:
    """A pytest plugin that runs the collected tests on the survivors, in place of the usual loop."""

    def __init__(self, labels):
        self.labels = labels

    def pytest_runtestloop(self, session):
        def passes(item):
            # With the session as the next item, its fixtures are kept.
            return not any(report.failed for report in runtestprotocol(item, log=False, nextitem=session))

        cases = [Case(item.nodeid, partial(passes, item)) for item in session.items]
        for mutant, label in self.labels.items():
            if label in LEFT_TO_TESTS and killed(mutant, cases, {}):
                self.labels[mutant] = "killed by a test"
        return True


def read_shipped_content_once():
    read, once = content.read_game, cache(content.read_game)
    content.read_game = lambda game, folder: (once if folder.parent == shipped.CONTENT else read)(
        game, folder
    )


def main(game, report, *tests):
    signal.signal(signal.SIGPROF, hang_up)
    read_shipped_content_once()
    mutants = json.loads(Path("mutants.json").read_text(encoding="utf-8"))
    labels = dict(against_scenarios(content.load_game(game), mutants))
    if tests and (failure := pytest.main(["-qq", "-n0", "--tb=no", *tests], plugins=[AgainstTests(labels)])):
        sys.exit(failure)
    survivors = {name: [label, *mutants[name]] for name, label in labels.items() if "killed" not in label}
    Path(report).write_text(json.dumps(survivors, indent=1), encoding="utf-8")
    for label, count in Counter(labels.values()).most_common():
        print(f"{count:6} {label}")
    print(f"{len(labels):6} mutants. The survivors are in {report}")


if __name__ == "__main__":
    main(*sys.argv[1:])
