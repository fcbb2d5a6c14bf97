- name: Attack
  effect: The margin comes off their hit points.
  meets: {Attack: 0, Defend: versus, Feint: 0, Maneuver: versus}
- name: Defend
  effect: The margin restores hit points, yours first.
  meets: {Attack: versus, Defend: 3, Feint: no roll, Maneuver: versus}
- name: Feint
  effect: The margin comes off their hit points.
  meets: {Attack: no roll, Defend: 0, Feint: versus, Maneuver: 0}
- name: Maneuver
  effect: "Spend the margin: 1 impedes, 2 gains position, 3 disarms."
  meets: {Attack: versus, Defend: versus, Feint: 0, Maneuver: 0}
