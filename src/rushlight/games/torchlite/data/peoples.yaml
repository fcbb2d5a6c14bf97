- name: Cambion
  kinds: [Beastkin, Elemental Acidsoul, Elemental Flamesoul, Elemental Icesoul, Elemental Stormsoul, Elemental Venomsoul, Feyblooded, Fiendtouched, Gnoll, Lightborn]
  attributes: {Agility: d8, Alertness: d6, Brains: d8, Brawn: d6, Charisma: d10, Composure: d6}
  assets: [Dark Cloak with a Large Hood, Goggles, Scrappy Tent]
  sfx: [Unearthly Constitution]
- name: Dwarf
  kinds: [Hill, Mountain, Obsidian]
  attributes: {Agility: d6, Alertness: d8, Brains: d6, Brawn: d8, Charisma: d6, Composure: d10}
  assets: [Ancestral Battleaxe, Hammer & Tongs, Greathelm]
  sfx: [Heritage of Stone]
- name: Elf
  kinds: [Deep, High, Wood]
  attributes: {Agility: d10, Alertness: d8, Brains: d8, Brawn: d6, Charisma: d6, Composure: d6}
  assets: [Elegant Cuirass, Cloak of Leaves, Silvered Rapier]
  sfx: [Elven Precision]
- name: Gnome
  kinds: [Ferrous, Forest, Fringe, Fungal]
  attributes: {Agility: d8, Alertness: d6, Brains: d10, Brawn: d6, Charisma: d8, Composure: d6}
  assets: [Miniature Crossbow, Camouflage Cloak, Clockwork Blade Sharpener]
  sfx: [Confounding Ways]
- name: Goblin
  kinds: [Bugbear, Cave, Hobgoblin]
  attributes: {Agility: d8, Alertness: d8, Brains: d8, Brawn: d8, Charisma: d6, Composure: d6}
  assets: [Scavenged Chain Shirt, Map of Tunnels Under the City, Lucky Dice]
  sfx: [Heritage of Rebellion]
- name: Halfling
  kinds: [Bladerider, Riverfolk, Shireling]
  attributes: {Agility: d10, Alertness: d6, Brains: d6, Brawn: d6, Charisma: d8, Composure: d8}
  assets: [Skillet & Spices, Sling & Sack of Marbles, Book of Simple Prayers]
  sfx: [Keep Calm and Carry On]
- name: Human
  kinds: [Arctic, Coastal, Desert, Forest, Mountain, Plains, Swamp, Urban, Wasteland]
  attributes: {Agility: d6, Alertness: d8, Brains: d8, Brawn: d8, Charisma: d6, Composure: d8}
  assets: [Bastard Sword, Iron Breastplate, Gilt Cartographer’s Toolcase]
  sfx: [Versatile Skills]
- name: Ogre
  kinds: [Gray, Half-Giant, Minotaur, Ork]
  attributes: {Agility: d8, Alertness: d6, Brains: d6, Brawn: d10, Charisma: d6, Composure: d8}
  assets: [Ancestral Relic, Handheld Drum, Bone Harpoon]
  sfx: [Intimidating Demeanor]
- name: Wyrmkin
  kinds: [Draechen, Kobold, Lizardfolk]
  attributes: {Agility: d6, Alertness: d6, Brains: d6, Brawn: d10, Charisma: d8, Composure: d8}
  attributes_by_kind:
    Kobold: {Agility: d10, Alertness: d6, Brains: d8, Brawn: d8, Charisma: d6, Composure: d6}
    Lizardfolk: {Agility: d8, Alertness: d8, Brains: d6, Brawn: d10, Charisma: d6, Composure: d6}
  assets: [Clan-Crested Square Shield, Bone Helm, Caltrops]
  sfx: [Scaly Hide]
