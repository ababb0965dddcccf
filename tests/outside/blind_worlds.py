"""Worlds for OpenSpiel's Oh Hell that depend on nothing but what a seat has seen.

OpenSpiel 2.0.2's own `resample_from_infostate` only shuffles the cards that the other seats were
really dealt. So a bot that searches its worlds knows which cards are out of play.
"""

DECK = range(52)
SUITS = 4  # a card's suit is its action modulo this


def blind_worlds(state, chance):
    """A function that draws a world for the seat to move, with every void respected."""
    game, seat, history = state.get_game(), state.current_player(), state.history()
    players, (size, dealer) = game.num_players(), history[:2]
    dealt = 2 + size * players
    own_cards, upcard = history[2:dealt][seat::players], history[dealt]
    moves = [(each.player, each.action) for each in state.full_history()[dealt + 1 + players :]]
    played, voids = [[] for _ in range(players)], [set() for _ in range(players)]
    for number, (player, card) in enumerate(moves):
        played[player].append(card)
        suit_led = moves[number - number % players][1] % SUITS
        if card % SUITS != suit_led:
            voids[player].add(suit_led)
    unseen = set(DECK) - {upcard, *own_cards, *(card for _, card in moves)}
    others = sorted(set(range(players)) - {seat}, key=lambda other: -len(voids[other]))

    def deal_hands():
        hands, left = {seat: own_cards}, sorted(unseen)
        for other in others:
            allowed = [card for card in left if card % SUITS not in voids[other]]
            if len(allowed) < size - len(played[other]):
                return None
            held = chance.sample(allowed, size - len(played[other]))
            hands[other], left = played[other] + held, [card for card in left if card not in held]
        return hands

    def draw():
        while not (hands := deal_hands()):
            pass
        world = game.new_initial_state()
        cards = [hands[player][place] for place in range(size) for player in range(players)]
        for action in (size, dealer, *cards, *history[dealt:]):
            world.apply_action(action)
        return world

    return draw
