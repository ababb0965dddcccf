"""The house rules of a variant are what differs from the usual game, and nothing else."""

import json
import random
from functools import cache

import pytest

import forehand
from forehand import source
from forehand.checking.difference import difference
from forehand.checking.difference.house_rules import house_rules
from forehand.game.api import compiled_of
from forehand.language.walking import all_steps
from forehand.rulebook.book import Rule
from forehand.rulebook.drafting import in_full
from forehand.rulebook.writing import voice_for, write_rulebook
from forehand.source.nodes import to_plain
from tiny import tiny_text


def told(ruleset):
    """Each rule of the sheet by its title, with all that is said of it."""
    sections = (s for s in house_rules(ruleset).sections if s.title != "Words used here")
    return {p.title: said(p) for section in sections for p in section.parts if isinstance(p, Rule)}


def said(rule):
    return " ".join(filter(None, [in_full(rule), rule.about, *(r.about for r in rule.rules)]))


def test_added_changed_and_removed_rules_are_all_that_is_told():
    changes = """
extends: jass
melds: [{name: four nines, class: four, of_a_kind: [9], points: 150}]
scoring: [{name: setback, add: -50}, {name: last trick, remove: true}]
"""
    found = told(forehand.loads(changes))
    assert set(found) == {"four nines", "setback", "last trick"}
    assert "150" in found["four nines"]
    assert "you lose 50. Usually: " in found["setback"]
    assert found["setback"].endswith("you lose 100.")
    assert found["last trick"].startswith("This no longer applies")


def test_an_option_is_a_house_rule():
    found = told(forehand.load("hearts", options={"target": 50}))
    assert set(found) == {"Target", "the end"}
    assert found["Target"].startswith("50 (usually 100).")


def test_the_usual_game_has_none():
    for ruleset in (forehand.load("skat"), forehand.loads("extends: jass\nname: Ours", players=3)):
        book = house_rules(ruleset)
        assert not book.sections
        assert book.about.startswith("This is plain")


def test_a_name_that_falls_out_of_use_is_no_house_rule():
    changes = "extends: five-hundred\nscoring: [{name: defenders' tricks, remove: true}]"
    assert set(told(forehand.loads(changes))) == {"defenders' tricks"}


def test_a_changed_row_of_a_table_shows_the_usual_value():
    changes = "extends: french-tarot\ntables: {multiplier: {garde_contre: 5}}"
    assert told(forehand.loads(changes)) == {"multiplier": "Garde contre. 5. Usually: 6."}


def test_a_variant_of_a_variant_is_set_beside_the_built_in_game(tmp_path):
    (tmp_path / "a.yaml").write_text("extends: hearts\noptions: {target: 50}")
    (tmp_path / "b.yaml").write_text("extends: a.yaml\ndeal: {first_dealer: lowest cut}")
    assert {"Target", "the dealer"} <= set(told(forehand.load(tmp_path / "b.yaml")))


def test_a_changed_term_is_told_only_in_the_rule_that_reads_it():
    [(title, text)] = told(
        forehand.loads("extends: bridge\nterms: {ns_vulnerable: deal_number > 1}")
    ).items()
    assert "vulnerable" in title
    assert "after the first deal" in text


def test_a_changed_term_is_told_though_its_name_reads_like_its_old_meaning():
    found = told(forehand.loads("extends: hearts\nterms: {lowest_club: bottom(deck & clubs - 2C)}"))
    assert list(found) == ["lowest club"]
    assert "other than the two of clubs" in found["lowest club"]


def test_a_term_that_changes_only_through_another_is_told_too(tmp_path):
    (tmp_path / "a.yaml").write_text(
        tiny_text("""
terms: {few: clubs, lowest_club: bottom(few)}
phases: [{name: play, tricks: all}]
lead: [{name: opening, must: lowest_club}]
""")
    )
    (tmp_path / "b.yaml").write_text("extends: a.yaml\nterms: {few: deck & clubs - JC}")
    assert "other than the jack of clubs" in str(house_rules(forehand.load(tmp_path / "b.yaml")))


def test_a_term_that_is_rewritten_keeps_its_label():
    found = told(forehand.loads("extends: five-hundred\nterms: {made: contractor.tricks_won > 4}"))
    assert len(found) == 1
    assert "“made”" not in str(found)


def test_a_new_contract_takes_nothing_from_those_like_it():
    changes = """
extends: five-hundred
contracts: [{name: hilo, after: misere, ranks: {plain: [JK, A, K, Q, J, 10, 9, 8, 7, 6, 5, 4]}}]
phases:
  - name: auction
    choices: [{name: hilo, after: misere, ranks_as: 350, do: [{set: {strain: hilo}}]}]
"""
    assert "no longer" not in str(told(forehand.loads(changes)))


def test_a_new_line_moves_no_other():
    line = "{name: extra, after: game lost, who: declarer, when: trump_value < bid, pay: 10}"
    assert set(told(forehand.loads(f"extends: skat\nscoring: [{line}]"))) == {"extra"}


def test_a_line_that_is_moved_is_told_with_its_place():
    found = told(forehand.loads("extends: jass\nscoring: [{name: melds, before: cards}]"))
    assert found == {"melds": "This now comes first."}


def test_what_a_change_takes_away_is_told():
    found = told(forehand.loads("extends: belote\nscoring: [{name: dedans, pay: subtotal}]"))
    now, _, usually = found["dedans"].partition("Usually: ")
    assert "belote" in usually
    assert "belote" not in now


def test_a_change_that_only_rewords_the_other_rules_is_told_alone():
    """With a contract, the other rules speak of "the contract" in place of trumps."""
    choice = "{name: plain, do: [{set: {trump: plain_game}}]}"
    changes = "extends: belote\ncontracts: [{name: plain_game}]\n"
    changes += f"phases: [{{name: second round, choices: [{choice}]}}]"
    found = told(forehand.loads(changes))
    assert "second round" in found
    assert not {"first round", "following", "cards", "dedans"} & set(found)


def test_a_second_rule_of_play_leaves_the_first_untold():
    rule = "{name: no spade at first, never: spades, when: trick_number == 1}"
    [text] = told(forehand.loads(f"extends: spades\nfollow: [{rule}]")).values()
    assert "No spade at first." in text
    assert "suit led" not in text


def test_a_sheet_opens_with_what_each_chosen_rule_says_of_itself():
    book = house_rules(forehand.load("jass", rules=["four-nines", "gentle-setback"]))
    assert book.sections[0].title == "In short"
    assert ["150" in rule.text for rule in book.sections[0].parts] == [True, False]


def test_a_term_that_loses_its_words_changes_no_rule_that_reads_it():
    found = told(forehand.load("skat", rules=["spitze"]))
    assert "one for a Spitze" in found["multiplier"]
    assert not {"game value", "trump value", "overbid"} & set(found)


def test_a_larger_table_is_set_beside_the_one_most_like_it():
    found = told(forehand.load("briscola", rules=["six-players"]))
    assert "Usually: These are the rules for four players." in found["the table"]
    assert "the end" not in found


def test_a_sentence_that_is_added_is_all_that_is_told():
    choices = "[{name: pass, when: player != dealer}]"
    changes = f"extends: julepe\nphases: [{{name: declarations, choices: {choices}}}]"
    assert told(forehand.loads(changes)) == {
        "declarations": "Pass. Allowed only if you are not the dealer. The rest is as usual."
    }


GAMES = ("jass", "belote", "spades", "skat", "pinochle", "julepe", "french-tarot", "schafkopf")


def real_changes(section, item):
    """Ways to alter an item, each of which alters play or the score."""
    yield {"when": "deal_number == 7"}
    for key in ("add", "pay", "multiply") * (section == "scoring"):
        if key in item:
            yield {key: f"({item[key]}) + 17"}
    if section == "melds":
        yield {"points": 777}
    if section in ("follow", "lead"):
        yield {"remove": True}


def no_changes(item):
    """Ways to restate an item."""
    yield {"about": "As we have always played it."}
    yield {"label": "our name for it"}
    yield {"in_words": "Do as usual."}
    for key in ("add", "pay", "multiply", "when", "must"):
        if isinstance(item.get(key), str):
            yield {key: f"( {item[key]} )"}


@cache
def usual(game):
    """The game's rules, and those of its items that are in force whatever its options are."""
    ruleset, written = forehand.load(game), to_plain(source.read(game).root)
    v = voice_for(ruleset)
    sections = {name: getattr(v.rules, name) for name in ("scoring", "melds", "follow", "lead")}
    return v.rules, [
        (section, item)
        for section, items in sections.items()
        for item, read in zip(written.get(section, ()), items, strict=True)
        if "options." not in json.dumps(item) and not v.is_off(read.when)
    ]


def generated(seed):
    """A variant that alters some items and restates others, and the names of those it alters."""
    chance, game = random.Random(seed), GAMES[seed % len(GAMES)]
    rules, items = usual(game)
    variant, altered = {"extends": game}, set()
    for section, item in chance.sample(items, min(4, len(items))):
        is_real = chance.random() < 0.5
        ways = list(real_changes(section, item) if is_real else no_changes(item))
        variant.setdefault(section, []).append({"name": item["name"], **chance.choice(ways)})
        altered |= {item["name"]} if is_real else set()
    if chance.random() < 0.5:
        # A new step or line comes before the others, and must not be said to move them.
        section, body = chance.choice([("phases", {"say": "Hi"}), ("scoring", {"add": 17})])
        first = getattr(rules, section)[0].name
        variant.setdefault(section, []).append({"name": "our own", "before": first, **body})
        altered.add("our own")
    every = (*rules.scoring, *rules.melds, *rules.follow, *rules.lead, *all_steps(rules))
    known = {item.name for item in every if item.name} | {"our own"}
    return json.dumps(variant), altered, known | {"our name for it"}


def titles(rules):
    return {
        t for rule in rules if isinstance(rule, Rule) for t in (rule.title, *titles(rule.rules))
    }


@pytest.mark.parametrize("seed", range(16))
def test_the_sheet_names_every_item_whose_meaning_changed_and_no_other(seed):
    text, altered, known = generated(seed)
    variant = forehand.loads(text)
    sections = [s for s in house_rules(variant).sections if s.title != "Words used here"]
    assert titles(part for s in sections for part in s.parts) & known == altered
    assert bool(sections) == bool(altered)
    if seed < len(GAMES):
        document = compiled_of(variant).document
        changes = difference(source.usual_game(document), document, None, {}).changes
        assert {change.rule for change in changes} & known == altered


VARIANTS = (
    "extends: bridge\nscoring: [{name: part score, add: 75}]",
    "extends: skat\ntables: {base_value: {diamonds: 8}}\noptions: {kontra: true}",
    "extends: hearts\noptions: {target: 50}\nnotes: [{name: ours, about: We play fast.}]",
)


LIBRARY = ("mighty/discards-to-defenders", "bridge/rubber", "hearts/black-maria")


@pytest.mark.parametrize("text", [*VARIANTS, *(f"extends: {name}" for name in LIBRARY), 100, 101])
def test_a_variant_has_one_rulebook_and_one_sheet_shown_or_saved(text, tmp_path):
    variant = forehand.loads(text if isinstance(text, str) else generated(text)[0])
    copies = [forehand.loads(source.to_yaml(compiled_of(variant).document))]
    if text in VARIANTS:
        variant.new_game(seed=1).save(tmp_path / "game")
        copies.append(forehand.load_game(tmp_path / "game").ruleset)
    book, sheet = write_rulebook(variant), house_rules(variant)
    assert sheet.sections or not isinstance(text, str)
    for copy in copies:
        assert (write_rulebook(copy), house_rules(copy)) == (book, sheet)
