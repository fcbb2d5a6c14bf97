"""How a GMC's two drives change."""

from rushlight.engine import EVERYONE, Bundle, GmPlay, Refused
from rushlight.games.cortex.characters.actors import Actor, DriveName, require_in_scene
from rushlight.games.cortex.characters.traits import DRIVE
from rushlight.games.cortex.scenes import end_scene

rules = Bundle()


@rules.move("gmc.shift_drives")
def shift_drives(play: GmPlay, actor: Actor, step_up: DriveName) -> None:
    """After a GMC has met the PCs, step one of its two drives up and the other down."""
    drives = actor.in_set(DRIVE)
    rising = actor.trait(step_up)
    if actor.is_pc or len(drives) != 2 or rising not in drives:
        raise Refused("Name one of a GMC’s two drives.")
    falling = drives[1 - drives.index(rising)]
    if rising.size == 12 or falling.size == 4:
        raise Refused("Drives stay between d4 and d12.")
    play.put(actor.with_trait(rising.stepped(1)).with_trait(falling.stepped(-1)))
    play.tell(f"{actor.whose} drives shift: {rising.stepped(1)}, {falling.stepped(-1)}.")


@rules.move("gmc.prevail")
def end_the_scene_in_its_favour(play: GmPlay, actor: Actor) -> None:
    """Step a GMC's d12 drive back to d10, to end the scene in its favour."""
    require_in_scene(play, actor)
    drive = next((drive for drive in actor.in_set(DRIVE) if drive.size == 12), None)
    if actor.is_pc or actor.taken_out or not drive:
        raise Refused("Only a GMC who has a d12 drive, and is not taken out, can end a scene.")
    play.put(actor.with_trait(drive.stepped(-1)))
    play.tell(
        f"{drive.name} carries {actor.name} through. The scene ends in their favour.", to=EVERYONE, tone="heading"
    )
    end_scene(play)
