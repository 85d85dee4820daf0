"""The site's pictures, and its cut of Material's style sheet."""

from generator.jobs.outputs import site_of
from generator.website.theme_sheet import slimmed


def test_a_picture_is_the_same_whatever_is_drawn_with_it(content):
    guide = site_of(content, kits=False).guides["world-supercars"]
    guide.draw_all()
    path = "pictures/world-supercars/weather-drier.webp"
    assert guide.pictures.new_files()[path] == guide.pictures.files([path])[path]


def test_only_rules_that_can_match_nothing_leave_the_style_sheet():
    kept = ".md-tag,p{top:0}a:not(.md-tag){mask:var(--md-a-icon)}"
    icons = """:root{--md-a-icon:url('a');--md-b-icon:url('b')}"""
    gone = "@media print{.md-tag{mask:var(--md-b-icon)}}"
    assert slimmed(icons + kept + gone) == ':root{--md-a-icon:url("a");}' + kept
