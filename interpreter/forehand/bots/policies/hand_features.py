"""The features of a whole hand, as it would stand under some trumps. This is kernel code."""

from __future__ import annotations

from forehand.bots.policies import features as f
from forehand.bots.policies.decision_features import Scene


def describe_hand(scene: Scene, strain: int) -> None:
    """Plain suits share their features, so that what is learned of one holds for all."""
    orders = scene.orders
    suits, row = orders.suits_in_play[strain], strain * orders.faces
    while suits:
        suit = (suits & -suits).bit_length() - 1
        suits &= suits - 1
        cards = scene.hand & orders.cards_of[strain * orders.strains + suit]
        kind, length, top, bottom = scene.kind_of_suit(strain, suit), cards.bit_count(), 0, 0
        while cards:
            face = scene.face_of(cards)
            cards &= cards - 1
            place = orders.place[row + face]
            top |= 1 << min(4, place)
            bottom |= 1 << min(3, orders.depth[row + face])
            scene.note(f.CARD_RANK + 16 * kind + min(15, place))
            if not orders.has_trumps:  # suits then differ only by what the rules say of them
                scene.note(scene.named.faces + orders.faces + face)
        scene.note(f.SUIT_LENGTH + 10 * kind + min(9, length))
        if length:
            holding = 7 * kind + min(7, length) - 1
            scene.note(f.TOP_HOLDING + 16 * holding + (top & 15))
            scene.note(f.BOTTOM_HOLDING + 8 * holding + (bottom & 7))
    for pile in range(len(scene.named.open_piles)):
        _describe_open_cards(scene, strain, scene.state[scene.named.open_piles[pile]])


def describe_rank(scene: Scene, rank: int) -> None:
    """How the hand lies about a rank that is named."""
    cards, same, near, far = scene.hand, 0, 0, 0
    while cards:
        gap = abs(scene.orders.rank[scene.face_of(cards)] - rank)
        same, near, far = same + (gap == 0), near + (gap <= 2), far + (gap > 5)
        cards &= cards - 1
    scene.note(scene.named.ranks + f.OF_RANK + min(4, same))
    scene.note(scene.named.ranks + f.NEAR_RANK + min(13, near))
    scene.note(scene.named.ranks + f.FAR_FROM_RANK + min(13, far))


def _describe_open_cards(scene: Scene, strain: int, cards: int) -> None:
    orders = scene.orders
    while cards:
        card = strain * orders.faces + scene.face_of(cards)
        cards &= cards - 1
        suit = orders.suit_of[card]
        scene.note(
            f.OPEN_CARD + 16 * scene.kind_of_suit(strain, suit) + min(15, orders.place[card])
        )
        scene.note(f.OPEN_CARD_LENGTH + 8 * (suit == strain) + min(7, scene.length(strain, suit)))
