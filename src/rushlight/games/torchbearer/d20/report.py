"""A conversion as plain text."""

from collections.abc import Iterable, Iterator

from rushlight.games.torchbearer.d20.results import Attack, Conversion, Obstacle


def report(conversion: Conversion) -> str:
    parts = []
    for monster in conversion.monsters:
        guess = monster.suggested
        dispositions = ", ".join(f"{name} {points}" for name, points in guess.dispositions.items())
        suggested = f"Suggested ({guess.basis}): Nature {guess.nature}, Might {guess.might}; {dispositions}"
        parts.append([monster.name, suggested, *_lines(monster.weapons, monster.obstacles), *monster.notes])
    if room := conversion.room:
        coins = [f"Coins: {room.coins}"] if str(room.coins) else []
        parts.append([room.name or "The room", *_lines(room.traps, room.obstacles), *coins, *room.notes])
    return "\n\n".join("\n  ".join(part) for part in parts)


def _lines(attacks: Iterable[Attack], obstacles: Iterable[Obstacle]) -> Iterator[str]:
    for attack in attacks:
        yield f"{attack.name} ({attack.attack_bonus:+}): {attack.worth}"
    for each in obstacles:
        factors = f", with factors for {' and '.join(each.factors).lower()}" if each.factors else ""
        name = f"{each.name}. " if each.name and not each.text.startswith(each.name) else ""
        yield f"Ob {each.ob} ({each.was}){factors}: {name}{each.text}".rstrip(": ")
