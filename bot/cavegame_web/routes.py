"""The function that makes each page or carries out each action. Its annotations check the arguments."""

import inspect
import json
from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec

from cavegame.rules.refusals import Refusal
from cavegame.tables.denials import Unwarned
from cavegame_web.messages import NOT_UNDERSTOOD, Confirm, Done, Outcome, Press, Reply
from cavegame_web.page import Act, Button, Goto, Page, Text, back
from cavegame_web.visit import Visit

P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., Any])

ENTRANCE = "join"
_WARNED = "!"
"""Ends the name of an action that is asked for again after its warning."""
_warned = ContextVar("warned", default=False)


@dataclass(frozen=True)
class _Route:
    function: Callable[..., Awaitable[Any]]
    parameters: Sequence[inspect.Parameter]

    @classmethod
    def of(cls, function: Callable[..., Awaitable[Any]]) -> "_Route":
        return cls(function, list(inspect.signature(function).parameters.values())[1:])

    async def call(self, visit: Visit, given: Sequence[object]) -> Any:
        needed = sum(each.default is each.empty for each in self.parameters)
        if not needed <= len(given) <= len(self.parameters):
            raise Refusal(NOT_UNDERSTOOD)
        try:
            typed = zip(given, self.parameters, strict=False)
            args = [msgspec.convert(value, each.annotation, strict=False) for value, each in typed]
            # "nan" and "inf" would pass for numbers, and slip through every check of a distance.
            json.dumps(msgspec.to_builtins(args), allow_nan=False)
        except (msgspec.ValidationError, ValueError):
            raise Refusal("That was not understood. Check what you typed.") from None
        return await self.function(visit, *args)


_PAGES: dict[str, _Route] = {}
_ACTIONS: dict[str, _Route] = {}


def page(name: str) -> Callable[[F], F]:
    """Serve the paths that begin with a name. The other parts of a path are the arguments after the visit."""

    def register(function: F) -> F:
        _PAGES[name] = _Route.of(function)
        return function

    return register


def action(function: F) -> F:
    """Let any browser ask for this, with any arguments of the right types. It must authorise by its visit."""
    _ACTIONS[_name(function)] = _Route.of(function)
    return function


def act(function: Callable[Concatenate[Visit, P], Awaitable[Outcome]], *args: object) -> Act:
    return Act(_name(function), args)


def warned() -> bool:
    """Whether the person has gone ahead after this action raised `Unwarned`."""
    return _warned.get()


def _name(function: Callable[..., Any]) -> str:
    return f"{function.__module__.removeprefix('cavegame_web.pages.')}.{function.__name__}"


async def page_at(visit: Visit, path: str) -> tuple[str, Page]:
    """A page and its path. In place of a page, its function may give another path."""
    name, *parts = path.split("/")
    if name not in _PAGES or not (visit.is_known or name == ENTRANCE):
        return await page_at(visit, ENTRANCE)
    try:
        made: Page | Goto = await _PAGES[name].call(visit, parts)
    except Refusal as why:
        bar = (back(),) if visit.site.has_rooms else ()
        return path, Page(title="Cavegame", main=(Text(str(why), "warning"),), bar=bar)
    return await page_at(visit, made.path) if isinstance(made, Goto) else (path, made)


async def carry_out(visit: Visit, press: Press) -> Reply | Goto:
    route = _ACTIONS.get(press.name.removesuffix(_WARNED))
    if route is None:
        raise Refusal("That button is out of date. Reload the page.")
    _warned.set(press.name.endswith(_WARNED))
    try:
        outcome: Outcome = await route.call(visit, press.args)
    except Unwarned as why:
        again = Act(press.name + _WARNED, tuple(press.args))
        return Confirm(str(why), Button("Yes, do it", again, tone="danger"))
    return outcome or Done()
