"""Candles, torches and lanterns: how long they burn, and whom they light."""

from typing import Literal

from rushlight.engine import Bundle, Name, Own, Piece, Play, Refused, Removing
from rushlight.games.torchbearer.conditions import PartyChanged
from rushlight.games.torchbearer.creatures import Character, ItemId, heroes, require_alive
from rushlight.games.torchbearer.delve import Delve, Pace, PhaseBegan, Sight
from rushlight.games.torchbearer.inventory import hand_over_an_item, take_in_hand
from rushlight.games.torchbearer.packs import LIGHTS, Count, number
from rushlight.wording import counted, listed


class Light(Piece):
    kind: Literal["light"] = "light"
    name: Name
    bearer: str
    turns: Count
    turns_left: Count
    lights: Count
    """How many it lights fully."""
    dims: Count
    near: tuple[str, ...] = ()
    """Who has the first claim on it, after its bearer."""
    lit: tuple[str, ...] = ()
    dim: tuple[str, ...] = ()

    protected = ("bearer", "near", "lit", "dim")


rules = Bundle(pieces=[Light])


def pace(play: Play) -> Pace:
    return play.fire(Pace(max(number(play, "Turns to a condition"), 1)))


def sight(play: Play, hero: Character) -> Sight:
    delve, lights = play.one(Delve), play.all(Light)
    if delve.phase != "adventure" or delve.light == "lit" or any(hero.id in light.lit for light in lights):
        return "lit"
    return "dim" if any(hero.id in light.dim for light in lights) else delve.light


def share_light(play: Play) -> None:
    """Bearers come first, then those who keep near, then the rest in marching order."""
    lights, left = play.all(Light), [hero.id for hero in heroes(play)]

    def take(wanted: list[str], room: int) -> list[str]:
        taken = [each for each in dict.fromkeys(wanted) if each in left][: max(room, 0)]
        left[:] = [each for each in left if each not in taken]
        return taken

    lit = {light.id: take([light.bearer], light.lights) for light in lights}
    for light in lights:
        lit[light.id] += take(list(light.near), light.lights - len(lit[light.id]))
    for light in lights:
        lit[light.id] += take(left, light.lights - len(lit[light.id]))
    for light in lights:
        play.put(light.but(lit=lit[light.id], dim=take([*light.near, *left], light.dims)))
    for hero in play.all(Character):
        if (burning := tuple(light.name for light in lights if light.bearer == hero.id)) != hero.burning:
            play.put(hero.but(burning=burning))


def tell_who_sees(play: Play) -> None:
    for level, words in (("lit", "Lit"), ("dim", "In dim light"), ("dark", "In darkness")):
        if names := [hero.name for hero in heroes(play) if sight(play, hero) == level]:
            play.tell(f"{words}: {listed(names)}.", tone="aside")


def burn_down(play: Play, turns_left: dict[Light, int]) -> None:
    for light, turns in turns_left.items():
        if turns > 0:
            play.put(light.but(turns_left=turns))
        else:
            play.remove(light)
            bearer = play.maybe(Character, light.bearer)
            play.tell(f"{bearer.name + '’s' if bearer else 'The'} {light.name.lower()} goes out.", tone="failure")
    if any(turns <= 0 for turns in turns_left.values()):
        share_light(play)
        tell_who_sees(play)


@rules.move("light.kindle")
def strike_a_light(play: Play, hero: Own[Character], item: ItemId) -> None:
    """Light a candle, a torch or a lantern. It takes a hand, but no turn."""
    require_alive(hero)
    carried = hero.item(item)
    if not carried.light or carried.damage:
        raise Refused(f"{carried.name} gives no light. Use a candle, a torch or a lantern that is in good order.")
    source = LIGHTS.entry(play, carried.light)
    fuels = [each for each in hero.items if "oil" in each.tags and not each.damage] if source.burns_oil else [carried]
    if not fuels:
        raise Refused(f"A {source.name.lower()} burns a flask of oil, and {hero.name} has none.")
    if source.burns_oil and hero.burning.count(source.name) >= sum(each.light == source.name for each in hero.items):
        raise Refused(f"{hero.name}’s {source.name.lower()} is burning already.")
    turns = source.turns // pace(play).light_divisor
    take_in_hand(play, hero.after_using(fuels[0]), source.name)
    play.add(Light(name=source.name, bearer=hero.id, turns=turns, turns_left=turns, lights=source.lit, dims=source.dim))
    play.tell(f"{hero.name} lights a {source.name.lower()}, good for {counted(turns, 'turn')}.")
    share_light(play)
    tell_who_sees(play)


@rules.move("light.near")
def keep_near_a_light(play: Play, light: Light, who: tuple[Character, ...]) -> None:
    """Say who walks closest to this light. They have it before the others."""
    play.put(light.but(near=[hero.id for hero in who]))
    share_light(play)
    tell_who_sees(play)


@rules.move("light.pass")
def pass_a_light(play: Play, light: Light, to: Character) -> None:
    """Hand a light that you bear to someone else, which frees your hand."""
    bearer = play.get(Character, light.bearer)
    play.require_control(bearer)
    require_alive(to)
    if to.id == bearer.id:
        raise Refused(f"{to.name} bears it already.")
    lantern = next((item for item in bearer.items if item.light == light.name), None)
    if lantern and LIGHTS.entry(play, light.name).burns_oil:
        hand_over_an_item(play, bearer, lantern.id, to)
    else:
        play.tell(f"{bearer.name} passes the {light.name.lower()} to {to.name}.")
    take_in_hand(play, play.now(to), light.name)
    play.put(light.but(bearer=to.id))
    share_light(play)
    tell_who_sees(play)


@rules.move("light.douse")
def put_out_a_light(play: Play, light: Light) -> None:
    """Put out a light that you bear."""
    play.require_control(play.get(Character, light.bearer))
    burn_down(play, {light: 0})


@rules.hook
def share_again(play: Play, event: PartyChanged) -> None:
    share_light(play)


@rules.hook
def lights_go_with_their_bearer(play: Play, event: Removing) -> None:
    if isinstance(event.piece, Light | Character):
        play.remove(event.piece, *(light for light in play.all(Light) if light.bearer == event.piece.id))
        share_light(play)


@rules.hook
def no_light_outlasts_a_rest(play: Play, event: PhaseBegan) -> None:
    if event.after == "adventure":
        play.remove(*play.all(Light))
        share_light(play)
