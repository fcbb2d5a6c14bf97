game: torchlight
packs:
  races:
    - name: Kobold
      size: Small
      body_die: 8
      luck_die: 6
      barred: [Long Bow, Pike]
  abilities:
    - {name: Trap sense, race: Kobold, bonus: 2, rolls: [Find Traps]}
