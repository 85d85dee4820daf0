"""Users' SVGs against resvg, on generated shapes and on those that were once misdrawn."""

import base64
import io
import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from generator.drawing import svg_rendering
from generator.drawing.raster import to_image, to_images
from generator.drawing.shapes import Drawing, Raster, Use, at
from generator.drawing.svg import to_svg
from generator.loading import svg_pictures
from generator.loading.svg_shapes import flat_shapes
from generator.model.problems import InputError, Origin
from tests.components.reading import colours, placed
from tests.components.test_picture_printing import RED, WHITE, in_pdf

SLOW = '<filter id="f"><feMorphology operator="dilate" radius="44"/></filter>'
SLOW += '<rect width="90" height="70" filter="url(#f)"/>' * 50


def svg(shapes, root='viewBox="0 0 90 70"'):
    return f"<svg {root}>{shapes}</svg>"


def read(source):
    return svg_pictures.svg_picture(source.encode(), Origin("a.svg"))[0]


def is_outlines(picture):
    return not any(isinstance(shape, Raster) for shape, _ in placed(picture.shapes))


def by_resvg(source):
    source = (
        source if "xmlns" in source else source.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')
    )
    png = resvg_py.svg_to_bytes(source, width=270, dpi=96, background="white", skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGB")


def worst_difference(drawing, source, printed=True):
    """Of 255, from resvg, once differences in smoothing are blurred away."""
    theirs = by_resvg(source)
    if printed:
        (ours,) = to_images([(drawing, theirs.size)])
    else:
        ours = by_resvg(
            re.sub(r'(width|height)="[\d.]+mm"', "", to_svg(Drawing(90, 70, (Use(drawing, at(0, 0, 0.9)),))))
        )
    blurred = (each.filter(ImageFilter.BoxBlur(2)) for each in (ours, theirs))
    return max(ImageChops.difference(*blurred).tobytes())


def generated(seed):
    chance = random.Random(seed)

    def figures(count, low=0, high=70):
        forms = ("{:.0f}", "{:.2f}", "{:.1e}")
        each = (chance.choice(forms).format(chance.uniform(low, high)) for _ in range(count))
        return chance.choice((" ", ",", " , ")).join(each)

    def step():
        verb, relative = chance.choice("MLHVCSQTAZ"), chance.random() < 0.5
        span = (-25, 25) if relative else (0, 70)
        count = {"H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "Z": 0}.get(verb, 2)
        rest = figures(count * (1 if verb == "A" else chance.randint(1, 2)), *span)
        if verb == "A":
            radii = chance.choice((figures(2, 1, 40), figures(2, -9, 9), "0 0", "0 9"))
            flags = chance.choice(("0 1 ", "1,1,", "10", "00"))
            rest = f"{radii} {figures(1, -180, 180)} {flags}{rest}"
        return (verb.lower() if relative else verb) + rest

    def settings():
        transforms = (
            f"translate({figures(chance.randint(1, 2), -9, 9)})",
            f"scale({figures(chance.randint(1, 2), 0.6, 1.4)})",
            f"rotate({figures(chance.choice((1, 3)), -30, 30)})",
            f"skewX({figures(1, -30, 30)})",
            f"skewY({figures(1, -30, 30)})",
            f"matrix(-1 {figures(2, -0.4, 0.4)} 1 80 0)",
        )
        fill = chance.choice(("#c22", "#1F4470", "teal", "currentColor", "rgb(9, 99, 199)", "none"))
        choices = (
            f'transform="{" ".join(chance.sample(transforms, chance.randint(1, 2)))}"',
            f'fill="{fill}"',
            f'fill-rule="{chance.choice(("evenodd", "nonzero"))}"',
            f'style="{chance.choice(("fill: orange", "fill-opacity:.5; stroke:none"))}"',
        )
        return " ".join(chance.sample(choices, chance.randint(0, 3)))

    def lengths(*keys):
        return " ".join(f'{key}="{figures(1, 2, 45)}"' for key in keys)

    def shape(depth):
        corners = chance.sample(("rx", "ry"), chance.randint(0, 2))
        if depth < 2 and chance.random() < 0.3:
            return f"<g {settings()}>{shape(depth + 1)}{shape(depth + 1)}</g>"
        path = f'path d="M{figures(2)}{"".join(step() for _ in range(6))}"'
        kinds = (
            *[path] * 4,
            f"rect {lengths('x', 'y', 'width', 'height', *corners)}",
            f"circle {lengths('cx', 'cy', 'r')}",
            f"ellipse {lengths('cx', 'cy', 'rx', 'ry')}",
            f'{chance.choice(("polygon", "polyline"))} points="{figures(10)}"',
        )
        return f"<{chance.choice(kinds)} {settings()}/>"

    roots = ('viewBox="0 0 90 70"', 'width="90" height="70"', 'viewBox="-9,5,60,70" width="90px" height="70"')
    return svg(shape(0) + shape(0), chance.choice(roots))


def test_outlines_agree_with_resvg_on_generated_shapes():
    """These outlines have not been through the comparison that each file gets as it is read."""
    for source in map(generated, range(150)):
        assert worst_difference(flat_shapes(fromstring(source), 100), source, printed=False) <= 24, source


@pytest.mark.parametrize(
    "shapes",
    [
        '<g transform="skewX(25)"><path d="M5 35A25 25 0 1 1 55 35A25 25 0 1 1 5 35z"/></g>',
        '<path d="M5 60Q25 0 45 35S80 70 85 10z"/>',
        '<path d="M10 10A0 0 0 0 1 80 12L78 60L12 62z"/>',
        '<path d="M5 5L80 60M5 60H40V30z"/>',
        '<defs><rect width="90" height="70"/></defs><circle cx="9mm" cy="30" r="20"/>',
    ],
)
def test_awkward_flat_shapes_stay_in_outlines(shapes):
    picture = read(svg(shapes))
    assert is_outlines(picture) and worst_difference(picture, svg(shapes)) <= 32


@pytest.mark.parametrize(
    "source",
    [
        svg('<path d="M5 5H80V60H5 oops"/>'),
        svg('<rect width="50%" height="50" fill="#c228"/>'),
        svg('<defs><style>rect{fill:red}</style></defs><rect width="50" height="50"/>'),
        svg(
            '<rect width="5" height="5"/>',
            'viewBox="0 0 9 9" width="90" height="45" preserveAspectRatio="none"',
        ),
        svg('<rect width="50" height="30" stroke="red"/>', ""),
    ],
    ids=range(5),
)
def test_any_other_is_drawn_by_resvg(source):
    assert worst_difference(read(source), source) <= 64


def test_outlines_that_disagree_with_resvg_are_not_kept(monkeypatch):
    source = svg('<rect width="40" height="40"/>')
    wrong = flat_shapes(fromstring(source.replace('width="40"', 'width="42"')), 100)
    monkeypatch.setattr(svg_pictures, "flat_shapes", lambda *_: wrong)
    assert not is_outlines(read(source))


@pytest.mark.parametrize("kind", ["webp", "gif", "jpeg", "svg+xml"])
def test_a_picture_inside_one_is_drawn(kind):
    file = io.BytesIO()
    if kind == "svg+xml":
        file.write(svg('<rect width="90" height="70" fill="red"/>').encode())
    else:
        Image.new("RGB", (9, 7), RED).save(file, kind)
    address = f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
    picture = read(svg(f'<image width="45" height="35" href="{address}"/>'))
    assert colours(to_image(picture, 20), (0.25, 0.25), (0.75, 0.75)) == [RED, WHITE]


@pytest.mark.parametrize(("width", "least", "most"), [(10, 600, 660), (250, 300, 330)])
def test_it_is_rasterised_for_its_printed_size(deck, tmp_path, width, least, most):
    (tmp_path / "a.svg").write_text(svg('<path d="M0 0L90 9" stroke="red"/>', 'viewBox="0 0 90 9"'), "utf-8")
    (card,) = deck("title\nA", f"front: [{{image: ../a.svg, width: {width}}}]", size=(250, 100))
    assert least <= in_pdf(card.front)[0][0][0] * 25.4 / width <= most and not deck.notes.count("dpi")


def test_one_that_takes_too_long_is_refused(deck, tmp_path, monkeypatch):
    monkeypatch.setattr(svg_rendering, "SECONDS", 0.2)
    (tmp_path / "a.svg").write_text(svg(SLOW), "utf-8")
    with pytest.raises(InputError, match=r"cards.csv:2: .*a.svg: it takes more than 0.2 seconds"):
        deck("image\na.svg")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="finds the renderer in /proc")
def test_ctrl_c_stops_a_slow_one(tmp_path):
    (tmp_path / "a.svg").write_text(svg(SLOW), "utf-8")
    (tmp_path / "a.csv").write_text("image\na.svg", "utf-8")
    command = [sys.executable, "-m", "generator", "deck", tmp_path / "a.csv", "--out", tmp_path / "a.pdf"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as running:
        children = Path(f"/proc/{running.pid}/task/{running.pid}/children")
        while running.poll() is None and not children.read_text("ascii"):
            time.sleep(0.05)
        time.sleep(0.3)
        (renderer,) = children.read_text("ascii").split()
        running.send_signal(signal.SIGINT)
        assert (running.wait(svg_rendering.SECONDS / 2), running.stderr.read()) == (130, b"")
    assert not Path("/proc", renderer).exists() and not (tmp_path / "a.pdf").exists()
