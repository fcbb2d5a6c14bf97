# The row die is rolled first, then the column die.
- name: People
  rows:
    - [Dwarf (Mountain), Elf (High), Goblin (Cave), Halfling (Shireling), Multiple, Gnome (Forest), Human (Urban), Human (Arctic)]
    - [Dwarf (Mountain), Elf (High), Goblin (Cave), Halfling (Shireling), Multiple, Gnome (Forest), Human (Urban), Human (Arctic)]
    - [Dwarf (Mountain), Elf (High), Goblin (Cave), Halfling (Shireling), Multiple, Gnome (Fringe), Human (Urban), Human (Desert)]
    - [Dwarf (Mountain), Elf (High), Goblin (Cave), Halfling (Shireling), Multiple, Gnome (Fringe), Human (Urban), Human (Desert)]
    - [Dwarf (Mountain), Elf (Wood), Goblin (Cave), Halfling (Riverfolk), Multiple, Gnome (Fungal), Human (Coastal), Human (Coastal)]
    - [Dwarf (Hill), Elf (Wood), Goblin (Hobgoblin), Halfling (Riverfolk), Halfling (Riverfolk), Gnome (Fungal), Wyrmkin (Draechen), Human (Forest)]
    - [Dwarf (Hill), Elf (Wood), Goblin (Hobgoblin), Halfling (Riverfolk), Halfling (Bladerider), Gnome (Ferrous), Cambion, Human (Forest)]
    - [Dwarf (Hill), Elf (Wood), Goblin (Hobgoblin), Ogre (Half-Giant), Halfling (Bladerider), Wyrmkin (Kobold), Wyrmkin (Kobold), Human (Plains)]
    - [Dwarf (Hill), Elf (Wood), Goblin (Hobgoblin), Ogre (Half-Giant), Ogre (Ork), Wyrmkin (Kobold), Wyrmkin (Kobold), Human (Plains)]
    - [Dwarf (Obsidian), Elf (Deep), Goblin (Bugbear), Ogre (Half-Giant), Ogre (Ork), Wyrmkin (Lizardfolk), Wyrmkin (Lizardfolk), Human (Mountain)]
    - [Dwarf (Obsidian), Elf (Deep), Goblin (Bugbear), Ogre (Ork), Ogre (Ork), Wyrmkin (Lizardfolk), Wyrmkin (Lizardfolk), Human (Mountain)]
    - [Ogre (Gray), Ogre (Gray), Ogre (Minotaur), Ogre (Minotaur), Ogre (Ork), Human (Swamp), Human (Swamp), Human (Wasteland)]
- name: Cambion ancestry
  rows:
    - [Fiendtouched, Fiendtouched, Fiendtouched, Fiendtouched, Gnoll, Elemental Flamesoul, Elemental Flamesoul, Elemental Flamesoul]
    - [Fiendtouched, Fiendtouched, Fiendtouched, Fiendtouched, Gnoll, Elemental Stormsoul, Elemental Stormsoul, Elemental Stormsoul]
    - [Fiendtouched, Fiendtouched, Fiendtouched, Fiendtouched, Gnoll, Elemental Icesoul, Elemental Icesoul, Elemental Icesoul]
    - [Fiendtouched, Fiendtouched, Fiendtouched, Beastkin, Gnoll, Elemental Acidsoul, Elemental Acidsoul, Elemental Acidsoul]
    - [Feyblooded, Feyblooded, Lightborn, Beastkin, Gnoll, Elemental Venomsoul, Elemental Venomsoul, Elemental Venomsoul]
    - [Feyblooded, Feyblooded, Feyblooded, Feyblooded, Gnoll, Gnoll, Gnoll, Gnoll]
    - [Feyblooded, Feyblooded, Feyblooded, Feyblooded, Gnoll, Gnoll, Beastkin, Gnoll]
    - [Feyblooded, Feyblooded, Feyblooded, Feyblooded, Gnoll, Gnoll, Gnoll, Beastkin]
- name: Profession
  rows:
    - [Bard, Bard, Bard, Bard, Bard, Bard]
    - [Cleric, Cleric, Cleric, Cleric, Cleric, Hexknight]
    - [Fighter, Fighter, Fighter, Fighter, Fighter, Hexknight]
    - [Fighter, Fighter, Fighter, Fighter, Fighter, Paladin]
    - [Mystic, Mystic, Mystic, Mage, Mage, Paladin]
    - [Ranger, Ranger, Ranger, Ranger, Ranger, Dual]
    - [Ranger, Ranger, Rogue, Rogue, Rogue, Dual]
    - [Rogue, Rogue, Rogue, Rogue, Rogue, Rogue]
- name: Persona
  rows:
    - [Comrade, Comrade, Wholesome, Wholesome, Valiant, Valiant]
    - [Comrade, Comrade, Wholesome, Wholesome, Valiant, Valiant]
    - [Comrade, Comrade, Wholesome, Wholesome, Valiant, Valiant]
    - [Loose Cannon, Loose Cannon, Cipher, Cipher, Devotee, Devotee]
    - [Loose Cannon, Loose Cannon, Cipher, Cipher, Devotee, Devotee]
    - [Loose Cannon, Loose Cannon, Cipher, Cipher, Devotee, Devotee]
    - [Disruptor, Mercenary, Mercenary, Schemer, Schemer, Schemer]
    - [Disruptor, Disruptor, Mercenary, Schemer, Schemer, Schemer]
- name: Name
  stand_in: true
  rows:
    - [Arla, Bexley, Corrow, Dunna, Eskel, Fenwick]
    - [Garrow, Hespa, Imrie, Jorrel, Kestra, Lomond]
    - [Maddoc, Nessa, Orrin, Pell, Quill, Rusk]
    - [Sable, Tamsin, Ulric, Vesper, Wren, Yarrow]
    - [Ashby, Brisk, Cinder, Dovren, Elsdon, Fallow]
    - [Gorse, Hob, Isolde, Juniper, Kindle, Larkin]
