"""The commands that put things on paper."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.export_options import TARGET_NAMES, DpiOption, UrlOption
from generator.cli.options import ContentOption, GameArgument, LabelsOption, OutOption, SiteUrlOption
from generator.cli.print_options import (
    BleedOption,
    CardSizeOption,
    InkOption,
    PaperOption,
    Printing,
    pdf_file,
    read_options,
    with_cutting,
    with_printing,
)
from generator.model.problems import InputError, input_error
from generator.output.files import write_file
from generator.output.folders import Output
from generator.printing.options import holds_full_page
from generator.printing.settings import LEAN, Settings, config_path, save_settings

if TYPE_CHECKING:
    from generator.components.edition import Edition
    from generator.printing.reprints import Written
    from generator.printing.sections import Kit

PlayersOption = Annotated[
    int | None, typer.Option(metavar="N", help="Only what this many players need; 1 for a solo kit.")
]
RivalsOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="Add rivals, which run from a card. Default: 3 for one player."),
]
TeamsOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME,...", help="The teams or liveries to print, the players' first."),
]
CircuitOption = Annotated[
    str | None, typer.Option(metavar="NAME|FILE", help="The circuit to include, in place of the usual one.")
]


@with_cutting
def print_(
    game: GameArgument,
    players: PlayersOption = None,
    rivals: RivalsOption = None,
    teams: TeamsOption = None,
    lean: Annotated[
        bool,
        typer.Option("--lean", help="The cheapest kit that plays the whole game, for a one-sided printer."),
    ] = False,
    stand_ups: Annotated[bool, typer.Option("--stand-ups", help="Cars that fold to stand up.")] = False,
    no_card_backs: Annotated[
        bool, typer.Option("--no-card-backs", help="Leave backs off cards. Cars and markers keep theirs.")
    ] = False,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Just a part, a circuit, one sheet of either (race-cards:3) or one piece. May be repeated.",
        ),
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="VERSION", help="Just what has changed since that `release`.")
    ] = None,
    circuit: CircuitOption = None,
    content: ContentOption = None,
    out: OutOption = Path("build"),
    site_url: SiteUrlOption = None,
    *,
    printing: Printing,
) -> None:
    """Write one game's print kit, or parts of it.

    \b
    Examples:
      pitboard print thunder-alley --players 4 --paper letter
      pitboard print thunder-alley --lean --teams red,green,pink
      pitboard print world-supercars --players 1 --stand-ups
      pitboard print world-supercars --backs fold --ink low
      pitboard print thunder-alley --only 53 --only event-cards:2
    """
    from generator.components.edition import Edition
    from generator.printing.cutter import CUTS, cuts_beside
    from generator.printing.kit import KIT, write_kit
    from generator.printing.reprints import Written, write_only

    if only and since is not None:
        raise input_error("--only and --since each choose what to print", "give one of them")
    edition = Edition(
        players=players,
        rivals=rivals,
        teams=tuple(teams or ()),
        lean=lean,
        stand_ups=stand_ups,
        card_backs=not no_card_backs,
    )
    kit = _kit(game, edition, circuit, content, replace(printing, usual=LEAN if lean else None), site_url)
    name = f"print/{kit.game.id}"
    with Output(out) as output:
        folder = output.folder(name, whole=not only and since is None, companion=CUTS)
        if since is not None:
            written = [_write_update(kit, since, folder)]
        elif only:
            written = write_only(kit, only, folder)
        else:
            write_kit(kit, folder)
            written = [Written(KIT, "its first page says what to print on what")]
        cuts = [
            path.relative_to(folder)
            for path in (cuts_beside(folder / each.file) for each in written)
            if path.is_dir()
        ]
        if kit.printer.cutter and not cuts and since is None:
            raise input_error(
                "--cutter has nothing to cut here", "leave it out: it is for cards and other pieces"
            )
    for each in written:
        typer.echo(f"Wrote {output.newest(f'{name}/{each.file}')}: {each.holds}")
    for path in cuts:
        typer.echo(f"Wrote {out / name / path}: an SVG of each marked page's cut lines")


def export(
    game: GameArgument,
    to: Annotated[str, typer.Option(metavar="TARGET", help=TARGET_NAMES)],
    url: UrlOption = None,
    dpi: DpiOption = None,
    players: PlayersOption = None,
    rivals: RivalsOption = None,
    teams: TeamsOption = None,
    circuit: CircuitOption = None,
    content: ContentOption = None,
    out: OutOption = Path("build"),
    paper: PaperOption = None,
    bleed: BleedOption = None,
    ink: InkOption = None,
    card_size: CardSizeOption = None,
    site_url: SiteUrlOption = None,
) -> None:
    """Write plain pictures, or files for a print service, a print shop or a virtual table.

    The options saved for your own printer do not apply.

    \b
    Examples:
      pitboard export thunder-alley --to pictures --dpi 150
      pitboard export thunder-alley --to tabletop-simulator
      pitboard export world-supercars --to makeplayingcards --card-size 63x88
    """
    from generator.components.edition import Edition
    from generator.printing.exports.targets import TARGETS_OF, refuse_idle, target_named
    from generator.printing.exports.writing import write_export

    target = target_named(to)
    given = {"bleed": bleed, "url": url, "paper": paper, "circuit": circuit, "dpi": dpi}
    refuse_idle(target, given, TARGETS_OF)
    edition = Edition(players=players, rivals=rivals, teams=tuple(teams or ()))
    options = read_options(paper=paper, bleed=bleed, ink=ink, card_size=card_size)
    kit = _kit(game, edition, circuit, content, replace(options, reads_saved=False), site_url)
    name = f"export/{kit.game.id}/{target}"
    with Output(out) as output:
        url = url or (out / name).absolute().as_uri()
        advice = write_export(kit, target, output.folder(name), url, dpi)
    typer.echo(f"Wrote {out / name}\n{advice}")


@with_printing
def calibrate(
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The sheet.")] = Path("build/calibration.pdf"),
    save: Annotated[bool, typer.Option("--save", help="Keep the options given, for every command.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Drop the options saved so far.")] = False,
    labels: LabelsOption = None,
    *,
    printing: Printing,
) -> None:
    """Write a sheet that shows how far out your printer puts backs, and save your printer's options.

    \b
    Examples:
      pitboard calibrate --paper letter
      pitboard calibrate --save --paper letter --back-offset 1.5,-2
      pitboard calibrate --forget
    """
    from generator.drawing.language import in_language
    from generator.drawing.pdf import to_pdf
    from generator.kinds.languages import words_in
    from generator.printing.calibration import calibration_pages

    if save and not any(printing.given.given()):
        raise input_error("--save has nothing to save", "give options too, as in --save --back-offset 1.5,-2")
    settings = printing.given if forget else printing.settings
    words = words_in(labels)
    printer = settings.printer
    if (save or forget) and not holds_full_page(printer.paper):
        typer.echo(f"Wrote no calibration sheet, since --paper {printer.paper} is too small for it.")
    else:
        with in_language(words.language):
            write_file(pdf_file(out), to_pdf(calibration_pages(printer, words), words["calibration"]))
        typer.echo(f"Wrote {out}: print it two-sided at 100%, and follow its steps.")
    if save or forget:
        save_settings(settings if save else Settings(), config_path())
        typer.echo(f"{'Saved the' if save else 'Dropped the saved'} printing options in {config_path()}")


def _write_update(kit: "Kit", since: str, folder: Path) -> "Written":
    from generator.jobs.content import find_game
    from generator.notes import note
    from generator.printing.reprints import Written
    from generator.versions.comparing import changes
    from generator.versions.recording import as_it_stands
    from generator.versions.releasing import version_named
    from generator.versions.update import UPDATE, update_pages

    old = version_named(kit.game, since, find_game(Path(kit.game.folder), kit.game.id)[1])
    found = changes(old, as_it_stands(kit))
    if found and kit.game.is_edited:
        cause = f"the game has changed since its last release, so these sheets say {kit.game.short_version}"
        note(cause, "to give them a number of their own, run `pitboard release` and print again")
    kit.write_pdf(folder / UPDATE, *update_pages(kit, found))
    return Written(
        UPDATE, "its first page says what to take out" if found else f"nothing has changed since {since}"
    )


def _kit(
    name: str,
    edition: "Edition",
    circuit: str | None,
    content: Path | None,
    printing: Printing,
    site_url: str | None,
) -> "Kit":
    from generator.games.registry import kind_named
    from generator.jobs.content import load_game, published_at
    from generator.jobs.versions import with_standing

    game = with_standing(published_at(load_game(name, content), site_url))
    kit = kind_named(game.id).kit(game, printing.printer, printing.look_for([game]), edition, circuit)
    if problems := kit.faults():
        raise InputError(problems)
    return kit
