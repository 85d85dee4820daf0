"""Finds the rules that no scenario proves."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from generator.model.problems import Problem
from generator.racing.game import RacingGame
from generator.racing.model.trace import Verdict


def unproven(game: RacingGame, verdicts: Mapping[str, Verdict]) -> Iterator[Problem]:
    cited = {(frame.rule, frame.refused) for verdict in verdicts.values() for frame in verdict.frames}
    for rule in game.rules.values():
        if rule.proof in ("trace", "both") and (rule.id, False) not in cited:
            fix = "add one, or mark a rule that the resolver does not apply with 'proof: none'"
            yield Problem(rule.origin, f"no scenario's trace cites the rule '{rule.id}'", fix)
        if rule.proof in ("refusal", "both") and (rule.id, True) not in cited:
            fix = f"add a step with 'illegal: {rule.id}'"
            yield Problem(rule.origin, f"no scenario has a step that the rule '{rule.id}' refuses", fix)
        if rule.example and rule.proof != "none" and not _cites(verdicts[rule.example], (rule.id,)):
            yield Problem(rule.origin, f"the example '{rule.example}' does not cite the rule '{rule.id}'")
    for entry in game.faq:
        if entry.example and entry.rules and not _cites(verdicts[entry.example], entry.rules):
            yield Problem(entry.origin, f"the example '{entry.example}' cites no rule of '{entry.id}'")


def unwritten(game: RacingGame, verdicts: Mapping[str, Verdict]) -> Iterator[Problem]:
    """Rules that the resolver cites and the content lacks, each once."""
    missing = {
        frame.rule: verdict.scenario.origin
        for verdict in verdicts.values()
        for frame in verdict.frames
        if frame.rule not in game.rules
    }
    for rule, origin in missing.items():
        yield Problem(origin, f"the resolver cites the rule '{rule}', which the content lacks", "put it back")


def _cites(verdict: Verdict, rules: tuple[str, ...]) -> bool:
    # One that fails is reported as such, and may have stopped short.
    return not verdict.holds or any(frame.rule in rules for frame in verdict.frames)
