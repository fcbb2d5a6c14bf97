# A bonus joins each of its `rolls` on which any one of `when` holds, or always if it has no `when`.
- {name: Dwarven Saves, race: Dwarf, bonus: 1, rolls: [Save], when: [magic, poison], help: +1 to resist magic or poison.}
- {name: Dark Vision, race: Dwarf, sees: {dim: 120, dark: 60}, help: Sees 120 feet by poor light and 60 in natural darkness.}
- {name: Expert Miners, race: Dwarf, help: "Can read depth, direction, stonework and soundness below ground."}
- name: Goblin Fighter
  race: Dwarf
  bonus: 1
  rolls: [Melee attack]
  when: [goblin, hobgoblin, bugbear]
  help: +1 in melee against goblinkind.
- {name: Giant Fighter, race: Dwarf, bonus: 1, rolls: [Defense], when: [ogre, troll, giant], help: +1 defense against giantkind.}
- {name: Night Vision, race: Elf, sees: {dim: null}, help: "Poor light is no hindrance, though utter darkness is."}
- {name: Searching, race: Elf, bonus: 1, rolls: [Search], when: [secret doors], help: +1 to find secret doors.}
- {name: Heightened Senses, race: Elf, bonus: 2, rolls: [See, Hear, Listen at Doors], help: +2 to see or hear.}
- {name: Elven Saves, race: Elf, bonus: 2, rolls: [Save], when: [sleep, charm], help: +2 to resist sleep or charm.}
- name: Elven Movement
  race: Elf
  bonus: 2
  rolls: [Move Silently, Surprise]
  when: [light armour]
  help: +2 to sneak or surprise, in basic armour or none.
- name: Swords and Bows
  race: Elf
  bonus: 1
  rolls: [Melee attack, Ranged attack]
  when: [Short Sword, Sword, Short Bow, Long Bow]
  help: +1 to hit with a sword, a short sword or either bow.
- name: Halfling Defense
  race: Halfling
  bonus: 2
  rolls: [Defense]
  when: [Large, Huge]
  help: +2 defense against anything Large or bigger.
- {name: Hiding, race: Halfling, bonus: 2, rolls: [Hide in Shadows], help: +2 to hide.}
- {name: Halfling Saves, race: Halfling, bonus: 2, rolls: [Save], when: [mind-affecting magic], help: +2 to resist magic of the mind.}
- {name: Aim, race: Halfling, bonus: 1, rolls: [Ranged attack], when: [Sling, thrown], help: +1 to hit with a sling or a throw.}
