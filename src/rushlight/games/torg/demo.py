"""The demo table. The adventure and its foes are stand-ins of our own."""

from rushlight.engine import Demo, Play
from rushlight.games.common.notes import pin_up_an_adventure
from rushlight.games.cortex.scenes import frame_this_scene
from rushlight.games.torg.creation import take_a_ready_character
from rushlight.games.torg.mobs import add_a_ready_foe
from rushlight.games.torg.reality import move_to_another_cosm

_NAME = "The Last Train Out"

_OPENING = (
    "Three days ago a jungle fell on the city, and engines began to forget how to turn. One evacuation train never "
    "came out. It stands on the Alder Street viaduct with two hundred people aboard, and something is calling in the "
    "mist below.\n\n"
    "You are Storm Knights: you carry your own reality with you. Get that train moving."
)

_FOR_THE_GM = {
    "How to run it": (
        "This adventure is a stand-in of our own, one act long. Tap Invite: each player takes a ready character or "
        "makes one. Sergeant Flint is yours to roll with, or to hand over from her ⋯ menu.\n\n"
        "A corporation stopped the train, to carry off a relic that it smuggled aboard. Read out the opening note. "
        "Buy the players’ 1s when the tray offers them, since that is how your doom pool grows."
    ),
    "1. The viaduct": (
        "Ask how each hero gets up to the train, and have them roll against the doom pool. An asset made now helps "
        "in the fight. Then reveal the Raptors and tap Action order. Guns and sorcery are contradictions here, and "
        "the table adds the d4s. The Raptors are weakest against Tech, and run when they are down to one die."
    ),
    "2. The dining car": (
        "Tap Transition scene. The heroes can recover, call on resources and calm the passengers. The conductor "
        "tells them that men in grey suits pulled the brake and locked themselves in the mail car, where the lights "
        "still work."
    ),
    "3. The mail car": (
        "Tap Next scene, with the distinctions Humming Crates and No Room to Swing, and Change cosm to Nippon Tech: "
        "the relic holds a pocket of that reality. Reveal Corporate Security. They can be fought, bribed or fooled, "
        "and the Law of Intrigue helps with the last two. Emotional or Mental stress beats them as well as Physical."
    ),
    "4. Full steam": (
        "Tap Next scene, and Change cosm back to Living Land. The relic can wake the engine, but burns out if it "
        "does. The heroes need two successes against the doom pool before two failures, so spend what doom you have. "
        "If they fail, reveal the Restless Dead, who climb out of the river while the passengers flee on foot. "
        "Then ask about milestones, and End session."
    ),
}

_HIDDEN_FOES = ("Raptors", "Corporate Security", "Restless Dead")


def _lay_out(play: Play) -> None:
    move_to_another_cosm(play, "Living Land")
    frame_this_scene(play, "The viaduct", ("Thick Mist", "Vine-Choked Girders"))
    take_a_ready_character(play, "Sergeant Flint")
    for name in _HIDDEN_FOES:
        add_a_ready_foe(play, name, hidden=True)
    pin_up_an_adventure(play, f"{_NAME} (a stand-in adventure)", _OPENING, _FOR_THE_GM)


adventure = Demo(_NAME, _lay_out)
