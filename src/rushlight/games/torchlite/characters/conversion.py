"""Converting a character to another Cortex game, by a mapping that is data."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from rushlight.engine import Audience, Bundle, Model, Name, Own, Play, Preview, Refused, picked_from
from rushlight.games.common.table.notes import Note
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.torchlite.characters.character_file import CharacterFile
from rushlight.games.torchlite.packs import CONVERSIONS, Conversion, TargetSet
from rushlight.wording import listed

Fate = Literal["specialty", "asset", "distinction"]

rules = Bundle()


class Wishes(Model):
    """The choices that a conversion leaves to its user."""

    skills: dict[Name, tuple[Name, ...]] = {}
    """For a role, the two skills that take its die, in place of those suggested."""
    specialties: dict[Name, Literal["skill", "asset"]] = {}
    """Specialties to turn into something else."""
    values: tuple[Name, ...] = ()
    """Values to have instead of attributes."""
    leftovers: Fate = "specialty"
    """What becomes of a trait that has no counterpart."""


@dataclass
class Converted:
    character: dict[str, Any]
    decisions: list[str] = field(default_factory=list)

    def text(self) -> str:
        sets = {name: each for name, each in self.character.items() if isinstance(each, dict) and name != "statements"}
        rows = [
            f"{name.replace('_', ' ').capitalize()}: {', '.join(f'{trait} d{size}' for trait, size in each.items())}"
            for name, each in sets.items()
        ]
        rows += [f"{sfx['name']}: {sfx['text']}" for sfx in self.character["sfx"] + self.character["limits"]]
        if milestones := self.character.get("milestones"):
            rows.append(f"Milestones: {listed(each['name'] for each in milestones)}")
        return "\n".join([self.character["name"], *rows, "", "Decisions:", *(f"- {each}" for each in self.decisions)])


def convert(file: CharacterFile, mapping: Conversion, wishes: Wishes) -> Converted:
    sources: dict[str, int] = {**file.attributes, **file.roles}
    for ratings in file.other_traits.values():
        sources |= ratings
    result = Converted({"game": mapping.name, "name": file.name, "pronouns": file.pronouns, "about": file.about})
    sheet, say = result.character, result.decisions.append
    sheet |= {name: dict(getattr(file, name)) for name in ("distinctions", "specialties", "signature_assets")}
    say("Distinctions, specialties and signature assets carry over.")

    successors: dict[str, str] = {}
    for target in _targets(mapping, wishes, file):
        sheet[target.name] = {}
        for name, origins in target.traits.items():
            known = {origin: sources[origin] for origin in origins if origin in sources}
            size = sheet[target.name][name] = max(known.values(), default=6)
            successors = dict.fromkeys(known, name) | successors
            rated = listed(f"{origin} d{rating}" for origin, rating in known.items())
            origin = f"{'the higher of ' if len(known) > 1 else ''}{rated}" if known else "no trait, so it starts there"
            suggested = target.suggested and wishes.skills.keys().isdisjoint(known)
            say(f"{name} d{size} comes from {origin}.{' The name is only a suggestion.' if suggested else ''}")
        if target.statements:
            sheet.setdefault("statements", {}).update(dict.fromkeys(target.traits, ""))
            say(f"The statements of the {target.name} are yours to write.")

    dropped = file.attributes if wishes.values else {}
    if dropped:
        say("Attributes are dropped for values.")
    for name, size in sources.items():
        if name not in successors and name not in dropped:
            successors[name] = _keep_leftover(result, name, size, wishes.leftovers)
    _move_specialties(result, wishes)

    for part in ("sfx", "limits"):
        sheet[part] = []
        for sfx in getattr(file, part):
            sheet[part].append(sfx.remapped(successors).model_dump(mode="json"))
            for name in dict.fromkeys(sfx.named_traits()):
                if successors.get(name, name) != name:
                    say(f"In {sfx.name}, {name} becomes {successors[name]}.")
                elif name in dropped:
                    say(f"{sfx.name} names {name}, which is gone: rewrite or replace it.")
    if mapping.milestones_become:
        sheet[mapping.milestones_become] = []
        say(f"Milestones give way to {mapping.milestones_become}, which are yours to write.")
    else:
        sheet["milestones"] = [milestone.model_dump(mode="json") for milestone in file.milestones]
    result.decisions += mapping.notes
    return result


def _targets(mapping: Conversion, wishes: Wishes, file: CharacterFile) -> list[TargetSet]:
    targets = {target.name: target for target in mapping.sets}
    for role, skills in wishes.skills.items():
        if "skills" not in targets or role not in file.roles or len(set(skills)) != 2:
            raise Refused(f"In a game with skills, each of {listed(file.roles)} gives its die to two of them.")
        traits = {
            name: tuple(each for each in origins if each != role) for name, origins in targets["skills"].traits.items()
        }
        traits = {name: origins for name, origins in traits.items() if origins}
        targets["skills"] = targets["skills"].but(traits=traits | {s: (*traits.get(s, ()), role) for s in skills})
    if wishes.values:
        targets.pop("attributes", None)
        targets["values"] = TargetSet(name="values", traits=dict.fromkeys(wishes.values, ()))
    return list(targets.values())


def _keep_leftover(result: Converted, name: str, size: int, fate: Fate) -> str:
    """Returns the name that SFX should now use for it."""
    distinctions = result.character["distinctions"]
    if fate == "distinction" and distinctions:
        old = list(distinctions)[-1]
        distinctions[f"{old}, {name}"] = distinctions.pop(old)
        result.decisions.append(f"{name} d{size} has no counterpart, and becomes part of a distinction.")
        return "distinction"
    result.character["signature_assets" if fate == "asset" else "specialties"][name] = size
    kind = "signature asset" if fate == "asset" else "specialty"
    result.decisions.append(f"{name} d{size} has no counterpart, and becomes a {kind}.")
    return name


def _move_specialties(result: Converted, wishes: Wishes) -> None:
    sheet = result.character
    for name, fate in wishes.specialties.items():
        if name not in sheet["specialties"]:
            raise Refused(f"There is no specialty “{name}”. There are {listed(sheet['specialties'])}.")
        if fate == "skill" and "skills" not in sheet:
            raise Refused("That game has no skills.")
        size, new_set = sheet["specialties"].pop(name), sheet["skills" if fate == "skill" else "signature_assets"]
        new_set[name] = max(size, new_set.get(name, 0))
        result.decisions.append(
            f"The specialty {name} becomes {'a skill' if fate == 'skill' else 'a signature asset'}."
        )


@rules.move("character.convert")
def convert_to_another_game(
    play: Play, actor: Own[Character], to: Annotated[str, picked_from(pack=CONVERSIONS.id)], wishes: Wishes = Wishes()
) -> None:
    """Write this character up for another Cortex game, as a note that lists each decision. The sheet stays as it is."""
    mapping = CONVERSIONS.entry(play, to)
    converted = convert(CharacterFile.of(actor), mapping, wishes)
    play.declare(lambda: Preview(working=tuple(converted.decisions)))
    audience = Audience.gm_and(play.seat.id)
    play.add(
        Note(title=f"{actor.name} in {mapping.title}", text=converted.text(), owner=play.seat.id, audience=audience)
    )
    play.tell(f"{actor.name} is written up for {mapping.title}, among the notes.", to=audience, tone="aside")
