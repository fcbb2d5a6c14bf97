- {name: Battle axe, hands: 2, bonuses: [{action: Attack, successes: 1}, {action: Defend, dice: -1}]}
- name: Bow
  hands: 2
  bonuses: [{action: Maneuver, dice: 2}]
  holds_off: true
  matched_by: [Bow, Crossbow]
  special: Attack against Attack is versus. Neither benefit against a bow or crossbow.
- name: Crossbow
  hands: 2
  bonuses: [{action: Attack, successes: 1}, {action: Attack, dice: 1, against: Defend}, {action: Maneuver, dice: 1}]
- name: Dagger
  hands: 1
  disarms: [Spear, Polearm, Halberd, Sling, Bow, Crossbow]
  special: A successful Maneuver disarms a spear, polearm, halberd, sling, bow or crossbow.
- {name: Flail, hands: 2, bonuses: [{action: Defend, dice: -1}, {action: Feint, dice: 1}], special: Cancels a shield.}
- {name: Halberd, hands: 2, bonuses: [{action: Attack, dice: 1}, {action: Feint, dice: -1}, {action: Maneuver, dice: 1}]}
- {name: Hand axe, hands: 1, thrown: true, special: "Throw it to make an independent test versus. Then you are disarmed."}
- {name: Mace, hands: 1, special: "Ignores chain and helmets, and is hard on plate."}
- {name: Polearm, hands: 2, bonuses: [{action: Defend, dice: 1}, {action: Feint, dice: 1}]}
- {name: Shield, hands: 1, bonuses: [{action: Defend, dice: 2}], matched_by: [Flail], special: No benefit against a flail.}
- name: Sling
  hands: 1
  bonuses: [{action: Maneuver, dice: 2}]
  matched_by: [Bow, Crossbow]
  special: No benefit against a bow or crossbow.
- name: Spear
  hands: 1
  bonuses: [{action: Defend, dice: 1, in_close_quarters: true}, {action: Maneuver, dice: 1}]
  thrown: true
  special: Can be thrown like a hand axe. Ignores leather.
- {name: Sword, hands: 1, versatile: true, special: "+1D to one action, chosen for the conflict."}
- name: Two-handed sword
  hands: 2
  bonuses: [{action: Attack, dice: -1, successes: 1}, {action: Maneuver, dice: -1, successes: 1}]
- name: Warhammer
  hands: 2
  bonuses: [{action: Attack, dice: 1}, {action: Defend, dice: -1}]
  special: Ignores chain and helmets, and is hard on plate.
