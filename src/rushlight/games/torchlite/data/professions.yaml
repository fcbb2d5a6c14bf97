- name: Bard
  roles: {Scholar: d8, Scoundrel: d6, Scout: d4, Soldier: d6, Speaker: d10}
  specialties: [History, Enchantment, Balladry]
  sfx: [Bard’s Glamourous Spells, Inspiring Performer]
  limits: [Eager for Attention, Head in the Clouds]
- name: Cleric
  roles: {Scholar: d10, Scoundrel: d4, Scout: d6, Soldier: d6, Speaker: d8}
  specialties: [Undead Lore, Medicine, Applied Theology]
  sfx: [Healing Touch, Turn the Unholy]
  limits: [Bleeding Heart, Righteous Urgency]
- name: Fighter
  roles: {Scholar: d4, Scoundrel: d6, Scout: d8, Soldier: d10, Speaker: d6}
  specialties: [Military Tactics, Armor, Endurance]
  sfx: [Recovery Surge, Power Strike]
  limits: [Hard on My Gear, It Can’t Be This Easy]
- name: Hexknight
  roles: {Scholar: d8, Scoundrel: d6, Scout: d6, Soldier: d10, Speaker: d4}
  specialties: [Curses, Diplomacy, Duelist]
  sfx: [Hexknight’s Arcane Invocations, Vengeful Riposte]
  limits: [Beholden, Unwanted Attention]
- name: Mage
  roles: {Scholar: d10, Scoundrel: d6, Scout: d6, Soldier: d4, Speaker: d8}
  specialties: [Arcane Secrets, Conjuration, Subtlety]
  sfx: [Mana Drain, Area Spell]
  limits: [Conspicuous, Head in the Clouds]
- name: Mystic
  roles: {Scholar: d8, Scoundrel: d4, Scout: d10, Soldier: d6, Speaker: d6}
  specialties: [Herblore, Camouflage, Animal Kinship]
  sfx: [Balm, Beastform]
  limits: [Dark Omens, Head in the Clouds]
- name: Paladin
  roles: {Scholar: d6, Scoundrel: d4, Scout: d6, Soldier: d10, Speaker: d8}
  specialties: [Applied Theology, Heavy Armor, Heraldry]
  sfx: [Lay on Hands, Empowered Smite]
  limits: [Code of Conduct, Encumbering Armor]
- name: Ranger
  roles: {Scholar: d6, Scoundrel: d6, Scout: d10, Soldier: d8, Speaker: d4}
  specialties: [Archery, Tracking, Animal Handling]
  sfx: [Pathwarden Magic, Quarry]
  limits: [Ammunition, Sworn Enemy]
- name: Rogue
  roles: {Scholar: d6, Scoundrel: d10, Scout: d8, Soldier: d4, Speaker: d6}
  specialties: [Sneaking, Traps, Thieves’ Tools]
  sfx: [Sense Traps, Unexpected Attack]
  limits: [I’ll Guard the Henhouse, No Angel]
