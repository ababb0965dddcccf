"""Single decisions of `strong` that can be judged. Each function plays one deal."""

import random
import time
from functools import cache

import forehand
from forehand.bots.search.search_bot import SearchBot

load = cache(forehand.load)
timed = cache(lambda seconds: SearchBot("strong", 1, seconds, clock=time.process_time))
usual = cache(lambda name: forehand.bot(name, 1))


def nils(seconds, number):
    """Nils made and bid at Spades. Bids have the usual effort, and cards so many seconds."""
    game = load("spades").new_game(seed=number)
    for _ in range(4):
        game.play(usual("strong").choose(game.view(game.player)))
    bidders = [seat for seat, move in game.history if str(move) == "bid 0"]
    if not bidders:
        return [0, 0]
    while not game.score_sheet:
        game.play(timed(seconds).choose(game.view(game.player)))
    won = sum(sum(line.scores[:2]) for line in game.score_sheet[0].lines if line.name == "nil")
    return [won // 100, len(bidders)]


def claims(seconds, number):
    """False claims, and claims, in a deal of Jass that starts near the target."""
    chance = random.Random(number)
    scores = [chance.randrange(900, 1000) for _ in range(4)]
    game = load("jass").new_game(seed=number, scores=scores)
    while not game.score_sheet:
        game.play(timed(seconds).choose(game.view(game.player)))
    seat, move = game.history[-1]
    return [str(move) == "claim" and game.scores[seat] < 1000, str(move) == "claim"]


def last_bid(name, number):
    """Whether the last bid at Spades is raised to win, and whether just one more would do that.

    The scores are set so that both sides go out by making their bids, and the bid that the bot
    makes at love all leaves its side 5 behind.
    """
    bot, plain = usual(name), load("spades").new_game(seed=number)
    while len(plain.history) < 4:
        plain.play(bot.choose(plain.view(plain.player)))
    bids = [int(str(move).split()[1]) for _, move in plain.history]
    own, theirs, side = bids[1] + bids[3], bids[0] + bids[2], plain.history[3][0] % 2
    if 0 in bids or own == 13:
        return [0, 0]
    scores = [500 - 10 * own, 505 - 10 * theirs]
    game = load("spades").new_game(seed=number, scores=(scores[::-1] if side else scores) * 2)
    for _, move in plain.history[:3]:
        game.play(move)
    bid = int(str(bot.choose(game.view(game.player))).split()[1])
    return [bid > bids[3] or bid == 0, 1]


def joker_kept(number):
    """Misères at Five Hundred begun with a free joker in hand, and those that had it to discard."""
    game, had = load("five-hundred").new_game(seed=number), False
    while not game.score_sheet and not (view := game.view(game.player)).trick:
        holds = "JK" in map(str, view.hand) and "misere" in str(view.trump)
        had |= holds and len(view.hand) > 10
        move = usual("quick").choose(view)
        if str(move).startswith("joker"):
            break
        if holds and not str(move)[0].islower():
            return [1, 1]
        game.play(move)
    return [0, had]


def _after(game, move):
    twin = game.copy()
    twin.play(move)
    return twin


def _best_lead(game, seat):
    if game.score_sheet:
        scores = game.score_sheet[0].scores
        return scores[1 - seat] - scores[seat]
    pick = max if game.player == seat else min
    return pick(_best_lead(_after(game, move), seat) for move in game.legal_moves())


def open_endgame(number):
    """Moves worse than minimax's, and positions that have one, once Schnapsen's stock is gone."""
    game, chance = load("schnapsen").new_game(seed=number), random.Random(number)
    for _ in range(10):
        game.play(chance.choice([m for m in game.legal_moves() if not str(m)[0].islower()]))
    mistakes = positions = 0
    while not game.score_sheet:
        leads = {m: _best_lead(_after(game, m), game.player) for m in game.legal_moves()}
        move = usual("strong").choose(game.view(game.player))
        mistakes += leads[move] < max(leads.values())
        positions += len(set(leads.values())) > 1
        game.play(move)
    return [mistakes, positions]
