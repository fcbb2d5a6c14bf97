# Our own characters, with the numbers of quick creation.
- name: Brenna Coalhand
  stand_in: true
  pronouns: she/her
  about: A dwarf fighter who holds the door while everyone else gets out.
  traits:
    distinction: {Dwarf: d8, Fighter: d8, Valiant: d8}
    attribute: {Agility: d6, Alertness: d8, Brains: d6, Brawn: d8, Charisma: d6, Composure: d10}
    role: {Scholar: d4, Scoundrel: d6, Scout: d8, Soldier: d10, Speaker: d6}
    specialty: {Military Tactics: d6, Armor: d6, Endurance: d6}
    signature: {Ancestral Battleaxe: d6, Hammer & Tongs: d6, Greathelm: d6, Adventurer’s Kit: d6}
- name: Pip Underbough
  stand_in: true
  pronouns: he/him
  about: A halfling rogue with light fingers and a plan for every lock.
  traits:
    distinction: {Halfling: d8, Rogue: d8, Loose Cannon: d8}
    attribute: {Agility: d10, Alertness: d6, Brains: d6, Brawn: d6, Charisma: d8, Composure: d8}
    role: {Scholar: d6, Scoundrel: d10, Scout: d8, Soldier: d4, Speaker: d6}
    specialty: {Sneaking: d6, Traps: d6, Thieves’ Tools: d6}
    signature: {Skillet & Spices: d6, Sling & Sack of Marbles: d6, Book of Simple Prayers: d6, Adventurer’s Kit: d6}
- name: Ilvane of the Ash
  stand_in: true
  pronouns: they/them
  about: An elf mage who has read about this, and would rather not say where.
  traits:
    distinction: {Elf: d8, Mage: d8, Cipher: d8}
    attribute: {Agility: d10, Alertness: d8, Brains: d8, Brawn: d6, Charisma: d6, Composure: d6}
    role: {Scholar: d10, Scoundrel: d6, Scout: d6, Soldier: d4, Speaker: d8}
    specialty: {Arcane Secrets: d6, Conjuration: d6, Subtlety: d6}
    signature: {Elegant Cuirass: d6, Cloak of Leaves: d6, Silvered Rapier: d6, Adventurer’s Kit: d6}
- name: Mother Orrek
  stand_in: true
  pronouns: she/her
  about: An ogre cleric who sets bones, sings loudly and forgives slowly.
  traits:
    distinction: {Ogre: d8, Cleric: d8, Wholesome: d8}
    attribute: {Agility: d8, Alertness: d6, Brains: d6, Brawn: d10, Charisma: d6, Composure: d8}
    role: {Scholar: d10, Scoundrel: d4, Scout: d6, Soldier: d6, Speaker: d8}
    specialty: {Undead Lore: d6, Medicine: d6, Applied Theology: d6}
    signature: {Ancestral Relic: d6, Handheld Drum: d6, Bone Harpoon: d6, Adventurer’s Kit: d6}
