from rushlight import Table
from rushlight.games.cortex.characters.actors import Actor
from tests.support.cortex_books import HERO, VILLAIN, finds, pasted


def foe(text):
    (find,) = finds(text, "torg")
    return find.entries[0][1]


def test_a_datafile_with_few_headings_is_a_villain():
    villain = foe(VILLAIN)
    assert villain.other_traits == {
        "affiliation": {"Solo": 10, "Buddy": 8, "Team": 6},
        "power": {"Fire Blast": 10, "Enhanced Durability": 8, "Enhanced Durability (Night Training)": 6},
    }
    assert list(villain.distinctions) == ["Keeper of the Last Flame", "Weapons Master", "Afraid of the Dark"]
    assert villain.specialties == {"Tech specialty": 10, "Covert": 8}
    assert villain.keywords["Fire Blast"] == ("Gas Harness",)
    assert [(sfx.name, sfx.limit) for sfx in villain.sfx] == [("Flare", False), ("Gear", True)]


def test_a_datafile_with_milestones_is_a_hero():
    (find,) = finds(HERO, "torg")
    hero = find.character
    assert (find.kind, hero["name"], hero["powers"]) == (
        "hero",
        "Kestrel",
        {"Subsonic Flight": 8, "Enhanced Senses": 8},
    )
    assert (len(hero["distinctions"]), hero["specialties"]) == (3, {"Acrobatic": 10, "Crime": 8})
    assert [each["name"] for each in hero["milestones"]] == ["Special Delivery"]
    assert hero["about"] == "Ines Varga [secret]\n\nShe found the wings in a locker."


def test_both_can_be_played():
    gm = Table.new("torg").gm
    gm.move("paste.add", file=pasted(VILLAIN + HERO))
    gm.move("foe.place", name="Lamplighter")
    assert gm.find(Actor, name="Lamplighter").trait("Solo").size == 10
    pool = ["Buddy", "Rooftop Courier", "Subsonic Flight"]
    assert "Kestrel" in gm.move("act", actor=gm.find(Actor, name="Kestrel"), pool=pool, faces=[9, 7, 5]).text


def test_several_team_dice_make_a_mob():
    mob = foe("Dock Gang\nAffiliations\nTeam 4d6\nDistinctions\nPaid by the Hour\nCudgels\nWeapon d6\nCrime Expert")
    assert (mob.count, mob.size, mob.distinctions, mob.specialties) == (4, 6, {"Paid by the Hour": 8}, {"Crime": 8})


def test_axioms_and_equipment_are_read_as_torg_prints_them():
    text = "Inspector Roux\nMagic d4\nSocial d10\nSpirit d6\nTech d8\nEquipment\nRevolver d8 (Tech 19; Accurate)"
    assert (foe(text).axioms.Social, foe(text).keywords) == (10, {"Revolver": ("Tech 19", "Accurate")})
    assert finds(text.replace("Spirit d6\n", ""), "torg")[0].remarks == ["It has no die for Spirit."]


def test_a_power_set_by_itself_is_an_ability_set():
    found = foe("STORM CALLING\nWEATHER CONTROL d10   FLIGHT d6\nLimit: Drained. Shutdown Flight to gain 1 PP.")
    assert (found.name, found.powers, found.sfx[0].limit) == (
        "Storm Calling",
        {"Weather Control": 10, "Flight": 6},
        True,
    )


def test_a_datafile_whose_dice_were_pictures_says_so():
    (find,) = finds("Lamplighter\nSolo 0 Buddy 8 Team 6", "torg")
    assert (find.name, find.entries) == ("Lamplighter", ())
    assert find.remarks[0].startswith("Its dice did not come with its text.")


def test_a_pasted_sets_gear_limit_shuts_down_all_of_its_powers(storm):
    text = "GAS HARNESS\nFIRE BLAST d10   LEAPING d6\nLimit: Rigged. Shutdown Gas Harness to gain 1 PP."
    storm.gm.move("paste.add", file=pasted(text))
    storm.ada.move("aspect.ability_set", actor=storm.kage, name="Gas Harness")
    assert "one" not in storm.kage.sfx_named("Rigged").text
    storm.ada.move("sfx.use", actor=storm.kage, use={"sfx": "Rigged"})
    assert [each.name for each in storm.kage.traits if each.shut_down] == ["Fire Blast", "Leaping"]
