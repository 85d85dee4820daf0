"""`pitboard serve`."""

import re
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

from generator.website.server import SiteServer


def get(url, path):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=30)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.read().decode()


def read_until(process, pattern):
    said = ""
    while not re.search(pattern, said):
        line = process.stdout.readline()
        assert line, f"it stopped after saying: {said}"
        said += line
    return said


def test_it_rebuilds_on_an_edit_and_keeps_the_last_good_site(content_copy):
    file = content_copy / "thunder-alley" / "game.yaml"
    good = file.read_bytes()
    command = [
        sys.executable,
        "-m",
        "generator",
        "serve",
        "--content",
        content_copy,
        "--port",
        "0",
        "--no-kits",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", read_until(process, "Serving"))[0]
            before = get(url, "/thunder-alley/index.html")

            file.write_bytes(good.replace(b"tagline:", b"tagine:"))
            assert re.search(r"game\.yaml:\d+: .*tagline", read_until(process, "last good site"))
            file.write_bytes(good.replace(b"sideways-shove: 2", b"sideways-shove: 1"))
            assert "FAILED" in read_until(process, "last good site")
            assert get(url, "/thunder-alley/index.html") == before

            file.write_bytes(good.replace(b"tagline: ", b"tagline: Our own "))
            read_until(process, "Rebuilt")
            assert "Our own " not in before
            assert "Our own " in get(url, "/thunder-alley/index.html")
        finally:
            process.terminate()


def test_a_port_in_use_is_refused(pitboard):
    with SiteServer(0, {}.get, str) as server:
        result = pitboard("serve", "--port", urlsplit(server.url).port)
    assert result.exit_code == 2
    assert "choose another --port" in result.stderr


def test_content_that_is_unusable_from_the_start_is_refused(pitboard, tmp_path):
    result = pitboard("serve", "--content", tmp_path / "nowhere", "--port", 0)
    assert result.exit_code == 2
    assert "nowhere" in result.stderr
