"""Candles, torches and lanterns: how long they burn, and whom they light."""

from typing import Literal

from rushlight.engine import Bundle, MoveMade, Name, Own, Piece, Play, Refused, Removing
from rushlight.games.torchbearer.adventuring.delve import Delve, Pace, PhaseBegan, Sight
from rushlight.games.torchbearer.characters.conditions import PartyChanged
from rushlight.games.torchbearer.characters.creatures import Character, Item, ItemId, heroes, require_alive
from rushlight.games.torchbearer.gear.inventory import HandedOver, hand_over_an_item, take_in_hand, use_up
from rushlight.games.torchbearer.packs import LIGHTS, Count, number
from rushlight.wording import counted, listed, with_article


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
    lantern: str | None = None
    """The bearer's item in which it burns, if it burns oil."""
    came_with: str | None = None
    """The clone whose copy of a torch, a candle or some oil it burns."""
    steady: bool = False
    """A rule makes it shine. It takes no hand, and goes out only when that rule stops."""

    protected = ("steady", "bearer", "near", "lit", "dim", "lantern", "came_with")


rules = Bundle(pieces=[Light])


def pace(play: Play) -> Pace:
    return play.fire(Pace(max(number(play, "Turns to a condition"), 1)))


def flames(play: Play) -> list[Light]:
    return play.all(Light, lambda each: not each.steady)


def _require_a_flame(light: Light) -> None:
    if light.steady:
        raise Refused(f"{light.name} is no flame, and shines for as long as its rule says.")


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
        if (
            burning := tuple(light.name for light in lights if light.bearer == hero.id and not light.steady)
        ) != hero.burning:
            play.put(hero.but(burning=burning))


def tell_who_sees(play: Play) -> None:
    for level, words in (("lit", "Lit"), ("dim", "In dim light"), ("dark", "In darkness")):
        if names := [hero.name for hero in heroes(play) if sight(play, hero) == level]:
            play.tell(f"{words}: {listed(names)}.", tone="aside")


def burn_down(play: Play, turns_left: dict[Light, int]) -> None:
    for light, turns in turns_left.items():
        if light.steady or not play.has(light.id):
            continue
        if turns > 0:
            play.put(light.but(turns_left=turns, turns=max(light.turns, turns)))
        else:
            play.remove(light)
            bearer = play.maybe(Character, light.bearer)
            play.tell(f"{bearer.name + '’s' if bearer else 'The'} {light.name.lower()} goes out.", tone="failure")
    if any(turns <= 0 for turns in turns_left.values()):
        share_light(play)
        tell_who_sees(play)


def _burns_in(play: Play, light: Light, item: Item) -> bool:
    """A light from an older table does not say which lantern is its own, so any will do."""
    return item.light == light.name and light.lantern in (None, item.id) and _burns_oil(play, light)


def _burns_oil(play: Play, light: Light) -> bool:
    source = LIGHTS.at(play).get(light.name)
    return bool(light.lantern or (source and source.burns_oil and not light.steady))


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
        raise Refused(f"The {source.name.lower()} burns a flask of oil, and {hero.name} has none.")
    if any(light.bearer == hero.id and _burns_in(play, light, carried) for light in play.all(Light)):
        raise Refused(f"{hero.name}’s {source.name.lower()} is burning already.")
    turns = source.turns // pace(play).light_divisor
    light = Light(name=source.name, bearer=hero.id, turns=turns, turns_left=turns, lights=source.lit, dims=source.dim)
    play.add(light.but(lantern=carried.id if source.burns_oil else None, came_with=fuels[0].came_with))
    play.tell(f"{hero.name} lights {with_article(source.name.lower())}, good for {counted(turns, 'turn')}.")
    take_in_hand(play, use_up(play, hero, fuels[0]), source.name)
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
    _require_a_flame(light)
    require_alive(to)
    if to.id == bearer.id:
        raise Refused(f"{to.name} bears it already.")
    if lantern := next((item for item in bearer.items if _burns_in(play, light, item)), None):
        hand_over_an_item(play, bearer, lantern.id, to)
    else:
        play.tell(f"{bearer.name} passes the {light.name.lower()} to {to.name}.")
        _change_hands(play, light, to)


def _change_hands(play: Play, light: Light, to: Character) -> None:
    require_alive(to)
    take_in_hand(play, to, light.name)
    play.put(light.but(bearer=to.id))
    share_light(play)
    tell_who_sees(play)


@rules.hook
def the_flame_goes_with_its_lantern(play: Play, event: HandedOver) -> None:
    for light in play.all(Light, lambda each: each.bearer == event.giver.id and _burns_in(play, each, event.given))[:1]:
        _change_hands(play, light.but(lantern=event.taken.id), event.taker)


@rules.hook
def no_flame_without_its_lantern(play: Play, event: MoveMade) -> None:
    """However the lantern went: dropped, rusted, vanished or struck off by hand."""
    if lights := play.all(Light, lambda each: _burns_oil(play, each)):
        sound = [(hero.id, item) for hero in play.all(Character) for item in hero.items if not item.damage]
        for light in lights:
            if not any(holder == light.bearer and _burns_in(play, light, item) for holder, item in sound):
                burn_down(play, {play.now(light): 0})


@rules.move("light.douse")
def put_out_a_light(play: Play, light: Light) -> None:
    """Put out a light that you bear."""
    play.require_control(play.get(Character, light.bearer))
    _require_a_flame(light)
    burn_down(play, {light: 0})


@rules.hook
def share_again(play: Play, event: PartyChanged) -> None:
    share_light(play)


@rules.hook
def lights_go_with_their_bearer(play: Play, event: Removing) -> None:
    if isinstance(event.piece, Light | Character):
        play.remove(event.piece)
        for light in play.all(Light, lambda each: each.bearer == event.piece.id):
            play.remove(light)
            play.tell(f"{event.piece.name}’s {light.name.lower()} goes out.", tone="aside")
        share_light(play)


@rules.hook
def no_light_outlasts_a_rest(play: Play, event: PhaseBegan) -> None:
    if event.after == "adventure":
        for light in flames(play):
            play.remove(light)
            play.tell(f"The {light.name.lower()} is put out.", tone="aside")
        share_light(play)
