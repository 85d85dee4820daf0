from generator.website.game_pages import GamePages


def pages(game):
    return GamePages(game=game)
