"""How the cards rank under each kind of trumps, as tables that a kernel can read."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from forehand.backends import Backend
from forehand.compiler import Setup
from forehand.sampling.facts import table


@dataclass(slots=True)
class CardOrders:
    """A strain is a value of `trump`. Its row starts at `strain * faces` or `strain * strains`."""

    faces: int
    strains: int
    suits: int  # the first strains
    has_trumps: bool
    deck: int
    # By strain and face:
    suit_of: list[int]
    place: list[int]  # from the top of its suit
    depth: list[int]  # from the bottom
    higher: list[int]  # the cards of its suit that are above it
    lower: list[int]
    beaten_by: list[int]
    points: list[int]
    point_class: list[int]  # from 0 to 7, with 1 for no points
    next_lower: list[int]  # a face, or -1
    # By strain and suit:
    cards_of: list[int]
    top: list[int]  # a face, or -1
    # By strain:
    suits_in_play: list[int]  # as a mask
    all_points: list[int]  # at least 1
    # By face:
    copies: list[int]
    rank: list[int]  # past all ranks, for a card that has none
    has_points: bool


def order_cards(setup: Setup, backend: Backend) -> CardOrders:
    pack, sets = setup.rules.pack, setup.sets
    faces, suits = range(len(pack.faces)), range(len(pack.strains))
    present = [face for face in faces if setup.deck >> face & 1]
    columns: dict[str, list[int]] = defaultdict(list)
    for strain in setup.strains:
        ranked = sorted(present, key=lambda face: -strain.strength[face])
        members = [[face for face in ranked if strain.suit_of[face] == suit] for suit in suits]
        largest = max(1, *map(abs, strain.points))
        for face in faces:
            fellows, strength = members[strain.suit_of[face]], strain.strength[face]
            above = [each for each in fellows if strain.strength[each] > strength]
            below = [each for each in fellows if strain.strength[each] < strength]
            points = strain.points[face]
            columns["place"].append(len(above))
            columns["depth"].append(len(below))
            columns["higher"].append(sets.every_copy(above) & setup.deck)
            columns["lower"].append(sets.every_copy(below) & setup.deck)
            columns["next_lower"].append(below[0] if below else -1)
            columns["point_class"].append(0 if points < 0 else 1 + -(-6 * points // largest))
        columns["suit_of"] += strain.suit_of
        columns["beaten_by"] += strain.beaten_by
        columns["points"] += strain.points
        columns["cards_of"] += (sets.every_copy(each) & setup.deck for each in members)
        columns["top"] += (each[0] if each else -1 for each in members)
        columns["suits_in_play"].append(sum(1 << suit for suit in suits if members[suit]))
        total = sum(abs(strain.points[face]) for face in sets.listed(setup.deck))
        columns["all_points"].append(min(max(1, total), 2**40))
    columns["copies"] = [sets.every_copy([face]) & setup.deck for face in faces]
    columns["rank"] = [len(faces) if f.rank is None else f.rank for f in pack.faces]
    return CardOrders(
        faces=len(faces),
        strains=len(suits),
        suits=len(pack.suits),
        has_trumps=setup.has_trumps,
        deck=setup.deck,
        has_points=any(columns["points"]),
        **{name: table(backend, column) for name, column in columns.items()},
    )
