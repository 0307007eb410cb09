"""Trying out rules and decks, with no table."""

from typing import cast

from gatitos.api.routing import Caller, Routes
from gatitos.bots.trial import try_deck
from gatitos.engine.decks.mending import mended
from gatitos.engine.decks.recipes import Recipe
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import as_recipe, dealable_sizes, dealable_spec
from gatitos.engine.errors import MalformedError
from gatitos.engine.formats import shapes
from gatitos.protocol.decks import DeckReport, DeckTrial, Origin
from gatitos.protocol.requests import DeckQuestion, LinkQuery, RulesQuestion, TrialRequest
from gatitos.protocol.tables import RuleSet
from gatitos.tables.model.deck import read_rules
from gatitos.tables.model.table_view import show_rules

TRIAL_GAMES = 4000
TRIAL_SECONDS = 0.1

routes = Routes()


@routes.on("POST", "/api/rules")
async def try_rules(caller: Caller, body: RulesQuestion) -> RuleSet:
    """What some rules come to for so many players, or the fewest. It is refused if they can't be dealt."""
    rules = read_rules(body.rules)
    players = dealable_sizes(rules)[0] if body.players is None else body.players
    dealable_spec(rules, players)
    return show_rules(rules, players)


@routes.on("POST", "/api/decks")
async def check_deck(caller: Caller, body: DeckQuestion) -> DeckReport:
    """The cards of some rules, as a recipe. If that can't be played: why, and the nearest one that can."""
    caller.app.rates.lookups.spend(caller.address())
    given = body.rules.get("recipe") if isinstance(body.rules, dict) else None
    recipe = as_recipe(read_rules(body.rules)) if given is None else Recipe.read(given)
    report: DeckReport = {"recipe": _written(recipe), "fault": None, "mended": None}
    try:
        Rules(recipe=recipe)
    except MalformedError as fault:
        caller.app.rates.trials.spend(caller.address())
        report["fault"] = {"code": fault.code, "args": fault.details}
        report["mended"] = _written(await caller.app.readers.run(caller.address(), mended, recipe))
    return report


def _written(recipe: Recipe) -> shapes.Recipe:
    return cast(shapes.Recipe, recipe.to_dict())


@routes.on("POST", "/api/decks/trial")
async def try_out_deck(caller: Caller, body: TrialRequest) -> DeckTrial:
    """Totals over as many games among `normal` bots as a tenth of a second allows. Vary `seed` for more."""
    rules = read_rules(body.rules)
    dealable_spec(rules, body.players)
    caller.app.rates.trials.spend(caller.address())
    job = (rules, body.players, body.seed, TRIAL_GAMES, TRIAL_SECONDS)
    trial = await caller.app.readers.run(caller.address(), try_deck, *job)
    return cast(DeckTrial, trial._asdict())


@routes.on("GET", "/api/origin", needs="invite")
async def show_origin(caller: Caller, query: LinkQuery) -> Origin:
    """The home page, at an address that other devices can open."""
    return {"link": caller.link("/", query.address)}
