# All our own.
- {name: Fine, might: -1, disposition: -2, stand_in: true}
- {name: Diminutive, might: -1, disposition: -2, stand_in: true}
- {name: Tiny, might: -1, disposition: -2, stand_in: true}
- {name: Small, disposition: -1, stand_in: true}
- {name: Medium, stand_in: true}
- {name: Large, might: 1, disposition: 1, stand_in: true}
- {name: Huge, might: 1, disposition: 2, stand_in: true}
- {name: Gargantuan, might: 2, disposition: 4, stand_in: true}
- {name: Colossal, might: 3, disposition: 6, stand_in: true}
