"""The arguments and flags that several commands share, with their completion in the shell."""

from __future__ import annotations

import math
import os
from collections.abc import Callable
from contextlib import suppress
from functools import reduce, wraps
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from forehand import limits
from forehand.errors import ForehandError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = TypeVar("Command", bound=Callable[..., Any])


def complete_ruleset(
    context: click.Context, parameter: click.Parameter, typed: str
) -> list[CompletionItem]:
    """The built-in names that fit, or else files."""
    from click.shell_completion import CompletionItem

    from forehand.source.built_ins import built_in_names, house_rule_names

    game, slash, _ = typed.partition("/")
    known = built_in_names()
    if slash and game in known:
        known = [f"{game}/{rule}" for rule in house_rule_names(game)]
    names = [CompletionItem(name) for name in known if name.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]


def complete_option(
    context: click.Context, parameter: click.Parameter, typed: str
) -> list[CompletionItem]:
    """Each `NAME=VALUE` of the first ruleset on the line."""
    from click.shell_completion import CompletionItem

    from forehand import source
    from forehand.game.compiled_ruleset import rules_of

    try:
        rules = rules_of(source.read(_first_ruleset(context)))
    except ForehandError:
        return []
    items = []
    for option in rules.options.values():
        values = ("true", "false") if isinstance(option.default, bool) else option.one_of or ("",)
        for value in () if option.fixed else values:
            if (text := f"{option.name}={value}").startswith(typed):
                items.append(CompletionItem(text, help=option.about))
    return items


def _first_ruleset(context: click.Context) -> str:
    arguments = (p for p in context.command.params if isinstance(p, click.Argument))
    given = next((context.params.get(p.name or "") for p in arguments), None) or context.args
    return given if isinstance(given, str) else next(iter(given), "")


def parse_options(
    context: click.Context, parameter: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    """From repeated `NAME=VALUE` to the mapping that `forehand.load` takes."""
    chosen = {}
    for text in given:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not (name and equals):
            raise click.BadParameter(f"write NAME=VALUE, not `{text}`")
        chosen[name] = value
    return chosen


def ruleset_argument(name: str = "ruleset", **settings: Any) -> Callable[[Command], Command]:
    """A built-in name or a path. `settings` are click's, such as `nargs` or `required`."""
    settings.setdefault("callback", _show_warnings)
    return click.argument(name, shell_complete=complete_ruleset, **settings)


def _show_warnings(
    context: click.Context, parameter: click.Parameter, name: str | None
) -> str | None:
    """Prints the warnings of a variant. Its errors are left for the command to meet."""
    from forehand import source
    from forehand.cli import output

    # A pipe can be read only once.
    is_pipe = name and os.path.exists(name) and not os.path.isfile(name)
    if name and not is_pipe and not context.resilient_parsing:
        with suppress(ForehandError):
            rules = context.params.get("house_rules") or ()
            for warning in source.read(name, lenient=True, rules=rules).warnings:
                output.warn(warning.render() + "\n")
    return name


def complete_rule(
    context: click.Context, parameter: click.Parameter, typed: str
) -> list[CompletionItem]:
    """The house rules of the first ruleset on the line."""
    from click.shell_completion import CompletionItem

    from forehand import source

    try:
        game = source.game_of(source.read(_first_ruleset(context)))
    except ForehandError:
        return []
    rules = source.house_rules(game) if game else []
    return [CompletionItem(r.name, help=r.about) for r in rules if r.name.startswith(typed)]


def flag_group(
    name: str, record: type[Any], *flags: Callable[[Any], Any]
) -> Callable[[Command], Command]:
    """Adds flags whose values the command gets together, as a named tuple under this name."""

    def add(command: Any) -> Any:
        @wraps(command)
        def gathering(**given: Any) -> None:
            group = record(*map(given.pop, record._fields))
            command(**given, **{name: group})

        return reduce(lambda inner, flag: flag(inner), reversed(flags), gathering)

    return add


class Setting(NamedTuple):
    """The table and the house rules, as `forehand.load` takes them."""

    players: int | None
    options: dict[str, str]
    house_rules: tuple[str, ...]


setting_options = flag_group(
    "setting",
    Setting,
    click.option("--players", type=int, metavar="N", help="The number of players."),
    click.option(
        "-o",
        "--option",
        "options",
        multiple=True,
        metavar="NAME=VALUE",
        callback=parse_options,
        shell_complete=complete_option,
        help="Set one of the ruleset's options. May be repeated.",
    ),
    click.option(
        "--rule",
        "house_rules",
        multiple=True,
        metavar="RULE",
        shell_complete=complete_rule,
        help="Add one of the game's house rules, which `forehand list GAME` names. "
        "May be repeated.",
    ),
)


class _Effort(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        return self.fail("give a number", param, ctx) if math.isnan(number) else number


def effort_option(most: int, help: str) -> Callable[[Command], Command]:
    return click.option("--effort", type=_Effort(0.01, most), metavar="N", help=help)


jobs_option = click.option(
    "--jobs", type=click.IntRange(1, limits.WORKERS), metavar="N", help="How many cores to use."
)
seed_option = click.option("--seed", type=int, metavar="N", help="The same seed, the same result.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
