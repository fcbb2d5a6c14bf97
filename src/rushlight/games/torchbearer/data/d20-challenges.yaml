# All our own. A row applies from its rating up to the next row's.
- {name: Harmless, rating: 0, nature: 2, might: 2, kill: 3, drive_off: 2, flee: 5, stand_in: true}
- {name: Rabble, rating: 0.1, nature: 3, might: 2, kill: 4, drive_off: 3, flee: 5, stand_in: true}
- {name: A match, rating: 1, nature: 4, might: 3, kill: 6, drive_off: 5, flee: 5, stand_in: true}
- {name: Dangerous, rating: 3, nature: 5, might: 3, kill: 8, drive_off: 6, flee: 6, stand_in: true}
- {name: Deadly, rating: 5, nature: 7, might: 4, kill: 10, drive_off: 8, flee: 6, stand_in: true}
- {name: Dreadful, rating: 9, nature: 9, might: 4, kill: 13, drive_off: 10, flee: 7, stand_in: true}
- {name: Legendary, rating: 14, nature: 11, might: 5, kill: 16, drive_off: 12, flee: 8, stand_in: true}
- {name: Mythic, rating: 21, nature: 13, might: 5, kill: 20, drive_off: 15, flee: 10, stand_in: true}
