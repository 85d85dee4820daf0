import pytest

from generator.website.links import DeadLinkError, check_links, relative_links


@pytest.mark.parametrize(
    ("written", "served"),
    [
        ("/credits.html", "../../credits.html"),
        ("/game/rules.html#bump", "../rules.html#bump"),
        ("/game/cards/charge.html#rulings", "#rulings"),
        ("/game/cards/charge.html", "charge.html"),
        ("#top", "#top"),
    ],
)
def test_links_lead_from_their_page(written, served):
    assert relative_links(f'<a href="{written}">', "game/cards/charge.html") == f'<a href="{served}">'


def test_every_dead_link_and_anchor_is_reported(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "zażółć.html").write_text('<h2 id="bump"><img src="gone.svg">', encoding="utf-8")
    live = ["game/zażółć.html#bump", "game/za%C5%BC%C3%B3%C5%82%C4%87.html", "#top", "#example=a/b"]
    dead = ["faq.html", "game/zażółć.html#shove", "#bottom", "../index.html", "/index.html"]
    links = "".join(f'<a href="{link}">' for link in live + dead)
    (tmp_path / "index.html").write_text(f'<p id="top">{links}', encoding="utf-8")
    with pytest.raises(DeadLinkError) as error:
        check_links(tmp_path)
    assert [problem.cause.split("'")[1] for problem in error.value.problems] == ["gone.svg", *dead]
