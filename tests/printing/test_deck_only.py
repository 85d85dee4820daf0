"""`deck --only` picks cards, with all their copies."""

import pytest

from tests.printing.measuring import texts

CARDS = "name,count,text\nOtter,3,Swims\nRed Fox,2,Digs\n+1,1,Gains\n-1,1,Loses\nOtter,1,Sleeps\n"


@pytest.fixture
def deck(pitboard, tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS, encoding="utf-8")
    return lambda *flags: pitboard("deck", tmp_path / "cards.csv", "--out", tmp_path / "cards.pdf", *flags)


@pytest.mark.parametrize(
    ("names", "copies"),
    [
        (["otter"], {"Swims": 3, "Sleeps": 1}),
        (["red-fox", "Red Fox", "+1"], {"Digs": 2, "Gains": 1}),
        (["4"], {"Loses": 1}),
    ],
)
def test_the_named_cards_come_with_all_their_copies(deck, tmp_path, names, copies):
    assert deck(*(f"--only={name}" for name in names)).exit_code == 0
    words = " ".join(texts(tmp_path / "cards.pdf"))
    found = {word: words.count(word) for word in ("Swims", "Digs", "Gains", "Loses", "Sleeps")}
    assert {word: count for word, count in found.items() if count} == copies


def test_a_card_keeps_its_number(deck, tmp_path):
    (tmp_path / "card.yaml").write_text('front: [{text: "Card {{ number }}."}]', encoding="utf-8")
    assert deck("--only", "Red Fox", "--layout", tmp_path / "card.yaml").exit_code == 0
    assert texts(tmp_path / "cards.pdf")[0].count("Card 2.") == 2


def test_an_unknown_name_is_refused(deck, tmp_path):
    result = deck("--only", "Oter", "--only", "Red Fox")
    assert result.exit_code == 2
    assert "did you mean 'Otter'?" in result.stderr
    assert not (tmp_path / "cards.pdf").exists()
