- {name: Level 1, level: 1, fate: 0, persona: 0, memory: [1]}
- {name: Level 2, level: 2, fate: 3, persona: 3, memory: [2]}
- {name: Level 3, level: 3, fate: 7, persona: 6, memory: [2, 1]}
# Memory at these two levels is our own.
- {name: Level 4, level: 4, fate: 14, persona: 12, memory: [2, 2], stand_in: true}
- {name: Level 5, level: 5, fate: 22, persona: 20, memory: [2, 2, 1], stand_in: true}
