"""A racing game as the site's templates see it: with its worked examples, circuit files and ruling desk."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup

from generator.art.logos import mark
from generator.art.theme import RED
from generator.drawing.shapes import Drawing, Rect, Style, centred
from generator.loading.nodes import Pairs
from generator.model.rules import Chapter
from generator.model.to_yaml import to_yaml
from generator.notes import tell
from generator.printing.sections import Kit
from generator.racing.desk.files import desk_files
from generator.racing.desk.game_desk import GameDesk
from generator.racing.examples.worked import played
from generator.racing.game import RacingGame
from generator.racing.model.scenario import Scenario
from generator.racing.model.trace import Verdict
from generator.racing.seasons.files import season_documents, seasons_of
from generator.racing.seasons.keeper_files import keeper_files
from generator.racing.seasons.standings import Standings
from generator.racing.seasons.web_pages import season_html
from generator.racing.website.examples import Examples
from generator.racing.website.pages import RacingPages
from generator.website.addresses import download
from generator.website.game_context import Explanation, GameContext, OwnPage
from generator.website.game_pages import Mention
from generator.website.subjects import Subject

MOST_EXAMPLES = 12  # on a subject's page


class RacingContext(GameContext):
    flavour = "racing"
    game: RacingGame
    examples: Examples

    def __init__(self, site: RacingPages, kit: Kit, desk: type[GameDesk[Any, Any, Any, Any]] | None) -> None:
        super().__init__(site, kit)
        self._desk, self.has_desk = desk, desk is not None
        self.verdicts = played(self.game)
        self.examples = Examples(self.game, self.verdicts, kit.look)
        self._using: dict[Mention, list[Verdict]] = defaultdict(list)
        for verdict in self.verdicts.values():
            named = [("circuit", self.game.circuit_of(verdict.scenario).id)]
            named += [("rule", rule) for rule in verdict.scenario.rules]
            for thing in dict.fromkeys([*named, *site.mentions(verdict)]):
                self._using[thing].append(verdict)

    def circuit_pdf(self, name: str, paper: str) -> str:
        return download(self.game, "full", paper, name)

    def shown_by(self, scenario: Scenario) -> tuple[str, ...]:
        """The rules that an example is there to show, the foremost first."""
        beside = [rule.id for rule in self.refs.rules["example", scenario.id]]
        proven = [rule for question in self.refs.questions["example", scenario.id] for rule in question.rules]
        return (*beside, *scenario.rules, *proven)

    def examples_of(self, subject: Subject) -> list[Verdict]:
        rules = [rule.id for rule in subject.rules]
        found = self._using[subject.kind.id, subject.thing.id]
        if subject.kind.id == "marker":
            found = [verdict for rule in rules for verdict in self._using["rule", rule]]

        def rank(verdict: Verdict) -> tuple[int, ...]:
            """First come the standard game, then legal play, then what was written for its chief ruling."""
            scenario, refuses = verdict.scenario, any(frame.refused for frame in verdict.frames)
            ruling = next((n for n, rule in enumerate(rules) if rule in scenario.rules), len(rules))
            return bool(scenario.options or scenario.rivals), refuses, ruling

        found = sorted(found, key=rank)
        return list({verdict.scenario.id: verdict for verdict in found}.values())[:MOST_EXAMPLES]

    def examples_by_chapter(self) -> list[tuple[Chapter | None, list[Verdict]]]:
        return self._by_chapter(
            (
                verdict,
                self.shown_by(verdict.scenario) or tuple(frame.rule for frame in verdict.frames[-1:]),
            )
            for verdict in self.verdicts.values()
        )

    @cached_property
    def seasons(self) -> dict[str, Standings]:
        seasons, problems = seasons_of(self.game)
        tell(problems)
        return seasons

    def season_html(self, name: str) -> Markup:
        """Empty for the shipped example, once an edit to the shipped content has undone it."""
        return Markup(season_html(self.seasons[name], "") if name in self.seasons else "")

    def more_pages(self) -> Iterator[OwnPage]:
        for name, top in season_documents(self.game).items():
            title = top.text("title") if isinstance(top, Pairs) else ""
            yield OwnPage(self.href("page", f"seasons/{name}"), "season", title, "seasons", {"season": name})
        for name, verdict in self.verdicts.items():
            yield OwnPage(
                self.href("example", name),
                "example",
                verdict.scenario.title,
                "examples",
                {"verdict": verdict},
            )

    def more_files(self, only: str = "") -> dict[str, str]:
        scripts = {self.href("steps", name)[1:]: name for name in self.verdicts}
        plans = {self.href("plan", name)[1:]: plan for name, plan in self.game.plans.items()}
        files = {path: self.examples.steps(name) for path, name in scripts.items() if only in ("", path)}
        return files | {path: to_yaml(plan) for path, plan in plans.items() if only in ("", path)}

    def explanations(self) -> Iterator[Explanation]:
        for name, scenario in self.game.scenarios.items():
            yield Explanation(
                "example", self.href("example", name), scenario.title, scenario.note, self.shown_by(scenario)
            )

    def shared_files(self, every: Sequence[GameContext]) -> dict[str, str | bytes]:
        racing = [each for each in every if isinstance(each, RacingContext)]
        desks = [(each._desk(each.game), each.prose, each._thumbnails) for each in racing if each._desk]
        return desk_files(desks) | keeper_files([desk for desk, *_ in desks])

    def _thumbnails(self, kind: str) -> dict[str, str]:
        subjects = self.subjects.get(kind, ())
        if kind == "circuit":
            return {each.thing.id: each.map_src for each in subjects}
        return {each.thing.id: each.thumbnails[0].src for each in subjects if each.thumbnails}

    def mark(self) -> Drawing:
        return mark()

    def app_icon(self) -> Drawing:
        return Drawing(10, 10, (Rect(0, 0, 10, 10, Style(RED)), centred(mark(), 5, 5.1, 7.4)))
