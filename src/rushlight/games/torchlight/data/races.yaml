- {name: Human, size: Medium, skills: 4, body_die: 8, luck_die: 4, luck_bonus: 1}
- {name: Dwarf, size: Medium, body_die: 8, luck_die: 3, extra_xp: 10, barred: [Great Sword, Long Bow, Pole Arm]}
- {name: Elf, size: Medium, body_die: 6, luck_die: 4, extra_xp: 10}
- name: Halfling
  size: Small
  body_die: 6
  luck_die: 6
  barred: [Short Bow, Spear]
  largest_weapon: Medium
  two_handed_from: Medium
