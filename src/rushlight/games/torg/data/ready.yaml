# Our own characters. The ninja carries every example that the conversion gives.
- name: Kage
  stand_in: true
  pronouns: he/him
  about: A contract ninja from Nippon Tech, who read the small print too late.
  cosm: Nippon Tech
  axioms: {Magic: d4, Social: d8, Spirit: d6, Tech: d10}
  distinctions: [Contract Ninja, Burned by the Board, Never Seen Twice]
  ability_sets: [Ninjitsu]
  items: [LAR Grizzly 50 Big Boar Rifle, Herod IV Pistol, Magic Sword, Kevlar Vest]
  master: [Covert]
  expert: [Acrobatic, Combat, Reality]
  milestones: [Storm Knight, Far From Home]
- name: Sergeant Flint
  stand_in: true
  pronouns: she/her
  about: A marine from Core Earth, still holding a bridge that is now a jungle.
  cosm: Core Earth
  axioms: {Magic: d4, Social: d8, Spirit: d6, Tech: d10}
  distinctions: [Once a Marine, Last of the Squad, By the Book]
  ability_sets: [Marine Training]
  items: [Service Rifle, Kevlar Vest]
  master: [Combat]
  expert: [Survival, Vehicle, Reality]
  milestones: [Storm Knight, Leave No One]
- name: Ysolde Emberwake
  stand_in: true
  pronouns: she/her
  about: A sorceress from Aysle, who finds engines quaint and mostly flammable.
  cosm: Aysle
  axioms: {Magic: d10, Social: d6, Spirit: d8, Tech: d4}
  distinctions: [Court Sorceress, Oathbound, Dangerously Curious]
  ability_sets: [Sorcery]
  items: [Magic Sword, Chain Shirt]
  master: [Arcane]
  expert: [Occult, Psych, Reality]
  milestones: [Forbidden Knowledge, Far From Home]
- name: Sings-in-Mist
  stand_in: true
  pronouns: they/them
  about: A priest from the Living Land, who wants to feel everything once.
  cosm: Living Land
  axioms: {Magic: d4, Social: d8, Spirit: d10, Tech: d6}
  distinctions: [Renegade Priest, Child of the Jungle, Delighted by Everything]
  ability_sets: [Wild Miracles]
  items: [Living Spear, Hide Shield]
  master: [Faith]
  religion: The Green
  expert: [Survival, Medical, Reality]
  milestones: [Storm Knight, Leave No One]
