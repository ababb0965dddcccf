"""Builds a small ruleset around the few lines that a test is about."""

import yaml

from forehand import source
from forehand.game.api import Ruleset
from forehand.game.stacking import stacked_deck

BASE = """
players: {min: 3, max: 3}
deck: {suits: [clubs, hearts, spades], ranks: [A, K, Q, J]}
deal: {patterns: [{name: three each, packets: [3]}]}
phases: [{name: play, tricks: all}]
game: {ends: true}
"""
HANDS = ["AC KC JH", "QC AH KH", "JC QH AS"]  # which leaves KS QS JS
# An auction in which seat 1 can only bid, and the dealer only pass.
FORCED = """
phases:
  - name: auction
    ask: everyone
    choices:
      - {name: bid, when: player != dealer, number: [1], do: [{score: {name: bid, add: 1}}]}
      - {name: pass, when: player != seat(1)}
  - {name: play, tricks: all}
"""


def tiny_text(text):
    """The sections of `text` take the place of those of BASE."""
    sections = yaml.load(BASE, yaml.BaseLoader) | yaml.load(text, yaml.BaseLoader)
    return yaml.safe_dump(sections, sort_keys=False)


def tiny(text):
    return Ruleset(source.read_text(tiny_text(text), "tiny.yaml"))


def dealt(text, moves="", hands=HANDS):
    """A game in which seat 0 is at the dealer's left, after these moves."""
    ruleset = tiny(text)
    dealer = ruleset.players - 1
    deck = stacked_deck(ruleset, dealer, [hand.split() for hand in hands])
    game = ruleset.new_game(1, dealer, [deck])
    for move in filter(None, moves.split(",")):
        game.play(move)
    return game


def texts(things):
    return " ".join(map(str, things))
