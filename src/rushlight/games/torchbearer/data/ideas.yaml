# What random characters are made from, and what the creation form suggests.
- name: Given names
  stand_in: true
  entries: [Aldith, Borrin, Cael, Dagna, Eskil, Fenna, Garrow, Hesper, Ilmar, Jorunn, Kettil, Lisk, Marrin, Nessa, Odo, Perrin, Runa, Sefa, Tolly, Ulric, Vesna, Wyll, Yrsa, Zeb]
- name: Bynames
  stand_in: true
  entries: [Ashpocket, Blackwick, Coldhearth, Dunmarrow, Fenwalker, Gravelgait, Halfloaf, Longstair, Mossback, Nettlebed, Ratsbane, Saltbeard, Tallowhand, Thricelost, Wetboots, the Unpaid]
- name: Home skills
  stand_in: true
  entries: [Alchemist, Armorer, Carpenter, Cook, Haggler, Healer, Laborer, Peasant, Sailor, Scholar, Steward, Stonemason, Weaver]
- name: Specialties
  stand_in: true
  entries: [Animal Husbandry, Cartographer, Cook, Criminal, Dungeoneer, Healer, Hunter, Pathfinder, Scavenger, Scout, Survivalist]
- name: Wises
  stand_in: true
  entries: [Beast-wise, Bog-wise, Cellar-wise, Coin-wise, Crypt-wise, Herb-wise, Lock-wise, Omen-wise, Road-wise, Rope-wise, Rune-wise, Tunnel-wise]
- name: Beliefs
  stand_in: true
  entries:
    - Nobody gets left in the dark.
    - The dead have no use for gold.
    - A promise holds, even one made to a monster.
    - Whatever is buried was buried for a reason.
    - Luck is for people who did not pack.
    - I was meant for better than this.
- name: Goals
  stand_in: true
  entries:
    - I will come back with enough to pay my debts.
    - I will map the lowest room.
    - I will learn what became of the last party.
    - I will bring everyone home alive.
    - I will carry out something that nobody can name.
    - I will win the others’ respect.
- name: Instincts
  stand_in: true
  entries:
    - Always test the floor before crossing.
    - Always listen at a door.
    - Look for water whenever we stop.
    - Never drink first.
    - Always mark the way back.
    - Check the ceiling in every new room.
