# Our own characters, made by quick creation.
- name: Brenna Coalhand
  stand_in: true
  pronouns: she/her
  about: A dwarf fighter who holds the door while everyone else gets out.
  people: Dwarf
  profession: Fighter
  persona: Valiant
- name: Pip Underbough
  stand_in: true
  pronouns: he/him
  about: A halfling rogue with light fingers and a plan for every lock.
  people: Halfling
  profession: Rogue
  persona: Loose Cannon
- name: Ilvane of the Ash
  stand_in: true
  pronouns: they/them
  about: An elf mage who has read about this, and would rather not say where.
  people: Elf
  profession: Mage
  persona: Cipher
- name: Mother Orrek
  stand_in: true
  pronouns: she/her
  about: An ogre cleric who sets bones, sings loudly and forgives slowly.
  people: Ogre
  profession: Cleric
  persona: Wholesome
