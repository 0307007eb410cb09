"""`hard`'s move for a person, with a reason that states only what their view shows."""

from typing import assert_never

from gatitos.bots.hard import LIVE_PLAYOUTS, Hard
from gatitos.bots.hard.belief.belief import Belief
from gatitos.bots.simple.recall import recalled_core, seat_to_move
from gatitos.bots.simple.tactics import FULL_ESCAPES, TOP_CHANGERS, draw_is_harmless, victim_of_pending
from gatitos.engine.cards.catalogue import EXPLODING_KITTEN
from gatitos.engine.formats.notation import read_move
from gatitos.engine.formats.shapes import Move, View
from gatitos.engine.formats.visible import visible_core
from gatitos.engine.play.conditions import play_of
from gatitos.engine.play.unseen import lost_kittens
from gatitos.engine.state.chance import FastChance
from gatitos.engine.state.kinds import NAMES, NO_CARD, card_number, has, is_kitten
from gatitos.engine.state.moves import NOBODY, payload_of
from gatitos.engine.state.odds import whole_percent
from gatitos.engine.state.traits import ARRANGES, DODGES, EXPLODES, FACE_UP, LOOKS, MIXES, ROBS
from gatitos.protocol.tables import Hint, Reason


def hint(view: View, seed: int, playouts: int = LIVE_PLAYOUTS) -> Hint:
    move = Hard(FastChance(seed), playouts).choose(with_sure_kitten(view))
    return {"move": move, "reason": explain(view, move)}


def with_sure_kitten(view: View) -> View:
    """Bots reckon more roughly than the view does, so they are shown a kitten that must be on top."""
    if view["risk"] < 1 or "0" in view["known"] or not visible_core(view).spec.all_kittens_explode:
        return view
    return view | {"known": {"0": NAMES[EXPLODING_KITTEN], **view["known"]}}


def explain(view: View, move: Move) -> Reason:
    """Something true in favour of any legal move that has a point."""
    if len(view["legal"]) == 1:
        return _because("only_move")
    match move["do"]:
        case "draw":
            return _explain_draw(view)
        case "play":
            return _explain_play(view, move)
        case "nope":
            return _explain_nope(view)
        case "pass":
            return _because("keep_nope" if view["phase"] == "nope" else "keep_now")
        case "give":
            return _because("give", card=move["card"])
        case "insert":
            return _explain_insert(view, move["position"])
        case "alter":
            return _because("order", card=move["cards"][0])
        case "dig":
            return _because("yes" if move["keep"] else "no")
        case "revive":
            return _because("seat", count=view["hand_sizes"][move["target"]])
        case "blind":
            return _because("blind", percent=_percent(view))
        case "resolve":
            raise ValueError("no player resolves")
        case unknown:
            assert_never(unknown)


def _explain_insert(view: View, depth: int) -> Reason:
    if not is_kitten(card_number(view["drawn"])):
        return _because("bury")
    return _because("hide_under", count=depth) if depth else _because("hide_top")


def _because(code: str, **args: int | str) -> Reason:
    return {"code": code, "args": args}


def _kitten_on_top(view: View) -> bool:
    """Seen there, or sure by the count."""
    return view["risk"] == 1


def _percent(view: View) -> int:
    return whole_percent(view["risk"])


def _explain_draw(view: View) -> Reason:
    core, seat = recalled_core(view), seat_to_move(view)
    top = core.known_at(seat, 0)
    covered = core.held(seat, core.spec.defuse) > 0
    if draw_is_harmless(core, seat) and view["risk"] > 0:
        return _because("draw_to_hold" if core.claimer[seat] == NOBODY else "draw_claimed")
    if top == NO_CARD and not _kitten_on_top(view):
        return _because("draw_covered" if covered else "draw_odds", percent=_percent(view))
    if top == NO_CARD:  # it is surely a kitten, by counting, and lies face down
        top, *others = {card for card in lost_kittens(core, seat) if not has(card, FACE_UP)} or {
            EXPLODING_KITTEN
        }
        if others:
            return _because("draw_either")
    if is_kitten(top) and not has(top, EXPLODES) and not has(top, FACE_UP):
        return _because("draw_face_down")
    if not _kitten_on_top(view):
        return _because("draw_safe")
    return _because("draw_defuse" if covered and not has(top, FACE_UP) else "draw_doomed")


def _explain_play(view: View, move: Move) -> Reason:
    card = move["cards"][0]
    play = play_of(recalled_core(view), payload_of(read_move(move)[1]))
    if "want" in move:
        return _because("ask" if "target" in move else "recover", want=move["want"])
    if has(play, ROBS):
        return _because("steal", count=view["hand_sizes"][move["target"]])
    if has(play, MIXES) and view["deck_size"] > 1:
        return _because("shuffle_kitten" if _kitten_on_top(view) else "shuffle")
    if has(play, LOOKS):
        return _because("alter" if has(play, ARRANGES) else "peek", card=card)
    if has(play, DODGES):
        return _explain_escape(view, card, play)
    return _because("change_top" if TOP_CHANGERS >> play & 1 else "use", card=card)


def _explain_escape(view: View, card: str, play: int) -> Reason:
    if view["turns_left"] > 1 and not FULL_ESCAPES >> play & 1:
        return _because("dodge_one", card=card, count=view["turns_left"])
    if _kitten_on_top(view):
        return _because("dodge_kitten", card=card)
    if view["risk"] == 0:
        return _because("dodge_timing", card=card)
    seat = seat_to_move(view)
    memory = Belief(recalled_core(view), seat, view["events"]).memory
    if memory.alarmist == memory.peeker and memory.peeker not in (NOBODY, seat):
        return _because("dodge_shunned", card=card)
    hidden = [event for event in view["events"] if event["type"] == "insert" or event["type"] == "bury"]
    is_trap = bool(hidden) and has(card_number(hidden[-1].get("card")), EXPLODES)  # another would show on top
    if memory.hider not in (NOBODY, seat) and is_trap:
        return _because("dodge_hidden", card=card)
    return _because("dodge_odds", card=card, percent=_percent(view))


def _explain_nope(view: View) -> Reason:
    core = recalled_core(view)
    if core.nopes % 2:
        return _because("nope_rescue" if view["seat"] == core.actor else "nope_restore")
    return _because("nope_aimed" if victim_of_pending(core) == view["seat"] else "nope_stop")
