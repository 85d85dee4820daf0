"""Paths given to the wrong command or option."""

import pytest

CARDS = "title,body\nKeep,me\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("check content", "this is a content folder; run `pitboard check --content content`"),
        ("check content/thunder-alley/cards.yaml", "this is content, not a scenario"),
        ("check content/thunder-alley/circuits/practice-oval.yaml", "use `pitboard circuit check`"),
        ("build --content content/thunder-alley", "not a content folder, which holds thunder-alley or"),
        ("print thunder-alley --content content/thunder-alley", "; give --content "),
        ("build --content cards.csv", "cards.csv: not a content folder"),
        ("explain bump --scenario 2", "--scenario picks from a file"),
        ("explain content/synonyms", "synonyms.yaml?"),
        ("simulate thunder-alley --races 1 --save cards.csv", "a name that ends in .yaml"),
        ("deck cards.csv --out cards.csv/x.pdf", "x.pdf: cannot be written: cards.csv is a file"),
        ("schema --out cards.csv/x", "x: cannot be written: cards.csv is a file"),
        ("init cards.csv/x", "x: cannot be written: cards.csv is a file"),
    ],
)
@pytest.mark.usefixtures("content_copy")
def test_the_mistake_is_named_once_and_nothing_is_lost(pitboard, tmp_path, monkeypatch, command, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.csv").write_text(CARDS, encoding="utf-8")
    result = pitboard(*command.split())
    assert result.exit_code == 2
    (said,) = result.stderr.splitlines()
    assert message in said
    assert (tmp_path / "cards.csv").read_text(encoding="utf-8") == CARDS
