"""Files as maps, watches and drawing programs save them: the lap, its name, and a note on each guess."""

import json
import math
import random
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from generator.model.problems import InputError
from generator.notes import noting
from generator.racing.loading.outlines import read_outline
from generator.racing.track.importing.curves import extent, length, looped, resampled
from generator.racing.track.importing.lap import find_lap
from generator.racing.track.importing.naming import circuit_name
from tests.track.plans import SUPERCARS, oval, write
from tests.track.shapes import boot, closed, eight, gpx, path, positions, svg

SAVED = Path(__file__).with_name("outlines")
BOOT = boot()
DRAWN = f'<path d="{path(BOOT)}"/>'


def read(file):
    with noting() as notes:
        outline = read_outline(file)
        ring = find_lap(outline).ring
    return ring, circuit_name(outline, ring), "\n".join(map(str, notes))


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "mine.txt").write_text(text, encoding="utf-8")
        return read(tmp_path / "mine.txt")

    return save


def apart(ring, wanted=BOOT):
    """How far the worst place of either lies from the other, as a share of their size."""
    rings = [resampled(looped(each), 200) for each in (ring, wanted)]
    one, other = ([(p - sum(each) / 200) / extent(each) for p in each] for each in rings)
    return max(min(abs(p - q) for q in b) for a, b in ((one, other), (other, one)) for p in a[::2])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "summary", "note"),
    [
        ("lap.kml", "Bean Ring: 5", ""),
        ("centre-line.csv", "centre-line: 5", ""),
        ("watch-six-laps.gpx", "watch-six-laps: ", "goes round several times"),
        ("one-lost-fix.gpx", " 2 corners", "one-lost-fix.gpx:1: point 91, at 0, 0"),
        ("waypoints-and-empty-track.gpx", " 2 corners", "its waypoints were joined"),
        ("named-after-pit-lane.geojson", "Bean Ring: 5", "left out 1 line"),
        ("illustrator-entities.svg", "55 rows, 5 corners", ""),
        ("height-auto.svg", "55 rows, 5 corners", ""),
        ("visibility-hidden.svg", "55 rows, 5 corners", "1 shape that cannot be seen"),
        ("stroked-twice-with-gap.svg", "56 rows, 5 corners", ""),
        ("road-as-two-filled-bands.svg", " 2 corners", "2 filled bands"),
    ],
)
def test_a_saved_file_imports(pitboard, tmp_path, file, summary, note):
    out = str(tmp_path / "x.yaml")
    result = pitboard("circuit", "import", str(SAVED / file), "--game", SUPERCARS, "--out", out)
    assert result.exit_code == 0, result.stderr
    assert summary in result.stdout
    assert note in result.stderr if note else not result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(("file", "within"), [("centre-line.csv", 0.01), ("watch-six-laps.gpx", 0.08)])
def test_the_bean_is_the_same_bean(file, within):
    assert apart(read(SAVED / file)[0], read(SAVED / "lap.kml")[0]) < within


def test_two_filled_bands_make_the_oval_between_their_edges():
    ring, _, _ = read(SAVED / "road-as-two-filled-bands.svg")
    assert length(looped(ring)) == pytest.approx(2 * 180 + 2 * 3.1416 * 48, rel=0.01)


def test_a_track_may_have_times_with_no_position():
    ring, _, notes = read(SAVED / "trackgap.kml")
    assert apart(ring, read(SAVED / "cp1251.kml")[0]) < 0.01  # the same lap, whole
    assert not notes


@pytest.mark.parametrize(
    ("name", "declared", "saved_as"),
    [
        ("Сочи", "windows-1251", "cp1251"),
        ("Сочи", "windows-1251", "utf-8"),  # an editor saved it again, and left the declaration
        ("Сочи", "UTF-16", "utf-8"),
        ("Сочи", "UTF-16", "utf-16"),
        ("鈴鹿", "Shift_JIS", "shift_jis"),
        ("Poznań", "ISO-8859-2", "iso8859-2"),
        ("Nürburg", "windows-1252", "cp1252"),
    ],
)
def test_xml_is_read_in_the_encoding_that_it_declares(tmp_path, name, declared, saved_as):
    text = (SAVED / "cp1251.kml").read_text("cp1251").replace("windows-1251", declared).replace("Сочи", name)
    (tmp_path / "lap.kml").write_text(text, saved_as)
    assert read(tmp_path / "lap.kml")[1:] == (name, "")


def test_a_kmz_is_the_kml_in_it(tmp_path):
    with zipfile.ZipFile(tmp_path / "lap.kmz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("__MACOSX/._doc.kml", "?")
        archive.write(SAVED / "lap.kml", "files/doc.kml")
    assert read(tmp_path / "lap.kmz") == read(SAVED / "lap.kml")


@pytest.mark.parametrize(
    ("member", "size", "message"), [("doc.kml", 10_000_001, "limit of 10 MB"), ("a.txt", 1, "holds no KML")]
)
def test_an_unusable_kmz_is_refused(tmp_path, member, size, message):
    with zipfile.ZipFile(tmp_path / "lap.kmz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, " " * size)
    with pytest.raises(InputError, match=message):
        read(tmp_path / "lap.kmz")


def rows(form):
    return "".join(form.format(n=n, lon=lon, lat=lat) + "\n" for n, (lon, lat) in enumerate(positions(BOOT)))


def kml(body):
    return f'<kml xmlns:gx="gx"><Document><Folder>{body}</Folder></Document></kml>'


BIG = '<circle r="500" %s/>'
FORMS = {
    "kml polygon": kml(
        f"<Placemark><Polygon><LinearRing><coordinates>{rows('{lon}, {lat}')}</coordinates></LinearRing>"
        "</Polygon></Placemark>"
    ),
    "kml track": kml(
        f"<Placemark><gx:Track>{rows('<gx:coord>{lon} {lat} 9</gx:coord>')}</gx:Track></Placemark>"
    ),
    "kml pins": kml(rows("<Placemark><Point><coordinates>{lon},{lat}</coordinates></Point></Placemark>")),
    "logger": "Session,12\n\nTime,Lat G,Long G,GPS Latitude,GPS Longitude\ns,g,g,deg,deg\n"
    + rows("{n},0,0,{lat},{lon}"),
    "decimal commas": "lng;lat\n" + rows("{lon};{lat}").replace(".", ","),
    "compass points": "lat\tlon\n" + rows("{lat}° N\t{lon}° E"),
    "no headings": rows("{n} {lat} {lon}"),
    "small metres": "x,y\n" + "".join(f"{p.real},{-p.imag}\n" for p in BOOT),
    "sizes in em": svg(DRAWN).replace("210mm", "12em"),
    "size in a style": svg(DRAWN).replace("<svg", '<svg style="width: 100vw; height: auto"'),
    "empty paths": svg(f'<path/><path d=""/><path d="none"/><path d="M5 5"/><polygon points=""/>{DRAWN}'),
    "shown in a hidden group": svg(
        f'<g visibility="hidden">{BIG % ""}<g style="visibility:visible">{DRAWN}</g></g>'
    ),
    "under a clear group": svg(f"""<g opacity="0">{BIG % 'opacity="1"'}</g>{DRAWN}"""),
    "unpainted": svg(BIG % 'fill="none"' + BIG % 'fill-opacity="0" stroke="red" stroke-width="0"' + DRAWN),
    "hidden by a later style": svg(
        BIG % 'class="a"' + f"{DRAWN}<style>.a{{display:none !important}}</style>"
    ),
    "an unused symbol": svg(f'<symbol id="s">{BIG % ""}</symbol>{DRAWN}'),
    "a used symbol": svg(f'<symbol id="s">{DRAWN}</symbol><use href="#s"/>'),
    "a switch": svg(f"<switch><foreignObject/><g>{DRAWN}</g>{BIG % ''}</switch>"),
    "stroked again in parts, backwards": svg(
        "".join(f'<path d="{path(part)[:-1]}"/>' for part in (BOOT, BOOT[:30][::-1], BOOT[29:]))
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_lap(saved, form):
    assert apart(saved(FORMS[form])[0]) < 0.02


def test_a_list_says_what_it_guessed_and_passed_over(saved):
    _, _, notes = saved(rows("{lat},{lon}") + "end of lap\n")
    assert "mine.txt:1: columns 1 and 2 were taken for latitude and longitude" in notes
    assert f"mine.txt:{len(BOOT) + 1}: this row holds no point" in notes
    with pytest.raises(InputError, match=r"mine\.txt:3: '6O\.1' is not a number"):
        saved("lat,lon\n60,10\n6O.1,10\n" + rows("{lat},{lon}"))


@pytest.mark.slow
@pytest.mark.parametrize(("ring", "laps", "fixes"), [(BOOT, 6, 90), (BOOT, 2.3, 1500), (eight(), 4, 120)])
def test_a_drifting_recording_gives_one_clean_lap(saved, ring, laps, fixes):
    chance, drift, points = random.Random(2), 0j, []
    for point in (resampled(looped(ring), fixes) * 7)[: round(laps * fixes)]:
        drift = drift * 0.9 + complex(chance.gauss(0, 0.35), chance.gauss(0, 0.35))
        points.append(point + drift)
    lap, _, notes = saved(gpx(points))
    assert apart(lap, ring) < 0.04 and "the average of" in notes


@pytest.mark.slow
@pytest.mark.parametrize("approach", [0.3, 0.7, 1.5])
def test_the_drive_to_the_circuit_is_left_out(saved, approach):
    oval = [
        complex(100 * math.cos(n / 100 * math.tau), 45 * math.sin(n / 100 * math.tau)) for n in range(100)
    ]
    drive = [oval[0] + 200 * approach * (1 - n / 40) for n in range(40)]
    chance = random.Random(3)
    points = [point + complex(chance.gauss(0, 0.4), chance.gauss(0, 0.4)) for point in (*drive, *oval * 5)]
    assert apart(saved(gpx(points))[0], oval) < 0.04


@pytest.mark.slow
@pytest.mark.parametrize(
    ("at", "strays"), [(0, [-5e4 + 6e5j] * 30), (40, [300j]), (90, [900, 901]), (200, [9e3])]
)
def test_lost_fixes_are_dropped_with_their_line(saved, at, strays):
    points = resampled(looped(BOOT), 200)
    lap, _, notes = saved(gpx(points[:at] + [complex(stray) for stray in strays] + points[at:]))
    assert apart(lap) < 0.02 and f"mine.txt:{at + 2}: point {at + 1}," in notes


def mapped(*names, **extra):
    """As OpenStreetMap has it: a way for each name, a pit lane, a short cut and the fence round it all."""
    ring, cuts = closed(BOOT), [round(n * len(BOOT) / len(names)) for n in range(len(names) + 1)]
    ways = [
        (ring[a : b + 1], {"name": name, **extra}) for name, a, b in zip(names, cuts, cuts[1:], strict=False)
    ]
    ways.append(([BOOT[0], *resampled([BOOT[2] + 3j, BOOT[10] + 3j], 90), BOOT[12]], {"name": "Pit Lane"}))
    ways.append(([BOOT[24], 60 + 15j, BOOT[8]], {"name": "Club Circuit"}))
    ways.append((closed([-30 - 30j, 140 - 30j, 140 + 99j, -30 + 99j]), {"name": "Park", "highway": None}))
    features = [
        {"properties": {"highway": "raceway", **tags}, "geometry": {"coordinates": positions(line)}}
        for line, tags in ways
    ]
    return json.dumps({"features": features})


RELATION = {"@relations": [{"role": "", "reltags": {"type": "circuit", "name": "Boot Park"}}]}
NAMED = [
    (mapped("Turn 6", None, "Long Straight", "Turn 7", "The Heel", None), "mine"),
    (mapped("Turn 6", "Boot Raceway", "Pit Straight", "Turn 7", "Boot Raceway", "The Toe"), "Boot Raceway"),
    (mapped("Turn 1", "Turn 2", "Turn 3", **RELATION), "Boot Park"),
    (gpx(BOOT).replace("Boot Ring", "2024-05-01 10:15:00"), "mine"),
    (svg(f"<title>Mill Lane</title>{DRAWN}"), "Mill Lane"),
    (svg(f"<title>Artboard 1 copy 2</title>{DRAWN}"), "mine"),
    (svg(f'<title>Desktop HD</title><g id="Desktop-HD">{DRAWN}</g>'), "mine"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("text", "name"), NAMED, ids=range(len(NAMED)))
def test_a_circuit_is_named_after_its_lap_or_its_file(saved, text, name):
    ring, found, _ = saved(text)
    assert (found, apart(ring) < 0.02) == (name, True)


@pytest.mark.parametrize("entity", ['SYSTEM "secret.txt"', '"&b;&b;"', f'"{"x" * 600_000}"'], ids=range(3))
def test_an_entity_that_is_more_than_a_few_words_is_refused(saved, entity):
    with pytest.raises(InputError, match="the entity 'a' is not short, plain text"):
        saved(svg(f"<title>&a;&a;</title>{DRAWN}", f"<!DOCTYPE svg [<!ENTITY a {entity}>]>"))


def test_a_failure_of_the_svg_library_is_not_blamed_on_the_file(saved, monkeypatch):
    monkeypatch.setattr("svgelements.SVG.parse", lambda source: None)
    with pytest.raises(
        InputError, match=r"svgelements [\d.]+ failed on it \(TypeError: .*unexpected keyword"
    ):
        saved(svg(DRAWN))


@pytest.mark.slow
@pytest.mark.parametrize("out", ["gap.svg", "gap.png", "gap.pdf"])
def test_a_circuit_that_does_not_close_is_drawn_with_its_gap(pitboard, tmp_path, out):
    result = pitboard(
        "circuit", "draw", str(write(tmp_path, *oval("straight: 2"))), "--out", str(tmp_path / out)
    )
    assert result.exit_code == 1 and "misses the line by 300 mm" in result.stderr
    if out == "gap.svg":
        assert "GAP: 300 mm" in (tmp_path / out).read_text(encoding="utf-8")
    elif out == "gap.png":
        with Image.open(tmp_path / out) as image:
            assert f"{image.width / 150 * 25.4:.0f} by {image.height / 150 * 25.4:.0f} mm" in result.stdout
    else:
        assert (tmp_path / out).read_bytes().startswith(b"%PDF")
