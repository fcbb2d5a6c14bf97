- name: Dwarf Adventurer
  will: 3
  skills: {Fighter: 4, Dungeoneer: 3, Armorer: 2, Laborer: 2, Orator: 2, Scout: 2}
  trait: Born of Earth and Stone
  descriptors: [Delving, Crafting, Avenging Grudges]
- name: Elf Ranger
  will: 4
  skills: {Fighter: 3, Arcanist: 3, Lore Master: 3, Scholar: 2, Scout: 2, Survivalist: 2}
  trait: First Born
  descriptors: [Singing, Remembering, Hiding]
  casts: spells
- name: Halfling Burglar
  will: 5
  skills: {Cook: 3, Criminal: 3, Fighter: 3, Hunter: 2, Scout: 2, Scavenger: 2}
  trait: Hidden Depths
  descriptors: [Sneaking, Riddling, Merrymaking]
- name: Human Cleric
  skills: {Ritualist: 4, Theologian: 3, Fighter: 2, Healer: 2, Scholar: 2}
  trait: Touched by the Gods
  descriptors: &human [Boasting, Demanding, Running]
  casts: prayers
- name: Human Magician
  skills: {Arcanist: 4, Lore Master: 3, Alchemist: 2, Cartographer: 2, Scholar: 2}
  trait: Wizard’s Sight
  descriptors: *human
  casts: spells
- name: Human Warrior
  skills: {Fighter: 4, Hunter: 3, Commander: 2, Mentor: 2, Rider: 2}
  trait: Heart of Battle
  descriptors: *human
