"""Outlines of our own, as rings of complex points with y down, and the files that would hold them."""

import cmath
import json
import math
import random
from itertools import pairwise


def through(corners, cuts=3):
    """A smooth ring near these corners, by Chaikin's corner cutting."""
    ring = [complex(*corner) for corner in corners]
    for _ in range(cuts):
        ring = [a + (b - a) * share for a, b in pairwise([*ring, ring[0]]) for share in (0.2, 0.8)]
    return ring


def around(place, count=120):
    return [place(2 * math.pi * step / count) for step in range(count)]


def boot():
    """Clockwise, with a hairpin much narrower than a road at board scale."""
    return through([(0, 0), (50, 0), (100, 0), (100, 30), (45, 30), (45, 70), (40, 70), (38, 25), (0, 35)])


def eight():
    return around(lambda t: complex(100 * math.cos(t), 38 * math.sin(2 * t)))


def tangle():
    return around(lambda t: complex(math.sin(3 * t + 0.3), math.sin(4 * t)), 400)


def wandering(seed):
    """A tour of random points with its crossings undone: spikes, inlets and narrow necks."""
    chance = random.Random(seed)
    tour = [complex(chance.uniform(0, 160), chance.uniform(0, 90)) for _ in range(chance.randint(6, 20))]
    for _ in range(20):
        for i in range(len(tour)):
            for j in range(i + 2, len(tour)):
                a, b, c, d = tour[i], tour[i + 1], tour[j], tour[(j + 1) % len(tour)]
                if abs(a - c) + abs(b - d) < abs(a - b) + abs(c - d) - 1e-9:
                    tour[i + 1 : j + 1] = tour[j:i:-1]
    tilt = cmath.rect(1, chance.uniform(0, 6))
    return [point * tilt for point in through([(p.real, p.imag) for p in tour], chance.randint(0, 3))]


def positions(ring, home=(10.0, 60.0)):
    """Longitude and latitude, far enough north that forgetting the projection would show."""
    narrowing = math.cos(math.radians(home[1]))
    return [
        [round((home[0] + p.real * 1e-4 / narrowing + 180) % 360 - 180, 7), round(home[1] - p.imag * 1e-4, 7)]
        for p in ring
    ]


def geojson(line, name="Boot Ring"):
    geometry = {"type": "LineString", "coordinates": positions(line)}
    feature = {"type": "Feature", "properties": {"name": name}, "geometry": geometry}
    return json.dumps({"type": "FeatureCollection", "features": [feature]})


def gpx(*segments):
    parts = ("".join(f'<trkpt lat="{lat}" lon="{lon}"/>\n' for lon, lat in positions(s)) for s in segments)
    track = "".join(f"<trkseg>{part}</trkseg>" for part in parts)
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<gpx xmlns="http://www.topografix.com/GPX/1/1">'
    return f"{head}<trk><name>Boot Ring</name>{track}</trk></gpx>"


def path(ring):
    return "M" + " ".join(f"{p.real:.3f},{p.imag:.3f}" for p in ring) + "Z"


def svg(body, head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{head}<svg {spaces} width="210mm" height="210mm" viewBox="-50 -50 200 200">{body}</svg>'


def closed(ring):
    return [*ring, ring[0]]
