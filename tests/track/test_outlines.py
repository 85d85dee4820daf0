"""Reading outlines as people save them, and finding the lap in them."""

import json
import random

import pytest

from generator.model.problems import InputError
from generator.racing.loading.outlines import read_outline
from generator.racing.loading.outlines.places import MOST_POINTS
from generator.racing.track.importing.curves import extent, length, looped, resampled
from generator.racing.track.importing.lap import find_lap
from tests.track.shapes import boot, closed, eight, geojson, gpx, path, positions, svg, tangle

BOOT = boot()
DRAWN = f'<path id="lap" d="{path(BOOT)}"/>'
ILLUSTRATOR = (
    '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY a "b">]>'
)


def recorded(laps):
    """A wait in the paddock, a drive to the track and some laps, with a satellite's errors."""
    chance = random.Random(1)
    lap = resampled(looped(BOOT), 900)
    drive = [BOOT[0] - 12j] * 200 + resampled([BOOT[0] - 12j, BOOT[0]], 30) + (lap * 4)[: round(900 * laps)]
    return [point + complex(chance.gauss(0, 0.12), chance.gauss(0, 0.12)) for point in drive]


def in_pieces():
    """As a map gives it: cut up, out of order, some pieces backwards, with a side road and a marker."""
    ring = closed(BOOT)
    pieces = [ring[30:55][::-1], ring[:31], [ring[30], ring[30] + 6 + 9j], ring[54:]]
    lines = [{"type": "LineString", "coordinates": positions(piece)} for piece in pieces]
    marker = {"type": "Point", "coordinates": [10, 60]}
    return json.dumps({"type": "GeometryCollection", "geometries": [marker, *lines]})


FORMS = {
    "line": geojson(closed(BOOT)),
    "line that stops just short": geojson(BOOT),
    "polygon with heights": json.dumps(
        {"type": "Polygon", "coordinates": [[[*p, 9] for p in positions(BOOT)]]}
    ),
    "across the date line": json.dumps({"coordinates": positions(BOOT, (179.995, -40))}),
    "on a grid in metres": json.dumps({"coordinates": [[5e5 + p.real * 9, 4e6 - p.imag * 9] for p in BOOT]}),
    "pieces": in_pieces(),
    "track with a pause": gpx(BOOT[:20], BOOT[20:]),
    "route": gpx(BOOT).replace("trkseg>", "x>").replace("trk", "rte"),
    "recording of a lap and a bit": gpx(recorded(1.1)),
    "recording of three laps": gpx(recorded(3)),
    "path": svg(DRAWN),
    "polygon": svg(f'<polygon points="{path(BOOT)[1:-1]}"/>'),
    "on a background": svg(f'<rect x="-50" y="-50" width="200" height="200"/><text>Pits</text>{DRAWN}'),
    "on a rounded card": svg(f'<rect x="-50" y="-50" width="200" height="200" rx="9"/>{DRAWN}'),
    "in a frame": svg(f'<path d="M-50-50H150V150H-50Z"/>{DRAWN}'),
    "beside a hidden layer": svg(f'<g style="display:none"><circle r="500"/></g>{DRAWN}'),
    "mirrored twice": svg(f'<g transform="scale(-1 1)"><g transform="matrix(-2 0 0 2 5 5)">{DRAWN}</g></g>'),
    "used": svg(f'<defs>{DRAWN}</defs><use xlink:href="#lap" x="4"/>'),
    "with a doctype": svg(f'<g class="&a;">{DRAWN}</g>', ILLUSTRATOR),
}


def lap_in(folder, text, encoding="utf-8"):
    file = folder / "outline.txt"
    file.write_text(text, encoding=encoding)
    return find_lap(read_outline(file))


def plain(ring):
    points = resampled(looped(ring), 200)
    middle = sum(points) / len(points)
    return [(point - middle) / extent(points) for point in points]


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.filterwarnings("ignore:.*(left out|one lap was taken|several times):UserWarning")
def test_every_form_gives_the_same_shape_the_same_way_up(tmp_path, form):
    lap, wanted = lap_in(tmp_path, FORMS[form]), plain(BOOT)
    assert lap.crossing is None
    assert max(min(abs(point - other) for other in wanted) for point in plain(lap.ring)) < 0.03


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_name_is_read_in_any_usual_encoding(tmp_path, encoding):
    file = tmp_path / "lap.gpx"
    file.write_text(gpx(BOOT).replace("Boot Ring", "Autódromo José"), encoding=encoding)
    assert read_outline(file).ways[0].name == "Autódromo José"


def test_curves_are_followed(tmp_path):
    ring = lap_in(tmp_path, svg('<path d="M0 0h100a25 25 0 0 1 0 50H0c-33.3 0-33.3-50 0-50z"/>')).ring
    assert length(looped(ring)) / extent(ring) == pytest.approx((200 + 157) / 158.1, rel=0.01)


def test_a_rounded_rectangle_alone_is_an_oval(tmp_path):
    ring = lap_in(tmp_path, svg('<rect width="150" height="50" rx="25"/><path d="M70-4v8"/>')).ring
    assert length(looped(ring)) / extent(ring) == pytest.approx((200 + 157) / 158.1, rel=0.01)


def test_a_crossing_is_found_even_on_round_numbers(tmp_path):
    assert lap_in(tmp_path, svg('<path d="M0 0L100 50V0L0 50Z"/>')).crossing
    one, other = lap_in(tmp_path, geojson(closed(eight()))).crossing
    assert other - one == pytest.approx(240, abs=2)


def test_a_slip_of_the_pen_is_not_a_crossing(tmp_path):
    with pytest.warns(UserWarning, match="taken for a slip"):
        assert lap_in(tmp_path, svg('<path d="M0 0H102V-2H100V60H0Z"/>')).crossing is None


MULTIPLYING = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(12))
REFUSED = {
    "file is empty": " \n",
    "outline is empty": '{"type": "FeatureCollection", "features": []}',
    "outline is empty;": geojson([1j] * 5),
    "outline is open": geojson(BOOT[:40]),
    r"crosses itself \d+ times": geojson(closed(tangle())),
    "encloses nothing": geojson(BOOT[:30] + BOOT[30::-1]),
    "not GeoJSON, GPX, KML": "Dear Sam,\nhere is the track.",
    "this is <html>": "<html/>",
    "txt:2: not valid JSON": '{"type":\n}',
    "txt:2: not valid XML": "<svg>\n</gpx>",
    "point 2 is not a longitude": '{"coordinates": [[1, 2], [3], [4, 5]]}',
    "point 1 is not a longitude": '<gpx><trk><trkpt lat="5"/></trk></gpx>',
    "is not a place": '{"coordinates": [[1, 2], [NaN, 1e999]]}',
    "txt:1: the 'd' of this <path> cannot be read": svg('<path d="M0 0 L 5 Q"/>'),
    "limit of 100,000 points": json.dumps([[0, 1]] * (MOST_POINTS + 1)),
    "limit of 10 MB": " " * 10_000_001,
    "nested deeper": "[" * 50_000 + "]" * 50_000,
    "5,000 shapes": svg(f'<path id="g0" d="M0 0h1"/>{MULTIPLYING}'),
    "groups deep": svg('<g id="a"><use href="#a"/></g>'),
}


@pytest.mark.parametrize("message", REFUSED)
def test_an_unusable_outline_is_refused_with_the_reason(tmp_path, message):
    with pytest.raises(InputError, match=message):
        lap_in(tmp_path, REFUSED[message])
