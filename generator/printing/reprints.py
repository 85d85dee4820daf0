"""Printing some of a kit again: a part, a board, one sheet of either, or one lost card."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from generator.components.part import Component
from generator.gathering import gathered, gathering
from generator.layout.label_fitting import gathering_long_labels
from generator.model.names import fold, suggest
from generator.model.problems import input_error
from generator.printing.kit import files, padded
from generator.printing.kit_plan import KitSection
from generator.printing.sections import Kit

REPRINT = "reprint.pdf"


@dataclass(frozen=True)
class Written:
    file: str
    holds: str


@gathering_long_labels()
def write_only(kit: Kit, names: Sequence[str], folder: Path) -> list[Written]:
    """What has its own file in the kit is written to that. Single pieces and sheets go to reprint.pdf."""
    drawers = files(kit, every=True)
    paths = _paths(kit, drawers)
    whole: dict[str, KitSection] = {}
    sheets: list[KitSection] = []
    lost: list[Component] = []
    with gathering() as problems:
        for name in names:
            of, _, label = name.rpartition(":")
            with gathered(problems):
                if path := paths.get(fold(name)):
                    whole[f"{path}.pdf"] = drawers[path]()
                elif path := paths.get(fold(of)):
                    sheets.append(_one_sheet(drawers[path](), label, name))
                else:
                    lost += _components(kit, name, drawers)
    extras = [*_lost_sections(kit, lost), *sheets]
    chosen = whole | ({REPRINT: _joined(kit, extras)} if extras else {})
    for file, section in chosen.items():
        kit.write_pdf(folder / file, section.title, section.printed.pages)
    return [Written(file, section.title) for file, section in chosen.items()]


def _paths(kit: Kit, drawers: Mapping[str, Callable[[], KitSection]]) -> dict[str, str]:
    """The path of each whole file, by every name that it answers to."""
    titles = {part.title: part.id for part in kit.parts}
    titles |= kit.file_names()
    titles |= {"tuck boxes": "boxes"} | {PurePosixPath(path).name: path for path in drawers}
    return {fold(title): path for title, path in titles.items()}


def _components(kit: Kit, name: str, whole: Mapping[str, object]) -> list[Component]:
    """Those with this id; or else this name; or else this number, in the first part that has it."""
    wanted = fold(name).lstrip("0")
    everything = [component for part in kit.parts for component in part.components]
    tries = (
        [each for each in everything if wanted in (fold(each.id), fold(each.key), _short_id(each))],
        [each for each in everything if str(each.number) == wanted][:1],
        [each for each in everything if fold(each.name) == wanted],
        [each for each in everything if each.subject and fold(each.subject) == wanted],
    )
    if found := next(filter(None, tries), None):
        return found
    known = [PurePosixPath(path).name for path in whole]
    known += [word for each in everything for word in (each.subject, each.id) if word]
    raise input_error(f"--only: nothing in this kit is called '{name}'", suggest(name, dict.fromkeys(known)))


def _short_id(component: Component) -> str | None:
    """What lets race-53 stand for race-53-top-gear."""
    return None if component.number is None else fold(f"{component.id.split('-')[0]}{component.number}")


def _lost_sections(kit: Kit, lost: Sequence[Component]) -> Iterator[KitSection]:
    """One copy of a component each time that it was named."""
    for part in kit.parts:
        ids = {component.id for component in part.components}
        if own := tuple(replace(component, copies=1) for component in lost if component.id in ids):
            few = replace(part, components=own)
            yield replace(kit.together([few]), title=", ".join(component.id for component in own))


def _one_sheet(section: KitSection, label: str, name: str) -> KitSection:
    """A sheet by the number printed on it. A board's map comes before its first, and has none."""
    printed = section.printed
    step = 2 if printed.two_sided else 1
    labels = [str(number) for number in range(1, printed.sheets + 1)]
    if section.has_map:
        labels = ["map", *labels[:-1]]
    if fold(label) not in labels:
        fix = f"its sheets are 1 to {labels[-1]}" if labels else "it has none"
        raise input_error(f"--only {name}: there is no such sheet", fix)
    start = labels.index(fold(label)) * step
    pages = printed.pages[start : start + step]
    return KitSection(f"{section.title}, sheet {label.strip()}", section.stock, replace(printed, pages=pages))


def _joined(kit: Kit, sections: Sequence[KitSection]) -> KitSection:
    two_sided = kit.printer.duplex and any(section.printed.two_sided for section in sections)
    pages = [page for each in sections for page in (padded(each) if two_sided else each.printed.pages)]
    printed = replace(sections[0].printed, pages=pages, two_sided=two_sided)
    return KitSection(", ".join(section.title for section in sections), sections[0].stock, printed)
