"""Scores the search on questions: python -m tests.site.score_search FILE [--content DIR] [--quiet]

FILE is YAML. Under each game it gives a question and the rules that answer it, by id or number:

    thunder-alley:
      how many cards do I get: hands
      who goes first: first-player 7.6
"""

import argparse
import shutil
import sys
from pathlib import Path

import yaml

from generator import shipped
from generator.jobs.checking import check_content
from generator.jobs.content import load_content
from generator.jobs.outputs import site_of

SCRIPTS = ("search-words.js", "search-terms.js", "search.js")
FIND = """(questions) => {
  const search = (window.search ??= new Pitboard.Search(__index));
  return questions.map(([query, favoured]) =>
    search.find(query, { favoured }).results.slice(0, 3).map(({ entry }) => entry.location));
}"""


def read_questions(path, content):
    """Each as (game, question, the addresses of its rules)."""
    questions = []
    # Every value stays text, or rule 4.10 would be read as 4.1.
    for name, answers in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items():
        game = content.game(name)
        ids = {number: rule for rule, number in game.rule_numbers.items()} | {
            rule: rule for rule in game.rules
        }
        for question, rules in answers.items():
            rules = rules.replace(",", " ").split() if isinstance(rules, str) else rules
            if unknown := [rule for rule in rules if rule not in ids]:
                sys.exit(f"{path}: {game.title} has no rule '{unknown[0]}', for '{question}'")
            questions.append((game.id, question, {f"{game.id}/rules.html#{ids[rule]}" for rule in rules}))
    return questions


def ranker(browser, index):
    """A blank page with the site's own scripts and this index."""
    page = browser.new_page()
    page.add_script_tag(content=f"const Pitboard = {{}}; {index}")
    for script in SCRIPTS:
        page.add_script_tag(path=shipped.SITE / "scripts" / script)
    return page


def misses(page, questions, *, from_home, among=3):
    """The questions whose rule is not among the first results, with what is."""
    found = page.evaluate(FIND, [(question, "" if from_home else game) for game, question, _ in questions])
    return {
        (game, question): first
        for (game, question, rules), first in zip(questions, found, strict=True)
        if rules.isdisjoint(first[:among])
    }


def main():
    from playwright.sync_api import sync_playwright

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--content", type=Path)
    parser.add_argument("--quiet", action="store_true", help="keep the misses unseen")
    options = parser.parse_args()
    content = load_content(options.content)
    questions = read_questions(options.file, content)
    site = site_of(check_content(content).content, kits=False)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = ranker(browser, site.read("search/search_index.js").decode())
        for where, from_home in (("a page of the game", False), ("the home page", True)):
            missed, not_first = (misses(page, questions, from_home=from_home, among=n) for n in (3, 1))
            count = len(questions)
            print(
                f"From {where}: {count - len(missed)} of {count} in the top 3, {count - len(not_first)} first"
            )
            for (game, question), first in () if options.quiet else missed.items():
                print(f"  {game}: {question} -> {', '.join(first)}")


if __name__ == "__main__":
    main()
